#include "textflag.h"

// Every vector instruction here has the VEX prefix: one legacy SSE instruction
// among them would stall the loop.

// func joinAVX2(out *[joinRoom]pair, uppers, lowers []uint64, first pair) int
//
// It holds four lower keys in a register and runs the upper keys past them.
TEXT ·joinAVX2(SB), NOSPLIT, $0-72
	MOVQ out+0(FP), DI
	MOVQ uppers_base+8(FP), R8
	MOVQ uppers_len+16(FP), R9
	LEAQ (R8)(R9*8), R9             // the end of uppers
	MOVQ lowers_base+32(FP), R10
	MOVQ lowers_len+40(FP), R11     // lower keys left
	MOVL first+56(FP), R12
	LEAQ ·setBits(SB), R13
	XORL BX, BX                     // pairs kept
	VPXOR Y0, Y0, Y0
	MOVL $0x10000, AX
	VMOVD AX, X1
	VPBROADCASTD X1, X1             // the step from one upper key's pairs to the next's

four:
	MOVL $4, CX
	CMPQ R11, CX
	CMOVQLT R11, CX
	MOVL $1, DX
	SHLL CX, DX
	DECL DX                         // the lanes that hold a lower key
	VMOVDQU (R10), Y2
	VMOVD R12, X3
	VPBROADCASTD X3, X3
	MOVQ R8, SI

upper:
	VPBROADCASTQ (SI), Y4
	VPAND Y2, Y4, Y4
	VPCMPEQQ Y0, Y4, Y4
	VMOVMSKPD Y4, AX
	ANDL DX, AX                     // the lanes that are disjoint
	SHLL $4, AX
	VPADDD (R13)(AX*1), X3, X4
	VMOVDQU X4, (DI)(BX*4)
	POPCNTL AX, AX
	ADDQ AX, BX
	VPADDD X1, X3, X3
	ADDQ $8, SI
	CMPQ SI, R9
	JB upper

	ADDQ $32, R10
	ADDL $4, R12
	SUBQ $4, R11
	JG four

	VZEROUPPER
	MOVQ BX, ret+64(FP)
	RET

// ENTRY puts in AX the offset of the block for one byte of the key at SI.
#define ENTRY(chunk) MOVBLZX chunk(SI), AX; SHLL $5, AX

// func siftAVX2(s *sieve, keys []uint64, hits []hit) int
TEXT ·siftAVX2(SB), NOSPLIT, $0-64
	MOVQ s+0(FP), R8
	MOVQ keys_base+8(FP), SI
	MOVQ keys_len+16(FP), CX
	MOVQ hits_base+32(FP), DI
	XORL BX, BX                     // hits written
	MOVL $15, DX                    // the key's index over a bit for every word
	VPXOR Y0, Y0, Y0
	TESTQ CX, CX
	JZ done

key:
	ENTRY(0)
	VMOVDQU (R8)(AX*1), Y1
	ENTRY(1)
	VPAND 8192(R8)(AX*1), Y1, Y1
	ENTRY(2)
	VPAND 16384(R8)(AX*1), Y1, Y1
	ENTRY(3)
	VPAND 24576(R8)(AX*1), Y1, Y1
	ENTRY(4)
	VPAND 32768(R8)(AX*1), Y1, Y1
	ENTRY(5)
	VPAND 40960(R8)(AX*1), Y1, Y1
	VPCMPEQQ Y0, Y1, Y1
	VMOVMSKPD Y1, AX                // the words that are empty
	MOVL DX, R9
	XORL AX, R9
	MOVL R9, (DI)(BX*4)
	CMPL AX, $15
	ADCQ $0, BX                     // keep the hit unless all four are
	ADDL $16, DX
	ADDQ $8, SI
	DECQ CX
	JNZ key

done:
	VZEROUPPER
	MOVQ BX, ret+56(FP)
	RET
