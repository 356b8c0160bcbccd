// The AVX2 twins of classifyGo and translateLayerGo. Both look up a row of 32 bytes at a time in a byteTable.
// A shuffle covers sixteen entries of the table, so a row takes one for each sixteen up to the highest byte in its layer.

#include "textflag.h"

// TRAIT moves the top bit of each byte of Y1 into its plane, and brings the next trait up.
#define TRAIT(t) \
	VPMOVMSKB Y1, AX;                \
	MOVL      AX, (128*t)(DI)(CX*4); \
	VPADDB    Y1, Y1, Y1

// FOLD combines the 32 bytes of a vector into its first.
#define FOLD(op, y, x) \
	VEXTRACTI128 $1, y, X0; \
	op           X0, x, x;  \
	VPSRLDQ      $8, x, X0; \
	op           X0, x, x;  \
	VPSRLDQ      $4, x, X0; \
	op           X0, x, x;  \
	VPSRLDQ      $2, x, X0; \
	op           X0, x, x;  \
	VPSRLDQ      $1, x, X0; \
	op           X0, x, x

// HIGHEST puts the highest byte of the layer at SI in R8, and sets the zero flag if that is 0.
#define HIGHEST \
	VPXOR   Y2, Y2, Y2;           \
	XORL    CX, CX;               \
highest:                          \
	VMOVDQU (SI)(CX*1), Y0;       \
	VMOVDQU 32(SI)(CX*1), Y1;     \
	VPMAXUB 64(SI)(CX*1), Y0, Y0; \
	VPMAXUB 96(SI)(CX*1), Y1, Y1; \
	VPMAXUB Y0, Y1, Y1;           \
	VPMAXUB Y1, Y2, Y2;           \
	ADDL    $128, CX;             \
	CMPL    CX, $1024;            \
	JB      highest;              \
	FOLD(VPMAXUB, Y2, X2);        \
	VMOVD   X2, R8;               \
	ANDL    $255, R8

// PREPARE fills Y10 with 16 and Y11 with 0x70. Adding the second sets the top bit of each byte from 16 up,
// for which a shuffle then gives 0.
#define PREPARE \
	MOVL         $0x7010, AX; \
	VMOVD        AX, X0;      \
	VPBROADCASTB X0, Y10;     \
	VPSRLW       $8, X0, X0;  \
	VPBROADCASTB X0, Y11

// LOOKUP puts in Y1 what the table at DX has for the row at SI.
#define LOOKUP \
	VMOVDQU        (SI), Y0;       \
	VPXOR          Y1, Y1, Y1;     \
	XORL           BX, BX;         \
sixteen:                           \
	VBROADCASTI128 (DX)(BX*1), Y2; \
	VPADDUSB       Y11, Y0, Y3;    \
	VPSHUFB        Y3, Y2, Y3;     \
	VPOR           Y3, Y1, Y1;     \
	VPSUBB         Y10, Y0, Y0;    \
	ADDL           $16, BX;        \
	CMPL           BX, R8;         \
	JLS            sixteen

// func translateLayerAVX2(voxels *layer, table *byteTable)
TEXT ·translateLayerAVX2(SB), NOSPLIT, $0-16
	MOVQ voxels+0(FP), SI
	MOVQ table+8(FP), DX
	HIGHEST
	JZ   done
	PREPARE
	MOVL $32, CX

row:
	LOOKUP
	VMOVDQU Y1, (SI)
	ADDQ    $32, SI
	DECL    CX
	JNZ     row

done:
	VZEROUPPER
	RET

// func classifyAVX2(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet)
TEXT ·classifyAVX2(SB), NOSPLIT, $0-26
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ traits+16(FP), DX
	MOVB $0, some+24(FP)
	MOVB $0, all+25(FP)
	HIGHEST
	JZ   done
	PREPARE

	// Y12 gathers the traits that some voxel has, and Y13 those that all have.
	VPXOR    Y12, Y12, Y12
	VPCMPEQB Y13, Y13, Y13
	XORL     CX, CX

row:
	LOOKUP
	VPOR   Y1, Y12, Y12
	VPAND  Y1, Y13, Y13
	VPSLLW $2, Y1, Y1
	TRAIT(5)
	TRAIT(4)
	TRAIT(3)
	TRAIT(2)
	TRAIT(1)
	TRAIT(0)
	ADDQ   $32, SI
	INCL   CX
	CMPL   CX, $32
	JB     row

	FOLD(VPOR, Y12, X12)
	FOLD(VPAND, Y13, X13)
	VMOVD X12, AX
	VMOVD X13, BX
	MOVB  AX, some+24(FP)
	MOVB  BX, all+25(FP)

done:
	VZEROUPPER
	RET
