// The AVX2 merge kernel. It makes the same quads as mergeGo, but takes equal materials from masks, and finds
// the runs that repeat for a band of rows at once. A quad's height is then a count of those.

#include "go_asm.h"
#include "textflag.h"

// These name the parts of a mergeJob's scratch, for a job in SI.
#define BANDS     (mergeJob_vector+vectorScratch_bands)
#define STARTS    (mergeJob_vector+vectorScratch_runStarts)
#define REPEATS   (mergeJob_vector+vectorScratch_repeats)
#define NEW_QUADS (mergeJob_vector+vectorScratch_newQuads)
#define NEW_ROWS  (mergeJob_vector+vectorScratch_newQuadRows)

// FACES finds the faces in band n of a slice.
#define FACES(n, faces) \
	VMOVDQU (32*n)(BX)(R12*4), faces; \
	VPANDN  (32*n)(AX)(R12*4), faces, faces

// func findFacesAVX2(job *mergeJob) (bands int)
TEXT ·findFacesAVX2(SB), NOSPLIT, $0-16
	MOVQ job+0(FP), SI
	LEAQ ·tables(SB), R8
	MOVQ mergeJob_solid(SI), AX
	MOVQ mergeJob_cover(SI), BX
	MOVL mergeJob_flip(SI), DX

	// R9 is the set of the job's bands.
	MOVQ  (mergeJob_rows+span_lo)(SI), CX
	MOVQ  (mergeJob_rows+span_hi)(SI), DI
	SHRL  $3, CX
	SHRL  $3, DI
	MOVL  $-1, R9
	SHLXL CX, R9, R9
	BZHIL DI, R9, R9

	MOVL  mergeJob_turns(SI), CX
	XORL  R11, R11
	VPXOR Y6, Y6, Y6

// Packing with saturation keeps a row from becoming 0. It leaves a word for each half of each band.
slice:
	TZCNTL       CX, R12
	XORL         DX, R12
	VPBROADCASTD mergeTables_firstRows(R8)(R12*4), X4
	SHLL         $5, R12
	FACES(0, Y0)
	FACES(1, Y1)
	FACES(2, Y2)
	FACES(3, Y3)
	VPACKSSDW    Y1, Y0, Y0
	VPACKSSDW    Y3, Y2, Y2
	VPACKSSWB    Y2, Y0, Y0
	VPCMPEQD     Y6, Y0, Y0
	VMOVMSKPS    Y0, DI
	RORXL        $4, DI, R10
	ANDL         R10, DI
	ANDNL        R9, DI, DI // DI is the set of bands with faces.
	POPCNTL      DI, R10
	ADDL         DI, DI
	VPADDD       mergeTables_bandsIn(R8)(DI*8), X4, X0
	VMOVDQU      X0, BANDS(SI)(R11*4)
	ADDL         R10, R11
	BLSRL        CX, CX
	JNZ          slice

	MOVQ R11, bands+8(FP)
	VZEROUPPER
	RET

// JOINED finds the faces of eight rows, at some bytes from row R13, and which of them continue a run of one material.
#define JOINED(at, faces, joined) \
	VMOVDQU at(BX)(R13*4), faces;        \
	VPANDN  at(AX)(R13*4), faces, faces; \
	VPADDD  faces, faces, joined;        \
	VPAND   faces, joined, joined;       \
	VPAND   at(CX)(R13*4), joined, joined

// LOAD_BAND does that for the band at R10, in Y0 and Y1, and for the row before each of its rows, in Y2 and Y3.
// It keeps in Y2 only the faces with the material of the one in the next row.
#define LOAD_BAND \
	MOVL  (R10), R13;   \
	JOINED(0, Y0, Y1);  \
	JOINED(-4, Y2, Y3); \
	VPAND (DX)(R13*4), Y2, Y2

// KEEP_RUNS stores the band's starts and repeats, adds its words with new quads to the list, and moves to the next band.
// A face matches if the row before has one like it, and both or neither continue a run. A carry from the start of
// a run reaches its end only if all of it matches, and the run repeats if the one before ends there too.
// The row after the band repeats nothing, unless it turns out to have faces.
#define KEEP_RUNS \
	VPXOR        Y1, Y0, Y4; /* Y4 is starts. */    \
	VPSRLD       $1, Y1, Y5;                        \
	VPANDN       Y0, Y5, Y0; /* Y0 is ends. */      \
	VPXOR        Y3, Y1, Y1;                        \
	VPANDN       Y2, Y1, Y2; /* Y2 is matches. */   \
	VPAND        Y2, Y5, Y5;                        \
	VPADDD       Y4, Y5, Y5;                        \
	VPSRLD       $1, Y3, Y3;                        \
	VPANDN       Y0, Y3, Y3;                        \
	VPAND        Y2, Y3, Y3;                        \
	VPAND        Y3, Y5, Y5; /* Y5 is repeats. */   \
	VPXOR        Y5, Y0, Y0; /* Y0 is new quads. */ \
	VMOVDQU      Y4, STARTS(SI)(R13*4);             \
	VMOVDQU      Y5, REPEATS(SI)(R13*4);            \
	MOVL         $0, (REPEATS+32)(SI)(R13*4);       \
	VPCMPEQD     Y6, Y0, Y1;                        \
	VMOVMSKPS    Y1, DI;                            \
	VPMOVZXBD    (R14)(DI*8), Y1;                   \
	VPERMD       Y0, Y1, Y0;                        \
	VPBROADCASTD (R10), Y2;                         \
	VPADDD       Y2, Y1, Y1;                        \
	VMOVDQU      Y0, NEW_QUADS(SI)(R12*4);          \
	VMOVDQU      Y1, NEW_ROWS(SI)(R12*4);           \
	XORL         $255, DI;                          \
	POPCNTL      DI, DI;                            \
	ADDL         DI, R12;                           \
	ADDQ         $4, R10;                           \
	CMPQ         R10, R11

