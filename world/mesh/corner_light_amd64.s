// The AVX2 twins of lightCubesGo. One vector holds a whole quad: four corners of four channels of 16 bits.

#include "go_asm.h"
#include "textflag.h"

#define FOUR(name, a, b, c, d) \
	DATA  name<>+0(SB)/8, $a;  \
	DATA  name<>+8(SB)/8, $b;  \
	DATA  name<>+16(SB)/8, $c; \
	DATA  name<>+24(SB)/8, $d; \
	GLOBL name<>(SB), RODATA|NOPTR, $32

// These say where each corner's parts begin: its occlusion and its high bits in a quad's first word, and its low bits in the second.
FOUR(occlusionShifts, 44, 50, 56, 62)
FOUR(highShifts, 40, 46, 52, 58)
FOUR(lowShifts, 0, 16, 32, 48)

// This shuffle fills each corner with its first byte.
FOUR(firstBytes, 0, 0x0808080808080808, 0, 0x0808080808080808)

// These are 32 times the factors of cornerMeans.
FOUR(factors, 0x4000200015601000, 0, 0x4000200015601000, 0)

#define SPLAT(bits, x, y) \
	MOVQ         $bits, AX; \
	VMOVQ        AX, x;     \
	VPBROADCASTQ x, y

#define PREPARE \
	LEAQ ·shadingLookUp(SB), R14;        \
	SHLQ $4, DI;                         \
	ADDQ SI, DI;                         \
	SPLAT(0x000f000f000f000f, X15, Y15); \
	SPLAT(0x0303030303030303, X14, Y14); \
	SPLAT(0x0100010001000100, X13, Y13); \
	SPLAT(0x0020000100200001, X12, Y12); \
	SPLAT(0xffff, X11, Y11);             \
	SPLAT(0xf, X10, Y10);                \
	VMOVDQU factors<>(SB), Y9

// FIELDS puts the u of the quad at SI in AX, its v in BX and its slice in CX.
#define FIELDS \
	MOVL  (SI), AX;                  \
	RORXL $const_vShift, AX, BX;     \
	RORXL $const_sliceShift, AX, CX; \
	ANDL  $const_fieldMask, AX;      \
	ANDL  $const_fieldMask, BX;      \
	ANDL  $const_fieldMask, CX

// PAIR loads a word into the corners at the low u, and another into those at the high u.
#define PAIR(low, high, out) \
	VPBROADCASTQ low, out; \
	VPBROADCASTQ high, Y6; \
	VPBLENDD     $0xcc, Y6, out, out

// LEVELS keeps one voxel's levels from each word.
#define LEVELS(shifts, words) \
	VPSRLVQ shifts, words, words; \
	VPAND   Y15, words, words

// READ_PATCH takes the patch's first word at each u in R10, R11 and R12, and the stride along v in R9. Y7 has the shifts for the
// first and last u, and Y8 for the middle. It puts each corner's diagonal voxel in Y0, and the sum of its other three in Y1.
#define READ_PATCH \
	PAIR((R10), (R12), Y0);             \
	PAIR((R10)(R9*2), (R12)(R9*2), Y1); \
	VPBLENDD     $0xf0, Y1, Y0, Y0;     \
	PAIR((R10)(R9*1), (R12)(R9*1), Y1); \
	VPBROADCASTQ (R11), Y2;             \
	VPBROADCASTQ (R11)(R9*2), Y3;       \
	VPBLENDD     $0xf0, Y3, Y2, Y2;     \
	VPBROADCASTQ (R11)(R9*1), Y3;       \
	LEVELS(Y7, Y0);                     \
	LEVELS(Y7, Y1);                     \
	LEVELS(Y8, Y2);                     \
	LEVELS(Y8, Y3);                     \
	VPADDW       Y2, Y1, Y1;            \
	VPADDW       Y3, Y1, Y1

