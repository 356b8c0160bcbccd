// These are simplex2 and simplex3 for eight points at a time. They do the same operations in the
// same order, so that the results are the same bits.
//
// The way from a point to its value is too long for a CPU to overlap with the next.
// So one loop finds the cells of every group of eight, on the stack, and another their values.
// If the count is no multiple of eight, the last group overlaps the one before.

#include "go_asm.h"
#include "textflag.h"

// SPLIT stores at the given bytes of the group the cells of four float64, and their fractions.
#define SPLIT(v, xv, cells, fractions) \
	VROUNDPD     $1, v, Y7;                     \
	VSUBPD       Y7, v, Y6;                     \
	VCVTPD2PSY   Y6, X6;                        \
	VMOVDQU      X6, fractions(R10);            \
	VADDPD       constants_rounder(R8), Y7, v;  \
	VEXTRACTI128 $1, v, X7;                     \
	VSHUFPS      $0x88, X7, xv, xv;             \
	VMOVDQU      xv, cells(R10)

// NEXT moves AX to the first point of the next group, and R10 to its place, until the last is done. CX is where that begins.
#define NEXT(size, loop, done) \
	CMPQ    AX, CX;     \
	JEQ     done;       \
	ADDQ    $size, R10; \
	ADDQ    $8, AX;     \
	CMPQ    AX, CX;     \
	CMOVQGT CX, AX;     \
	JMP     loop

// MIX leaves in the top four bits of Y4 the gradient for the corner with hash Y4, and in Y7 the same brought down.
#define MIX \
	VPXOR   Y12, Y4, Y4;                \
	VPMULLD constants_mix1(R8), Y4, Y4; \
	VPSRLD  $15, Y4, Y7;                \
	VPXOR   Y7, Y4, Y4;                 \
	VPMULLD constants_mix2(R8), Y4, Y4; \
	VPSRLD  $28, Y4, Y7

// FALLOFF multiplies Y8 by the fourth power of Y7, or by 0 if that is negative.
#define FALLOFF(out) \
	VPMAXSD Y13, Y7, Y7; \
	VMULPS  Y7, Y7, Y7;  \
	VMULPS  Y7, Y7, Y7;  \
	VMULPS  Y8, Y7, out

#define LOCATE2(at, to) \
	VMULPD at(SI)(AX*8), Y15, Y0;       \
	VMULPD at(DX)(AX*8), Y15, Y1;       \
	VADDPD Y1, Y0, Y7;                  \
	VMULPD constants_skew2(R8), Y7, Y7; \
	VADDPD Y7, Y0, Y0;                  \
	VADDPD Y7, Y1, Y1;                  \
	SPLIT(Y0, X0, to, (to+64));         \
	SPLIT(Y1, X1, (to+32), (to+96))

// CORNER2 leaves in out the share of the corner with hash Y4, at the offset x, y.
#define CORNER2(x, y, out) \
	MIX;                                     \
	VPAND   Y11, Y4, Y4;                     \
	VPERMPS constants_gradientX(R8), Y7, Y8; \
	VPERMPS constants_gradientY(R8), Y7, Y7; \
	VPXOR   Y4, Y8, Y8;                      \
	VPXOR   Y4, Y7, Y7;                      \
	VMULPS  x, Y8, Y8;                       \
	VMULPS  y, Y7, Y7;                       \
	VADDPS  Y7, Y8, Y8;                      \
	VMULPS  x, x, Y5;                        \
	VMULPS  y, y, Y6;                        \
	VSUBPS  Y5, Y14, Y7;                     \
	VSUBPS  Y6, Y7, Y7;                      \
	FALLOFF(out)

// func points2AVX2(dst *float32, xs, ys *float64, count int, frequency float64, seed uint32, c *constants)
TEXT ·points2AVX2(SB), 0, $1152-56
	MOVQ         dst+0(FP), DI
	MOVQ         xs+8(FP), SI
	MOVQ         ys+16(FP), DX
	MOVQ         count+24(FP), CX
	SUBQ         $8, CX
	MOVQ         c+48(FP), R8
	VBROADCASTSD frequency+32(FP), Y15
	XORL         AX, AX
	MOVQ         SP, R10

locate:
	LOCATE2(0, 0)
	LOCATE2(32, 16)
	NEXT(128, locate, located)

located:
	MOVL         seed+40(FP), AX
	VMOVD        AX, X12
	VPBROADCASTD X12, Y12
	VPXOR        Y13, Y13, Y13
	VPCMPEQD     Y11, Y11, Y11
	VPSLLD       $31, Y11, Y11
	VMOVDQU      constants_half(R8), Y14
	VMOVDQU      constants_strideX(R8), Y10
	VMOVDQU      constants_strideY(R8), Y15
	XORL         AX, AX
	MOVQ         SP, R10

