//go:build !purego

// The AVX2 forms of pair, transpose, tabulate, spread and match. Every vector
// instruction here must be VEX-encoded: one legacy SSE instruction among them
// makes a loop many times slower.

#include "textflag.h"
#include "match_amd64.h"

// func packPairs(into, west, east []key, packings *[16][8]uint32) int
TEXT ·packPairs(SB), NOSPLIT, $0-88
	MOVQ  into_base+0(FP), DI
	MOVQ  west_base+24(FP), R8
	MOVQ  west_len+32(FP), R9
	LEAQ  (R8)(R9*8), R9
	MOVQ  east_base+48(FP), SI
	MOVQ  east_len+56(FP), CX
	MOVQ  packings+72(FP), R10
	MOVL  $15, R11             // the lanes that hold a key
	VPXOR Y0, Y0, Y0

fourEast:
	MOVL    $1, AX
	SHLL    CX, AX
	DECL    AX
	CMPQ    CX, $4
	CMOVLLT AX, R11
	VMOVDQU (SI), Y1
	MOVQ    R8, BX

oneWest:
	VPBROADCASTQ (BX), Y2
	VPAND        Y1, Y2, Y3
	VPOR         Y1, Y2, Y2
	VPCMPEQQ     Y0, Y3, Y3
	VMOVMSKPD    Y3, AX
	ANDL         R11, AX
	POPCNTL      AX, DX
	SHLL         $5, AX
	VMOVDQU      (R10)(AX*1), Y3
	VPERMD       Y2, Y3, Y2
	VMOVDQU      Y2, (DI)
	LEAQ         (DI)(DX*8), DI
	ADDQ         $8, BX
	CMPQ         BX, R9
	JB           oneWest

	ADDQ $32, SI
	SUBQ $4, CX
	JG   fourEast

	SUBQ into_base+0(FP), DI
	SHRQ $3, DI
	MOVQ DI, ret+80(FP)
	VZEROUPPER
	RET

#define BROADCAST(value, x, y) \
	MOVQ         value, AX \
	VMOVQ        AX, x     \
	VPBROADCASTQ x, y

// FOLD combines the four words of y, whose low half is x, into AX.
#define FOLD(op, y, x) \
	VEXTRACTI128 $1, y, X1 \
	op           X1, x, x  \
	VPSRLDQ      $8, x, X1 \
	op           X1, x, x  \
	VMOVQ        x, AX

// SWAP exchanges the masked bits of high with those step places up in low.
#define SWAP(low, high, step, mask) \
	VPSRLQ step, low, Y8  \
	VPXOR  high, Y8, Y8   \
	VPAND  mask, Y8, Y8   \
	VPXOR  Y8, high, high \
	VPSLLQ step, Y8, Y8   \
	VPXOR  Y8, low, low

// EIGHT does three steps of the transposition, with the masks Y9 to Y11, on
// Y0 to Y7, and stores them gap bytes apart from DI.
#define EIGHT(gap, large, medium, small) \
	SWAP(Y0, Y4, large, Y9)   \
	SWAP(Y1, Y5, large, Y9)   \
	SWAP(Y2, Y6, large, Y9)   \
	SWAP(Y3, Y7, large, Y9)   \
	SWAP(Y0, Y2, medium, Y10) \
	SWAP(Y1, Y3, medium, Y10) \
	SWAP(Y4, Y6, medium, Y10) \
	SWAP(Y5, Y7, medium, Y10) \
	SWAP(Y0, Y1, small, Y11)  \
	SWAP(Y2, Y3, small, Y11)  \
	SWAP(Y4, Y5, small, Y11)  \
	SWAP(Y6, Y7, small, Y11)  \
	VMOVDQU Y0, (0*gap)(DI)   \
	VMOVDQU Y1, (1*gap)(DI)   \
	VMOVDQU Y2, (2*gap)(DI)   \
	VMOVDQU Y3, (3*gap)(DI)   \
	VMOVDQU Y4, (4*gap)(DI)   \
	VMOVDQU Y5, (5*gap)(DI)   \
	VMOVDQU Y6, (6*gap)(DI)   \
	VMOVDQU Y7, (7*gap)(DI)