// AVERAGE is cornerLight up to packLanes. It leaves the half levels in Y0.
#define AVERAGE \
	VPBROADCASTQ (SI), Y2;                      \
	VPSRLVQ      occlusionShifts<>(SB), Y2, Y2; \
	VPSHUFB      firstBytes<>(SB), Y2, Y2;      \
	VPAND        Y14, Y2, Y2;                   \
	VPCMPEQB     Y14, Y2, Y3;                   \
	VPANDN       Y0, Y3, Y0;                    \
	VPADDW       Y1, Y0, Y0;                    \
	VPADDB       Y2, Y2, Y2;                    \
	VPADDB       Y13, Y2, Y2;                   \
	VPSHUFB      Y2, Y9, Y2;                    \
	VPSLLW       $2, Y0, Y0;                    \
	VPMULHRSW    Y2, Y0, Y0

// PACK is packLanes and packCorners. It adds the corners to the quad, and compares the next quad's address with the end.
#define PACK \
	VPMADDWD     Y12, Y0, Y0;              \
	VPSRLQ       $22, Y0, Y1;              \
	VPOR         Y1, Y0, Y0;               \
	VPSRLQ       $16, Y0, Y1;              \
	VPAND        Y10, Y1, Y1;              \
	VPAND        Y11, Y0, Y0;              \
	VPSLLVQ      highShifts<>(SB), Y1, Y1; \
	VPSLLVQ      lowShifts<>(SB), Y0, Y0;  \
	VPUNPCKLQDQ  Y0, Y1, Y2;               \
	VPUNPCKHQDQ  Y0, Y1, Y3;               \
	VPOR         Y3, Y2, Y2;               \
	VEXTRACTI128 $1, Y2, X3;               \
	VPOR         X3, X2, X2;               \
	VPOR         (SI), X2, X2;             \
	VMOVDQU      X2, (SI);                 \
	ADDQ         $16, SI;                  \
	CMPQ         SI, DI

// func lightAcrossXAVX2(light *uint64, patchOffset uint, quads []shadedQuad)
TEXT ·lightAcrossXAVX2(SB), NOSPLIT, $0-40
	MOVQ light+0(FP), R8
	MOVQ patchOffset+8(FP), R13
	MOVQ quads_base+16(FP), SI
	MOVQ quads_len+24(FP), DI
	MOVL $const_lightLayerBytes, R9
	PREPARE

quad:
	FIELDS
	ADDL         R13, CX
	IMULL        R9, BX
	ADDQ         R8, BX
	ADDQ         shadingTables_lightOffset(R14)(CX*8), BX
	LEAQ         (BX)(AX*8), R10
	LEAQ         8(R10), R11
	LEAQ         16(R10), R12
	VPBROADCASTQ shadingTables_lightShift(R14)(CX*8), Y7
	VMOVDQA      Y7, Y8
	READ_PATCH
	AVERAGE
	PACK
	JB           quad
	VZEROUPPER
	RET

// func lightAlongXAVX2(light *uint64, strideV, strideSlice int, quads []shadedQuad)
TEXT ·lightAlongXAVX2(SB), NOSPLIT, $0-48
	MOVQ light+0(FP), R8
	MOVQ strideV+8(FP), R9
	MOVQ strideSlice+16(FP), R13
	MOVQ quads_base+24(FP), SI
	MOVQ quads_len+32(FP), DI
	PREPARE

quad:
	FIELDS
	IMULL        R9, BX
	IMULL        R13, CX
	ADDQ         R8, BX
	ADDQ         CX, BX
	LEAQ         (R14)(AX*8), DX
	MOVQ         shadingTables_lightOffset(DX), R10
	MOVQ         (shadingTables_lightOffset+8)(DX), R11
	MOVQ         (shadingTables_lightOffset+16)(DX), R12
	ADDQ         BX, R10
	ADDQ         BX, R11
	ADDQ         BX, R12
	PAIR(shadingTables_lightShift(DX), (shadingTables_lightShift+16)(DX), Y7)
	VPBROADCASTQ (shadingTables_lightShift+8)(DX), Y8
	READ_PATCH
	AVERAGE
	PACK
	JB           quad
	VZEROUPPER
	RET
