// The AVX2 twins of the kernels in transpose.go. A plane is 128 bytes: four vectors of eight rows.

#include "textflag.h"

// SWAP transposes eight planes by four rows, from byte src of SI to byte dst of DI.
#define SWAP(src, dst) \
	VMOVDQU     (src+0*128)(SI), X0;         \
	VMOVDQU     (src+1*128)(SI), X1;         \
	VMOVDQU     (src+2*128)(SI), X2;         \
	VMOVDQU     (src+3*128)(SI), X3;         \
	VINSERTI128 $1, (src+4*128)(SI), Y0, Y0; \
	VINSERTI128 $1, (src+5*128)(SI), Y1, Y1; \
	VINSERTI128 $1, (src+6*128)(SI), Y2, Y2; \
	VINSERTI128 $1, (src+7*128)(SI), Y3, Y3; \
	VPUNPCKLDQ  Y1, Y0, Y4;                  \
	VPUNPCKHDQ  Y1, Y0, Y5;                  \
	VPUNPCKLDQ  Y3, Y2, Y6;                  \
	VPUNPCKHDQ  Y3, Y2, Y7;                  \
	VPUNPCKLQDQ Y6, Y4, Y0;                  \
	VPUNPCKHQDQ Y6, Y4, Y1;                  \
	VPUNPCKLQDQ Y7, Y5, Y2;                  \
	VPUNPCKHQDQ Y7, Y5, Y3;                  \
	VMOVDQU     Y0, (dst+0*128)(DI);         \
	VMOVDQU     Y1, (dst+1*128)(DI);         \
	VMOVDQU     Y2, (dst+2*128)(DI);         \
	VMOVDQU     Y3, (dst+3*128)(DI)

// func swapRowsAVX2(dst, src *world.Mask, layers span)
TEXT ·swapRowsAVX2(SB), NOSPLIT, $0-32
	MOVQ layers_lo+16(FP), CX

band:
	MOVQ dst+0(FP), DI
	LEAQ (DI)(CX*4), DI
	MOVQ CX, SI
	SHLQ $7, SI
	ADDQ src+8(FP), SI
	SWAP(0, 0)
	SWAP(16, 512)
	SWAP(32, 1024)
	SWAP(48, 1536)
	SWAP(64, 2048)
	SWAP(80, 2560)
	SWAP(96, 3072)
	SWAP(112, 3584)
	ADDQ $8, CX
	CMPQ CX, layers_hi+24(FP)
	JB   band
	VZEROUPPER
	RET

// EXCHANGE trades the high blocks of a, gap bits wide, for the low blocks of b.
#define EXCHANGE(a, b, gap, keep) \
	VPSRLD $gap, a, Y8;  \
	VPXOR  b, Y8, Y8;    \
	VPAND  keep, Y8, Y8; \
	VPXOR  Y8, b, b;     \
	VPSLLD $gap, Y8, Y8; \
	VPXOR  Y8, a, a

#define SPLAT(bits, x, y) \
	MOVL         $bits, AX; \
	VMOVD        AX, x;     \
	VPBROADCASTD x, y

// SWAP_BYTES exchanges bytes between one band of plane n and of the planes 8, 16 and 24 after it.
#define SWAP_BYTES(n) \
	VMOVDQU    (128*n)(SI)(CX*4), Y0;      \
	VMOVDQU    (128*n+1024)(SI)(CX*4), Y1; \
	VMOVDQU    (128*n+2048)(SI)(CX*4), Y2; \
	VMOVDQU    (128*n+3072)(SI)(CX*4), Y3; \
	VPSHUFB    Y10, Y0, Y0;                \
	VPSHUFB    Y10, Y1, Y1;                \
	VPSHUFB    Y10, Y2, Y2;                \
	VPSHUFB    Y10, Y3, Y3;                \
	VPUNPCKLBW Y1, Y0, Y4;                 \
	VPUNPCKHBW Y1, Y0, Y5;                 \
	VPUNPCKLBW Y3, Y2, Y6;                 \
	VPUNPCKHBW Y3, Y2, Y7;                 \
	VPUNPCKLWD Y6, Y4, Y0;                 \
	VPUNPCKHWD Y6, Y4, Y1;                 \
	VPUNPCKLWD Y7, Y5, Y2;                 \
	VPUNPCKHWD Y7, Y5, Y3;                 \
	VMOVDQU    Y0, (128*n)(DI);            \
	VMOVDQU    Y1, (128*n+1024)(DI);       \
	VMOVDQU    Y2, (128*n+2048)(DI);       \
	VMOVDQU    Y3, (128*n+3072)(DI)