// INVERT loads the complements of four keys, and narrows Y12 to what they have in common.
#define INVERT(row, to) \
	VMOVDQU (row*256)(SI), to \
	VPAND   to, Y12, Y12      \
	VPXOR   to, Y13, to

// func transposeAVX2(free *[64]vector, keys *[256]key) key
TEXT ·transposeAVX2(SB), NOSPLIT, $0-24
	BROADCAST($0x00000000ffffffff, X9, Y9)
	BROADCAST($0x0000ffff0000ffff, X10, Y10)
	BROADCAST($0x00ff00ff00ff00ff, X11, Y11)
	VPCMPEQD Y12, Y12, Y12
	VPCMPEQD Y13, Y13, Y13
	MOVQ     free+0(FP), DI
	MOVQ     keys+8(FP), SI
	MOVL     $8, CX

coarse:
	INVERT(0, Y0)
	INVERT(1, Y1)
	INVERT(2, Y2)
	INVERT(3, Y3)
	INVERT(4, Y4)
	INVERT(5, Y5)
	INVERT(6, Y6)
	INVERT(7, Y7)
	EIGHT(256, $32, $16, $8)
	ADDQ $32, SI
	ADDQ $32, DI
	DECL CX
	JNZ  coarse

	BROADCAST($0x0f0f0f0f0f0f0f0f, X9, Y9)
	BROADCAST($0x3333333333333333, X10, Y10)
	BROADCAST($0x5555555555555555, X11, Y11)
	MOVQ free+0(FP), DI
	MOVL $8, CX

fine:
	VMOVDQU (0*32)(DI), Y0
	VMOVDQU (1*32)(DI), Y1
	VMOVDQU (2*32)(DI), Y2
	VMOVDQU (3*32)(DI), Y3
	VMOVDQU (4*32)(DI), Y4
	VMOVDQU (5*32)(DI), Y5
	VMOVDQU (6*32)(DI), Y6
	VMOVDQU (7*32)(DI), Y7
	EIGHT(32, $4, $2, $1)
	ADDQ    $256, DI
	DECL    CX
	JNZ     fine

	FOLD(VPAND, Y12, X12)
	MOVQ AX, ret+16(FP)
	VZEROUPPER
	RET

// ENTRY stores one of eight entries at DI: the halves of Y0 that are also in low.
#define ENTRY(index, low) \
	VPAND   low, Y0, Y8 \
	VMOVDQU Y8, (index*32)(DI)

// func tabulateAVX2(table *[256]vector, all *vector, free []vector)
TEXT ·tabulateAVX2(SB), NOSPLIT, $0-40
	MOVQ table+0(FP), R8
	MOVQ all+8(FP), AX
	MOVQ free_base+16(FP), BX
	MOVQ free_len+24(FP), CX

	// Y1 to Y7 stand for the values of the three low bits, so that eight entries need one load.
	VMOVDQU (BX), Y1
	VMOVDQU 32(BX), Y2
	VMOVDQU 64(BX), Y4
	VPAND   Y1, Y2, Y3
	VPAND   Y1, Y4, Y5
	VPAND   Y2, Y4, Y6
	VPAND   Y3, Y4, Y7
	ADDQ    $96, BX
	SUBQ    $3, CX

	// The first eight entries come from all, as if by a bit that rules nothing out.
	VPCMPEQD Y9, Y9, Y9
	MOVQ     AX, SI
	MOVQ     R8, DI
	LEAQ     256(R8), DX

eight:
	VPAND   (SI), Y9, Y0
	VMOVDQU Y0, (DI)
	ENTRY(1, Y1)
	ENTRY(2, Y2)
	ENTRY(3, Y3)
	ENTRY(4, Y4)
	ENTRY(5, Y5)
	ENTRY(6, Y6)
	ENTRY(7, Y7)
	ADDQ    $256, SI
	ADDQ    $256, DI
	CMPQ    DI, DX
	JB      eight

	// The next bit doubles the table.
	DECQ    CX
	JL      done
	VMOVDQU (BX), Y9
	ADDQ    $32, BX
	MOVQ    R8, SI
	ADDQ    DI, DX
	SUBQ    R8, DX
	JMP     eight

