package notation

import (
	"strconv"
	"strings"

	"github.com/eightqueens/queens/solver"
)

const (
	fenSymbols  = decimalDigits + "Qq/"
	otherPieces = "KRBNPkrbnp"
)

// isFEN reports whether s is ranks of queens and numbers, or of nothing but their own number.
func isFEN(s string) bool {
	if !strings.Contains(s, "/") || !only(s, fenSymbols) {
		return false
	}
	empty := strconv.Itoa(strings.Count(s, "/") + 1)
	for rank := range strings.SplitSeq(s, "/") {
		if rank != empty {
			return strings.ContainsAny(s, "Qq")
		}
	}
	return s != "2/2" // a fraction
}

// fen reads the FEN that starts at i, if one does, and returns its end.
func (s *scanner) fen(i int) int {
	if c := s.at(i - 1); isDigit(c) || isLetter(c) || c == '/' {
		return i
	}
	rest := strings.TrimLeft(s.text[i:], fenSymbols+otherPieces)
	ranks, at := s.text[i:len(s.text)-len(rest)], place{s.line, s.line}
	switch {
	case isFEN(ranks):
		s.endRun(noWord)
		s.readRanks(ranks, at)
	case strings.Count(ranks, "/") >= 3 && strings.ContainsAny(ranks, otherPieces):
		s.reject(at, Garbled, 0, 0)
	default:
		return i
	}
	if strings.HasPrefix(rest, " w ") || strings.HasPrefix(rest, " b ") {
		rest = strings.TrimLeft(rest[len(" w "):], "- KQkq")
		for range 2 { // the clocks
			if after := strings.TrimLeft(rest, decimalDigits); after == "" || after[0] != '/' && after[0]|0x20 != 'q' {
				rest = strings.TrimPrefix(after, " ")
			}
		}
	}
	s.lineWords++
	return len(s.text) - len(rest)
}

func (r *reader) readRanks(ranks string, at place) {
	size := strings.Count(ranks, "/") + 1
	if max(size, strings.Count(ranks, "Q")+strings.Count(ranks, "q")) > MaxQueens {
		r.reject(at, TooLarge, 0, MaxQueens)
		return
	}
	var queens []solver.Square
	row := 0
	for rank := range strings.SplitSeq(ranks, "/") {
		col, empty := 0, 0
		for i := range len(rank) {
			if isDigit(rank[i]) {
				empty = min(10*empty+int(rank[i]-'0'), 10*MaxQueens)
				continue
			}
			queens = append(queens, solver.Square{Row: row, Col: col + empty})
			col, empty = col+empty+1, 0
		}
		if col += empty; col != size {
			if row == 0 {
				r.reject(at, WrongHeight, size, col)
			} else {
				r.reject(at, WrongLength, col, size)
			}
			return
		}
		row++
	}
	r.accept(FEN, at, fromSquares(size, 0, queens))
}
