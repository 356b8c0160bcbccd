// The AVX2 twin of compareLayerGo, which does every voxel of its layer.

#include "textflag.h"

// COMPARE handles row n, which is in row, with the voxels before it along x and z.
#define COMPARE(n, row, beforeX, beforeZ) \
	VPCMPEQB  beforeX, row, Y2;    \
	VPCMPEQB  (n*32)(DI), row, Y3; \
	VPCMPEQB  beforeZ, row, Y4;    \
	VPMOVMSKB Y2, AX;              \
	VPMOVMSKB Y3, BX;              \
	VPMOVMSKB Y4, DX;              \
	MOVL      AX, (n*4)(R8);       \
	MOVL      BX, (n*4)(R9);       \
	MOVL      DX, (n*4)(R10)

// ROW loads row n, and reads the voxels before it along x from one byte back.
#define ROW(n, row, beforeZ) \
	VMOVDQU (n*32)(SI), row; \
	COMPARE(n, row, (n*32-1)(SI), beforeZ)

// TWO_ROWS also asks for the same rows of the next layer.
#define TWO_ROWS(n) PREFETCHT0 (32*n+1024)(SI); ROW(n, Y0, Y1); ROW((n+1), Y1, Y0)
#define TEN_ROWS(n) TWO_ROWS(n); TWO_ROWS((n+2)); TWO_ROWS((n+4)); TWO_ROWS((n+6)); TWO_ROWS((n+8))

// func compareAVX2(voxels, below *byte, x, y, z *world.Plane)
TEXT ·compareAVX2(SB), NOSPLIT, $0-40
	MOVQ voxels+0(FP), SI
	MOVQ below+8(FP), DI
	MOVQ x+16(FP), R8
	MOVQ y+24(FP), R9
	MOVQ z+32(FP), R10

	// The byte before the first row may lie outside the array, so that row is shifted instead.
	VMOVDQU    (SI), Y0
	VPERM2I128 $0x08, Y0, Y0, Y2
	VPALIGNR   $15, Y2, Y0, Y2
	COMPARE(0, Y0, Y2, Y0)
	ROW(1, Y1, Y0)
	TEN_ROWS(2)
	TEN_ROWS(12)
	TEN_ROWS(22)
	VZEROUPPER
	RET
