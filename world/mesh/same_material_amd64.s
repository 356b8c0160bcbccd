// The AVX2 twin of compareLayerGo, which does every voxel of its layer.

#include "textflag.h"

// COMPARE handles row n, loaded into row, with the row before it in before.
#define COMPARE(n, row, before) \
	VMOVDQU    (n*32)(SI), row;     \
	VPERM2I128 $0x08, row, row, Y2; \
	VPALIGNR   $15, Y2, row, Y2;    \
	VPCMPEQB   row, Y2, Y2;         \
	VPCMPEQB   (n*32)(DI), row, Y3; \
	VPCMPEQB   before, row, Y4;     \
	VPMOVMSKB  Y2, AX;              \
	VPMOVMSKB  Y3, BX;              \
	VPMOVMSKB  Y4, DX;              \
	MOVL       AX, (n*4)(R8)(CX*1); \
	MOVL       BX, (n*4)(R9)(CX*1); \
	MOVL       DX, (n*4)(R10)(CX*1)

// func compareAVX2(voxels, below *byte, x, y, z *world.Plane)
TEXT ·compareAVX2(SB), NOSPLIT, $0-40
	MOVQ  voxels+0(FP), SI
	MOVQ  below+8(FP), DI
	MOVQ  x+16(FP), R8
	MOVQ  y+24(FP), R9
	MOVQ  z+32(FP), R10
	XORL  CX, CX
	VPXOR Y1, Y1, Y1

rows:
	COMPARE(0, Y0, Y1)
	COMPARE(1, Y1, Y0)
	COMPARE(2, Y0, Y1)
	COMPARE(3, Y1, Y0)
	ADDQ $128, SI
	ADDQ $128, DI
	ADDQ $16, CX
	CMPQ CX, $128
	JB   rows
	VZEROUPPER
	RET
