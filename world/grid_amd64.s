// The AVX2 twin of copyRowsGo.

#include "textflag.h"

DATA  places<>+0(SB)/8, $0x0706050403020100
DATA  places<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA  places<>+16(SB)/8, $0x1716151413121110
DATA  places<>+24(SB)/8, $0x1f1e1d1c1b1a1918
GLOBL places<>(SB), RODATA|NOPTR, $32

// func copyRowsAVX2(dst []byte, src *byte, width, stride int)
TEXT ·copyRowsAVX2(SB), NOSPLIT, $0-48
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	ADDQ         DI, CX
	MOVQ         src+24(FP), SI
	MOVQ         width+32(FP), AX
	MOVQ         stride+40(FP), DX
	VMOVD        AX, X1
	VPBROADCASTB X1, Y1
	VPCMPGTB     places<>(SB), Y1, Y1 // Y1 keeps the bytes within the width.

row:
	VPAND      (SI), Y1, Y0
	VMOVDQU    Y0, (DI)
	ADDQ       DX, SI
	ADDQ       $32, DI
	CMPQ       DI, CX
	JB         row
	VZEROUPPER
	RET