// func findRunsAVX2(job *mergeJob, bands int) (words int)
TEXT ·findRunsAVX2(SB), NOSPLIT, $0-24
	MOVQ  job+0(FP), SI
	MOVQ  mergeJob_solid(SI), AX
	MOVQ  mergeJob_cover(SI), BX
	MOVQ  mergeJob_sameMaterialU(SI), CX
	MOVQ  mergeJob_sameMaterialV(SI), DX
	MOVQ  mergeJob_sameShadingU(SI), R8
	MOVQ  mergeJob_sameShadingV(SI), R9
	LEAQ  BANDS(SI), R10
	MOVQ  bands+8(FP), R11
	LEAQ  (R10)(R11*4), R11
	LEAQ  ·tables+mergeTables_lanesNotIn(SB), R14
	XORL  R12, R12 // R12 counts the words of newQuads.
	VPXOR Y6, Y6, Y6
	TESTQ R8, R8
	JNZ   shaded

plain:
	LOAD_BAND
	KEEP_RUNS
	JB  plain
	JMP done

shaded:
	LOAD_BAND
	VPAND (R8)(R13*4), Y1, Y1
	VPAND -4(R8)(R13*4), Y3, Y3
	VPAND (R9)(R13*4), Y2, Y2
	KEEP_RUNS
	JB    shaded

done:
	MOVQ R12, words+16(FP)
	VZEROUPPER
	RET

// REPEATS_AFTER puts in R13 the set of the eight rows after row AX in which the run repeats.
#define REPEATS_AFTER \
	VMOVDQU   (REPEATS+4)(SI)(AX*4), Y1; \
	VPSLLVD   Y0, Y1, Y1;                \
	VMOVMSKPS Y1, R13

// func writeQuadsAVX2(job *mergeJob, words int, out *uint64) (quads int)
TEXT ·writeQuadsAVX2(SB), NOSPLIT, $0-32
	MOVQ job+0(FP), SI
	MOVQ words+8(FP), R9
	MOVQ out+16(FP), DI
	MOVQ SI, R8 // R8 moves on by a word for each word of newQuads, and ends at R9.
	LEAQ (SI)(R9*4), R9
	MOVL NEW_QUADS(SI), BX
	MOVQ mergeJob_indexer(SI), R11
	LEAQ ·tables(SB), R14
	MOVL mergeJob_faceBits(SI), R15

	// R10 is the last voxel of the first row, from which the zeros above a bit lead back.
	MOVWLZX (indexer_ofBit+2*(const_size-1))(R11), R10
	ADDQ    mergeJob_voxels(SI), R10

// Each turn takes the lowest bit out of BX, and moves to the next word if that was the last.
quad:
	MOVL    NEW_ROWS(R8), AX
	LEAL    -1(BX), R12
	MOVL    R12, CX
	XORL    BX, R12 // R12 has the bits up to the end of the run.
	LEAQ    4(R8), DX
	ANDL    CX, BX
	CMOVLEQ (NEW_QUADS+4)(R8), BX
	CMOVQEQ DX, R8
	LZCNTL  R12, CX // CX is the zeros above the run's last bit.
	ANDL    STARTS(SI)(AX*4), R12
	LZCNTL  R12, R12 // R12 is the zeros above its first.

	MOVWLZX indexer_ofRow(R11)(AX*2), DX
	MOVWLZX indexer_ofBit(R11)(CX*2), R13
	SUBQ    R13, DX
	MOVBLZX (R10)(DX*1), DX
	MOVL    DX, (const_materialShift/8)(DI)

	VPBROADCASTD mergeTables_zeros(R14)(CX*4), Y0
	RORXL        $(32-const_vShift), AX, DX
	ADDL         R15, DX
	ADDL         mergeTables_ofStart(R14)(R12*4), DX
	ADDL         mergeTables_ofEnd(R14)(CX*4), DX

height:
	REPEATS_AFTER
	ADDL mergeTables_ofRepeats(R14)(R13*4), DX
	JS   taller
	MOVL DX, (DI)
	ADDQ $8, DI
	CMPQ R8, R9
	JB   quad

	SUBQ out+16(FP), DI
	SHRQ $3, DI
	MOVQ DI, quads+24(FP)
	VZEROUPPER
	RET

taller:
	BTRL $31, DX
	ADDL $8, AX
	JMP  height
