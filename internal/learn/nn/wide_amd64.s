// The AVX-512 form of a multiplication, for six rows and 32 columns at a time.

#include "go_asm.h"
#include "textflag.h"

#define LOAD(a, b) VMOVUPS (AX), a; VMOVUPS 64(AX), b; ADDQ DX, AX

#define STORE(a, b) VMOVUPS a, (DI); VMOVUPS b, 64(DI); ADDQ DX, DI

// ADD adds the columns of b in Z12 and Z13, times an entry of a, to a row of sums.
#define ADD(entry, a, b) \
	VBROADCASTSS entry, Z14;  \
	VFMADD231PS  Z12, Z14, a; \
	VFMADD231PS  Z13, Z14, b

// func multiplySixes(c, a, b []float32, p *product)
TEXT ·multiplySixes(SB), NOSPLIT, $0-80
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

six:
	MOVQ DI, AX
	LOAD(Z0, Z1)
	LOAD(Z2, Z3)
	LOAD(Z4, Z5)
	LOAD(Z6, Z7)
	LOAD(Z8, Z9)
	LOAD(Z10, Z11)

	// R14 and AX point at the first and the fourth row of a, and R15 at the columns of b.
	MOVQ    SI, R14
	LEAQ    (SI)(R11*2), AX
	ADDQ    R11, AX
	LEAQ    (AX)(R11*2), SI
	ADDQ    R11, SI
	LEAQ    (R8)(BX*1), R15
	MOVQ    R10, CX
	PCALIGN $32

term:
	VMOVUPS (R15), Z12
	VMOVUPS 64(R15), Z13
	ADD((R14), Z0, Z1)
	ADD((R14)(R11*1), Z2, Z3)
	ADD((R14)(R11*2), Z4, Z5)
	ADD((AX), Z6, Z7)
	ADD((AX)(R11*1), Z8, Z9)
	ADD((AX)(R11*2), Z10, Z11)
	ADDQ    R12, R14
	ADDQ    R12, AX
	ADDQ    DX, R15
	DECQ    CX
	JG      term

	STORE(Z0, Z1)
	STORE(Z2, Z3)
	STORE(Z4, Z5)
	STORE(Z6, Z7)
	STORE(Z8, Z9)
	STORE(Z10, Z11)
	SUBQ $6, R9
	CMPQ R9, $6
	JGE  six

	ADDQ $128, BX
	CMPQ BX, DX
	JL   columns
	VZEROUPPER
	RET
