// The AVX2 forms of the kernels in kernels.go. Each takes 32 columns at a time,
// which is 128 bytes or four registers.

#include "go_asm.h"
#include "textflag.h"

#define LOAD4(at, a, b, c, d) \
	VMOVUPS 0(at), a; VMOVUPS 32(at), b; VMOVUPS 64(at), c; VMOVUPS 96(at), d

#define LOAD(at) LOAD4(at, Y0, Y1, Y2, Y3)

#define STORE(a, b, c, d, at) \
	VMOVUPS a, 0(at); VMOVUPS b, 32(at); VMOVUPS c, 64(at); VMOVUPS d, 96(at)

// ADD_SCALED adds Y12 times the 32 columns at an offset to four registers.
#define ADD_SCALED(offset, at, a, b, c, d) \
	VFMADD231PS (offset+0)(at), Y12, a;  \
	VFMADD231PS (offset+32)(at), Y12, b; \
	VFMADD231PS (offset+64)(at), Y12, c; \
	VFMADD231PS (offset+96)(at), Y12, d

// ADD_TO_THREE adds eight columns of b, times Y12, Y13 and Y14, to three rows of sums.
#define ADD_TO_THREE(offset, a, b, c) \
	VMOVUPS     offset(R15), Y15; \
	VFMADD231PS Y15, Y12, a;      \
	VFMADD231PS Y15, Y13, b;      \
	VFMADD231PS Y15, Y14, c

// BEGIN_SUM points R14 at a row of a and R15 at the columns of b, and counts the terms in CX.
#define BEGIN_SUM \
	MOVQ SI, R14;         \
	LEAQ (R8)(BX*1), R15; \
	MOVQ R10, CX

#define NEXT_TERM \
	ADDQ R12, R14; \
	ADDQ DX, R15;  \
	DECQ CX

// Three rows at a time fill the registers, and keep both multipliers busy.
//
// func vectorMultiply(c, a, b []float32, p *product)
TEXT ·vectorMultiply(SB), NOSPLIT, $0-80
	MOVQ b_base+48(FP), R8
	MOVQ p+72(FP), R13
	MOVQ product_inner(R13), R10
	MOVQ product_width(R13), DX
	MOVQ product_down(R13), R11
	MOVQ product_across(R13), R12
	SHLQ $2, DX
	SHLQ $2, R11
	SHLQ $2, R12
	XORQ BX, BX

columns:
	MOVQ c_base+0(FP), DI
	ADDQ BX, DI
	MOVQ a_base+24(FP), SI
	MOVQ product_rows(R13), R9

three:
	CMPQ R9, $3
	JL   one
	LOAD(DI)
	LEAQ (DI)(DX*1), AX
	LOAD4(AX, Y4, Y5, Y6, Y7)
	ADDQ DX, AX
	LOAD4(AX, Y8, Y9, Y10, Y11)
	BEGIN_SUM
	PCALIGN $32

threeTerms:
	VBROADCASTSS (R14), Y12
	VBROADCASTSS (R14)(R11*1), Y13
	VBROADCASTSS (R14)(R11*2), Y14
	ADD_TO_THREE(0, Y0, Y4, Y8)
	ADD_TO_THREE(32, Y1, Y5, Y9)
	ADD_TO_THREE(64, Y2, Y6, Y10)
	ADD_TO_THREE(96, Y3, Y7, Y11)
	NEXT_TERM
	JG           threeTerms
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ         DX, DI
	STORE(Y4, Y5, Y6, Y7, DI)
	STORE(Y8, Y9, Y10, Y11, AX)
	LEAQ         (AX)(DX*1), DI
	LEAQ         (SI)(R11*2), SI
	ADDQ         R11, SI
	SUBQ         $3, R9
	JMP          three

one:
	DECQ R9
	JL   next
	LOAD(DI)
	BEGIN_SUM

oneTerm:
	VBROADCASTSS (R14), Y12
	ADD_SCALED(0, R15, Y0, Y1, Y2, Y3)
	NEXT_TERM
	JG           oneTerm
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ         DX, DI
	ADDQ         R11, SI
	JMP          one

next:
	ADDQ $128, BX
	CMPQ BX, DX
	JL   columns
	VZEROUPPER
	RET

// ENTRY points AX at the columns of entry CX's row, and fills Y12 with its weight.
#define ENTRY \
	MOVLQSX      (R8)(CX*4), AX; \
	IMULQ        DX, AX;         \
	ADDQ         SI, AX;         \
	ADDQ         BX, AX;         \
	VBROADCASTSS (R9)(CX*4), Y12

// OPEN takes a sparse apart: R8 rows, R9 weights, R10 starts, R11 starts left.
#define OPEN(s) \
	MOVQ sparse_rows(s), R8;    \
	MOVQ sparse_weights(s), R9; \
	MOVQ sparse_starts(s), R10; \
	MOVQ sparse_starts+8(s), R11

// NEXT_VECTOR makes R12 and R13 bound its entries.
#define NEXT_VECTOR \
	MOVLQSX (R10), R12;  \
	MOVLQSX 4(R10), R13; \
	ADDQ    $4, R10;     \
	XORQ    BX, BX

