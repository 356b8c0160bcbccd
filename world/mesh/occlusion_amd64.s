// The assembly twins of the kernels in occlusion.go.

#include "go_asm.h"
#include "textflag.h"

// WRITE writes the quad in AX with the occlusion of the patch in DX, and compares the next quad's address with the end.
#define WRITE \
	ORQ  R12, AX;         \
	ORQ  (R14)(DX*8), AX; \
	MOVQ AX, (DI);        \
	MOVQ R13, 8(DI);      \
	ADDQ $8, SI;          \
	ADDQ $16, DI;         \
	CMPQ SI, R15

// COLUMN gathers one bit of three rows of layer n.
#define COLUMN(n, out) \
	VMOVDQU   (n*const_paddedLayerBytes)(R8)(BX*1), Y1; \
	VPSLLVQ   Y0, Y1, Y1;                               \
	VMOVMSKPD Y1, out;                                  \
	ANDL      $7, out

// func occludeAcrossXAVX2(opaque, zerosAbove *uint64, quads []uint64, out *shadedQuad, base0, base1 uint64)
TEXT ·occludeAcrossXAVX2(SB), NOSPLIT, $0-64
	MOVQ opaque+0(FP), R8
	MOVQ zerosAbove+8(FP), R9
	MOVQ quads_base+16(FP), SI
	MOVQ quads_len+24(FP), R15
	LEAQ (SI)(R15*8), R15
	MOVQ out+40(FP), DI
	MOVQ base0+48(FP), R12
	MOVQ base1+56(FP), R13
	LEAQ ·occlusionOfPatch(SB), R14
	LEAQ ·shadingLookUp+shadingTables_rowByYZ(SB), R10
	MOVL $(5<<8|const_sliceShift), R11 // This picks out the slice.

quad:
	MOVQ         (SI), AX
	MOVL         AX, BX
	ANDL         $(const_rowCount-1), BX
	MOVWLZX      (R10)(BX*2), BX
	BEXTRL       R11, AX, CX
	VPBROADCASTQ (R9)(CX*8), Y0
	COLUMN(2, DX)
	COLUMN(1, CX)
	LEAL         (CX)(DX*8), DX
	COLUMN(0, CX)
	LEAL         (CX)(DX*8), DX
	WRITE
	JB           quad
	VZEROUPPER
	RET

// func occludeAlongXAVX2(opaque *uint64, rows *[rowCount]uint16, strideV int, quads []uint64, out *shadedQuad, base0, base1 uint64)
TEXT ·occludeAlongXAVX2(SB), NOSPLIT, $0-72
	MOVQ rows+8(FP), R10
	MOVQ strideV+16(FP), R9
	MOVQ quads_base+24(FP), SI
	MOVQ quads_len+32(FP), R15
	LEAQ (SI)(R15*8), R15
	MOVQ out+48(FP), DI
	MOVQ base0+56(FP), R12
	MOVQ base1+64(FP), R13
	LEAQ ·occlusionOfPatch(SB), R14

// The three bits of each row are gathered where they lie, and shifted down only once.
quad:
	MOVQ    (SI), AX
	RORXL   $const_vShift, AX, BX
	ANDL    $(const_rowCount-1), BX
	MOVWLZX (R10)(BX*2), BX
	ADDQ    opaque+0(FP), BX
	MOVL    AX, CX
	ANDL    $const_fieldMask, CX
	MOVL    $7, R8
	SHLXQ   CX, R8, R8
	MOVQ    (BX)(R9*2), DX
	ANDQ    R8, DX
	MOVQ    (BX)(R9*1), R11
	ANDQ    R8, R11
	ANDQ    (BX), R8
	LEAQ    (R11)(DX*8), DX
	LEAQ    (R8)(DX*8), DX
	SHRXQ   CX, DX, DX
	WRITE
	JB      quad
	RET
