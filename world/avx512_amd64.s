// The AVX-512 twins of surveyGo, classifyGo and translateLayerGo. A vector holds two rows, and a test of its bytes gives both their masks.

#include "textflag.h"

// VPTERNLOG takes the truth table of a function of its destination, d, and its two sources, a and b.
#define D_OR_A_XOR_B $0xf6

#define SPLAT(byte, out) \
	MOVL         $byte, AX; \
	VPBROADCASTB AX, out

// TWO_ROWS stores which voxels of rows 2n and 2n+1 are not air, and asks for the same rows two layers on. It keeps
// the bits of any voxel in Z1, the least voxel in Z2, and how the rows differ from those below in Z3.
#define TWO_ROWS(n) \
	PREFETCHT0 (64*n+2048)(SI); \
	VMOVDQU64  (64*n)(SI), Z0;  \
	VPTESTMB   Z0, Z0, K1;      \
	KMOVQ      K1, (8*n)(DI);   \
	VPORQ      Z0, Z1, Z1;      \
	VPMINUB    Z0, Z2, Z2;      \
	VPTERNLOGQ D_OR_A_XOR_B, (64*n)(DX), Z0, Z3

#define EIGHT_ROWS(n) TWO_ROWS(n); TWO_ROWS((n+1)); TWO_ROWS((n+2)); TWO_ROWS((n+3))

// PUSH_IF_ALL shifts a bit into the top of a set that says whether all of K1 is set.
#define PUSH_IF_ALL(set) \
	KORTESTQ K1, K1; \
	RCRL     $1, set

// func surveyAVX512(solid *Mask, voxels *ByteVoxels) (sets layerSets)
TEXT ·surveyAVX512(SB), NOSPLIT, $0-28
	MOVQ solid+0(FP), DI
	MOVQ voxels+8(FP), SI
	MOVQ SI, DX // DX is the layer below, or the lowest layer itself.
	MOVL $32, CX
	SPLAT(255, Z4)

layer:
	VPXOR     X1, X1, X1
	VMOVDQA64 Z4, Z2
	VPXOR     X3, X3, X3
	EIGHT_ROWS(0)
	EIGHT_ROWS(4)
	EIGHT_ROWS(8)
	EIGHT_ROWS(12)
	VPTESTNMB Z1, Z1, K1
	PUSH_IF_ALL(R10)
	VPTESTMB  Z2, Z2, K1
	PUSH_IF_ALL(R11)
	VPTESTNMB Z3, Z3, K1
	PUSH_IF_ALL(R12)
	MOVQ      SI, DX
	ADDQ      $1024, SI
	ADDQ      $128, DI
	DECL      CX
	JNZ       layer

	NOTL R10
	ANDL $-2, R12
	MOVL R10, sets_occupied+16(FP)
	MOVL R11, sets_full+20(FP)
	MOVL R12, sets_repeated+24(FP)
	VZEROUPPER
	RET

// LOAD_TABLE puts the whole byteTable at DX in four vectors.
#define LOAD_TABLE \
	VMOVDQU64 (DX), Z4;    \
	VMOVDQU64 64(DX), Z5;  \
	VMOVDQU64 128(DX), Z6; \
	VMOVDQU64 192(DX), Z7

// LOOKUP puts in Z0 what the table has for the two rows at SI. Each byte is looked up in both halves, and its top bit picks one.
#define LOOKUP \
	VMOVDQU64 (SI), Z0;   \
	VMOVDQA64 Z0, Z1;     \
	VPMOVB2M  Z0, K1;     \
	VPERMI2B  Z5, Z4, Z0; \
	VPERMI2B  Z7, Z6, Z1; \
	VMOVDQU8  Z1, K1, Z0

// func translateLayerAVX512(voxels *layer, table *byteTable)
TEXT ·translateLayerAVX512(SB), NOSPLIT, $0-16
	MOVQ voxels+0(FP), SI
	MOVQ table+8(FP), DX
	LOAD_TABLE
	MOVL $16, CX

rows:
	LOOKUP
	VMOVDQU64 Z0, (SI)
	ADDQ      $64, SI
	DECL      CX
	JNZ       rows
	VZEROUPPER
	RET

// TRAIT stores which voxels of Z0 have trait t, whose bit is in each byte of a vector.
#define TRAIT(t, bit) \
	VPTESTMB bit, Z0, K1; \
	KMOVQ    K1, (128*t)(DI)

// FOLD combines the 64 bytes of a vector into its first.
#define FOLD(op, z) \
	VSHUFI64X2 $0x4e, z, z, Z0; \
	op         Z0, z, z;        \
	VSHUFI64X2 $0xb1, z, z, Z0; \
	op         Z0, z, z;        \
	VPSRLDQ    $8, z, Z0;       \
	op         Z0, z, z;        \
	VPSRLDQ    $4, z, Z0;       \
	op         Z0, z, z;        \
	VPSRLDQ    $2, z, Z0;       \
	op         Z0, z, z;        \
	VPSRLDQ    $1, z, Z0;       \
	op         Z0, z, z

// func classifyAVX512(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet)
TEXT ·classifyAVX512(SB), NOSPLIT, $0-26
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ traits+16(FP), DX
	LOAD_TABLE
	SPLAT(1, Z8)
	SPLAT(2, Z9)
	SPLAT(4, Z10)
	SPLAT(8, Z11)
	SPLAT(16, Z12)
	SPLAT(32, Z13)

	// Z2 gathers the traits that some voxel has, and Z3 those that all have.
	SPLAT(0, Z2)
	SPLAT(255, Z3)
	MOVL $16, CX

rows:
	LOOKUP
	VPORQ  Z0, Z2, Z2
	VPANDQ Z0, Z3, Z3
	TRAIT(0, Z8)
	TRAIT(1, Z9)
	TRAIT(2, Z10)
	TRAIT(3, Z11)
	TRAIT(4, Z12)
	TRAIT(5, Z13)
	ADDQ   $64, SI
	ADDQ   $8, DI
	DECL   CX
	JNZ    rows

	FOLD(VPORQ, Z2)
	FOLD(VPANDQ, Z3)
	VMOVD X2, AX
	VMOVD X3, BX
	MOVB  AX, some+24(FP)
	MOVB  BX, all+25(FP)
	VZEROUPPER
	RET
