package kernel

import "sync"

const (
	// worthKeeping is the work, about a millisecond, above which a proof is kept.
	worthKeeping = 1 << 16
	maxProofs    = 1 << 12
)

// Proofs remembers the answers for grids that were costly to decide, such as those
// near the first solution of a large board. It is safe for concurrent use.
type Proofs struct {
	mu      sync.Mutex
	decided map[Grid][]int // a solution, or nil for none
}

// Complete is like the function Complete, but repeats no costly proof.
// Every call must pass the same narrow, which may be nil, and must not change
// the solution returned.
func (p *Proofs) Complete(m *Meter, g Grid, narrow Narrower) []int {
	p.mu.Lock()
	found, known := p.decided[g]
	p.mu.Unlock()
	if known {
		return found
	}
	before := m.spent
	found = narrow.complete(m, &g)
	if m.Err() == nil && m.spent-before > worthKeeping {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.decided == nil {
			p.decided = make(map[Grid][]int)
		}
		if len(p.decided) < maxProofs {
			p.decided[g] = found
		}
	}
	return found
}
