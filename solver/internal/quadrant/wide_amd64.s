//go:build !purego

// The AVX-512 forms of pair, transpose, tabulate and match.

#include "textflag.h"
#include "match_amd64.h"

// Truth tables for VPTERNLOGQ c, b, a, which leaves its result in a.
#define AND3 $0x80   // a & b & c
#define ONES $0xff   // whatever they hold
#define NOT $0x55    // ^c
#define SELECT $0xd8 // b where c is set, and a elsewhere
#define REJECT $0xe4 // a where c is set, and b elsewhere

// FOLD combines the eight words of Z0 into AX.
#define FOLD(op) \
	VEXTRACTI64X4 $1, Z0, Y1 \
	op            Y1, Y0, Y0 \
	VEXTRACTI128  $1, Y0, X1 \
	op            X1, X0, X0 \
	VPSRLDQ       $8, X0, X1 \
	op            X1, X0, X0 \
	VMOVQ         X0, AX

// func pairAVX512(into, west, east []key) int
TEXT ·pairAVX512(SB), NOSPLIT, $0-80
	MOVQ into_base+0(FP), DI
	MOVQ west_base+24(FP), R8
	MOVQ west_len+32(FP), R9
	LEAQ (R8)(R9*8), R9
	MOVQ east_base+48(FP), SI
	MOVQ east_len+56(FP), CX
	MOVL $0xff, R11           // the lanes that hold a key

eightEast:
	BZHIL     CX, R11, AX
	CMPQ      CX, $8
	CMOVLLT   AX, R11
	KMOVB     R11, K1
	VMOVDQU64 (SI), Z1
	MOVQ      R8, BX

	PCALIGN $32

oneWest:
	VPBROADCASTQ  (BX), Z2
	VPTESTNMQ     Z1, Z2, K1, K2
	VPORQ         Z1, Z2, Z2
	VPCOMPRESSQ   Z2, K2, Z2
	KMOVB         K2, AX
	POPCNTL       AX, AX
	VMOVDQU64     Z2, (DI)
	PREFETCHT0    256(DI)
	LEAQ          (DI)(AX*8), DI
	ADDQ          $8, BX
	CMPQ          BX, R9
	JB            oneWest

	ADDQ $64, SI
	SUBQ $8, CX
	JG   eightEast

	SUBQ into_base+0(FP), DI
	SHRQ $3, DI
	MOVQ DI, ret+72(FP)
	VZEROUPPER
	RET

#define MASKS(large, medium, small) \
	MOVQ         large, AX  \
	VPBROADCASTQ AX, Z10    \
	MOVQ         medium, AX \
	VPBROADCASTQ AX, Z11    \
	MOVQ         small, AX  \
	VPBROADCASTQ AX, Z12

// SWAP exchanges the masked bits of high with those step places up in low.
#define SWAP(low, high, step, mask) \
	VPSRLQ     step, low, Z8          \
	VPSLLQ     step, high, Z9         \
	VPTERNLOGQ SELECT, mask, Z8, high \
	VPTERNLOGQ REJECT, mask, Z9, low

// EIGHT does three steps of the transposition, with the masks Z10 to Z12, on
// Z1 to Z7 and Z13, and stores them gap bytes apart from DI.
#define EIGHT(gap, large, medium, small) \
	SWAP(Z13, Z4, large, Z10)  \
	SWAP(Z1, Z5, large, Z10)   \
	SWAP(Z2, Z6, large, Z10)   \
	SWAP(Z3, Z7, large, Z10)   \
	SWAP(Z13, Z2, medium, Z11) \
	SWAP(Z1, Z3, medium, Z11)  \
	SWAP(Z4, Z6, medium, Z11)  \
	SWAP(Z5, Z7, medium, Z11)  \
	SWAP(Z13, Z1, small, Z12)  \
	SWAP(Z2, Z3, small, Z12)   \
	SWAP(Z4, Z5, small, Z12)   \
	SWAP(Z6, Z7, small, Z12)   \
	VMOVDQU64 Z13, (0*gap)(DI) \
	VMOVDQU64 Z1, (1*gap)(DI)  \
	VMOVDQU64 Z2, (2*gap)(DI)  \
	VMOVDQU64 Z3, (3*gap)(DI)  \
	VMOVDQU64 Z4, (4*gap)(DI)  \
	VMOVDQU64 Z5, (5*gap)(DI)  \
	VMOVDQU64 Z6, (6*gap)(DI)  \
	VMOVDQU64 Z7, (7*gap)(DI)

// INVERT loads the complements of eight keys, and narrows Z0 to what they have in common.
#define INVERT(row, to) \
	VMOVDQU64  (row*512)(SI), to \
	VPANDQ     to, Z0, Z0        \
	VPTERNLOGQ NOT, to, to, to

