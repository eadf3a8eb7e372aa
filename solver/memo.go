package solver

import "sync"

const (
	// memoDepth is the longest prefix whose count is remembered.
	memoDepth = 4
	// memoLimit is the number of entries at which prefixes of memoDepth stop
	// being added. There are fewer than 32,000 shorter ones.
	memoLimit = 1 << 17
)

// memo holds the finished counts of a Search, by path.
type memo struct {
	mu     sync.Mutex
	counts map[uint32]uint64
}

// memoKey gives a node and its mirror image one entry, where their counts agree.
func (s *Search) memoKey(n *node) uint32 {
	if s.mirrored {
		return min(n.path, n.mirrorPath)
	}
	return n.path
}

func (s *Search) recall(n *node) (count uint64, known bool) {
	if n.depth > memoDepth {
		return 0, false
	}
	s.memo.mu.Lock()
	defer s.memo.mu.Unlock()
	count, known = s.memo.counts[s.memoKey(n)]
	return count, known
}

func (s *Search) isKnown(n *node) bool {
	_, known := s.recall(n)
	return known
}

// remember stores n's count, unless cancellation may have cut it short.
func (r *run) remember(n *node, count uint64) {
	if n.depth > memoDepth || r.meter.Err() != nil {
		return
	}
	r.memo.mu.Lock()
	defer r.memo.mu.Unlock()
	if r.memo.counts == nil {
		r.memo.counts = make(map[uint32]uint64)
	}
	if n.depth < memoDepth || len(r.memo.counts) < memoLimit {
		r.memo.counts[r.memoKey(n)] = count
	}
}
