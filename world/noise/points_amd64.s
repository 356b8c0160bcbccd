#include "textflag.h"

// This is at2 for eight points at a time. It does the same operations in the
// same order, so that the results are the same bits.

// The constants, by their place in the struct of that name.
#define SKEW     0(R8)
#define ROUNDER  8(R8)
#define UNSKEW   16(R8)
#define LAST     20(R8)
#define HALF     24(R8)
#define ONE      28(R8)
#define SCALE    32(R8)
#define STRIDE_X 36(R8)
#define STRIDE_Y 40(R8)
#define MIX_1    44(R8)
#define MIX_2    48(R8)
#define GRADIENT_X 52(R8)
#define GRADIENT_Y 84(R8)

// SPLIT leaves in the low half of v the cells of four float64, and in that of f their fractions.
#define SPLIT(v, xv, f, xf) \
	VROUNDPD   $1, v, Y7    \
	VSUBPD     Y7, v, f     \
	VCVTPD2PSY f, xf        \
	VADDPD     Y13, Y7, v   \
	VEXTRACTI128 $1, v, X7  \
	VSHUFPS    $0x88, X7, xv, xv

// LOCATE splits four points, from a byte offset.
#define LOCATE(at, x, xx, y, xy, fx, xfx, fy, xfy) \
	VMULPD at(SI), Y15, x \
	VMULPD at(DX), Y15, y \
	VADDPD y, x, Y7       \
	VMULPD Y14, Y7, Y7    \
	VADDPD Y7, x, x       \
	VADDPD Y7, y, y       \
	SPLIT(x, xx, fx, xfx) \
	SPLIT(y, xy, fy, xfy)

// CORNER leaves in out the share of the corner with hash Y4, at the offset Y5, Y6.
// The second eight gradients are the first eight turned round.
#define CORNER(out) \
	VPXOR        Y12, Y4, Y4    \
	VPBROADCASTD MIX_1, Y7      \
	VPMULLD      Y7, Y4, Y4     \
	VPSRLD       $15, Y4, Y7    \
	VPXOR        Y7, Y4, Y4     \
	VPBROADCASTD MIX_2, Y7      \
	VPMULLD      Y7, Y4, Y4     \
	VPSRLD       $28, Y4, Y7    \
	VPSRLD       $31, Y4, Y4    \
	VPSLLD       $31, Y4, Y4    \
	VPERMPS      GRADIENT_X, Y7, Y8 \
	VPERMPS      GRADIENT_Y, Y7, Y7 \
	VPXOR        Y4, Y8, Y8     \
	VPXOR        Y4, Y7, Y7     \
	VMULPS       Y5, Y8, Y8     \
	VMULPS       Y6, Y7, Y7     \
	VADDPS       Y7, Y8, Y8     \
	VMULPS       Y5, Y5, Y5     \
	VMULPS       Y6, Y6, Y6     \
	VBROADCASTSS HALF, Y7       \
	VSUBPS       Y5, Y7, Y7     \
	VSUBPS       Y6, Y7, Y7     \
	VPSRAD       $31, Y7, Y4    \
	VPANDN       Y7, Y4, Y7     \
	VMULPS       Y7, Y7, Y7     \
	VMULPS       Y7, Y7, Y7     \
	VMULPS       Y8, Y7, out

// func points2AVX2(dst *float32, xs, ys *float64, groups int, frequency float64, seed uint32, c *constants)
TEXT ·points2AVX2(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ xs+8(FP), SI
	MOVQ ys+16(FP), DX
	MOVQ groups+24(FP), CX
	MOVL seed+40(FP), AX
	MOVQ c+48(FP), R8
	VBROADCASTSD frequency+32(FP), Y15
	VBROADCASTSD SKEW, Y14
	VBROADCASTSD ROUNDER, Y13
	VMOVD        AX, X12
	VPBROADCASTD X12, Y12

group:
	LOCATE(0, Y0, X0, Y1, X1, Y2, X2, Y3, X3)
	LOCATE(32, Y4, X4, Y5, X5, Y8, X8, Y9, X9)
	VINSERTI128 $1, X4, Y0, Y0
	VINSERTI128 $1, X5, Y1, Y1
	VINSERTI128 $1, X8, Y2, Y2
	VINSERTI128 $1, X9, Y3, Y3

	// Y0: the first corner's hash. Y1: all ones where the middle corner is up. Y2, Y3: x0, y0.
	VPBROADCASTD STRIDE_X, Y10
	VPBROADCASTD STRIDE_Y, Y11
	VPMULLD      Y10, Y0, Y0
	VPMULLD      Y11, Y1, Y1
	VPADDD       Y1, Y0, Y0
	VSUBPS       Y3, Y2, Y1
	VPSRAD       $31, Y1, Y1
	VADDPS       Y3, Y2, Y4
	VBROADCASTSS UNSKEW, Y7
	VMULPS       Y7, Y4, Y4
	VSUBPS       Y4, Y2, Y2
	VSUBPS       Y4, Y3, Y3

	VMOVDQA Y0, Y4
	VMOVAPS Y2, Y5
	VMOVAPS Y3, Y6
	CORNER(Y9)

	VPBLENDVB    Y1, Y11, Y10, Y4
	VPADDD       Y0, Y4, Y4
	VBROADCASTSS ONE, Y7
	VPANDN       Y7, Y1, Y5
	VPAND        Y7, Y1, Y6
	VSUBPS       Y5, Y2, Y5
	VSUBPS       Y6, Y3, Y6
	VBROADCASTSS UNSKEW, Y7
	VADDPS       Y7, Y5, Y5
	VADDPS       Y7, Y6, Y6
	CORNER(Y1)
	VADDPS       Y1, Y9, Y9

	VPADDD       Y10, Y0, Y4
	VPADDD       Y11, Y4, Y4
	VBROADCASTSS LAST, Y7
	VADDPS       Y7, Y2, Y5
	VADDPS       Y7, Y3, Y6
	CORNER(Y1)
	VADDPS       Y1, Y9, Y9

	VBROADCASTSS SCALE, Y7
	VMULPS       Y7, Y9, Y9
	VMOVUPS      Y9, (DI)
	ADDQ         $32, DI
	ADDQ         $64, SI
	ADDQ         $64, DX
	DECQ         CX
	JNZ          group
	VZEROUPPER
	RET
