// The AVX-512 twins of compareLayerGo, swapBitsGo and markSteadyGo. These are the kernels that gain from whole
// 512-bit vectors, masks of 64 bits and logic of three inputs. The AVX-512 path takes all others from the AVX2 path:
// those work on a few rows or one quad at a time, where wider vectors would need gathers, or they only move memory.

#include "go_asm.h"
#include "textflag.h"

// VPTERNLOG takes the truth table of a function of its destination, d, and its two sources, a and b.
#define D_OR_A_XOR_B   $0xf6
#define NONE_OF_THREE  $0x01
#define IF_B_D_ELSE_A  $0xe4
#define IF_B_A_ELSE_D  $0xd8

// COMPARE handles rows 2n and 2n+1, which are in Z0, with the voxels before them along x and z.
// It also asks for the same rows of the next layer.
#define COMPARE(n, beforeX, beforeZ) \
	PREFETCHT0 (64*n+1024)(SI);    \
	VPCMPEQB   beforeX, Z0, K1;    \
	VPCMPEQB   (64*n)(DI), Z0, K2; \
	VPCMPEQB   beforeZ, Z0, K3;    \
	KMOVQ      K1, (8*n)(R8);      \
	KMOVQ      K2, (8*n)(R9);      \
	KMOVQ      K3, (8*n)(R10)

#define TWO_ROWS(n) \
	VMOVDQU64 (64*n)(SI), Z0; \
	COMPARE(n, (64*n-1)(SI), (64*n-32)(SI))

#define TEN_ROWS(n) TWO_ROWS(n); TWO_ROWS((n+1)); TWO_ROWS((n+2)); TWO_ROWS((n+3)); TWO_ROWS((n+4))

// func compareAVX512(voxels, below *byte, x, y, z *world.Plane)
TEXT ·compareAVX512(SB), NOSPLIT, $0-40
	MOVQ voxels+0(FP), SI
	MOVQ below+8(FP), DI
	MOVQ x+16(FP), R8
	MOVQ y+24(FP), R9
	MOVQ z+32(FP), R10

	// The bytes before the first row may lie outside the array, so the first two rows are shifted instead.
	VMOVDQU64 (SI), Z0
	VALIGNQ   $6, Z0, Z0, Z1
	VPALIGNR  $15, Z1, Z0, Z1
	VALIGNQ   $4, Z0, Z0, Z2
	COMPARE(0, Z1, Z2)
	TEN_ROWS(1)
	TEN_ROWS(6)
	TEN_ROWS(11)
	VZEROUPPER
	RET

// EXCHANGE trades the high blocks of a, gap bits wide, for the low blocks of b.
#define EXCHANGE(a, b, gap, lowBlocks) \
	VPSRLD     $gap, a, Z8;                     \
	VPSLLD     $gap, b, Z9;                     \
	VPTERNLOGD IF_B_D_ELSE_A, lowBlocks, Z9, a; \
	VPTERNLOGD IF_B_A_ELSE_D, lowBlocks, Z8, b

// SWAP_BYTES exchanges bytes between two bands of plane n and of the planes 8, 16 and 24 after it.
#define SWAP_BYTES(n) \
	VMOVDQU64  (128*n)(SI)(CX*4), Z0;      \
	VMOVDQU64  (128*n+1024)(SI)(CX*4), Z1; \
	VMOVDQU64  (128*n+2048)(SI)(CX*4), Z2; \
	VMOVDQU64  (128*n+3072)(SI)(CX*4), Z3; \
	VPSHUFB    Z10, Z0, Z0;                \
	VPSHUFB    Z10, Z1, Z1;                \
	VPSHUFB    Z10, Z2, Z2;                \
	VPSHUFB    Z10, Z3, Z3;                \
	VPUNPCKLBW Z1, Z0, Z4;                 \
	VPUNPCKHBW Z1, Z0, Z5;                 \
	VPUNPCKLBW Z3, Z2, Z6;                 \
	VPUNPCKHBW Z3, Z2, Z7;                 \
	VPUNPCKLWD Z6, Z4, Z0;                 \
	VPUNPCKHWD Z6, Z4, Z1;                 \
	VPUNPCKLWD Z7, Z5, Z2;                 \
	VPUNPCKHWD Z7, Z5, Z3;                 \
	VMOVDQU64  Z0, (128*n)(DI);            \
	VMOVDQU64  Z1, (128*n+1024)(DI);       \
	VMOVDQU64  Z2, (128*n+2048)(DI);       \
	VMOVDQU64  Z3, (128*n+3072)(DI)

