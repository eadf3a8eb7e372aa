package notation

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/eightqueens/queens/solver/notation/internal/form"
	"github.com/eightqueens/queens/solver/notation/internal/token"
)

// readWords fills in what a text says beside its boards. Each size has one total to
// judge, the last of those that are stated most plainly. A number that differs from it is unclear.
func (r *reader) readWords(out *Reading) {
	stated := r.statements(out)
	held := map[int]uint64{} // boards by size
	if len(stated) > 0 {
		for _, b := range out.Boards {
			held[b.Size()]++
		}
	}
	best := map[int]form.Statement{}
	var others []form.Statement
	out.Counts = r.tabled
	for i, s := range stated {
		boards := held[s.Size]
		if s.Certainty == form.Rest && boards > 0 {
			s.Total += boards
			out.Shown = cmp.Or(out.Shown, Stated{s.Line + 1, len(out.Boards)})
		}
		switch {
		case isCounter(stated, i, boards), s.Total == uint64(out.Shown.Size) && s.Total > 0 && !isRight(s):
		case s.Certainty == form.Denial && boards > 0 && s.Line > out.Boards[0].line:
			out.Unclear = append(out.Unclear, s.Line+1)
		case s.Certainty == form.Denial && (boards > 0 || s.Size == 0 && len(out.Boards) > 0):
		case s.Certainty == form.Distinct && !isRight(s) && (boards == 0 || !form.IsFamilies(s.Size, s.Total)):
			out.Counts = append(out.Counts, countOf(s))
		case s.Certainty == form.Distinct && !isRight(s) && boards > s.Total: // of the families among them
		case isTotal(s, boards, len(out.Boards)+len(r.tabled) == 0) && rank(s) >= rank(best[s.Size]):
			best[s.Size] = s
			fallthrough
		default:
			others = append(others, s)
		}
	}
	for _, s := range best {
		out.Counts = append(out.Counts, countOf(s))
	}
	for _, s := range others {
		if judged, ok := best[s.Size]; (!ok || s.Total != judged.Total) && (s.Total != 1 || held[s.Size] != 1) {
			out.Unclear = append(out.Unclear, s.Line+1)
		}
	}
	if last := len(r.tabled) - 1; last >= 0 && r.tabled[last].MayBeFamilies && form.IsTotal(r.tabled[last].Size, r.tabled[last].Total) {
		out.Unclear = append(out.Unclear, r.tabled[0].Line-1) // the header names a column of families too
	}
	slices.Sort(out.Unclear)
	out.Unclear = slices.Compact(out.Unclear)
	slices.SortStableFunc(out.Counts, func(a, b Count) int { return cmp.Or(a.Line-b.Line, a.Size-b.Size) })
}

func countOf(s form.Statement) Count {
	return Count{Line: s.Line + 1, Size: s.Size, Total: s.Total, MayBeFamilies: s.Certainty == form.Distinct, Impossible: s.Impossible}
}

func isRight(s form.Statement) bool { return !s.Impossible && form.IsTotal(s.Size, s.Total) }

// rank orders statements by how plain they are. Of numbers that no word calls a total, the right one is it.
func rank(s form.Statement) int {
	if s.Certainty <= form.Likely && isRight(s) {
		return 2*int(s.Certainty) + 1
	}
	return 2 * int(s.Certainty)
}

// isTotal reports whether a number is surely meant as a total, beside that many boards of its size.
func isTotal(s form.Statement, boards uint64, alone bool) bool {
	const leastID = 100_000 // a student's
	isMiscount := s.Total <= 2*boards || form.IsNearTotal(s.Size, s.Total)
	switch s.Certainty {
	case form.Doubtful:
		return isRight(s) && (boards > 0 || s.Total > form.Everyday) || boards > 1 && s.Total == boards
	case form.Rest:
		return boards > 0
	case form.Echo, form.Likely:
		return isRight(s) || s.Impossible || boards > 1 && isMiscount || alone && (isMiscount || s.Total < leastID)
	case form.Tally: // beside one board, it may count the tries
		return boards != 1 || isRight(s) || s.Impossible
	}
	return true
}

// isCounter reports whether a statement is one of several that count up. Only a last one that passes the boards is a total.
func isCounter(all []form.Statement, i int, boards uint64) bool {
	follows := func(i int) bool {
		return i > 0 && i < len(all) && all[i].Size == all[i-1].Size && all[i].Certainty == all[i-1].Certainty && all[i].Total == all[i-1].Total+1
	}
	return follows(i+1) || follows(i) && all[i].Total <= boards
}