// It takes 64 columns at a time while it can, since 32 leave the multipliers waiting.
//
// func vectorGather(out, base, matrix []float32, s *sparse)
TEXT ·vectorGather(SB), NOSPLIT, $0-80
	MOVQ out_base+0(FP), DI
	MOVQ base_len+32(FP), DX
	SHLQ $2, DX                 // bytes in a row
	MOVQ matrix_base+48(FP), SI
	MOVQ s+72(FP), AX
	OPEN(AX)

vector:
	DECQ R11
	JLE  done
	NEXT_VECTOR

columns:
	MOVQ base_base+24(FP), AX
	ADDQ BX, AX
	LOAD(AX)
	MOVQ R12, CX
	LEAQ 128(BX), R14
	CMPQ R14, DX
	JE   test
	ADDQ $128, AX
	LOAD4(AX, Y4, Y5, Y6, Y7)
	JMP  wideTest

wideEntry:
	ENTRY
	ADD_SCALED(0, AX, Y0, Y1, Y2, Y3)
	ADD_SCALED(128, AX, Y4, Y5, Y6, Y7)
	INCQ CX

wideTest:
	CMPQ CX, R13
	JL   wideEntry
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ $128, DI
	STORE(Y4, Y5, Y6, Y7, DI)
	ADDQ $128, DI
	ADDQ $256, BX
	CMPQ BX, DX
	JL   columns
	JMP  vector

entry:
	ENTRY
	ADD_SCALED(0, AX, Y0, Y1, Y2, Y3)
	INCQ CX

test:
	CMPQ CX, R13
	JL   entry
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ $128, DI
	JMP  vector

done:
	VZEROUPPER
	RET

// func vectorScatter(matrix, in []float32, width int, s *sparse)
TEXT ·vectorScatter(SB), NOSPLIT, $0-64
	MOVQ matrix_base+0(FP), SI
	MOVQ in_base+24(FP), DI
	MOVQ width+48(FP), DX
	SHLQ $2, DX
	MOVQ s+56(FP), AX
	OPEN(AX)

vector:
	DECQ R11
	JLE  done
	NEXT_VECTOR

columns:
	LOAD(DI)
	MOVQ R12, CX
	JMP  test

entry:
	ENTRY
	LOAD4(AX, Y4, Y5, Y6, Y7)
	VFMADD231PS Y0, Y12, Y4
	VFMADD231PS Y1, Y12, Y5
	VFMADD231PS Y2, Y12, Y6
	VFMADD231PS Y3, Y12, Y7
	STORE(Y4, Y5, Y6, Y7, AX)
	INCQ        CX

test:
	CMPQ CX, R13
	JL   entry
	ADDQ $128, DI
	ADDQ $128, BX
	CMPQ BX, DX
	JL   columns
	JMP  vector

done:
	VZEROUPPER
	RET

// func vectorDots(out, matrix, v []float32)
TEXT ·vectorDots(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ out_len+8(FP), R11
	MOVQ matrix_base+24(FP), AX
	MOVQ v_len+56(FP), DX

row:
	DECQ   R11
	JL     done
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	MOVQ   v_base+48(FP), R9
	MOVQ   DX, BX

columns:
	LOAD4(AX, Y4, Y5, Y6, Y7)
	VFMADD231PS 0(R9), Y4, Y0
	VFMADD231PS 32(R9), Y5, Y1
	VFMADD231PS 64(R9), Y6, Y2
	VFMADD231PS 96(R9), Y7, Y3
	ADDQ        $128, AX
	ADDQ        $128, R9
	SUBQ        $32, BX
	JG          columns

	VADDPS       Y2, Y0, Y0
	VADDPS       Y3, Y1, Y1
	VADDPS       Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDPS       X1, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, (DI)
	ADDQ         $4, DI
	JMP          row

done:
	VZEROUPPER
	RET

// func vectorRectify(x []float32)
TEXT ·vectorRectify(SB), NOSPLIT, $0-24
	MOVQ   x_base+0(FP), DI
	MOVQ   x_len+8(FP), CX
	VXORPS Y8, Y8, Y8

columns:
	SUBQ   $32, CX
	JL     done
	LOAD(DI)
	VMAXPS Y8, Y0, Y0
	VMAXPS Y8, Y1, Y1
	VMAXPS Y8, Y2, Y2
	VMAXPS Y8, Y3, Y3
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ   $128, DI
	JMP    columns

done:
	VZEROUPPER
	RET

// GATE keeps scale × v where a register is positive. Predicate 1 is "less than".
#define GATE(offset, y) \
	VCMPPS $1, y, Y9, y;             \
	VMULPS offset(SI)(BX*1), Y8, Y4; \
	VANDPS Y4, y, y

// func vectorGate(matrix, v, scales []float32)
TEXT ·vectorGate(SB), NOSPLIT, $0-72
	MOVQ   matrix_base+0(FP), DI
	MOVQ   v_base+24(FP), SI
	MOVQ   v_len+32(FP), DX
	SHLQ   $2, DX
	MOVQ   scales_base+48(FP), R9
	MOVQ   scales_len+56(FP), R11
	VXORPS Y9, Y9, Y9

row:
	DECQ         R11
	JL           done
	VBROADCASTSS (R9), Y8
	ADDQ         $4, R9
	XORQ         BX, BX

columns:
	LOAD(DI)
	GATE(0, Y0)
	GATE(32, Y1)
	GATE(64, Y2)
	GATE(96, Y3)
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ $128, DI
	ADDQ $128, BX
	CMPQ BX, DX
	JL   columns
	JMP  row

done:
	VZEROUPPER
	RET