#define SPLAT(word, out) \
	MOVL         $word, AX; \
	VPBROADCASTD AX, out

// func swapBitsAVX512(dst, src *world.Mask, layers span)
TEXT ·swapBitsAVX512(SB), NOSPLIT, $0-32
	MOVQ            src+8(FP), SI
	MOVQ            layers_lo+16(FP), CX
	ANDQ            $-16, CX // It does two bands at a time, and so perhaps more than it was asked.
	VBROADCASTI32X4 ·bytesByPlace(SB), Z10
	SPLAT(0x0f0f0f0f, Z11)
	SPLAT(0x33333333, Z12)
	SPLAT(0x55555555, Z13)

bands:
	MOVQ dst+0(FP), DI
	LEAQ (DI)(CX*4), DI
	SWAP_BYTES(0)
	SWAP_BYTES(1)
	SWAP_BYTES(2)
	SWAP_BYTES(3)
	SWAP_BYTES(4)
	SWAP_BYTES(5)
	SWAP_BYTES(6)
	SWAP_BYTES(7)
	MOVL $4, DX

// This loop exchanges bits between planes that are 4, 2 and 1 apart.
eight:
	VMOVDQU64 0(DI), Z0
	VMOVDQU64 128(DI), Z1
	VMOVDQU64 256(DI), Z2
	VMOVDQU64 384(DI), Z3
	VMOVDQU64 512(DI), Z4
	VMOVDQU64 640(DI), Z5
	VMOVDQU64 768(DI), Z6
	VMOVDQU64 896(DI), Z7
	EXCHANGE(Z0, Z4, 4, Z11)
	EXCHANGE(Z1, Z5, 4, Z11)
	EXCHANGE(Z2, Z6, 4, Z11)
	EXCHANGE(Z3, Z7, 4, Z11)
	EXCHANGE(Z0, Z2, 2, Z12)
	EXCHANGE(Z1, Z3, 2, Z12)
	EXCHANGE(Z4, Z6, 2, Z12)
	EXCHANGE(Z5, Z7, 2, Z12)
	EXCHANGE(Z0, Z1, 1, Z13)
	EXCHANGE(Z2, Z3, 1, Z13)
	EXCHANGE(Z4, Z5, 1, Z13)
	EXCHANGE(Z6, Z7, 1, Z13)
	VMOVDQU64 Z0, 0(DI)
	VMOVDQU64 Z1, 128(DI)
	VMOVDQU64 Z2, 256(DI)
	VMOVDQU64 Z3, 384(DI)
	VMOVDQU64 Z4, 512(DI)
	VMOVDQU64 Z5, 640(DI)
	VMOVDQU64 Z6, 768(DI)
	VMOVDQU64 Z7, 896(DI)
	ADDQ      $1024, DI
	DECL      DX
	JNZ       eight

	ADDQ $16, CX
	CMPQ CX, layers_hi+24(FP)
	JB   bands
	VZEROUPPER
	RET

#define LAYER (8*const_paddedSize)
#define ROWS  (4*(const_size+const_bandRows))

