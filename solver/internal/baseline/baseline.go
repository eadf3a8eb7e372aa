// Package baseline is the yardstick of the benchmarks: the plain recursive
// bitmask search, on one thread and with no use of symmetry. Keep it untuned.
package baseline

// Count returns the number of solutions of the empty board of a size up to 32.
func Count(size int) uint64 { return count(uint32(uint64(1)<<size-1), 0, 0, 0) }

func count(all, cols, down, anti uint32) (total uint64) {
	if cols == all {
		return 1
	}
	for open := all &^ (cols | down | anti); open != 0; open &= open - 1 {
		bit := open & -open
		total += count(all, cols|bit, (down|bit)<<1, (anti|bit)>>1)
	}
	return total
}
