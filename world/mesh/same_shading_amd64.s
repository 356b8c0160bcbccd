// The AVX2 twins of the kernels in same_shading.go, and of padLayersGo.

#include "go_asm.h"
#include "textflag.h"

#define LAYER (8*const_paddedSize)
#define ROWS  (4*(const_size+const_bandRows))

// PAD widens band n. The low half of a row is its middle shifted up, and the high half has the last two bits.
#define PAD(n) \
	VMOVDQU    (32*n)(AX), Y0;     \
	VMOVDQU    (32*n)(BX), Y1;     \
	VPAND      (32*n)(CX), Y4, Y2; \
	VPSRLD     $31, Y0, Y0;        \
	VPADDD     Y1, Y1, Y3;         \
	VPOR       Y3, Y0, Y0;         \
	VPSRLD     $31, Y1, Y1;        \
	VPADDD     Y2, Y2, Y2;         \
	VPOR       Y2, Y1, Y1;         \
	VPERMQ     $0xd8, Y0, Y0;      \
	VPERMQ     $0xd8, Y1, Y1;      \
	VPUNPCKLDQ Y1, Y0, Y2;         \
	VPUNPCKHDQ Y1, Y0, Y3;         \
	VMOVDQU    Y2, (64*n+8)(DI);   \
	VMOVDQU    Y3, (64*n+40)(DI)

// func padLayersAVX2(dst []paddedLayer, left, middle, right *world.Mask, y int)
TEXT ·padLayersAVX2(SB), NOSPLIT, $0-56
	MOVQ     dst_base+0(FP), DI
	MOVQ     dst_len+8(FP), DX
	MOVQ     y+48(FP), SI
	SHLQ     $7, SI
	MOVQ     left+24(FP), AX
	MOVQ     middle+32(FP), BX
	MOVQ     right+40(FP), CX
	ADDQ     SI, AX
	ADDQ     SI, BX
	ADDQ     SI, CX
	VPCMPEQD Y4, Y4, Y4
	VPSRLD   $31, Y4, Y4

layer:
	PAD(0)
	PAD(1)
	PAD(2)
	PAD(3)
	ADDQ $128, AX
	ADDQ $128, BX
	ADDQ $128, CX
	ADDQ $LAYER, DI
	DECQ DX
	JNZ  layer
	VZEROUPPER
	RET

// CHANGES finds how four rows of the plane at AX differ from those before them along each axis.
// It reads a word before the first row, whose changes nothing uses.
#define CHANGES(at, x, y, z) \
	VMOVDQU at(AX)(DX*1), Y9;    \
	VPADDQ  Y9, Y9, x;           \
	VPXOR   Y9, x, x;            \
	VPXOR   at(AX)(R8*1), Y9, y; \
	VPXOR   (at-8)(AX)(DX*1), Y9, z

#define ADD_CHANGES(at, x, y, z) \
	CHANGES(at, Y6, Y7, Y8); \
	VPOR Y6, x, x;           \
	VPOR Y7, y, y;           \
	VPOR Y8, z, z

// LOW_HALVES puts the low halves of the eight rows of a and b in out.
#define LOW_HALVES(a, b, out) \
	VSHUFPS $0x88, b, a, out; \
	VPERMQ  $0xd8, out, out

// NARROW turns eight rows of changes into words for x = -1 to 30 in Y6, x = 0 to 31 in Y7 and x = 1 to 32 in Y8,
// and stores the wide rows of an axis.
#define NARROW(a, b, axis) \
	LOW_HALVES(a, b, Y6);                                   \
	VPSRLQ  $2, a, a;                                       \
	VPSRLQ  $2, b, b;                                       \
	LOW_HALVES(a, b, Y8);                                   \
	VPSRLD  $1, Y6, a;                                      \
	VPADDD  Y8, Y8, Y7;                                     \
	VPOR    a, Y7, Y7;                                      \
	VPXOR   Y15, Y7, Y7; /* Y7 is now the steady voxels. */ \
	VPOR    Y6, Y8, a;                                      \
	VPANDN  Y7, a, a;                                       \
	VMOVDQU a, (steadyLayer_wide+axis*ROWS)(DI)(R9*4)

// KEEP follows NARROW. It stores the middle, and adds the bits of the padding to two registers.
#define KEEP(along, low, high) \
	VMOVDQU   Y7, along(DI)(R9*4); \
	VPSLLD    $31, Y6, Y6;         \
	VMOVMSKPS Y6, AX;              \
	VMOVMSKPS Y8, CX;              \
	SHLXQ     R9, AX, AX;          \
	SHLXQ     R9, CX, CX;          \
	ORQ       AX, low;             \
	ORQ       CX, high

