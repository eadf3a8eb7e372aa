// Package assets holds the fonts that Queens embeds. Their licences are in the fonts folder.
package assets

import _ "embed" // for go:embed

var (
	//go:embed fonts/regular.otf
	regular []byte
	//go:embed fonts/bold.otf
	bold []byte
	//go:embed fonts/mono.ttf
	mono []byte
)

// Fonts returns the text, bold and code fonts as OpenType files, which the caller must not change.
// They are cut down to the characters that the game shows.
func Fonts() (text, strong, code []byte) { return regular, bold, mono }
