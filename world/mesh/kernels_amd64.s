// The AVX2 twins of the kernels in kernels.go. A plane is 128 bytes: four vectors of eight rows.

#include "go_asm.h"
#include "textflag.h"

// COMPARE handles row n, loaded into row, with the row before it in before.
#define COMPARE(n, row, before) \
	VMOVDQU    (n*32)(SI), row;      \
	VPERM2I128 $0x08, row, row, Y2;  \
	VPALIGNR   $15, Y2, row, Y2;     \
	VPCMPEQB   row, Y2, Y2;          \
	VPCMPEQB   (n*32)(DI), row, Y3;  \
	VPCMPEQB   before, row, Y4;      \
	VPMOVMSKB  Y2, AX;               \
	VPMOVMSKB  Y3, BX;               \
	VPMOVMSKB  Y4, DX;               \
	MOVL       AX, (n*4)(R8)(CX*1);  \
	MOVL       BX, (n*4)(R9)(CX*1);  \
	MOVL       DX, (n*4)(R10)(CX*1)

// func compareAVX2(voxels, below *layer, x, y, z *world.Plane)
TEXT ·compareAVX2(SB), NOSPLIT, $0-40
	MOVQ  voxels+0(FP), SI
	MOVQ  below+8(FP), DI
	MOVQ  x+16(FP), R8
	MOVQ  y+24(FP), R9
	MOVQ  z+32(FP), R10
	XORL  CX, CX
	VPXOR Y1, Y1, Y1

rows:
	COMPARE(0, Y0, Y1)
	COMPARE(1, Y1, Y0)
	COMPARE(2, Y0, Y1)
	COMPARE(3, Y1, Y0)
	ADDQ $128, SI
	ADDQ $128, DI
	ADDQ $16, CX
	CMPQ CX, $128
	JB   rows
	VZEROUPPER
	RET

// SWAP transposes eight planes by four rows, from byte src of SI to byte dst of DI.
#define SWAP(src, dst) \
	VMOVDQU     (src+0*128)(SI), X0;             \
	VMOVDQU     (src+1*128)(SI), X1;             \
	VMOVDQU     (src+2*128)(SI), X2;             \
	VMOVDQU     (src+3*128)(SI), X3;             \
	VINSERTI128 $1, (src+4*128)(SI), Y0, Y0;     \
	VINSERTI128 $1, (src+5*128)(SI), Y1, Y1;     \
	VINSERTI128 $1, (src+6*128)(SI), Y2, Y2;     \
	VINSERTI128 $1, (src+7*128)(SI), Y3, Y3;     \
	VPUNPCKLDQ  Y1, Y0, Y4;                      \
	VPUNPCKHDQ  Y1, Y0, Y5;                      \
	VPUNPCKLDQ  Y3, Y2, Y6;                      \
	VPUNPCKHDQ  Y3, Y2, Y7;                      \
	VPUNPCKLQDQ Y6, Y4, Y0;                      \
	VPUNPCKHQDQ Y6, Y4, Y1;                      \
	VPUNPCKLQDQ Y7, Y5, Y2;                      \
	VPUNPCKHQDQ Y7, Y5, Y3;                      \
	VMOVDQU     Y0, (dst+0*128)(DI);             \
	VMOVDQU     Y1, (dst+1*128)(DI);             \
	VMOVDQU     Y2, (dst+2*128)(DI);             \
	VMOVDQU     Y3, (dst+3*128)(DI)

// func swapAVX2(dst, src *world.Mask)
TEXT ·swapAVX2(SB), NOSPLIT, $0-16
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVL $8, CX

rows:
	SWAP(0, 0)
	SWAP(1024, 32)
	SWAP(2048, 64)
	SWAP(3072, 96)
	ADDQ $16, SI
	ADDQ $512, DI
	DECL CX
	JNZ  rows
	VZEROUPPER
	RET

// EXCHANGE trades the high blocks of a, gap bits wide, for the low blocks of b.
#define EXCHANGE(a, b, gap, keep) \
	VPSRLD $gap, a, Y8;   \
	VPXOR  b, Y8, Y8;     \
	VPAND  keep, Y8, Y8;  \
	VPXOR  Y8, b, b;      \
	VPSLLD $gap, Y8, Y8;  \
	VPXOR  Y8, a, a

#define SPLAT(bits, x, y) \
	MOVL         $bits, AX; \
	VMOVD        AX, x;     \
	VPBROADCASTD x, y

// func turnAVX2(dst, src *world.Mask)
TEXT ·turnAVX2(SB), NOSPLIT, $0-16
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	SPLAT(0x0000ffff, X9, Y9)
	SPLAT(0x00ff00ff, X10, Y10)
	SPLAT(0x0f0f0f0f, X11, Y11)
	SPLAT(0x33333333, X12, Y12)
	SPLAT(0x55555555, X13, Y13)
	XORL CX, CX

