package form

import (
	"cmp"
	"slices"

	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// lineGap is what each line adds to the gap between two rows. It outweighs any brackets.
const lineGap = 256

func (d *drawing) gap(i int) int32 {
	const farApart = 1 << 16
	if d.turned {
		return int32(d.rows[i].closers)
	}
	return min(d.rows[i].line-d.rows[i-1].line, farApart)*lineGap + int32(d.rows[i].closers)
}

// usualGap returns the gap between the rows of a board.
func (d *drawing) usualGap() (usual int32) {
	var gaps tally[int32]
	for i := 1; i < len(d.rows); i++ {
		gaps.add(d.gap(i), 1)
	}
	for i, gap := range gaps.top(2) {
		if i == 0 || gaps.of(gap) == gaps.of(usual) && gap < usual {
			usual = gap
		}
	}
	return usual
}

// propose stacks the rows into boards. It proposes nothing if none is anything like a board.
func (d *drawing) propose(t *token.Text, o Options, guess bool) []Proposal {
	if d == nil || len(d.rows) == 0 {
		return nil
	}
	if d.shown == noSymbol && d.width < token.LongRun && int(d.width) != o.Size { // only ellipses
		return nil
	}
	s := stacker{drawing: d, usual: d.usualGap()}
	p := Proposal{Form: Grids, Finds: s.finds, Queen: symbolName(cmp.Or(d.shown, d.queen))}
	p.Expected = len(d.rows) / int(max(d.width, token.LongRun))
	p.Explicit = d.queen == 'Q' && !guess
	p.Guess = guess || d.listLike()
	if d.numbered {
		p.Queen = "a number"
	}
	familiar := slices.Contains(usualStyles, d.style)
	for f := range s.finds {
		queens := len(f.Cells) / (1 + one(f.Scattered))
		switch {
		case f.Fault != NoFault:
			if (d.queen == 'Q' || familiar) && f.Entries >= 2*int(d.width) && d.width > 2 && d.shown != noSymbol {
				return []Proposal{p}
			}
		case f.Size < 3:
			if d.queen == 'Q' && queens > 0 || familiar && (f.Size == o.Size || len(t.Tokens) == 0 && queens > 0) {
				return []Proposal{p}
			}
		case d.queen == 'Q' && queens > 0 || familiar || most(queens, f.Size) && queens <= 2*f.Size:
			return []Proposal{p}
		}
	}
	return nil
}

// stacker makes boards of rows.
type stacker struct {
	*drawing
	usual  int32
	grader Grader
	find   Find
}

// blockEnd returns the end of the rows from i that nothing unusual divides.
func (s *stacker) blockEnd(i int) int {
	for i++; i < len(s.rows) && s.gap(i) <= s.usual; {
		i++
	}
	return i
}

func (s *stacker) finds(yield func(*Find) bool) {
	const nearby = 4 // lines between the parts of a board that a blank or a bad row has split
	for from := 0; from < len(s.rows); {
		to := s.blockEnd(from)
		width := s.rows[from].width
		for to < len(s.rows) && to-from < int(width) && s.rows[to].width == width && s.rows[to].line-s.rows[to-1].line <= nearby {
			end := s.blockEnd(to)
			if end-from > int(width) {
				break
			}
			to = end
		}
		for block := s.rows[from:to]; len(block) > 0; {
			n, width := sameWidth(block)
			if !s.cut(block[:n], width, yield) {
				return
			}
			block = block[n:]
		}
		from = to
	}
}

// sameWidth returns how many rows at the start of a block are of one width, but for a bad row here and there.
func sameWidth(block []row) (n, width int) {
	const window = 5 // enough to outvote a row that was broken in two
	head := block[:min(len(block), window)]
	votes := 0
	for _, r := range head {
		if same := count(head, func(other row) bool { return other.width == r.width }); same > votes {
			width, votes = int(r.width), same
		}
	}
	fits := func(r row) bool { return int(r.width) == width }
	if width == 0 { // marks that line up with no column
		return 1, 0
	}
	if block[0].width == 1 && width > 1 && count(block, fits) >= width && len(block) == width+1 {
		return 1, 1
	}
	if len(block) <= width+1 {
		return len(block), width
	}
	for n = 1; n < len(block); n++ {
		ahead := block[n:min(n+3, len(block))]
		if !slices.ContainsFunc(ahead, fits) && (n%width == 0 || len(ahead) == 3) {
			break
		}
	}
	return n, width
}

// cut yields the boards of rows that nothing divides. If they are a row short or
// over, the first that is no solution takes the blame, and the rest stay in step.
func (s *stacker) cut(rows []row, width int, yield func(*Find) bool) bool {
	if len(rows)%max(width, 1) != 0 {
		inner := count(rows, func(r row) bool { return !r.uniform() })
		plain := s.empty[0] == '.' && !s.solid || s.empty[0] == zero
		switch {
		case inner == 0 && len(rows) < width, 2*len(rows) <= width && width != int(s.width):
			return true // an ornament
		case inner > 0 && inner%width == 0 && (!plain || len(rows)-inner > 1):
			rows = slices.DeleteFunc(slices.Clone(rows), row.uniform) // borders and rules
		}
	}
	for f := &s.find; len(rows) > 0 && width > 0; {
		height := min(width, len(rows))
		s.read(rows[:height], width)
		if odd := len(rows) % width; odd != 0 && len(rows) > width {
			last := len(rows) < 2*width && !most(odd, width)
			if last || f.Fault != NoFault || s.grader.Grade(f.Size, f.Cells, f.Scattered) != Solved {
				height = odd + width*one(!most(odd, width))
				s.read(rows[:height], width)
			}
		}
		if !yield(f) {
			return false
		}
		rows = rows[height:]
	}
	return true
}

func (s *stacker) read(rows []row, width int) {
	f := &s.find
	f.start(int(rows[0].line), int(rows[len(rows)-1].line), len(rows)*width)
	if len(rows) != width {
		f.fail(WrongHeight, len(rows), width)
		return
	}
	for i, r := range rows {
		if int(r.width) != width {
			f.Line = int(r.line)
			f.fail(WrongLength, int(r.width), width)
			return
		}
		for _, col := range s.queensOf(r) {
			f.Cells = append(f.Cells, i, int(col))
		}
	}
	f.setQueens(width)
}