done:
	VZEROUPPER
	RET

// func spreadAVX2(into, keys []key)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-48
	MOVQ  into_base+0(FP), DI
	MOVQ  keys_base+24(FP), SI
	MOVQ  keys_len+32(FP), CX
	VPXOR Y0, Y0, Y0
	JMP   more

four:
	VPSHUFD    $0x08, (SI), Y1 // the chunks of two keys, side by side in each half
	VPUNPCKLBW Y0, Y1, Y1
	VPSLLW     $5, Y1, Y1
	VMOVDQU    Y1, (DI)
	ADDQ       $32, SI
	ADDQ       $32, DI
	SUBQ       $4, CX

more:
	TESTQ CX, CX
	JG    four
	VZEROUPPER
	RET

// For each value of four bits: 4 plus, and 4 minus, the number that are set.
// The difference between two look-ups is then a byte's population count.
DATA nibbles<>+0(SB)/8, $0x0706060506050504
DATA nibbles<>+8(SB)/8, $0x0807070607060605
DATA nibbles<>+16(SB)/8, $0x0102020302030304
DATA nibbles<>+24(SB)/8, $0x0001010201020203
GLOBL nibbles<>(SB), RODATA|NOPTR, $32

#define TABLE 8192

// LOOKUP narrows Y1 by the table for the low byte of BX, and shifts that byte out.
#define LOOKUP(table) \
	CLASS_OFFSET($5) \
	VPAND (table*TABLE)(DI)(AX*1), Y1, Y1

// func matchAVX2(b *narrowBlock, offsets []key, starts []uint32, classes uint32) uint64
TEXT ·matchAVX2(SB), NOSPLIT, $0-72
	MOVQ           b+0(FP), DI
	MOVQ           offsets_base+8(FP), R8
	MOVQ           starts_base+32(FP), R9
	MOVL           classes+56(FP), R10
	MOVL           R10, R11               // the class
	VBROADCASTI128 nibbles<>+0(SB), Y8
	VBROADCASTI128 nibbles<>+16(SB), Y9
	BROADCAST($0x0f0f0f0f0f0f0f0f, X10, Y10)
	VPXOR          Y0, Y0, Y0             // the counts

class:
	MOVL (R9)(R11*4), SI
	MOVL 4(R9)(R11*4), DX
	CMPL SI, DX
	JEQ  nextClass
	LEAQ (R8)(SI*8), SI
	LEAQ (R8)(DX*8), DX

	MOVL     R11, BX
	VPCMPEQD Y1, Y1, Y1
	LOOKUP(4)
	LOOKUP(5)
	LOOKUP(6)
	VPTEST   Y1, Y1
	JZ       nextClass

	// The halves that agree with the class serve as the masks for the nibbles.
	VPAND  Y10, Y1, Y6
	VPSRLW $4, Y1, Y7
	VPAND  Y10, Y7, Y7

	PREFETCH_NEXT_CLASS

	PCALIGN $32

key:
	CHUNK_OFFSETS
	VMOVDQU (DI)(CX*1), Y1
	VPAND   (1*TABLE)(DI)(AX*1), Y1, Y1
	VPAND   (2*TABLE)(DI)(R12*1), Y1, Y1
	VPAND   (3*TABLE)(DI)(BX*1), Y1, Y1
	VPSRLW  $4, Y1, Y2
	VPAND   Y6, Y1, Y1
	VPAND   Y7, Y2, Y2
	VPSHUFB Y1, Y8, Y1
	VPSHUFB Y2, Y9, Y2
	VPSADBW Y1, Y2, Y1
	VPADDQ  Y1, Y0, Y0
	ADDQ    $8, SI
	CMPQ    SI, DX
	JB      key

nextClass:
	SUBL $1, R11
	JB   sum
	ANDL R10, R11
	JMP  class

sum:
	FOLD(VPADDQ, Y0, X0)
	MOVQ AX, ret+64(FP)
	VZEROUPPER
	RET
