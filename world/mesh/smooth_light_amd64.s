// The AVX2 twin of interleaveGo.

#include "go_asm.h"
#include "textflag.h"

#define LAYER (8*const_paddedSize)
#define PADDED (LAYER*const_paddedSize)

#define EXCHANGE(a, b, gap, keep) \
	VPSRLQ $gap, a, Y8;  \
	VPXOR  b, Y8, Y8;    \
	VPAND  keep, Y8, Y8; \
	VPXOR  Y8, b, b;     \
	VPSLLQ $gap, Y8, Y8; \
	VPXOR  Y8, a, a

#define SPLAT(bits, x, y) \
	MOVL         $bits, AX; \
	VMOVD        AX, x;     \
	VPBROADCASTD x, y

// NIBBLES turns four rows of a channel's four planes into four words of whole levels, on the stack.
#define NIBBLES(c, planes) \
	VPANDN  (planes)(CX*1), Y9, Y0;           \
	VPANDN  (1*PADDED)(planes)(CX*1), Y9, Y1; \
	VPANDN  (2*PADDED)(planes)(CX*1), Y9, Y2; \
	VPANDN  (3*PADDED)(planes)(CX*1), Y9, Y3; \
	EXCHANGE(Y0, Y1, 1, Y10);                 \
	EXCHANGE(Y2, Y3, 1, Y10);                 \
	EXCHANGE(Y0, Y2, 2, Y11);                 \
	EXCHANGE(Y1, Y3, 2, Y11);                 \
	VMOVDQU Y0, (128*c)(SP);                  \
	VMOVDQU Y1, (128*c+32)(SP);               \
	VMOVDQU Y2, (128*c+64)(SP);               \
	VMOVDQU Y3, (128*c+96)(SP)

// LANES puts the four channels' i-th words side by side, sixteen bits at a time. No column is past 47.
#define LANES(i) \
	VMOVDQU  (32*i)(SP), Y0;              \
	VMOVDQU  (32*i+128)(SP), Y1;          \
	VMOVDQU  (32*i+256)(SP), Y2;          \
	VMOVDQU  (32*i+384)(SP), Y3;          \
	VPSLLD   $16, Y1, Y4;                 \
	VPSLLD   $16, Y3, Y5;                 \
	VPBLENDW $0xaa, Y4, Y0, Y4;           \
	VPBLENDW $0xaa, Y5, Y2, Y5;           \
	VPSRLD   $16, Y0, Y0;                 \
	VPSRLD   $16, Y2, Y2;                 \
	VPBLENDW $0xaa, Y1, Y0, Y0;           \
	VPBLENDW $0xaa, Y3, Y2, Y2;           \
	VPSLLQ   $32, Y5, Y1;                 \
	VPSLLQ   $32, Y2, Y2;                 \
	VPSRLQ   $32, Y4, Y3;                 \
	VPBLENDD $0xaa, Y1, Y4, Y4;           \
	VPBLENDD $0xaa, Y2, Y0, Y0;           \
	VPBLENDD $0xaa, Y5, Y3, Y3;           \
	VMOVDQU  Y4, (i*LAYER)(DI)(CX*1);     \
	VMOVDQU  Y0, ((4+i)*LAYER)(DI)(CX*1); \
	VMOVDQU  Y3, ((8+i)*LAYER)(DI)(CX*1)

// func interleaveAVX2(dst *lightLayer, channels *[world.Channels]*paddedLayer, opaque *paddedLayer)
TEXT ·interleaveAVX2(SB), 0, $512-24
	MOVQ dst+0(FP), DI
	MOVQ channels+8(FP), SI
	MOVQ opaque+16(FP), DX
	MOVQ 0(SI), R8
	MOVQ 8(SI), R9
	MOVQ 16(SI), R10
	MOVQ 24(SI), R11
	SPLAT(0x55555555, X10, Y10)
	SPLAT(0x33333333, X11, Y11)
	MOVL $(LAYER-32), CX
	MOVL $9, BX
	XORL AX, AX

// The rows go four at a time from the last down, and the first four overlap the next.
rows:
	VMOVDQU (DX)(CX*1), Y9
	NIBBLES(0, R8)
	NIBBLES(1, R9)
	NIBBLES(2, R10)
	NIBBLES(3, R11)
	LANES(0)
	LANES(1)
	LANES(2)
	LANES(3)
	SUBQ    $32, CX
	CMOVQLT AX, CX
	DECL    BX
	JNZ     rows
	VZEROUPPER
	RET
