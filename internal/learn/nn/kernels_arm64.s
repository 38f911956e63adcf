// The NEON forms of the kernels in kernels.go. Each takes 32 columns at a time,
// which is 128 bytes or eight registers.

#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks most of these, so they are spelt out. Each takes register
// numbers, the result last, and works on four floats.
#define FMLA4(n, m, d) WORD $(0x4e20cc00 | (m)<<16 | (n)<<5 | (d))
#define FMUL4(n, m, d) WORD $(0x6e20dc00 | (m)<<16 | (n)<<5 | (d))
#define FADD4(n, m, d) WORD $(0x4e20d400 | (m)<<16 | (n)<<5 | (d))
#define FADDP4(n, m, d) WORD $(0x6e20d400 | (m)<<16 | (n)<<5 | (d))
#define FCMGT4(n, m, d) WORD $(0x6ea0e400 | (m)<<16 | (n)<<5 | (d))
#define AND4(n, m, d) WORD $(0x4e201c00 | (m)<<16 | (n)<<5 | (d))

// EACH applies op to eight registers from n and eight from m, into eight from d.
#define EACH(op, n, m, d) \
	op(n, m, d); op(n+1, m+1, d+1); op(n+2, m+2, d+2); op(n+3, m+3, d+3); \
	op(n+4, m+4, d+4); op(n+5, m+5, d+5); op(n+6, m+6, d+6); op(n+7, m+7, d+7)

// WITH is EACH with the one register m.
#define WITH(op, n, m, d) \
	op(n, m, d); op(n+1, m, d+1); op(n+2, m, d+2); op(n+3, m, d+3); \
	op(n+4, m, d+4); op(n+5, m, d+5); op(n+6, m, d+6); op(n+7, m, d+7)

// These move 32 columns to or from the eight registers named, and step past them.
#define LOAD0(at) VLD1.P 64(at), [V0.S4, V1.S4, V2.S4, V3.S4]; VLD1.P 64(at), [V4.S4, V5.S4, V6.S4, V7.S4]
#define LOAD8(at) VLD1.P 64(at), [V8.S4, V9.S4, V10.S4, V11.S4]; VLD1.P 64(at), [V12.S4, V13.S4, V14.S4, V15.S4]
#define LOAD16(at) VLD1.P 64(at), [V16.S4, V17.S4, V18.S4, V19.S4]; VLD1.P 64(at), [V20.S4, V21.S4, V22.S4, V23.S4]
#define STORE0(at) VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(at); VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(at)
#define STORE16(at) VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(at); VST1.P [V20.S4, V21.S4, V22.S4, V23.S4], 64(at)
#define STORE8(at) VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(at); VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(at)

// ADD_TO_THREE adds the next 16 columns of b, times V28, V29 and V30, to three rows of sums.
#define ADD_TO_THREE(d) \
	VLD1.P 64(R0), [V24.S4, V25.S4, V26.S4, V27.S4];                                      \
	FMLA4(24, 28, d); FMLA4(25, 28, d+1); FMLA4(26, 28, d+2); FMLA4(27, 28, d+3);         \
	FMLA4(24, 29, d+8); FMLA4(25, 29, d+9); FMLA4(26, 29, d+10); FMLA4(27, 29, d+11);     \
	FMLA4(24, 30, d+16); FMLA4(25, 30, d+17); FMLA4(26, 30, d+18); FMLA4(27, 30, d+19)

// BEGIN_SUM points R14 at a row of a and R0 at the columns of b, and counts the terms in R5.
#define BEGIN_SUM \
	MOVD R2, R14;    \
	ADD  R4, R8, R0; \
	MOVD R10, R5

#define NEXT_TERM \
	ADD  R12, R14; \
	ADD  R7, R0;   \
	SUBS $1, R5

// func vectorMultiply(c, a, b []float32, p *product)
TEXT ·vectorMultiply(SB), NOSPLIT, $0-80
	MOVD b_base+48(FP), R8
	MOVD p+72(FP), R13
	MOVD product_inner(R13), R10
	MOVD product_width(R13), R3
	MOVD product_down(R13), R11
	MOVD product_across(R13), R12
	LSL  $2, R3
	LSL  $2, R11
	LSL  $2, R12
	SUB  $128, R3, R7             // from the end of 32 columns to the same in the next row
	MOVD ZR, R4

columns:
	MOVD c_base+0(FP), R1
	ADD  R4, R1
	MOVD a_base+24(FP), R2
	MOVD product_rows(R13), R9

three:
	CMP  $3, R9
	BLT  one
	MOVD R1, R0
	LOAD0(R0)
	ADD  R7, R0
	LOAD8(R0)
	ADD  R7, R0
	LOAD16(R0)
	BEGIN_SUM

threeTerms:
	VLD1R (R14), [V28.S4]
	ADD   R11, R14, R6
	VLD1R (R6), [V29.S4]
	ADD   R11, R6
	VLD1R (R6), [V30.S4]
	ADD_TO_THREE(0)
	ADD_TO_THREE(4)
	NEXT_TERM
	BGT   threeTerms
	STORE0(R1)
	ADD   R7, R1
	STORE8(R1)
	ADD   R7, R1
	STORE16(R1)
	ADD   R7, R1
	ADD   R11<<1, R2
	ADD   R11, R2
	SUB   $3, R9
	B     three

one:
	SUBS $1, R9
	BLT  next
	MOVD R1, R0
	LOAD0(R0)
	BEGIN_SUM

