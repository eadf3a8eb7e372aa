//go:build !amd64

package kernel

func join(out *[joinRoom]pair, uppers, lowers []uint64, first pair) int {
	return joinPortable(out, uppers, lowers, first)
}

func sift(s *sieve, keys []uint64, hits []hit) int { return siftPortable(s, keys, hits) }
