// The AVX2 forms of the kernels in kernels.go. Each takes 32 columns at a time,
// which is 128 bytes or four registers.

#include "go_asm.h"
#include "textflag.h"

#define LOAD(at) \
	VMOVUPS 0(at), Y0; VMOVUPS 32(at), Y1; VMOVUPS 64(at), Y2; VMOVUPS 96(at), Y3

#define STORE(a, b, c, d, at) \
	VMOVUPS a, 0(at); VMOVUPS b, 32(at); VMOVUPS c, 64(at); VMOVUPS d, 96(at)

// ACCUMULATE adds Y4-Y7 to Y0-Y3.
#define ACCUMULATE \
	VADDPS Y4, Y0, Y0; VADDPS Y5, Y1, Y1; VADDPS Y6, Y2, Y2; VADDPS Y7, Y3, Y3

// ENTRY points AX at the columns of entry CX's row, and fills Y8 with its weight.
#define ENTRY \
	MOVLQSX      (R8)(CX*4), AX; \
	IMULQ        DX, AX;         \
	ADDQ         SI, AX;         \
	ADDQ         BX, AX;         \
	VBROADCASTSS (R9)(CX*4), Y8

// OPEN takes a batch apart: R8 rows, R9 weights, R10 ends, R11 vectors left. R12
// and R13 will bound the entries of the present vector.
#define OPEN(b) \
	MOVQ batch_rows(b), R8;      \
	MOVQ batch_weights(b), R9;   \
	MOVQ batch_ends(b), R10;     \
	MOVQ batch_ends+8(b), R11;   \
	XORQ R13, R13

#define NEXT_VECTOR \
	MOVQ    R13, R12;   \
	MOVLQSX (R10), R13; \
	ADDQ    $4, R10;    \
	XORQ    BX, BX

// func vectorGather(out, base, matrix []float32, b *batch)
TEXT ·vectorGather(SB), NOSPLIT, $0-80
	MOVQ out_base+0(FP), DI
	MOVQ base_len+32(FP), DX
	SHLQ $2, DX                 // bytes in a row
	MOVQ matrix_base+48(FP), SI
	MOVQ b+72(FP), AX
	OPEN(AX)

vector:
	DECQ R11
	JL   done
	NEXT_VECTOR

columns:
	MOVQ base_base+24(FP), AX
	ADDQ BX, AX
	LOAD(AX)
	MOVQ R12, CX
	JMP  test

entry:
	ENTRY
	VMULPS 0(AX), Y8, Y4
	VMULPS 32(AX), Y8, Y5
	VMULPS 64(AX), Y8, Y6
	VMULPS 96(AX), Y8, Y7
	ACCUMULATE
	INCQ   CX

test:
	CMPQ CX, R13
	JL   entry
	STORE(Y0, Y1, Y2, Y3, DI)
	ADDQ $128, DI
	ADDQ $128, BX
	CMPQ BX, DX
	JL   columns
	JMP  vector

done:
	VZEROUPPER
	RET

// func vectorScatter(matrix, in []float32, width int, b *batch)
TEXT ·vectorScatter(SB), NOSPLIT, $0-64
	MOVQ matrix_base+0(FP), SI
	MOVQ in_base+24(FP), DI
	MOVQ width+48(FP), DX
	SHLQ $2, DX
	MOVQ b+56(FP), AX
	OPEN(AX)

vector:
	DECQ R11
	JL   done
	NEXT_VECTOR

columns:
	LOAD(DI)
	MOVQ R12, CX
	JMP  test

entry:
	ENTRY
	VMULPS Y0, Y8, Y4
	VMULPS Y1, Y8, Y5
	VMULPS Y2, Y8, Y6
	VMULPS Y3, Y8, Y7
	VADDPS 0(AX), Y4, Y4
	VADDPS 32(AX), Y5, Y5
	VADDPS 64(AX), Y6, Y6
	VADDPS 96(AX), Y7, Y7
	STORE(Y4, Y5, Y6, Y7, AX)
	INCQ   CX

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

// func vectorDots(out, matrix, v []float32, rows []int32)
TEXT ·vectorDots(SB), NOSPLIT, $0-96
	MOVQ out_base+0(FP), DI
	MOVQ matrix_base+24(FP), SI
	MOVQ v_base+48(FP), R9
	MOVQ v_len+56(FP), DX
	SHLQ $2, DX
	MOVQ rows_base+72(FP), R8
	MOVQ rows_len+80(FP), R11

row:
	DECQ    R11
	JL      done
	MOVLQSX (R8), AX
	IMULQ   DX, AX
	ADDQ    SI, AX
	VXORPS  Y0, Y0, Y0
	VXORPS  Y1, Y1, Y1
	VXORPS  Y2, Y2, Y2
	VXORPS  Y3, Y3, Y3
	XORQ    BX, BX

columns:
	VMOVUPS 0(AX)(BX*1), Y4
	VMOVUPS 32(AX)(BX*1), Y5
	VMOVUPS 64(AX)(BX*1), Y6
	VMOVUPS 96(AX)(BX*1), Y7
	VMULPS  0(R9)(BX*1), Y4, Y4
	VMULPS  32(R9)(BX*1), Y5, Y5
	VMULPS  64(R9)(BX*1), Y6, Y6
	VMULPS  96(R9)(BX*1), Y7, Y7
	ACCUMULATE
	ADDQ    $128, BX
	CMPQ    BX, DX
	JL      columns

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
	ADDQ         $4, R8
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