wide: // planes 16 and 8 apart
	VMOVDQU 0(SI)(CX*1), Y0
	VMOVDQU 1024(SI)(CX*1), Y1
	VMOVDQU 2048(SI)(CX*1), Y2
	VMOVDQU 3072(SI)(CX*1), Y3
	EXCHANGE(Y0, Y2, 16, Y9)
	EXCHANGE(Y1, Y3, 16, Y9)
	EXCHANGE(Y0, Y1, 8, Y10)
	EXCHANGE(Y2, Y3, 8, Y10)
	VMOVDQU Y0, 0(DI)(CX*1)
	VMOVDQU Y1, 1024(DI)(CX*1)
	VMOVDQU Y2, 2048(DI)(CX*1)
	VMOVDQU Y3, 3072(DI)(CX*1)
	ADDQ    $32, CX
	CMPQ    CX, $1024
	JB      wide
	LEAQ    4096(DI), DX

group:
	MOVL $4, CX

narrow: // planes 4, 2 and 1 apart
	VMOVDQU 0(DI), Y0
	VMOVDQU 128(DI), Y1
	VMOVDQU 256(DI), Y2
	VMOVDQU 384(DI), Y3
	VMOVDQU 512(DI), Y4
	VMOVDQU 640(DI), Y5
	VMOVDQU 768(DI), Y6
	VMOVDQU 896(DI), Y7
	EXCHANGE(Y0, Y4, 4, Y11)
	EXCHANGE(Y1, Y5, 4, Y11)
	EXCHANGE(Y2, Y6, 4, Y11)
	EXCHANGE(Y3, Y7, 4, Y11)
	EXCHANGE(Y0, Y2, 2, Y12)
	EXCHANGE(Y1, Y3, 2, Y12)
	EXCHANGE(Y4, Y6, 2, Y12)
	EXCHANGE(Y5, Y7, 2, Y12)
	EXCHANGE(Y0, Y1, 1, Y13)
	EXCHANGE(Y2, Y3, 1, Y13)
	EXCHANGE(Y4, Y5, 1, Y13)
	EXCHANGE(Y6, Y7, 1, Y13)
	VMOVDQU Y0, 0(DI)
	VMOVDQU Y1, 128(DI)
	VMOVDQU Y2, 256(DI)
	VMOVDQU Y3, 384(DI)
	VMOVDQU Y4, 512(DI)
	VMOVDQU Y5, 640(DI)
	VMOVDQU Y6, 768(DI)
	VMOVDQU Y7, 896(DI)
	ADDQ    $32, DI
	DECL    CX
	JNZ     narrow
	ADDQ    $896, DI
	CMPQ    DI, DX
	JB      group
	VZEROUPPER
	RET

#define GATHER(n) \
	VMOVDQU   (n*32)(SI), Y0; \
	VPSLLVD   Y1, Y0, Y0;     \
	VMOVMSKPS Y0, AX;         \
	MOVB      AX, n(DI)

// func columnAVX2(dst *world.Plane, src *world.Mask, x int)
TEXT ·columnAVX2(SB), NOSPLIT, $0-24
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	MOVQ         x+16(FP), AX
	XORL         $31, AX
	VMOVD        AX, X1
	VPBROADCASTD X1, Y1
	MOVL         $32, CX

planes:
	GATHER(0)
	GATHER(1)
	GATHER(2)
	GATHER(3)
	ADDQ $128, SI
	ADDQ $4, DI
	DECL CX
	JNZ  planes
	VZEROUPPER
	RET

// FACES loads the visible faces of eight rows, at byte at of the slice at R13.
#define FACES(at, faces) \
	VMOVDQU at(BX)(R13*1), faces; \
	VPANDN  at(AX)(R13*1), faces, faces

// JOINED finds which of those faces continue a run.
#define JOINED(at, faces, joined) \
	VPADDD faces, faces, joined;          \
	VPAND  faces, joined, joined;         \
	VPAND  at(CX)(R13*1), joined, joined; \
	VPAND  at(R8)(R13*1), joined, joined

// RUNS is findRuns for eight rows. It loads again one word back for the rows
// before them, of which valid says which exist, and notes in R10 which pairs
// of rows begin no quad.
#define RUNS(at, back, faces, valid, pair) \
	JOINED(at, faces, Y4);                  \
	FACES(back, Y5);                        \
	JOINED(back, Y5, Y6);                   \
	VPXOR     Y4, Y6, Y6;                   \
	VPSRLD    $1, Y6, Y7;                   \
	VPOR      Y7, Y6, Y6;                   \
	VPAND     faces, Y5, Y5;                \
	VPAND     valid, Y5, Y5;                \
	VPAND     at(DX)(R13*1), Y5, Y5;        \
	VPAND     at(R9)(R13*1), Y5, Y5;        \
	VPANDN    Y5, Y6, Y5;                   \
	VPXOR     faces, Y4, Y6;                \
	VPSRLD    $1, Y4, Y4;                   \
	VPANDN    faces, Y4, Y4;                \
	VMOVDQU   Y6, (sweep_starts+at)(SI);    \
	VPAND     Y5, Y6, Y6;                   \
	VPANDN    Y5, Y4, Y7;                   \
	VPADDD    Y6, Y7, Y7;                   \
	VPAND     Y4, Y5, Y5;                   \
	VPAND     Y5, Y7, Y7;                   \
	VMOVDQU   Y7, (sweep_stacks+at)(SI);    \
	VPXOR     Y7, Y4, Y4;                   \
	VMOVDQU   Y4, (sweep_fresh+at)(SI);     \
	VPCMPEQQ  Y11, Y4, Y4;                  \
	VMOVMSKPD Y4, R11;                      \
	SHLL      $pair, R11;                   \
	ORL       R11, R10

