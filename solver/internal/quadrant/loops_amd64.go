//go:build !purego

package quadrant

import "golang.org/x/sys/cpu"

func vectorPaths() (found []path) {
	x := &cpu.X86
	if !x.HasAVX2 || !x.HasPOPCNT || !x.HasBMI1 {
		return nil
	}
	if x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VPOPCNTDQ && x.HasBMI2 {
		found = append(found, path{"avx512", pairAVX512, tallyBMI, scatterBMI, newWideBlock, spreadAVX2})
	}
	narrow := loops{transposeAVX2, tabulateAVX2, matchAVX2}
	return append(found, path{"avx2", pairAVX2, tallyBMI, scatterBMI, narrow.newBlock, spreadAVX2})
}

// packings holds, for each set of a vector's four keys, the permutation of
// 32-bit words that moves them to the front.
var packings = func() (table [1 << lanes][2 * lanes]uint32) {
	for set := range table {
		words := table[set][:0]
		for lane := range uint32(lanes) {
			if set>>lane&1 != 0 {
				words = append(words, 2*lane, 2*lane+1)
			}
		}
	}
	return table
}()

// pairAVX2 needs both lists to have a key.
func pairAVX2(into, west, east []key) int { return packPairs(into, west, east, &packings) }

//go:noescape
func packPairs(into, west, east []key, packings *[1 << lanes][2 * lanes]uint32) int

//go:noescape
func tallyBMI(sizes []uint32, keys []key, classMask uint32)

//go:noescape
func scatterBMI(sorted []key, ends []uint32, keys []key, classMask uint32)

//go:noescape
func transposeAVX2(free *[64]vector, keys *[narrowSize]key) key

// tabulateAVX2 reads at least three vectors of free, and writes at least eight entries.
//
//go:noescape
func tabulateAVX2(table *[256]vector, all *vector, free []vector)

// spreadAVX2 turns each key into four offsets of 16 bits: that of each chunk's entry in
// a narrowBlock's table. A match then need not work them out again for every block.
//
//go:noescape
func spreadAVX2(into, keys []key)

//go:noescape
func matchAVX2(b *narrowBlock, offsets []key, starts []uint32, classes uint32) uint64