oneTerm:
	VLD1R (R14), [V30.S4]
	LOAD8(R0)
	WITH(FMLA4, 8, 30, 0)
	NEXT_TERM
	BGT   oneTerm
	STORE0(R1)
	ADD   R7, R1
	ADD   R11, R2
	B     one

next:
	ADD $128, R4
	CMP R3, R4
	BLT columns
	RET

// ENTRY points R0 at the columns of entry R5's row, and fills V30 with its weight.
#define ENTRY \
	MOVW  (R8)(R5<<2), R0; \
	MADD  R3, R2, R0, R0;  \
	ADD   R4, R0;          \
	ADD   R5<<2, R9, R6;   \
	VLD1R (R6), [V30.S4]

// OPEN takes a sparse apart: R8 rows, R9 weights, R10 starts, R11 starts left.
#define OPEN(s) \
	MOVD sparse_rows(s), R8;    \
	MOVD sparse_weights(s), R9; \
	MOVD sparse_starts(s), R10; \
	MOVD sparse_starts+8(s), R11

// NEXT_VECTOR makes R12 and R13 bound its entries.
#define NEXT_VECTOR \
	MOVW.P 4(R10), R12; \
	MOVW   (R10), R13;  \
	MOVD   ZR, R4

// func vectorGather(out, base, matrix []float32, s *sparse)
TEXT ·vectorGather(SB), NOSPLIT, $0-80
	MOVD out_base+0(FP), R1
	MOVD base_base+24(FP), R7
	MOVD base_len+32(FP), R3
	LSL  $2, R3                 // bytes in a row
	MOVD matrix_base+48(FP), R2
	MOVD s+72(FP), R0
	OPEN(R0)

vector:
	SUBS $1, R11
	BLE  done
	NEXT_VECTOR

columns:
	ADD  R4, R7, R0
	LOAD0(R0)
	MOVD R12, R5
	B    test

entry:
	ENTRY
	LOAD8(R0)
	WITH(FMLA4, 8, 30, 0)
	ADD $1, R5

test:
	CMP R13, R5
	BLT entry
	STORE0(R1)
	ADD $128, R4
	CMP R3, R4
	BLT columns
	B   vector

done:
	RET

// func vectorScatter(matrix, in []float32, width int, s *sparse)
TEXT ·vectorScatter(SB), NOSPLIT, $0-64
	MOVD matrix_base+0(FP), R2
	MOVD in_base+24(FP), R1
	MOVD width+48(FP), R3
	LSL  $2, R3
	MOVD s+56(FP), R0
	OPEN(R0)

vector:
	SUBS $1, R11
	BLE  done
	NEXT_VECTOR

columns:
	LOAD0(R1)
	MOVD R12, R5
	B    test

entry:
	ENTRY
	MOVD R0, R6
	LOAD8(R0)
	WITH(FMLA4, 0, 30, 8)
	STORE8(R6)
	ADD  $1, R5

test:
	CMP R13, R5
	BLT entry
	ADD $128, R4
	CMP R3, R4
	BLT columns
	B   vector

done:
	RET

// func vectorDots(out, matrix, v []float32)
TEXT ·vectorDots(SB), NOSPLIT, $0-72
	MOVD out_base+0(FP), R1
	MOVD out_len+8(FP), R11
	MOVD matrix_base+24(FP), R0
	MOVD v_len+56(FP), R3
	LSL  $2, R3
	VEOR V31.B16, V31.B16, V31.B16

row:
	SUBS $1, R11
	BLT  done
	MOVD v_base+48(FP), R9
	MOVD R3, R4
	WITH(AND4, 0, 31, 0)

columns:
	LOAD8(R0)
	LOAD16(R9)
	EACH(FMLA4, 8, 16, 0)
	SUBS $128, R4
	BGT  columns

	FADD4(0, 4, 0); FADD4(1, 5, 1); FADD4(2, 6, 2); FADD4(3, 7, 3)
	FADD4(0, 2, 0); FADD4(1, 3, 1)
	FADD4(0, 1, 0)
	FADDP4(0, 0, 0)
	FADDP4(0, 0, 0)
	FMOVS.P F0, 4(R1)
	B       row

done:
	RET

// func vectorRectify(x []float32)
TEXT ·vectorRectify(SB), NOSPLIT, $0-24
	MOVD x_base+0(FP), R0
	MOVD x_len+8(FP), R5
	MOVD R0, R1
	VEOR V31.B16, V31.B16, V31.B16

columns:
	SUBS $32, R5
	BLT  done
	LOAD0(R0)
	WITH(FCMGT4, 0, 31, 8)
	EACH(AND4, 0, 8, 0)
	STORE0(R1)
	B    columns

done:
	RET

// func vectorGate(matrix, v, scales []float32)
TEXT ·vectorGate(SB), NOSPLIT, $0-72
	MOVD matrix_base+0(FP), R0
	MOVD v_len+32(FP), R3
	MOVD scales_base+48(FP), R9
	MOVD scales_len+56(FP), R11
	MOVD R0, R1
	VEOR V31.B16, V31.B16, V31.B16

row:
	SUBS  $1, R11
	BLT   done
	VLD1R (R9), [V30.S4]
	ADD   $4, R9
	MOVD  v_base+24(FP), R2
	MOVD  R3, R4

columns:
	LOAD0(R0)
	LOAD8(R2)
	WITH(FCMGT4, 0, 31, 0)
	WITH(FMUL4, 8, 30, 8)
	EACH(AND4, 0, 8, 0)
	STORE0(R1)
	SUBS $32, R4
	BGT  columns
	B    row

done:
	RET