group:
	// Y0 is the hash of the first corner, Y1 is all ones where the middle corner steps along y, and Y2 and Y3 are x0 and y0.
	VPMULLD (R10), Y10, Y0
	VPMULLD 32(R10), Y15, Y1
	VPADDD  Y1, Y0, Y0
	VMOVDQU 64(R10), Y2
	VMOVDQU 96(R10), Y3
	VSUBPS  Y3, Y2, Y1
	VPSRAD  $31, Y1, Y1
	VADDPS  Y3, Y2, Y4
	VMULPS  constants_unskew2(R8), Y4, Y4
	VSUBPS  Y4, Y2, Y2
	VSUBPS  Y4, Y3, Y3

	VMOVDQA Y0, Y4
	CORNER2(Y2, Y3, Y9)

	VBLENDVPS Y1, Y15, Y10, Y4
	VPADDD    Y0, Y4, Y4
	VPANDN    constants_one(R8), Y1, Y5
	VPAND     constants_one(R8), Y1, Y6
	VSUBPS    Y5, Y2, Y5
	VSUBPS    Y6, Y3, Y6
	VADDPS    constants_unskew2(R8), Y5, Y5
	VADDPS    constants_unskew2(R8), Y6, Y6
	CORNER2(Y5, Y6, Y1)
	VADDPS    Y1, Y9, Y9

	VPADDD Y10, Y0, Y4
	VPADDD Y15, Y4, Y4
	VADDPS constants_last2(R8), Y2, Y5
	VADDPS constants_last2(R8), Y3, Y6
	CORNER2(Y5, Y6, Y1)
	VADDPS Y1, Y9, Y9

	VMULPS  constants_scale2(R8), Y9, Y9
	VMOVUPS Y9, (DI)(AX*4)
	NEXT(128, group, done)

done:
	VZEROUPPER
	RET

#define LOCATE3(at, to) \
	VMULPD at(SI)(AX*8), Y15, Y0;       \
	VMULPD at(DX)(AX*8), Y15, Y1;       \
	VMULPD at(BX)(AX*8), Y15, Y2;       \
	VADDPD Y1, Y0, Y7;                  \
	VADDPD Y2, Y7, Y7;                  \
	VMULPD constants_skew3(R8), Y7, Y7; \
	VADDPD Y7, Y0, Y0;                  \
	VADDPD Y7, Y1, Y1;                  \
	VADDPD Y7, Y2, Y2;                  \
	SPLIT(Y0, X0, to, (to+96));         \
	SPLIT(Y1, X1, (to+32), (to+128));   \
	SPLIT(Y2, X2, (to+64), (to+160))

// SLOPE multiplies an offset by one component of the gradient, which is in Y4 and Y7.
#define SLOPE(axis, offset, out) \
	VPERMPS   (constants_gradients3+64*axis)(R8), Y7, out;    \
	VPERMPS   (constants_gradients3+64*axis+32)(R8), Y7, Y15; \
	VBLENDVPS Y4, Y15, out, out;                              \
	VMULPS    offset, out, out

// CORNER3 leaves in out the share of the corner with hash Y4, at the offset x, y, z.
#define CORNER3(x, y, z, out) \
	MIX;                            \
	SLOPE(0, x, Y8);                \
	SLOPE(1, y, Y14);               \
	VADDPS  Y14, Y8, Y8;            \
	SLOPE(2, z, Y14);               \
	VADDPS  Y14, Y8, Y8;            \
	VMOVDQU constants_half(R8), Y7; \
	VMULPS  x, x, Y14;              \
	VSUBPS  Y14, Y7, Y7;            \
	VMULPS  y, y, Y14;              \
	VSUBPS  Y14, Y7, Y7;            \
	VMULPS  z, z, Y14;              \
	VSUBPS  Y14, Y7, Y7;            \
	FALLOFF(out)

// STEP moves along one axis where a mask, or with VPANDN its complement, is set. The mask becomes the offset.
#define STEP(pick, mask, stride, from, shift) \
	pick   stride(R8), mask, Y7;          \
	VPADDD Y7, Y4, Y4;                    \
	pick   constants_one(R8), mask, mask; \
	VSUBPS mask, from, mask;              \
	VADDPS shift(R8), mask, mask

// BELOW keeps on the stack all ones where a < b.
#define BELOW(a, b, at) \
	VSUBPS  b, a, Y7;    \
	VPSRAD  $31, Y7, Y7; \
	VMOVDQU Y7, at(R10)

