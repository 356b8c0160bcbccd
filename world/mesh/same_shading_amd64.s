// The AVX2 twins of the kernels in same_shading.go, and of padRowsGo. A paddedLayer is 272 bytes: eight and a half vectors of four rows.

#include "go_asm.h"
#include "textflag.h"

#define LAYER (8*const_paddedSize)
#define PADDED (LAYER*const_paddedSize)

#define PAD(n) \
	VPMOVZXDQ (16*n)(AX), Y0; \
	VPMOVZXDQ (16*n)(BX), Y1; \
	VPMOVZXDQ (16*n)(CX), Y2; \
	VPSRLQ    $31, Y0, Y0;    \
	VPADDQ    Y1, Y1, Y1;     \
	VPSLLQ    $63, Y2, Y2;    \
	VPSRLQ    $30, Y2, Y2;    \
	VPOR      Y1, Y0, Y0;     \
	VPOR      Y2, Y0, Y0;     \
	VMOVDQU   Y0, (32*n)(DI)

// func padRowsAVX2(dst *[size]uint64, left, middle, right *world.Plane)
TEXT ·padRowsAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ left+8(FP), AX
	MOVQ middle+16(FP), BX
	MOVQ right+24(FP), CX
	PAD(0)
	PAD(1)
	PAD(2)
	PAD(3)
	PAD(4)
	PAD(5)
	PAD(6)
	PAD(7)
	VZEROUPPER
	RET

// MARK adds the changes in four rows of one plane. It reads a word before the first row, whose changes nothing uses.
#define MARK(at, x, y, z) \
	VMOVDQU at(AX)(DX*1), Y9;          \
	VPADDQ  Y9, Y9, Y10;               \
	VPXOR   Y9, Y10, Y10;              \
	VPOR    Y10, x, x;                 \
	VPXOR   at(AX)(R8*1), Y9, Y10;     \
	VPOR    Y10, y, y;                 \
	VPXOR   (at-8)(AX)(DX*1), Y9, Y10; \
	VPOR    Y10, z, z

#define CLEAR(x, y, z) \
	VPXOR x, x, x; \
	VPXOR y, y, y; \
	VPXOR z, z, z

#define KEEP(at, x, y, z) \
	VMOVDQU x, at(DI)(DX*1);          \
	VMOVDQU y, (at+PADDED)(DI)(DX*1); \
	VMOVDQU z, (at+2*PADDED)(DI)(DX*1)

// func markChangesAVX2(changes *[3]world.Padded, planes []*world.Padded, y int)
TEXT ·markChangesAVX2(SB), NOSPLIT, $0-40
	MOVQ    changes+0(FP), DI
	MOVQ    planes_base+8(FP), SI
	MOVQ    y+32(FP), DX
	IMUL3Q  $LAYER, DX, DX
	MOVQ    DX, R8
	SUBQ    $LAYER, R8
	CMOVQLT DX, R8 // R8 is the layer below.
	MOVL    $3, BX

// Each pass does twelve rows, from row 0, 11 and 22, so the passes overlap by one.
twelve:
	CLEAR(Y0, Y1, Y2)
	CLEAR(Y3, Y4, Y5)
	CLEAR(Y6, Y7, Y8)
	MOVQ planes_len+16(FP), CX

plane:
	MOVQ -8(SI)(CX*8), AX
	MARK(0, Y0, Y1, Y2)
	MARK(32, Y3, Y4, Y5)
	MARK(64, Y6, Y7, Y8)
	DECQ CX
	JNZ  plane

	KEEP(0, Y0, Y1, Y2)
	KEEP(32, Y3, Y4, Y5)
	KEEP(64, Y6, Y7, Y8)
	ADDQ $88, DX
	ADDQ $88, R8
	DECL BX
	JNZ  twelve
	VZEROUPPER
	RET

// NARROW stores the complement of the low halves of the eight rows in Y0 and Y1.
#define NARROW(n) \
	VSHUFPS $0x88, Y1, Y0, Y0; \
	VPERMQ  $0xd8, Y0, Y0;     \
	VPXOR   Y15, Y0, Y0;       \
	VMOVDQU Y0, (32*n)(DI)

#define WIDEN(at, out) \
	VMOVDQU at(SI), out;            \
	VPOR    at(SI)(DX*1), out, out; \
	VPOR    at(SI)(DX*2), out, out; \
	VPSRLQ  $1, out, Y2;            \
	VPSRLQ  $2, out, Y3;            \
	VPOR    Y2, out, out;           \
	VPOR    Y3, out, out

#define ALONG(n) \
	WIDEN((64*n), Y0);    \
	WIDEN((64*n+32), Y1); \
	NARROW(n)

// func steadyAlongXAVX2(dst *world.Plane, changes *uint64, stride int)
TEXT ·steadyAlongXAVX2(SB), NOSPLIT, $0-24
	MOVQ     dst+0(FP), DI
	MOVQ     changes+8(FP), SI
	MOVQ     stride+16(FP), DX
	SHLQ     $3, DX
	VPCMPEQD Y15, Y15, Y15
	ALONG(0)
	ALONG(1)
	ALONG(2)
	ALONG(3)
	VZEROUPPER
	RET

// STACK joins four rows of the three layers.
#define STACK(at, out) \
	VMOVDQU at(SI), out;              \
	VPOR    (at+LAYER)(SI), out, out; \
	VPOR    (at+2*LAYER)(SI), out, out

// SQUARE joins rows z to z+2 of the three layers, for four z. It shifts
// their bits for x = -1 into AX and for x = 32 into BX, and leaves the rest in out.
#define SQUARE(at, out) \
	STACK(at, Y4);             \
	STACK((at+16), Y5);        \
	VPALIGNR  $8, Y4, Y5, out; \
	VPOR      Y4, out, out;    \
	VPOR      Y5, out, out;    \
	VPSLLQ    $63, out, Y2;    \
	VPSLLQ    $30, out, Y3;    \
	VPSRLQ    $1, out, out;    \
	VMOVMSKPD Y2, CX;          \
	VMOVMSKPD Y3, DX;          \
	ORL       CX, AX;          \
	ORL       DX, BX;          \
	RORL      $4, AX;          \
	RORL      $4, BX

#define ACROSS(n) \
	SQUARE((64*n), Y0);    \
	SQUARE((64*n+32), Y1); \
	NARROW(n)

// func steadyAcrossXAVX2(dst *world.Plane, changes *[3]paddedLayer) (padding uint64)
TEXT ·steadyAcrossXAVX2(SB), NOSPLIT, $0-24
	MOVQ     dst+0(FP), DI
	MOVQ     changes+8(FP), SI
	XORL     AX, AX
	XORL     BX, BX
	VPCMPEQD Y15, Y15, Y15
	ACROSS(0)
	ACROSS(1)
	ACROSS(2)
	ACROSS(3)
	SHLQ     $32, BX
	ORQ      BX, AX
	NOTQ     AX
	MOVQ     AX, padding+16(FP)
	VZEROUPPER
	RET
