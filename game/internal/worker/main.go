//go:build js

// The worker answers the game's everyday solver requests in a Web Worker, so that no search holds up drawing.
package main

import "github.com/eightqueens/queens/game/internal/job"

func main() { job.ServePort(nil) }
