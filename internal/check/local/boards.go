package local

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
	"github.com/eightqueens/queens/solver/steps"
)

// MaxEntries is the most boards, numbers and remarks in a log.
const MaxEntries = 1_000_000

// A printout is a log's boards and costs, before they are judged.
type printout struct {
	Log     // what is the same for every judgement
	method  steps.Algorithm
	entries []notation.Entry
	boards  []board
	costs   []cost
	hints   []cost // numbers that fit their boards, and are too few to be sure of
	bases   []int  // what the lists may count from
	broken  []int  // the lines that are printed as boards, and are none
	partial int    // boards with queens missing, as backtracking prints them

	concluded bool // words after the last board say that the search ended
	lastLine  int  // that is not blank
	openEnded bool // the last line has no end, so its number may be cut short
}

type board struct {
	at    int // its index in entries
	line  int
	list  []int          // numbered as the log's lists are
	says  notation.Sense // on its line, or since the board before
	step  int            // the latest number of a step, or 0
	aside bool           // its line calls it a neighbour
	costs [conventions]int
}

func scan(ctx context.Context, text string, o Options) (*printout, error) {
	p := &printout{openEnded: !strings.HasSuffix(text, "\n")}
	p.lastLine = strings.Count(strings.TrimRight(text, " \t\r\n"), "\n") + 1
	var said notation.Sense
	var err error
	p.Remarks, err = notation.ReadLog(ctx, text, func(e notation.Entry) bool {
		said |= e.Says
		if e.GridSize == 0 || p.dropRowsOf(e) {
			p.entries = append(p.entries, e)
		}
		return len(p.entries) <= MaxEntries
	})
	switch {
	case err != nil:
		return nil, err
	case len(p.entries) > MaxEntries:
		return nil, &replay.Error{Cause: replay.TooLong}
	}
	senses := []notation.Sense{notation.SaysHillClimb, notation.SaysAnnealing, notation.SaysGenetic, notation.SaysMinConflicts}
	for i, sense := range senses {
		if said.Has(sense) {
			p.method = Algorithms[i] // any search may be stuck, so the others outrank a climb
		}
	}
	p.Algorithm = cmp.Or(o.Algorithm, p.method)
	p.chooseSize(o)
	if p.Size > replay.MaxSize {
		return nil, &replay.Error{Cause: replay.TooLarge}
	}
	p.gather(o)
	if len(p.boards) == 0 {
		return nil, &replay.Error{Cause: replay.NoTrace}
	}
	for _, s := range p.Sizes {
		if s.Line < p.boards[0].line {
			p.Stated = s
		}
	}
	p.attachCosts()
	return p, nil
}

// dropRowsOf forgets the numbers that turn out to be part of a grid, or the heading of its columns.
// It reports false if they are too varied for that, and so are lists that only looked like one.
func (p *printout) dropRowsOf(grid notation.Entry) bool {
	const symbols = 3 // a queen, an empty square and the row's number
	const ruled = 2   // a rule may lie between the heading and the first row
	from := len(p.entries)
	for from > 0 && p.entries[from-1].Line >= grid.Line-ruled {
		from--
		if e := p.entries[from]; e.Line >= grid.Line && len(slices.Compact(slices.Sorted(slices.Values(e.List)))) > symbols {
			return false
		}
	}
	kept := slices.DeleteFunc(p.entries[from:], func(e notation.Entry) bool {
		if e.Line < grid.Line {
			return e.Label == 0 && !e.Bracketed && counts(e.List)
		}
		return e.List != nil || e.Squares != nil || e.IsNumber && e.Word == 0
	})
	p.entries = p.entries[:from+len(kept)]
	return true
}

// counts reports whether numbers go up by one from 0 or 1.
func counts(numbers []int) bool {
	for i, n := range numbers {
		if n != numbers[0]+i {
			return false
		}
	}
	return len(numbers) > 1 && numbers[0] <= 1
}