// PLACE lists the lowest bit of BX, whether or not there is one.
#define PLACE(n) \
	TZCNTQ BX, DX; \
	BLSRQ  BX, BX; \
	ADDL   AX, DX; \
	MOVL   DX, (n*4)(R8)

// func mergeAVX2(j *sweep, out *uint64) int
TEXT ·mergeAVX2(SB), NOSPLIT, $16-24
	MOVQ     j+0(FP), SI
	MOVQ     out+8(FP), DI
	MOVQ     sweep_count(SI), AX
	MOVQ     AX, left-8(SP)
	MOVQ     sweep_first(SI), R13
	SHLQ     $7, R13
	VPXOR    Y11, Y11, Y11
	VPCMPEQD Y12, Y12, Y12
	VPBLENDD $1, Y11, Y12, Y13     // every row but the first
	VPSRLD   $27, Y12, Y14         // 31 in each lane

slice:
	MOVQ   sweep_solid(SI), AX
	MOVQ   sweep_cover(SI), BX
	FACES(0, Y0)
	FACES(32, Y1)
	FACES(64, Y2)
	FACES(96, Y3)
	VPOR   Y0, Y1, Y4
	VPOR   Y2, Y3, Y5
	VPOR   Y4, Y5, Y4
	VPTEST Y4, Y4
	JZ     next

	MOVQ sweep_sameU(SI), CX
	MOVQ sweep_sameV(SI), DX
	MOVQ sweep_evenU(SI), R8
	MOVQ sweep_evenV(SI), R9
	XORL R10, R10
	RUNS(0, -4, Y0, Y13, 0)
	RUNS(32, 28, Y1, Y12, 4)
	RUNS(64, 60, Y2, Y12, 8)
	RUNS(96, 92, Y3, Y12, 12)
	XORL $0xffff, R10

	// List the fresh bits as row<<5 | bit, four at a time to spare the branch predictor.
	LEAQ sweep_places(SI), R9

pair:
	TZCNTL  R10, AX
	MOVQ    sweep_fresh(SI)(AX*8), BX
	SHLL    $6, AX
	POPCNTQ BX, CX
	MOVQ    R9, R8
	LEAQ    (R9)(CX*4), R9

four:
	PLACE(0)
	PLACE(1)
	PLACE(2)
	PLACE(3)
	ADDQ  $16, R8
	TESTQ BX, BX
	JNZ   four
	BLSRL R10, R10
	JNZ   pair

	MOVQ  R9, last-16(SP)
	LEAQ  sweep_places(SI), R8
	MOVQ  R13, R10
	SHRQ  $7, R10
	MOVQ  sweep_shiftSlice(SI), AX
	SHLXQ AX, R10, R11
	ADDQ  sweep_voxels(SI), R11    // the slice's first voxel
	SHLQ  $const_sliceShift, R10
	ORQ   sweep_tag(SI), R10
	MOVQ  sweep_shiftU(SI), R12
	MOVQ  sweep_shiftV(SI), R14

quad:
	MOVL         (R8), AX
	VPBROADCASTD (R8), Y0
	VPANDN       Y14, Y0, Y0       // 31 - bit
	RORXL        $5, AX, BX
	ANDL         $31, BX           // row
	MOVL         AX, CX
	ANDL         $31, CX           // bit
	SHLXL        R12, CX, DX
	SHLXL        R14, BX, R9
	ADDL         R9, DX
	MOVBLZX      (R11)(DX*1), DX
	SHLQ         $const_materialShift, DX
	XORL         $31, CX
	SHLXL        CX, sweep_starts(SI)(BX*4), CX
	LZCNTL       CX, CX            // width - 1
	IMUL3L       $((1<<const_widthShift)-1), CX, CX
	ADDL         CX, AX            // moves from the run's last bit to its first as well
	ORQ          R10, DX

taller:
	VMOVDQU   (sweep_stacks+4)(SI)(BX*4), Y1
	VPSLLVD   Y0, Y1, Y1
	VMOVMSKPS Y1, CX
	NOTL      CX
	TZCNTL    CX, CX
	ADDL      CX, BX
	SHLL      $const_heightShift, CX
	ADDL      CX, AX
	CMPL      CX, $(8<<const_heightShift)
	JEQ       taller

	ORQ  DX, AX
	MOVQ AX, (DI)
	ADDQ $8, DI
	ADDQ $4, R8
	CMPQ R8, last-16(SP)
	JB   quad

next:
	MOVQ sweep_step(SI), AX
	SHLQ $7, AX
	ADDQ AX, R13
	DECQ left-8(SP)
	JNZ  slice

	SUBQ out+8(FP), DI
	SHRQ $3, DI
	MOVQ DI, ret+16(FP)
	VZEROUPPER
	RET
