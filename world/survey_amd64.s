// The AVX2 twin of surveyGo.

#include "textflag.h"

// ROW stores which voxels of row n are not air, and keeps in R8 the bits that some row has and in R9 those that all have.
// It adds to differences how the row differs from the one below. Adding 127 sets the top bit of every byte but 0.
#define ROW(n, differences) \
	VMOVDQU   (32*n)(SI), Y0;     \
	VPADDUSB  Y4, Y0, Y1;         \
	VPMOVMSKB Y1, AX;             \
	MOVL      AX, (4*n)(DI);      \
	ORL       AX, R8;             \
	ANDL      AX, R9;             \
	VPXOR     (32*n)(DX), Y0, Y0; \
	VPOR      Y0, differences, differences

// TWO_ROWS also asks for the same rows two layers on.
#define TWO_ROWS(n)  PREFETCHT0 (32*n+2048)(SI); ROW(n, Y2); ROW((n+1), Y3)
#define FOUR_ROWS(n) TWO_ROWS(n); TWO_ROWS((n+2))

// func surveyAVX2(solid *Mask, voxels *ByteVoxels) (sets layerSets)
TEXT ·surveyAVX2(SB), NOSPLIT, $0-28
	MOVQ         solid+0(FP), DI
	MOVQ         voxels+8(FP), SI
	MOVQ         SI, DX // DX is the layer below, or the lowest layer itself.
	MOVL         $127, AX
	VMOVD        AX, X4
	VPBROADCASTB X4, Y4
	MOVL         $32, CX

// Each layer's bit enters each set at the top, from the carry flag, and moves down with each later layer.
layer:
	XORL   R8, R8
	MOVL   $-1, R9
	VPXOR  Y2, Y2, Y2
	VPXOR  Y3, Y3, Y3
	FOUR_ROWS(0)
	FOUR_ROWS(4)
	FOUR_ROWS(8)
	FOUR_ROWS(12)
	FOUR_ROWS(16)
	FOUR_ROWS(20)
	FOUR_ROWS(24)
	FOUR_ROWS(28)
	NEGL   R8
	RCRL   $1, R10
	ADDL   $1, R9
	RCRL   $1, R11
	VPOR   Y3, Y2, Y2
	VPXOR  Y3, Y3, Y3
	VPTEST Y2, Y3
	RCRL   $1, R12
	MOVQ   SI, DX
	ADDQ   $1024, SI
	ADDQ   $128, DI
	DECL   CX
	JNZ    layer

	ANDL $-2, R12
	MOVL R10, sets_occupied+16(FP)
	MOVL R11, sets_full+20(FP)
	MOVL R12, sets_repeated+24(FP)
	VZEROUPPER
	RET