func widthOf(e notation.Entry) int { return cmp.Or(e.GridSize, len(e.List), len(e.Squares)) }

// chooseSize takes the width of most boards, and forgets whatever has another.
func (p *printout) chooseSize(o Options) {
	type shape struct {
		width  int
		packed bool
	}
	votes := map[shape]int{}
	var best shape
	drawn := slices.ContainsFunc(p.entries, func(e notation.Entry) bool { return e.GridSize > 0 && len(e.Squares) == e.GridSize })
	for i, e := range p.entries {
		if drawn && e.List != nil && slices.Max(e.List) <= 1 { // a row of a grid that breaks off
			p.entries[i].List = nil
			continue
		}
		s := shape{widthOf(e), e.Packed}
		switch {
		case !e.Packed:
			votes[s] += 4 * s.width // any long number looks like a packed list
		case slices.Max(e.List) <= s.width:
			votes[s] += s.width
		}
		if votes[s] > votes[best] {
			best = s
		}
	}
	p.Size = best.width
	if !drawn && !best.packed && p.Size != o.Size {
		p.trim(o)
	}
	for i, e := range p.entries {
		if widthOf(e) != p.Size || e.List != nil && e.Packed != best.packed && !drawn {
			p.partial += one(widthOf(e) > 0 && !e.Packed)
			p.entries[i].List, p.entries[i].Squares, p.entries[i].GridSize = nil, nil, 0
		}
	}
}

// trim takes a step's number off the front of each list, and a cost off either end, if they were printed as part of it.
func (p *printout) trim(o Options) {
	const smallest, enough = 4, 4
	width := p.Size
	var lists [][]int
	var firsts []int
	for _, e := range p.entries {
		if len(e.List) == width && width > smallest && width <= replay.MaxSize+2 {
			lists = append(lists, e.List)
			firsts = append(firsts, e.List[0])
		}
	}
	if len(lists) == 0 {
		return
	}
	firsts = firsts[:min(len(firsts), enough)]
	unused := o.Size == width-1 && slices.Max(firsts) == 0 // the array counts from 1
	numbered := counts(firsts) && (len(firsts) == enough || o.Size > 0) && changes(lists[0], lists[1]) > 1
	costsAt := func(at, from, to int) int {
		var fitting [conventions][]int
		for _, list := range lists {
			if slices.Max(list[from:to]) > to-from {
				return 0
			}
			for convention, cost := range costsOf(list[from:to]) {
				if cost == list[at] {
					fitting[convention] = append(fitting[convention], cost)
				}
			}
		}
		fits := slices.MaxFunc(fitting[:], func(a, b []int) int { return len(a) - len(b) })
		values := len(slices.Compact(slices.Sorted(slices.Values(fits))))
		return (len(fits) + values) * one(to-from >= smallest && (values > 2 || o.Size == to-from) && 2*len(fits) > len(lists))
	}
	from, to, costAt := one(unused || numbered), width, -1
	if o.Size == width-1 && costsAt(to-1, 0, to-1) > 0 {
		from = 0
	}
	switch head, tail := costsAt(from, from+1, to), costsAt(to-1, from, to-1); {
	case tail > 0 && tail == head: // either end may be the cost, so no board is certain
		p.entries = nil
	case tail > head:
		to--
		costAt = to
	case head > 0:
		costAt = from
		from++
	}
	p.Size = to - from
	var entries []notation.Entry
	for _, e := range p.entries {
		list := e.List
		if len(list) == width {
			e.List = list[from:to]
		} else if p.mayBeCut(e.Line) && e.Label == 0 {
			e.List = nil
		}
		entries = append(entries, e)
		if len(list) == width && costAt >= 0 {
			entries = append(entries, notation.Entry{Line: e.Line, Label: e.Label, Says: notation.SaysCost, IsNumber: true, Number: list[costAt], Word: 1})
		}
	}
	p.entries = entries
}

