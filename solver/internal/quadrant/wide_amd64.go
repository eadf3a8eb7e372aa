//go:build !purego

package quadrant

const (
	wideLanes = 8 // the 64-bit words in an AVX-512 register
	wideSize  = 64 * wideLanes
)

// wideVector has a bit for each half of a wideBlock.
type wideVector [wideLanes]uint64

// wideBlock is a narrowBlock of twice the size, for AVX-512. It is large enough
// to be given pages of its own, so no vector straddles two cache lines.
// The assembly relies on the order of its fields.
type wideBlock struct {
	agree [chunks + classBytes][256]wideVector
	free  [64]wideVector
	// padded holds the halves when they are too few to fill the block.
	padded [wideSize]key
}

func newWideBlock() block { return new(wideBlock) }

func (b *wideBlock) size() int { return wideSize }

func (b *wideBlock) load(keys []key, l *layout) (common key) {
	common = transposeAVX512(&b.free, (*[wideSize]key)(pad(keys, b.padded[:])))
	// Only the padding has unusedBit, so that bit's vector marks every half in the block.
	for i, width := range l.widths {
		tabulateAVX512(&b.agree[i], &b.free[unusedBit], b.free[8*i:8*i+width])
	}
	return common
}

func (b *wideBlock) match(h *halves, classes uint32) uint64 {
	return matchAVX512(b, h.keys, h.starts, classes)
}

// pairAVX512 needs both lists to have a key.
//
//go:noescape
func pairAVX512(into, west, east []key) int

// transposeAVX512 sets free from keys, and returns the AND of the keys.
//
//go:noescape
func transposeAVX512(free *[64]wideVector, keys *[wideSize]key) key

//go:noescape
func tabulateAVX512(table *[256]wideVector, all *wideVector, free []wideVector)

//go:noescape
func matchAVX512(b *wideBlock, offsets []key, starts []uint32, classes uint32) uint64
