package app

import (
	"math"
	"strconv"
	"strings"

	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
	"github.com/eightqueens/queens/solver/steps"
)

const (
	codeLine    = 19
	numberWidth = 26
)

// codeRow is a line of code, or the rest of one that is too long.
type codeRow struct {
	line   int
	first  bool
	indent float64
	text   string
}

// fitCode returns the listing in rows no wider than width, in as large a font as reads well.
func fitCode(lines []string, width float64) (scene.Font, []codeRow) {
	font := scene.Font{Face: scene.Mono, Size: 13}
	if width < 380 {
		font.Size = 11.5
	}
	depth := func(line string) float64 { return float64(len(line) - len(strings.TrimLeft(line, " "))) }
	// Nested loops go deep, so the margin's spaces narrow until the deepest takes half the width.
	space := font.Advance(' ')
	for _, line := range lines {
		space = min(space, width/2/max(1, depth(line)))
	}
	var rows []codeRow
	for i, line := range lines {
		indent := depth(line) * space
		for part, text := range font.Wrap(strings.TrimLeft(line, " "), width-indent-font.Measure("  ")) {
			rows = append(rows, codeRow{i, part == 0, indent, strings.Repeat("  ", min(1, part)) + text})
		}
	}
	return font, rows
}

func (l *learn) listing() steps.Listing {
	if s := &l.main; s.listed != l.choice.code {
		s.listing, s.listed = s.Listing(l.choice.code), l.choice.code
	}
	return l.main.listing
}

// codeCard shows up to some rows of the code around the current line. In full it has the languages and the variables too.
func (l *learn) codeCard(c *scene.Column, most int, full bool) {
	listing := l.listing()
	style := c.PlainCard(8)
	if !full {
		style.PadY = 5
	}
	c.Card(style, func(card *scene.Column) {
		if full {
			copyProgram := l.button("copy-program", words.CopyProgram, func() { l.emit(Copy{listing.Program}) })
			languages := l.choices("code", words.CodeLanguage, string(l.choice.code), func(value string) { l.choice.code = steps.Language(value) },
				option{string(steps.Python), words.Python}, option{string(steps.CPP), words.CPP}, option{string(steps.Go), words.Go})
			if card.W >= 480 {
				card.Row(languages.Fixed(), scene.Spacer(), l.copyButton(card, copyProgram))
			} else {
				copyProgram.Symbol = l.say(words.Copy)
				card.Row(languages, l.copyButton(card, copyProgram))
			}
			card.Tighten(6)
			l.copyFailure(card)
		}
		const stackWidth = 150
		beside := full && card.W >= 560
		code := card.Column(card.X, card.Y, card.W)
		if beside {
			code.W -= stackWidth + scene.Padding
		}
		rows := l.codeLines(code, listing, most)
		card.Nodes, card.Y = append(card.Nodes, code.Nodes...), code.Y
		if beside {
			l.variables(card, scene.Rect{X: code.X + code.W + scene.Padding, Y: code.Nodes[0].Bounds.Y, W: stackWidth, H: float64(rows * codeLine)}, 1)
		} else if full {
			card.Tighten(4)
			l.variables(card, card.Take(4*codeLine), 2)
		}
	})
}

// codeLines returns how many rows it took, which does not depend on the step.
func (l *learn) codeLines(c *scene.Column, listing steps.Listing, most int) int {
	font, rows := fitCode(listing.Core, c.W-numberWidth)
	current, top := listing.Line(l.main.step), 0
	for i, row := range rows {
		if row.line == current {
			top = max(0, min(len(rows)-most, i-most+2))
		}
	}
	rows = rows[top:min(len(rows), top+most)]
	height := max(len(rows), min(most, 7))
	n := c.Add(&scene.Node{ID: "code-lines", Role: scene.Text, Text: strings.Join(listing.Core, "\n"), Bounds: c.Take(float64(height * codeLine))})
	if current >= 0 {
		n.Text = l.say(words.CurrentLine, current+1, strings.TrimSpace(listing.Core[current])) + "\n" + n.Text
	}
	for i, row := range rows {
		box := scene.Rect{X: c.X, Y: n.Bounds.Y + float64(i*codeLine), W: c.W, H: codeLine}
		if row.line == current {
			n.Draw(scene.Fill(scene.Rect{X: box.X - 6, Y: box.Y, W: box.W + 12, H: box.H}, 4, scene.Mix(c.Theme.Panel, c.Theme.Accent, 0.18)),
				scene.Fill(scene.Rect{X: box.X - 6, Y: box.Y, W: 3, H: box.H}, 1, c.Theme.Accent))
		}
		if row.first {
			n.Draw(scene.Label(strconv.Itoa(row.line+1), font, scene.Rect{X: box.X, Y: box.Y, W: numberWidth - 10, H: box.H}, scene.Right, c.Theme.Muted))
		}
		box.X += numberWidth + row.indent
		n.Draw(scene.Label(row.text, font, box, scene.Left, c.Theme.Ink))
	}
	return height
}

