// The AVX2 twins of the kernels in kernels.go. A layer is 512 bytes: sixteen vectors of four rows.

#include "go_asm.h"
#include "textflag.h"

#define LAYER (8*const_volumeSize)

#define JOIN(n) \
	VPMOVZXDQ (16*n)(AX), Y0;                     \
	VPMOVZXDQ (16*n)(BX), Y1;                     \
	VPMOVZXDQ (16*n)(CX), Y2;                     \
	VPSRLQ    $const_margin, Y0, Y0;              \
	VPSLLQ    $const_margin, Y1, Y1;              \
	VPSLLQ    $(const_margin+const_size), Y2, Y2; \
	VPOR      Y1, Y0, Y0;                         \
	VPOR      Y2, Y0, Y0;                         \
	VPXOR     Y3, Y0, Y0;                         \
	VMOVDQU   Y0, (32*n)(DI)

// func joinRowsAVX2(dst *[margin]uint64, left, middle, right *[margin]uint32, invert uint64)
TEXT ·joinRowsAVX2(SB), NOSPLIT, $0-40
	MOVQ         dst+0(FP), DI
	MOVQ         left+8(FP), AX
	MOVQ         middle+16(FP), BX
	MOVQ         right+24(FP), CX
	MOVQ         invert+32(FP), DX
	VMOVQ        DX, X3
	VPBROADCASTQ X3, Y3
	JOIN(0)
	JOIN(1)
	JOIN(2)
	JOIN(3)
	VZEROUPPER
	RET

// func descendAVX2(directSky, anySky, directAbove, anyAbove, passable, dimming *layer) bool
TEXT ·descendAVX2(SB), NOSPLIT, $0-49
	MOVQ  directSky+0(FP), DI
	MOVQ  anySky+8(FP), SI
	MOVQ  directAbove+16(FP), AX
	MOVQ  anyAbove+24(FP), BX
	MOVQ  passable+32(FP), DX
	MOVQ  dimming+40(FP), R8
	MOVL  $(LAYER-32), CX
	VPXOR Y3, Y3, Y3

rows:
	VMOVDQU (DX)(CX*1), Y0
	VMOVDQU (R8)(CX*1), Y1
	VPANDN  Y0, Y1, Y1
	VPAND   (AX)(CX*1), Y1, Y1
	VPAND   (BX)(CX*1), Y0, Y0
	VMOVDQU Y1, (DI)(CX*1)
	VMOVDQU Y0, (SI)(CX*1)
	VPOR    Y0, Y3, Y3
	SUBQ    $32, CX
	JGE     rows
	VPTEST  Y3, Y3
	SETNE   ret+48(FP)
	VZEROUPPER
	RET

// func spreadAVX2(next *layer, front *[3]layer, dark *layer, lo, hi int) bool
TEXT ·spreadAVX2(SB), NOSPLIT, $0-41
	MOVQ  next+0(FP), DI
	MOVQ  front+8(FP), SI
	MOVQ  dark+16(FP), DX
	MOVQ  lo+24(FP), CX
	MOVQ  hi+32(FP), BX
	VPXOR Y3, Y3, Y3

rows:
	VMOVDQU LAYER(SI)(CX*8), Y0
	VPADDQ  Y0, Y0, Y1
	VPSRLQ  $1, Y0, Y0
	VPOR    (LAYER-8)(SI)(CX*8), Y0, Y0
	VPOR    (LAYER+8)(SI)(CX*8), Y1, Y1
	VPOR    (SI)(CX*8), Y0, Y0
	VPOR    (2*LAYER)(SI)(CX*8), Y1, Y1
	VPOR    Y1, Y0, Y0
	VMOVDQU (DX)(CX*8), Y1
	VPAND   Y1, Y0, Y0
	VPXOR   Y0, Y1, Y1
	VMOVDQU Y0, (DI)(CX*8)
	VMOVDQU Y1, (DX)(CX*8)
	VPOR    Y0, Y3, Y3
	ADDQ    $4, CX
	CMPQ    CX, BX
	JLT     rows
	VPTEST  Y3, Y3
	SETNE   ret+40(FP)
	VZEROUPPER
	RET

// func seedAVX2(next, sources, dark *layer) bool
TEXT ·seedAVX2(SB), NOSPLIT, $0-25
	MOVQ  next+0(FP), DI
	MOVQ  sources+8(FP), SI
	MOVQ  dark+16(FP), DX
	MOVL  $(LAYER-32), CX
	VPXOR Y3, Y3, Y3

rows:
	VMOVDQU (DX)(CX*1), Y1
	VPAND   (SI)(CX*1), Y1, Y0
	VPXOR   Y0, Y1, Y1
	VPOR    Y0, Y3, Y3
	VPOR    (DI)(CX*1), Y0, Y0
	VMOVDQU Y0, (DI)(CX*1)
	VMOVDQU Y1, (DX)(CX*1)
	SUBQ    $32, CX
	JGE     rows
	VPTEST  Y3, Y3
	SETNE   ret+24(FP)
	VZEROUPPER
	RET

// RECORD does four rows from the given one.
#define RECORD(row) \
	VMOVDQU (8*(row+const_shellStart))(SI), Y0; \
	VPSLLQ  $const_shellStart, Y0, Y0;          \
	VPSRLQ  $(2*const_shellStart), Y0, Y0;      \
	VPOR    (8*row)(DI), Y0, Y0;                \
	VMOVDQU Y0, (8*row)(DI)

// func recordAVX2(plane *[world.PaddedSize]uint64, front *layer)
TEXT ·recordAVX2(SB), NOSPLIT, $0-16
	MOVQ    plane+0(FP), DI
	MOVQ    front+8(FP), SI
	RECORD(0)
	RECORD(4)
	RECORD(8)
	RECORD(12)
	RECORD(16)
	RECORD(20)
	RECORD(24)
	RECORD(28)
	VMOVDQU (8*(32+const_shellStart))(SI), X0 // These are the last two rows.
	VPSLLQ  $const_shellStart, X0, X0
	VPSRLQ  $(2*const_shellStart), X0, X0
	VPOR    (8*32)(DI), X0, X0
	VMOVDQU X0, (8*32)(DI)
	VZEROUPPER
	RET