// func points3AVX2(dst *float32, xs, ys, zs *float64, count int, frequency float64, seed uint32, c *constants)
TEXT ·points3AVX2(SB), 0, $1728-64
	MOVQ         dst+0(FP), DI
	MOVQ         xs+8(FP), SI
	MOVQ         ys+16(FP), DX
	MOVQ         zs+24(FP), BX
	MOVQ         count+32(FP), CX
	SUBQ         $8, CX
	MOVQ         c+56(FP), R8
	VBROADCASTSD frequency+40(FP), Y15
	XORL         AX, AX
	MOVQ         SP, R10

locate:
	LOCATE3(0, 0)
	LOCATE3(32, 16)
	NEXT(192, locate, located)

located:
	MOVL         seed+48(FP), AX
	VMOVD        AX, X12
	VPBROADCASTD X12, Y12
	VPXOR        Y13, Y13, Y13
	XORL         AX, AX
	MOVQ         SP, R10

group:
	// Y0 is the hash of the first corner, and Y1, Y2 and Y3 are x0, y0 and z0. The cells make way for xy, xz and yz.
	VMOVDQU (R10), Y0
	VMOVDQU 32(R10), Y1
	VMOVDQU 64(R10), Y2
	VPMULLD constants_strideX(R8), Y0, Y0
	VPMULLD constants_strideY(R8), Y1, Y1
	VPMULLD constants_strideZ(R8), Y2, Y2
	VPADDD  Y1, Y0, Y0
	VPADDD  Y2, Y0, Y0
	VMOVDQU 96(R10), Y1
	VMOVDQU 128(R10), Y2
	VMOVDQU 160(R10), Y3
	BELOW(Y1, Y2, 0)
	BELOW(Y1, Y3, 32)
	BELOW(Y2, Y3, 64)
	VADDPS  Y2, Y1, Y4
	VADDPS  Y3, Y4, Y4
	VMULPS  constants_unskew3(R8), Y4, Y4
	VSUBPS  Y4, Y1, Y1
	VSUBPS  Y4, Y2, Y2
	VSUBPS  Y4, Y3, Y3

	VMOVDQA Y0, Y4
	CORNER3(Y1, Y2, Y3, Y9)

	VMOVDQU 32(R10), Y5
	VMOVDQU 64(R10), Y6
	VPAND   Y5, Y6, Y10    // xz & yz
	VPOR    (R10), Y5, Y5  // xy | xz
	VPANDN  (R10), Y6, Y6  // xy &^ yz
	VMOVDQA Y0, Y4
	STEP(VPANDN, Y5, constants_strideX, Y1, constants_unskew3)
	STEP(VPAND, Y6, constants_strideY, Y2, constants_unskew3)
	STEP(VPAND, Y10, constants_strideZ, Y3, constants_unskew3)
	CORNER3(Y5, Y6, Y10, Y11)
	VADDPS  Y11, Y9, Y9

	VMOVDQU (R10), Y6
	VMOVDQU 32(R10), Y10
	VPAND   Y10, Y6, Y5       // xy & xz
	VPANDN  64(R10), Y6, Y6   // yz &^ xy
	VPOR    64(R10), Y10, Y10 // xz | yz
	VMOVDQA Y0, Y4
	STEP(VPANDN, Y5, constants_strideX, Y1, constants_twice3)
	STEP(VPANDN, Y6, constants_strideY, Y2, constants_twice3)
	STEP(VPAND, Y10, constants_strideZ, Y3, constants_twice3)
	CORNER3(Y5, Y6, Y10, Y11)
	VADDPS  Y11, Y9, Y9

	VPADDD constants_strideX(R8), Y0, Y4
	VPADDD constants_strideY(R8), Y4, Y4
	VPADDD constants_strideZ(R8), Y4, Y4
	VSUBPS constants_one(R8), Y1, Y1
	VSUBPS constants_one(R8), Y2, Y2
	VSUBPS constants_one(R8), Y3, Y3
	VADDPS constants_thrice3(R8), Y1, Y1
	VADDPS constants_thrice3(R8), Y2, Y2
	VADDPS constants_thrice3(R8), Y3, Y3
	CORNER3(Y1, Y2, Y3, Y11)
	VADDPS Y11, Y9, Y9

	VMULPS  constants_scale3(R8), Y9, Y9
	VMOVUPS Y9, (DI)(AX*4)
	NEXT(192, group, done)

done:
	VZEROUPPER
	RET

// func addAVX2(dst, values *float32, count int, weight float32)
TEXT ·addAVX2(SB), NOSPLIT, $0-28
	MOVQ         dst+0(FP), DI
	MOVQ         values+8(FP), SI
	MOVQ         count+16(FP), CX
	VBROADCASTSS weight+24(FP), Y1

group:
	VMULPS  -32(SI)(CX*4), Y1, Y0
	VADDPS  -32(DI)(CX*4), Y0, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     group
	VZEROUPPER
	RET