// statements returns the numbers that may be totals, each with its size, and notes the sizes and the limit that are stated.
//
// A line that states a size begins a section. A total whose own line gives no size is of
// the boards beside it in its section or, if there are none, of the section's size.
func (r *reader) statements(out *Reading) (all []form.Statement) {
	const mostStatements = 1 << 16 // only a running counter gives more, and the last ones tell where it stopped
	boards := out.Boards
	var section Stated
	settled := 0
	settle := func(end int) {
		inside := boards[boardsBefore(boards, section.Line-1):boardsBefore(boards, end)]
		leading := len(inside) > 0 && settled < len(all) && all[settled].Line < inside[0].line
		for ; settled < len(all); settled++ {
			s := &all[settled]
			if s.Size == 0 && len(inside) > 0 {
				at := boardsBefore(inside, s.Line)
				if !leading {
					at--
				}
				s.Size = inside[min(max(at, 0), len(inside)-1)].Size()
			}
			s.Size = cmp.Or(s.Size, section.Size, r.options.Size)
		}
	}
	var said form.Sentence
	for line := range r.text.Lines {
		if len(r.text.On(line)) == 0 {
			continue
		}
		said = r.sentence(out, line, said.Asks || len(all)+len(out.Sizes) == 0)
		if len(all) > mostStatements {
			all = all[:copy(all, all[mostStatements/2:])]
			settled = max(settled-mostStatements/2, 0)
		}
		if said.Size > 0 && said.Size != section.Size {
			settle(line)
			section = Stated{line + 1, said.Size}
			out.Sizes = append(out.Sizes, section)
		}
		if said.Spells {
			out.Unclear = append(out.Unclear, line+1)
		}
		if said.Shown > 0 {
			out.Shown = Stated{line + 1, said.Shown}
		}
		all = append(all, said.Totals...)
	}
	settle(len(r.text.Lines))
	if len(boards)+len(out.Sizes) == 0 {
		return r.inSeries(all)
	}
	return all
}

// sentence returns what a line says. A number alone on it may be the size, if that is due.
func (r *reader) sentence(out *Reading, line int, sizeIsDue bool) (said form.Sentence) {
	const largestTyped = 32
	free := r.text.Free(line)
	if r.text.IsAside(line) || !free && !r.text.Lines[line].Wordy && r.text.On(line)[0].Kind != token.Size {
		return said
	}
	if bare, ok := form.BareNumber(r.text, line); ok {
		if sizeIsDue && bare.Total == uint64(out.Size) && boardsBefore(out.Boards, line) == 0 && out.Size > 0 {
			return form.Sentence{Size: out.Size}
		}
		if sizeIsDue && line > 0 && bare.Total > 1 && form.ReadSentence(r.text, line-1).Asks { // a 1 numbers the first board
			bare.Certainty = form.Echo
		}
		said.Totals = []form.Statement{bare}
	} else {
		said = form.ReadSentence(r.text, line)
	}
	if !free { // a board's own numbers are no totals
		said.Totals = slices.DeleteFunc(said.Totals, func(s form.Statement) bool {
			return s.Certainty != form.Echo && (s.Certainty < form.Tally || !isCountLike(s.Total, out.Boards, line))
		})
	}
	if len(said.Totals) == 0 || said.Totals[0].Certainty != form.Echo {
		return said
	}
	// Where what is typed is not shown, the total or the first board follows the prompt.
	answer, size := said.Totals[0].Total, cmp.Or(out.Size, r.options.Size)
	switch {
	case answer == uint64(size), free && answer > 1 && answer <= largestTyped && !form.IsTotal(size, answer):
		said.Size = int(answer)
	case free && (answer > 1 || len(out.Boards) == 0):
		return said
	}
	said.Totals = said.Totals[1:]
	return said
}

// isCountLike reports whether a number on the line of a board is too short to be that board's digits.
func isCountLike(total uint64, boards []Board, line int) bool {
	at := boardsBefore(boards, line)
	return at < len(boards) && boards[at].line == line+1 && len(strconv.FormatUint(total, 10)) < boards[at].Size()-1
}

// boardsBefore returns how many boards start above a line, which counts from 0.
func boardsBefore(boards []Board, line int) int {
	n, _ := slices.BinarySearchFunc(boards, line+1, func(b Board, line int) int { return b.line - line })
	return n
}

// inSeries gives sizes to numbers that have none, if they are sizes and counts in turn, or the counts of rising sizes.
func (r *reader) inSeries(all []form.Statement) []form.Statement {
	var paired []form.Statement
	for i := 1; i < len(all) && len(all)%2 == 0; i += 2 {
		paired = append(paired, all[i])
		paired[i/2].Size = int(min(all[i-1].Total, MaxQueens))
	}
	if 2*countIf(paired, isRight) > len(paired) || len(paired) == 1 && paired[0].Size == r.options.Size {
		return paired
	}
	rising := slices.Clone(all)
	for first := 1; first <= 2*token.LongRun && len(all) > 1; first++ {
		for i := range rising {
			rising[i].Size = first + i
		}
		if 2*countIf(rising, isRight) > len(rising) {
			return rising
		}
	}
	return all
}