// func markSteadyAVX2(dst *steadyLayer, planes []*world.Padded, y int)
TEXT ·markSteadyAVX2(SB), NOSPLIT, $0-40
	MOVQ     dst+0(FP), DI
	MOVQ     planes_base+8(FP), SI
	MOVQ     y+32(FP), R14
	IMUL3Q   $LAYER, R14, R14
	MOVQ     R14, R15
	SUBQ     $LAYER, R15
	CMOVQLT  R14, R15 // R14 is the offset of the layer, and R15 that of the one below.
	XORL     R10, R10
	XORL     R11, R11
	XORL     R12, R12
	XORL     R13, R13
	VPCMPEQD Y15, Y15, Y15

	// The rows go eight at a time, from R9. The last eight come first, and overlap the next.
	MOVL $(const_paddedSize-8), R9

band:
	LEAQ (R14)(R9*8), DX
	LEAQ (R15)(R9*8), R8
	MOVQ (SI), AX
	CHANGES(0, Y0, Y1, Y2)
	CHANGES(32, Y3, Y4, Y5)
	MOVQ planes_len+16(FP), CX
	DECQ CX
	JZ   narrow

plane:
	MOVQ (SI)(CX*8), AX
	ADD_CHANGES(0, Y0, Y1, Y2)
	ADD_CHANGES(32, Y3, Y4, Y5)
	DECQ CX
	JNZ  plane

narrow:
	NARROW(Y0, Y3, const_axisX)
	NARROW(Y1, Y4, const_axisY)
	KEEP(steadyLayer_alongY, R10, R11)
	NARROW(Y2, Y5, const_axisZ)
	KEEP(steadyLayer_alongZ, R12, R13)
	DECQ R9
	ANDQ $-8, R9
	JGE  band

	MOVQ R10, steadyLayer_edgesY(DI)
	MOVQ R11, (steadyLayer_edgesY+8)(DI)
	MOVQ R12, steadyLayer_edgesZ(DI)
	MOVQ R13, (steadyLayer_edgesZ+8)(DI)
	VZEROUPPER
	RET

#define THREE_ROWS(n) \
	VMOVDQU (32*n)(SI), Y0;       \
	VPAND   (32*n+4)(SI), Y0, Y0; \
	VPAND   (32*n+8)(SI), Y0, Y0; \
	VMOVDQU Y0, (32*n)(DI)

// func intersectRowsAVX2(dst []world.Plane, lowest *steadyRows)
TEXT ·intersectRowsAVX2(SB), NOSPLIT, $0-32
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ lowest+24(FP), SI

layer:
	THREE_ROWS(0)
	THREE_ROWS(1)
	THREE_ROWS(2)
	THREE_ROWS(3)
	ADDQ $steadyLayer__size, SI
	ADDQ $128, DI
	DECQ CX
	JNZ  layer
	VZEROUPPER
	RET

// Each layer is read only once. For band n, last has the latest layer, and both has the bits that are in the latest two.
#define FIRST_TWO_LAYERS(n, both, last) \
	VMOVDQU (32*n)(SI)(DX*4), last; \
	VPAND   (32*n)(SI), last, both

#define THIRD_LAYER(n, both, last) \
	VMOVDQU (32*n)(SI)(DX*8), Y0; \
	VPAND   Y0, both, Y1;         \
	VMOVDQU Y1, (32*n)(DI);       \
	VPAND   Y0, last, both;       \
	VMOVDQA Y0, last

// func intersectLayersAVX2(dst []world.Plane, lowest *uint32, stride int)
TEXT ·intersectLayersAVX2(SB), NOSPLIT, $0-40
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ lowest+24(FP), SI
	MOVQ stride+32(FP), DX
	FIRST_TWO_LAYERS(0, Y2, Y3)
	FIRST_TWO_LAYERS(1, Y4, Y5)
	FIRST_TWO_LAYERS(2, Y6, Y7)
	FIRST_TWO_LAYERS(3, Y8, Y9)

layer:
	THIRD_LAYER(0, Y2, Y3)
	THIRD_LAYER(1, Y4, Y5)
	THIRD_LAYER(2, Y6, Y7)
	THIRD_LAYER(3, Y8, Y9)
	LEAQ (SI)(DX*4), SI
	ADDQ $128, DI
	DECQ CX
	JNZ  layer
	VZEROUPPER
	RET