// gather finds the boards, and which way round the grids are.
func (p *printout) gather(o Options) {
	var zeros, tops int
	type style struct {
		label     uint32
		bracketed bool
	}
	fitting := map[style]int{} // a table of costs has many numbers that are off the board
	for _, e := range p.entries {
		if e.List != nil {
			fitting[style{e.Label, e.Bracketed}] += 1 - 3*one(slices.Min(e.List) < 0 || slices.Max(e.List) > p.Size)
			p.partial += one(slices.Min(e.List) < 0)
		}
		p.partial += one(len(e.Squares) < e.GridSize)
	}
	p.Drawn = true
	for i, e := range p.entries {
		numbers := e.List
		for _, s := range e.Squares {
			if e.GridSize == 0 {
				numbers = append(numbers, s.Row, s.Col)
			}
		}
		switch {
		case e.List != nil && fitting[style{e.Label, e.Bracketed}] < 0 && (e.Packed || slices.Max(e.List) > p.Size+1 || e.Label == 0):
			p.entries[i].List = nil
		case numbers != nil:
			p.Drawn = false
			zeros += one(slices.Contains(numbers, 0))
			tops += one(slices.Contains(numbers, p.Size))
		}
	}
	switch {
	case p.Drawn:
		p.bases = []int{0}
	case o.Base != notation.FromZero && (o.Base == notation.FromOne || tops > zeros):
		p.bases = []int{1}
	case o.Base == notation.FromZero || zeros > 0:
		p.bases = []int{0}
	default:
		p.bases = []int{0, 1}
	}
	p.layOut(o)
}

// layOut reads the boards in the way that makes most of them whole, and close to the one before.
func (p *printout) layOut(o Options) {
	hasSquares := slices.ContainsFunc(p.entries, func(e notation.Entry) bool { return e.Squares != nil })
	bestScore, bases := -1, p.bases
	for _, base := range bases {
		for _, upwards := range []bool{false, true} {
			for _, byColumn := range []bool{o.ByColumn, !o.ByColumn} {
				if bestScore >= 0 && !hasSquares {
					return
				}
				boards, broken := p.boardsAs(base, byColumn, upwards)
				score := 2 * len(boards)
				for i := 1; i < len(boards); i++ {
					score += max(0, 2-changes(boards[i-1].list, boards[i].list))
				}
				if score > bestScore {
					bestScore = score
					p.boards, p.broken, p.ByColumn = boards, broken, byColumn
					if hasSquares {
						p.bases = []int{base}
					}
				}
			}
		}
	}
}

func (p *printout) boardsAs(base int, byColumn, upwards bool) (boards []board, broken []int) {
	var says notation.Sense
	step := 0
	for i, e := range p.entries {
		says |= e.Says
		if e.Says.Has(notation.SaysStep) {
			step = e.Number
		}
		if widthOf(e) == 0 {
			continue
		}
		list := e.List
		if list == nil {
			list = p.listOf(e, base, byColumn, upwards)
		}
		if list == nil || slices.Min(list) < base || slices.Max(list) >= base+p.Size {
			broken = append(broken, e.Line)
			continue
		}
		boards = append(boards, board{
			at: i, line: e.Line, list: list, says: says, step: step, aside: e.Says.Has(notation.SaysNeighbour), costs: costsOf(list),
		})
		says = 0
	}
	return boards, broken
}

// listOf returns a grid or pairs as a list, or nil unless each line has one queen.
func (p *printout) listOf(e notation.Entry, base int, byColumn, upwards bool) []int {
	list := slices.Repeat([]int{-1}, p.Size)
	for _, s := range e.Squares {
		if e.GridSize == 0 {
			s = solver.Square{Row: s.Row - base, Col: s.Col - base}
		} else if upwards {
			s.Row = p.Size - 1 - s.Row
		}
		if byColumn {
			s.Row, s.Col = s.Col, s.Row
		}
		if s.Row < 0 || s.Row >= p.Size || list[s.Row] >= 0 {
			return nil
		}
		list[s.Row] = s.Col + base
	}
	return list
}
