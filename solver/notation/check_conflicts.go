package notation

import (
	"context"
	"fmt"

	"github.com/eightqueens/queens/solver"
)

// queensPerPoll is how many queens are scanned between looks at the context.
const queensPerPoll = 1 << 14

// boardScan is what one pass over a board's queens shows.
type boardScan struct {
	queens  int
	hash    uint64
	attacks [4]uint64 // pairs of queens, by solver.Line
	first   solver.Conflict
}

func (s *boardScan) conflicts() uint64 {
	return s.attacks[solver.Row] + s.attacks[solver.Column] + s.attacks[solver.Diagonal] + s.attacks[solver.AntiDiagonal]
}

// conflictScanner counts conflicts without visiting each pair: a queen makes
// one with every queen already on its lines.
type conflictScanner struct {
	onLine []uint32 // the queens on each line of the board; all 0 between scans
	work   int
}

// linesThrough gives the index in onLine of each of a square's lines, by solver.Line.
func linesThrough(size int, sq solver.Square) [4]int {
	return [4]int{sq.Row, size + sq.Col, 3*size + sq.Col - sq.Row, 4*size + sq.Col + sq.Row}
}

func (s *conflictScanner) scan(ctx context.Context, b Board) (boardScan, error) {
	size := b.Size()
	if len(s.onLine) < 6*size {
		// Doubling keeps the work linear when each board is larger than the last.
		s.onLine = make([]uint32, max(6*size, 2*len(s.onLine)))
	}
	onLine := s.onLine
	scan := boardScan{hash: uint64(size)}
	for queen := range b.Queens() {
		if s.work%queensPerPoll == 0 && ctx.Err() != nil {
			return scan, ctx.Err()
		}
		if queen.Col < 0 || queen.Col >= size { // only FromSolution makes such a board
			return scan, fmt.Errorf("%w: %v is off a board of size %d; a Solution counts from 0", solver.ErrSquare, queen, size)
		}
		s.work++
		scan.queens++
		scan.hash = hashQueen(scan.hash, queen)
		for line, at := range linesThrough(size, queen) {
			scan.attacks[line] += uint64(onLine[at])
			onLine[at]++
		}
	}
	if scan.conflicts() > 0 {
		scan.first = s.firstConflict(b)
	}
	s.forget(b, scan.queens)
	return scan, nil
}

// firstConflict finds the first queen that shares a line, and the next that it attacks.
func (s *conflictScanner) firstConflict(b Board) (c solver.Conflict) {
	found := false
	for queen := range b.Queens() {
		if !found {
			c.A = queen
			for _, at := range linesThrough(b.Size(), queen) {
				found = found || s.onLine[at] > 1
			}
		} else if line, attacks := c.A.Attacks(queen); attacks {
			c.B, c.Line = queen, line
			break
		}
	}
	return c
}

// forget empties the lines, in time that follows the queens even on a sparse board.
func (s *conflictScanner) forget(b Board, queens int) {
	if queens >= b.Size() {
		clear(s.onLine[:6*b.Size()])
		return
	}
	for queen := range b.Queens() {
		for _, at := range linesThrough(b.Size(), queen) {
			s.onLine[at] = 0
		}
	}
}