// func transposeAVX512(free *[64]wideVector, keys *[512]key) key
TEXT ·transposeAVX512(SB), NOSPLIT, $0-24
	MASKS($0x00000000ffffffff, $0x0000ffff0000ffff, $0x00ff00ff00ff00ff)
	MOVQ         free+0(FP), DI
	MOVQ         keys+8(FP), SI
	VPBROADCASTQ (SI), Z0
	MOVL         $8, CX

coarse:
	INVERT(0, Z13)
	INVERT(1, Z1)
	INVERT(2, Z2)
	INVERT(3, Z3)
	INVERT(4, Z4)
	INVERT(5, Z5)
	INVERT(6, Z6)
	INVERT(7, Z7)
	EIGHT(512, $32, $16, $8)
	ADDQ $64, SI
	ADDQ $64, DI
	DECL CX
	JNZ  coarse

	MASKS($0x0f0f0f0f0f0f0f0f, $0x3333333333333333, $0x5555555555555555)
	MOVQ free+0(FP), DI
	MOVL $8, CX

fine:
	VMOVDQU64 (0*64)(DI), Z13
	VMOVDQU64 (1*64)(DI), Z1
	VMOVDQU64 (2*64)(DI), Z2
	VMOVDQU64 (3*64)(DI), Z3
	VMOVDQU64 (4*64)(DI), Z4
	VMOVDQU64 (5*64)(DI), Z5
	VMOVDQU64 (6*64)(DI), Z6
	VMOVDQU64 (7*64)(DI), Z7
	EIGHT(64, $4, $2, $1)
	ADDQ      $512, DI
	DECL      CX
	JNZ       fine

	FOLD(VPAND)
	MOVQ AX, ret+16(FP)
	VZEROUPPER
	RET

// func tabulateAVX512(table *[256]wideVector, all *wideVector, free []wideVector)
TEXT ·tabulateAVX512(SB), NOSPLIT, $0-40
	MOVQ      table+0(FP), R8
	MOVQ      all+8(FP), AX
	MOVQ      free_base+16(FP), BX
	MOVQ      free_len+24(FP), CX
	VMOVDQU64 (AX), Z0
	VMOVDQU64 Z0, (R8)
	LEAQ      64(R8), DI

double:
	DECQ      CX
	JL        done
	VMOVDQU64 (BX), Z0
	ADDQ      $64, BX
	MOVQ      R8, SI
	MOVQ      DI, DX

entry:
	VPANDQ    (SI), Z0, Z1
	VMOVDQU64 Z1, (DI)
	ADDQ      $64, SI
	ADDQ      $64, DI
	CMPQ      SI, DX
	JB        entry
	JMP       double

done:
	VZEROUPPER
	RET

#define TABLE 16384

// LOOKUP narrows Z3 by the table for the low byte of BX, and shifts that byte out.
#define LOOKUP(table) \
	CLASS_OFFSET($6) \
	VPANDQ (table*TABLE)(DI)(AX*1), Z3, Z3

// func matchAVX512(b *wideBlock, offsets []key, starts []uint32, classes uint32) uint64
TEXT ·matchAVX512(SB), NOSPLIT, $0-72
	MOVQ  b+0(FP), DI
	MOVQ  offsets_base+8(FP), R8
	MOVQ  starts_base+32(FP), R9
	MOVL  classes+56(FP), R10
	MOVL  R10, R11               // the class
	VPXOR X0, X0, X0             // the counts

class:
	MOVL (R9)(R11*4), SI
	MOVL 4(R9)(R11*4), DX
	CMPL SI, DX
	JEQ  nextClass
	LEAQ (R8)(SI*8), SI
	LEAQ (R8)(DX*8), DX

	// Z3 is the halves that agree with the class.
	MOVL       R11, BX
	VPTERNLOGQ ONES, Z3, Z3, Z3
	LOOKUP(4)
	LOOKUP(5)
	LOOKUP(6)
	VPTESTMQ   Z3, Z3, K1
	KORTESTB   K1, K1
	JZ         nextClass

	PREFETCH_NEXT_CLASS

	PCALIGN $32

key:
	// The offsets are those of a narrowBlock, whose entries are half as long.
	CHUNK_OFFSETS
	VMOVDQU64  (DI)(CX*2), Z1
	VMOVDQU64  (1*TABLE)(DI)(AX*2), Z2
	VPTERNLOGQ AND3, (2*TABLE)(DI)(R12*2), Z3, Z1
	VPTERNLOGQ AND3, (3*TABLE)(DI)(BX*2), Z2, Z1
	VPOPCNTQ   Z1, Z1
	VPADDQ     Z1, Z0, Z0
	ADDQ       $8, SI
	CMPQ       SI, DX
	JB         key

nextClass:
	SUBL $1, R11
	JB   sum
	ANDL R10, R11
	JMP  class

sum:
	FOLD(VPADDQ)
	MOVQ AX, ret+64(FP)
	VZEROUPPER
	RET
