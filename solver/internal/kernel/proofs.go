package kernel

import "sync"

const (
	// worthKeeping is the work, about a millisecond, above which a proof is kept.
	worthKeeping = 1 << 16
	maxProofs    = 1 << 12
)

// Proofs remembers grids that were costly to prove unsolvable, such as those
// before the first solution of a large board. It is safe for concurrent use.
type Proofs struct {
	mu         sync.Mutex
	unsolvable map[Grid]bool
}

// Complete is like the function Complete, but repeats no costly proof.
// Every call must pass the same narrow, which may be nil.
func (p *Proofs) Complete(m *Meter, g Grid, narrow Narrower) []int {
	p.mu.Lock()
	known := p.unsolvable[g]
	p.mu.Unlock()
	if known {
		return nil
	}
	before := m.spent
	found := complete(m, g, 0, narrow)
	if found == nil && m.Err() == nil && m.spent-before > worthKeeping {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.unsolvable == nil {
			p.unsolvable = make(map[Grid]bool)
		}
		if len(p.unsolvable) < maxProofs {
			p.unsolvable[g] = true
		}
	}
	return found
}
