package solver

import (
	"github.com/eightqueens/queens/solver/internal/kernel"
	"github.com/eightqueens/queens/solver/internal/quadrant"
)

// countEmpty counts an empty board, as the given share of the call's work.
func (r *run) countEmpty(share float64) uint64 {
	return r.sumEmpty(0, 1, share) / emptyScale(r.families != nil)
}

// emptyScale is what the sums of all parts are divided by to give the count.
func emptyScale(unique bool) uint64 {
	if unique {
		return quadrant.Scale * kernel.Symmetries
	}
	return quadrant.Scale
}

// sumEmpty returns the share of the count, times emptyScale, of a part from 0.
func (r *run) sumEmpty(part, parts int, share float64) uint64 {
	before := r.progress.done
	sum := quadrant.Job{
		Size: r.board.size, Part: part, Parts: parts, Threads: r.threads, Ledger: &r.ledger,
		Report: func(done float64) { r.progress.creep(before + done*share) },
	}.Sum(r.meter)
	r.progress.done = before + share
	if r.families != nil {
		sum += quadrant.Scale * kernel.CountSymmetric(r.meter, r.board.size, part, parts)
	}
	return sum
}

// creep is reach with shorter steps at first, since one step of the largest
// counts takes days.
func (p *progress) creep(done float64) {
	if p.report != nil && done < progressStep && done > 1.05*p.reported {
		p.reported = done
		p.report(done)
	}
	p.reach(done)
}
