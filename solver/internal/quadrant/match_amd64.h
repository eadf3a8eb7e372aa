// The scalar steps that matchAVX2 and matchAVX512 share. Both keep the offsets
// in R8, the classes' starts in R9, the classes to read in R10, and the class in R11.

// CLASS_OFFSET sets AX to the offset in a table for the low byte of BX, and shifts that byte out.
// An entry has 1<<entryBits bytes.
#define CLASS_OFFSET(entryBits) \
	MOVBLZX BX, AX \
	SHRL    $8, BX \
	SHLL    entryBits, AX

// On a large board the list outgrows the cache, so PREFETCH_NEXT_CLASS asks early for the next class.
#define PREFETCH_NEXT_CLASS \
	LEAL       -1(R11), AX    \
	ANDL       R10, AX        \
	MOVL       (R9)(AX*4), AX \
	PREFETCHT0 (R8)(AX*8)     \
	PREFETCHT0 64(R8)(AX*8)   \
	PREFETCHT0 128(R8)(AX*8)

// CHUNK_OFFSETS unpacks the four offsets at SI into CX, AX, R12 and BX.
// Two loads and some shifts are quicker than four loads, which compete with the look-ups.
#define CHUNK_OFFSETS \
	MOVL    (SI), AX  \
	MOVL    4(SI), BX \
	MOVWLZX AX, CX    \
	SHRL    $16, AX   \
	MOVWLZX BX, R12   \
	SHRL    $16, BX