// CHANGES adds how band n of the plane at AX differs from the voxels before it along each axis. It reads only the rows in a mask,
// and a word before the first row, whose changes nothing uses.
#define CHANGES(n, rows, x, y, z) \
	VMOVDQU64.Z (64*n)(AX)(DX*1), rows, Z0;                  \
	VPADDQ      Z0, Z0, Z1;                                  \
	VPTERNLOGQ  D_OR_A_XOR_B, Z1, Z0, x;                     \
	VPTERNLOGQ  D_OR_A_XOR_B, (64*n)(AX)(R8*1), Z0, rows, y; \
	VPTERNLOGQ  D_OR_A_XOR_B, (64*n-8)(AX)(DX*1), Z0, rows, z

// WIDE stores band n of the wide rows of an axis, and leaves the changes shifted down by one in Z0.
#define WIDE(n, changes, axis) \
	VPSRLQ     $1, changes, Z0;                \
	VPSRLQ     $2, changes, Z1;                \
	VPTERNLOGQ NONE_OF_THREE, changes, Z0, Z1; \
	VPMOVQD    Z1, (steadyLayer_wide+axis*ROWS+32*n)(DI)

// KEEP follows WIDE, and stores the middle and the edges. Each store of edges also clears the byte that the next band fills.
#define KEEP(n, changes, along, edges) \
	VPTERNLOGQ NONE_OF_THREE, Z0, Z0, Z0; \
	VPMOVQD    Z0, (along+32*n)(DI);      \
	VPTESTMQ   Z2, changes, K3;           \
	VPTESTMQ   Z3, changes, K4;           \
	KMOVW      K3, (edges+n)(DI);         \
	KMOVW      K4, (edges+8+n)(DI)

#define NARROW(n, x, y, z) \
	WIDE(n, x, const_axisX);                            \
	WIDE(n, y, const_axisY);                            \
	KEEP(n, y, steadyLayer_alongY, steadyLayer_edgesY); \
	WIDE(n, z, const_axisZ);                            \
	KEEP(n, z, steadyLayer_alongZ, steadyLayer_edgesZ)

#define CLEAR(x, y, z) \
	VPXORQ x, x, x; \
	VPXORQ y, y, y; \
	VPXORQ z, z, z

// func markSteadyAVX512(dst *steadyLayer, planes []*world.Padded, y int)
TEXT ·markSteadyAVX512(SB), NOSPLIT, $0-40
	MOVQ    dst+0(FP), DI
	MOVQ    planes_base+8(FP), SI
	MOVQ    planes_len+16(FP), CX
	MOVQ    y+32(FP), DX
	IMUL3Q  $LAYER, DX, DX
	MOVQ    DX, R8
	SUBQ    $LAYER, R8
	CMOVQLT DX, R8 // DX is the offset of the layer, and R8 that of the one below.

	// K1 is a whole band, and K2 the two rows that a padded layer has after its fourth.
	KXNORW K1, K1, K1
	MOVL   $3, AX
	KMOVW  AX, K2
	CLEAR(Z16, Z17, Z18)
	CLEAR(Z19, Z20, Z21)
	CLEAR(Z22, Z23, Z24)
	CLEAR(Z25, Z26, Z27)
	CLEAR(Z28, Z29, Z30)

plane:
	MOVQ -8(SI)(CX*8), AX
	CHANGES(0, K1, Z16, Z17, Z18)
	CHANGES(1, K1, Z19, Z20, Z21)
	CHANGES(2, K1, Z22, Z23, Z24)
	CHANGES(3, K1, Z25, Z26, Z27)
	CHANGES(4, K2, Z28, Z29, Z30)
	DECQ CX
	JNZ  plane

	// Z2 and Z3 have the bits of x = -1 and x = 32.
	MOVL         $1, AX
	VPBROADCASTQ AX, Z2
	VPSLLQ       $const_afterLast, Z2, Z3
	NARROW(0, Z16, Z17, Z18)
	NARROW(1, Z19, Z20, Z21)
	NARROW(2, Z22, Z23, Z24)
	NARROW(3, Z25, Z26, Z27)
	NARROW(4, Z28, Z29, Z30)
	VZEROUPPER
	RET
