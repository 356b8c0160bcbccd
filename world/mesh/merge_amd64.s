// The AVX2 twin of mergeGo. It is three flat loops with no branch that depends on the
// voxels, since a wrong guess costs as much as two quads.

#include "go_asm.h"
#include "textflag.h"

// OCTET keeps the eight rows from R13 in the list if any has a face, and lets no quad grow into them yet.
#define OCTET \
	VMOVDQU (BX)(R13*4), Y0;                    \
	VMOVDQU Y12, mergeJob_stops(SI)(R13*4);     \
	MOVL    R13, mergeJob_octetRows(SI)(R11*4); \
	VPTEST  (AX)(R13*4), Y0;                    \
	SBBQ    $-1, R11;                           \
	ADDQ    $8, R13

// JOINED finds the faces of eight rows, at some bytes from row R13, and which of them continue a run.
#define JOINED(at, faces, joined) \
	VMOVDQU at(BX)(R13*4), faces;          \
	VPANDN  at(AX)(R13*4), faces, faces;   \
	VPADDD  faces, faces, joined;          \
	VPAND   faces, joined, joined;         \
	VPAND   at(CX)(R13*4), joined, joined; \
	VPAND   at(R8)(R13*4), joined, joined

// func mergeAVX2(job *mergeJob, out *uint64) int
TEXT ·mergeAVX2(SB), NOSPLIT, $0-24
	MOVQ     job+0(FP), SI
	MOVQ     mergeJob_solid(SI), AX
	MOVQ     mergeJob_cover(SI), BX
	MOVQ     mergeJob_sliceCount(SI), CX
	MOVQ     mergeJob_sliceStep(SI), DX
	DECQ     DX
	SHLQ     $5, DX // This leads from the end of one slice to the start of the next.
	MOVQ     mergeJob_firstSlice(SI), R13
	SHLQ     $5, R13
	XORL     R11, R11
	VPXOR    Y11, Y11, Y11
	VPCMPEQD Y12, Y12, Y12
	VMOVDQU  Y12, (mergeJob_stops+4*const_rowCount)(SI)

// This loop is findFaces.
slice:
	OCTET
	OCTET
	OCTET
	OCTET
	ADDQ DX, R13
	DECQ CX
	JNZ  slice

	MOVQ  $0, ret+16(FP)
	TESTQ R11, R11
	JZ    done

	MOVQ mergeJob_sameMaterialU(SI), CX
	MOVQ mergeJob_sameMaterialV(SI), DX
	MOVQ mergeJob_sameShadingU(SI), R8
	MOVQ mergeJob_sameShadingV(SI), R9
	LEAQ mergeJob_octetRows(SI), R10
	LEAQ (R10)(R11*4), R11
	LEAQ ·lanesNotIn(SB), R14
	XORL R12, R12 // This counts the words of newQuads.

// This loop is findRuns for eight rows. It loads the rows before them again from one word back.
runs:
	MOVL         (R10), R13
	JOINED(0, Y0, Y4)
	JOINED(-4, Y5, Y6)
	VPXOR        Y4, Y6, Y6
	VPSRLD       $1, Y6, Y7
	VPOR         Y7, Y6, Y6
	VPAND        Y0, Y5, Y5
	VPAND        (DX)(R13*4), Y5, Y5
	VPAND        (R9)(R13*4), Y5, Y5
	VPANDN       Y5, Y6, Y5 // Y5 is matches.
	VPXOR        Y0, Y4, Y6 // Y6 is runStarts.
	VPSRLD       $1, Y4, Y4
	VPANDN       Y0, Y4, Y4 // Y4 is runEnds.
	VMOVDQU      Y6, mergeJob_runStarts(SI)(R13*4)
	VPAND        Y5, Y6, Y6
	VPANDN       Y5, Y4, Y7
	VPADDD       Y6, Y7, Y7
	VPAND        Y4, Y5, Y5
	VPAND        Y5, Y7, Y7 // Y7 is repeats.
	VPXOR        Y7, Y4, Y4 // Y4 is newQuads.
	VPXOR        Y12, Y7, Y7
	VMOVDQU      Y7, mergeJob_stops(SI)(R13*4)
	VPCMPEQD     Y11, Y4, Y5
	VMOVMSKPS    Y5, DI
	VPMOVZXBD    (R14)(DI*8), Y5
	VPERMD       Y4, Y5, Y4
	VPBROADCASTD (R10), Y6
	VPADDD       Y6, Y5, Y5
	VMOVDQU      Y4, mergeJob_newQuads(SI)(R12*4)
	VMOVDQU      Y5, mergeJob_newQuadRows(SI)(R12*4)
	XORL         $255, DI
	POPCNTL      DI, DI
	ADDQ         DI, R12
	ADDQ         $4, R10
	CMPQ         R10, R11
	JB           runs

	MOVQ out+8(FP), DI
	MOVQ SI, R8 // This moves on by a word for each word of newQuads.
	LEAQ (SI)(R12*4), R9
	MOVL mergeJob_newQuads(SI), BX
	MOVQ mergeJob_voxels(SI), R10
	MOVL (mergeJob_indexer+indexer_shiftU)(SI), R11

// This loop is writeQuads.
quad:
	MOVL    mergeJob_newQuadRows(R8), AX
	TZCNTL  BX, CX // This is the run's last bit.
	LEAQ    4(R8), DX
	BLSRL   BX, BX
	CMOVLEQ (mergeJob_newQuads+4)(R8), BX
	CMOVQEQ DX, R8

	MOVL    (mergeJob_indexer+indexer_factor)(SI), DX
	IMULL   AX, DX
	SHRL    $10, DX
	ANDL    (mergeJob_indexer+indexer_mask)(SI), DX
	SHLXL   R11, CX, R12
	ADDL    R12, DX
	MOVBLZX (R10)(DX*1), DX
	SHLQ    $const_materialShift, DX
	ORQ     mergeJob_sharedBits(SI), DX

	ADDQ   CX, DX
	XORL   $31, CX
	VMOVD  CX, X0
	SHLXL  CX, mergeJob_runStarts(SI)(AX*4), CX
	LZCNTL CX, CX // This is the width, less 1.
	IMUL3L $((1<<const_widthShift)-1), CX, CX // This also moves u from the run's last bit to its first.
	ADDQ   CX, DX
	RORXL  $(32-const_vShift), AX, CX
	ADDQ   CX, DX

height:
	VMOVDQU   (mergeJob_stops+4)(SI)(AX*4), Y1
	VPSLLD    X0, Y1, Y1
	VMOVMSKPS Y1, CX
	TZCNTL    CX, CX
	JCS       taller
	SHLL      $const_heightShift, CX
	ADDQ      CX, DX
	MOVQ      DX, (DI)
	ADDQ      $8, DI
	CMPQ      R8, R9
	JB        quad

	SUBQ out+8(FP), DI
	SHRQ $3, DI
	MOVQ DI, ret+16(FP)

done:
	VZEROUPPER
	RET

taller:
	ADDL $8, AX
	ADDQ $(8<<const_heightShift), DX
	JMP  height