// func swapBitsAVX2(dst, src *world.Mask, layers span)
TEXT ·swapBitsAVX2(SB), NOSPLIT, $0-32
	MOVQ           src+8(FP), SI
	MOVQ           layers_lo+16(FP), CX
	VBROADCASTI128 ·bytesByPlace(SB), Y10
	SPLAT(0x0f0f0f0f, X11, Y11)
	SPLAT(0x33333333, X12, Y12)
	SPLAT(0x55555555, X13, Y13)

band:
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
	VMOVDQU 0(DI), Y0
	VMOVDQU 128(DI), Y1
	VMOVDQU 256(DI), Y2
	VMOVDQU 384(DI), Y3
	VMOVDQU 512(DI), Y4
	VMOVDQU 640(DI), Y5
	VMOVDQU 768(DI), Y6
	VMOVDQU 896(DI), Y7
	EXCHANGE(Y0, Y4, 4, Y11)
	EXCHANGE(Y1, Y5, 4, Y11)
	EXCHANGE(Y2, Y6, 4, Y11)
	EXCHANGE(Y3, Y7, 4, Y11)
	EXCHANGE(Y0, Y2, 2, Y12)
	EXCHANGE(Y1, Y3, 2, Y12)
	EXCHANGE(Y4, Y6, 2, Y12)
	EXCHANGE(Y5, Y7, 2, Y12)
	EXCHANGE(Y0, Y1, 1, Y13)
	EXCHANGE(Y2, Y3, 1, Y13)
	EXCHANGE(Y4, Y5, 1, Y13)
	EXCHANGE(Y6, Y7, 1, Y13)
	VMOVDQU Y0, 0(DI)
	VMOVDQU Y1, 128(DI)
	VMOVDQU Y2, 256(DI)
	VMOVDQU Y3, 384(DI)
	VMOVDQU Y4, 512(DI)
	VMOVDQU Y5, 640(DI)
	VMOVDQU Y6, 768(DI)
	VMOVDQU Y7, 896(DI)
	ADDQ    $1024, DI
	DECL    DX
	JNZ     eight

	ADDQ $8, CX
	CMPQ CX, layers_hi+24(FP)
	JB   band
	VZEROUPPER
	RET

#define GATHER(n) \
	VMOVDQU   (n*32)(SI), Y0; \
	VPSLLVD   Y1, Y0, Y0;     \
	VMOVMSKPS Y0, AX;         \
	MOVB      AX, n(DI)(CX*4)

// func gatherColumnAVX2(dst *world.Plane, src *world.Mask, x int, layers span)
TEXT ·gatherColumnAVX2(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         layers_lo+24(FP), CX
	MOVQ         CX, SI
	SHLQ         $7, SI
	ADDQ         src+8(FP), SI
	MOVQ         x+16(FP), AX
	XORL         $31, AX
	VMOVD        AX, X1
	VPBROADCASTD X1, Y1

layer:
	GATHER(0)
	GATHER(1)
	GATHER(2)
	GATHER(3)
	ADDQ $128, SI
	INCQ CX
	CMPQ CX, layers_hi+32(FP)
	JB   layer
	VZEROUPPER
	RET

#define UNION(at) \
	VMOVDQU at(AX), Y0;     \
	VPOR    at(BX), Y0, Y0; \
	VMOVDQU Y0, at(DI)

// func unionAVX2(dst, a, b *world.Plane)
TEXT ·unionAVX2(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), AX
	MOVQ b+16(FP), BX
	UNION(0)
	UNION(32)
	UNION(64)
	UNION(96)
	VZEROUPPER
	RET