// variables writes the call stack or the variables in a box. Of a deep stack it keeps the innermost calls.
func (l *learn) variables(c *scene.Column, box scene.Rect, columns int) {
	step, heading := &l.main.step, l.say(words.Variables)
	if step.Stack {
		heading = l.say(words.CallStack)
	}
	n := c.Add(&scene.Node{ID: "variables", Role: scene.Text, Text: heading + ": " + strings.Join(step.Variables, "; "), Bounds: box})
	n.Draw(scene.Label(heading, scene.Font{Size: 13}, scene.Rect{X: box.X, Y: box.Y, H: codeLine}, scene.Left, c.Theme.Muted))
	rows, shown := int(box.H)/codeLine-1, step.Variables
	if len(shown) > rows*columns {
		shown = append([]string{"..."}, shown[len(shown)-rows*columns+1:]...)
	}
	width := box.W / float64(columns)
	for i, text := range shown {
		ink := c.Theme.Ink
		if step.Stack && i == len(shown)-1 {
			ink = c.Theme.Accent
		}
		cell := scene.Rect{X: box.X + width*float64(i/rows), Y: box.Y + float64((1+i%rows)*codeLine), H: codeLine}
		n.Draw(scene.Label(text, scene.Font{Face: scene.Mono, Size: 12.5}.Fit(text, width-4), cell, scene.Left, ink))
	}
}

// masksCard shows the three masks and what they leave free, with the bits in the order of the board's squares.
func (l *learn) masksCard(c *scene.Column) {
	const labelWidth = 88
	masks, size := l.main.step.Masks, l.size
	labels := []words.Text{words.MaskColumns, words.MaskDiagonals, words.MaskOthers, words.MaskFree}
	if l.byColumn() {
		labels[0] = words.MaskRows
	}
	var free uint32
	for _, s := range l.main.step.Left {
		_, place := l.lineAndPlace(s)
		free |= 1 << place
	}
	c.Card(c.PlainCard(8), func(card *scene.Column) {
		pitch := min(28, (card.W-labelWidth)/float64(size))
		font := scene.Font{Face: scene.Mono, Size: math.Floor(min(13, pitch*1.6))}
		for i, mask := range append(masks[:], free) {
			strip, label := card.Take(codeLine+1), l.say(labels[i])
			card.Tighten(0)
			n := card.Add(&scene.Node{ID: "mask-" + strconv.Itoa(i), Role: scene.Text, Text: label + " ", Bounds: strip})
			n.Draw(scene.Label(label, scene.Font{Size: 13}, strip, scene.Left, c.Theme.Muted))
			for place := range size {
				box, bit, ink := scene.Rect{X: strip.X + labelWidth + pitch*float64(place), Y: strip.Y + 1, W: pitch, H: strip.H - 2}, "0", c.Theme.Muted
				if mask>>place&1 != 0 {
					if bit, ink = "1", c.Theme.Conflict; i == len(masks) {
						ink = c.Theme.Success
					}
					n.Draw(scene.Fill(box, 3, scene.Mix(c.Theme.Panel, ink, 0.1)))
				}
				n.Text += bit
				if font.Size >= 11 {
					n.Draw(scene.Label(bit, font, box, scene.Centre, ink))
				} else if bar := box.Inset(0.5); bit == "1" { // digits would be too small to read
					n.Draw(scene.Fill(bar, 1, ink))
				} else {
					n.Draw(scene.Fill(bar, 1, c.Theme.Rule))
				}
			}
		}
		card.Y += scene.RowGap
	})
}
