// Command queens-game, compiled to WebAssembly, is the game in a page.
package main

import "github.com/eightqueens/queens/game"

// In a page the settings come from the address, and the page shows any failure.
func main() {
	if err := game.Run(game.Options{}); err != nil {
		panic(err)
	}
}
