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

// This is classifyGo a row at a time. A shuffle looks up sixteen materials at once,
// so it takes one for each sixteen up to the highest material in the layer.
//
// func classifyAVX2(dst *traitPlanes, src *layer, traits *[256]uint8) (some, all uint8)
TEXT ·classifyAVX2(SB), NOSPLIT, $0-26
	MOVQ  dst+0(FP), DI
	MOVQ  src+8(FP), SI
	MOVQ  traits+16(FP), DX
	VPXOR Y2, Y2, Y2
	XORL  CX, CX

highest:
	VMOVDQU (SI)(CX*1), Y0
	VMOVDQU 32(SI)(CX*1), Y1
	VPMAXUB 64(SI)(CX*1), Y0, Y0
	VPMAXUB 96(SI)(CX*1), Y1, Y1
	VPMAXUB Y0, Y1, Y1
	VPMAXUB Y1, Y2, Y2
	ADDL    $128, CX
	CMPL    CX, $1024
	JB      highest
	FOLD(VPMAXUB, Y2, X2)
	VMOVD   X2, R8
	ANDL    $255, R8
	MOVB    $0, some+24(FP)
	MOVB    $0, all+25(FP)
	JZ      done

	MOVL         $0x7010, AX
	VMOVD        AX, X0
	VPBROADCASTB X0, Y10        // 16
	VPSRLW       $8, X0, X0
	VPBROADCASTB X0, Y11        // adding this sets the top bit from 16 up, and a shuffle then gives 0
	VPXOR        Y12, Y12, Y12
	VPCMPEQB     Y13, Y13, Y13
	XORL         CX, CX

row:
	VMOVDQU (SI), Y0
	VPXOR   Y1, Y1, Y1
	XORL    BX, BX

sixteen:
	VBROADCASTI128 (DX)(BX*1), Y2
	VPADDUSB       Y11, Y0, Y3
	VPSHUFB        Y3, Y2, Y3
	VPOR           Y3, Y1, Y1
	VPSUBB         Y10, Y0, Y0
	ADDL           $16, BX
	CMPL           BX, R8
	JLS            sixteen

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
