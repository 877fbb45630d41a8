	.file	"plain.mlir"
	.text
	.globl	product                         # -- Begin function product
	.p2align	4
	.type	product,@function
product:                                # @product
	.cfi_startproc
# %bb.0:
	pushq	%r15
	.cfi_def_cfa_offset 16
	pushq	%r14
	.cfi_def_cfa_offset 24
	pushq	%rbx
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -32
	.cfi_offset %r14, -24
	.cfi_offset %r15, -16
	movq	%rdx, %rbx
	movq	%rsi, %r14
	movq	%rdi, %r15
	callq	_mlir_memref_to_llvm_alloc
	leaq	63(%rax), %rcx
	andq	$-64, %rcx
	xorps	%xmm0, %xmm0
	movaps	%xmm0, (%rcx)
	movss	(%r15), %xmm1                   # xmm1 = mem[0],zero,zero,zero
	mulss	(%r14), %xmm1
	xorps	%xmm0, %xmm0
	addss	%xmm0, %xmm1
	movss	%xmm1, (%rcx)
	movss	4(%r15), %xmm2                  # xmm2 = mem[0],zero,zero,zero
	mulss	8(%r14), %xmm2
	addss	%xmm1, %xmm2
	movss	%xmm2, (%rcx)
	movss	8(%r15), %xmm1                  # xmm1 = mem[0],zero,zero,zero
	mulss	16(%r14), %xmm1
	addss	%xmm2, %xmm1
	movss	%xmm1, (%rcx)
	movss	(%r15), %xmm1                   # xmm1 = mem[0],zero,zero,zero
	mulss	4(%r14), %xmm1
	addss	%xmm0, %xmm1
	movss	%xmm1, 4(%rcx)
	movss	4(%r15), %xmm2                  # xmm2 = mem[0],zero,zero,zero
	mulss	12(%r14), %xmm2
	addss	%xmm1, %xmm2
	movss	%xmm2, 4(%rcx)
	movss	8(%r15), %xmm1                  # xmm1 = mem[0],zero,zero,zero
	mulss	20(%r14), %xmm1
	addss	%xmm2, %xmm1
	movss	%xmm1, 4(%rcx)
	movss	12(%r15), %xmm1                 # xmm1 = mem[0],zero,zero,zero
	mulss	(%r14), %xmm1
	addss	%xmm0, %xmm1
	movss	%xmm1, 8(%rcx)
	movss	16(%r15), %xmm2                 # xmm2 = mem[0],zero,zero,zero
	mulss	8(%r14), %xmm2
	addss	%xmm1, %xmm2
	movss	%xmm2, 8(%rcx)
	movss	20(%r15), %xmm1                 # xmm1 = mem[0],zero,zero,zero
	mulss	16(%r14), %xmm1
	addss	%xmm2, %xmm1
	movss	%xmm1, 8(%rcx)
	movss	12(%r15), %xmm1                 # xmm1 = mem[0],zero,zero,zero
	mulss	4(%r14), %xmm1
	addss	%xmm0, %xmm1
	movss	%xmm1, 12(%rcx)
	movss	16(%r15), %xmm0                 # xmm0 = mem[0],zero,zero,zero
	mulss	12(%r14), %xmm0
	addss	%xmm1, %xmm0
	movss	%xmm0, 12(%rcx)
	movss	20(%r15), %xmm1                 # xmm1 = mem[0],zero,zero,zero
	mulss	20(%r14), %xmm1
	addss	%xmm0, %xmm1
	movss	%xmm1, 12(%rcx)
	movups	(%rcx), %xmm0
	movups	%xmm0, (%rbx)
	movq	%rax, %rdi
	popq	%rbx
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	jmp	_mlir_memref_to_llvm_free       # TAILCALL
.Lfunc_end0:
	.size	product, .Lfunc_end0-product
	.cfi_endproc
                                        # -- End function
	.globl	add_to                          # -- Begin function add_to
	.p2align	4
	.type	add_to,@function
add_to:                                 # @add_to
	.cfi_startproc
# %bb.0:
	movdqu	(%rdi), %xmm0
	movd	%esi, %xmm1
	pshufd	$0, %xmm1, %xmm1                # xmm1 = xmm1[0,0,0,0]
	paddd	%xmm0, %xmm1
	movdqu	%xmm1, (%rdi)
	retq
.Lfunc_end1:
	.size	add_to, .Lfunc_end1-add_to
	.cfi_endproc
                                        # -- End function
	.globl	divide                          # -- Begin function divide
	.p2align	4
	.type	divide,@function
divide:                                 # @divide
	.cfi_startproc
# %bb.0:
	movq	%rdx, %r8
	movq	%rdi, %rax
	movq	%rdi, %rdx
	orq	%rsi, %rdx
	shrq	$32, %rdx
	je	.LBB2_1
# %bb.2:
	cqto
	idivq	%rsi
	jmp	.LBB2_3
.LBB2_1:
                                        # kill: def $eax killed $eax killed $rax
	xorl	%edx, %edx
	divl	%esi
                                        # kill: def $edx killed $edx def $rdx
                                        # kill: def $eax killed $eax def $rax
.LBB2_3:
	movq	%rax, (%r8)
	movq	%rdx, (%rcx)
	retq
.Lfunc_end2:
	.size	divide, .Lfunc_end2-divide
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function is_large
.LCPI3_0:
	.quad	0x4024000000000000              # double 10
	.text
	.globl	is_large
	.p2align	4
	.type	is_large,@function
is_large:                               # @is_large
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	callq	cosh@PLT
	ucomisd	.LCPI3_0(%rip), %xmm0
	seta	%al
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	is_large, .Lfunc_end3-is_large
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function _mlir_memref_to_llvm_alloc
	.type	_mlir_memref_to_llvm_alloc,@function
_mlir_memref_to_llvm_alloc:             # @_mlir_memref_to_llvm_alloc
	.cfi_startproc
# %bb.0:
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset %rbx, -16
	movl	$80, %edi
	callq	malloc@PLT
	testq	%rax, %rax
	je	.LBB4_1
# %bb.2:
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.LBB4_1:
	.cfi_def_cfa_offset 16
	xorl	%edi, %edi
	movq	%rax, %rbx
	callq	fflush@PLT
	leaq	toy.text(%rip), %rsi
	movl	$80, %edx
	movl	$2, %edi
	xorl	%eax, %eax
	callq	dprintf@PLT
	movl	$1, %edi
	callq	exit@PLT
	movq	%rbx, %rax
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end4:
	.size	_mlir_memref_to_llvm_alloc, .Lfunc_end4-_mlir_memref_to_llvm_alloc
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function _mlir_memref_to_llvm_free
	.type	_mlir_memref_to_llvm_free,@function
_mlir_memref_to_llvm_free:              # @_mlir_memref_to_llvm_free
	.cfi_startproc
# %bb.0:
	jmp	free@PLT                        # TAILCALL
.Lfunc_end5:
	.size	_mlir_memref_to_llvm_free, .Lfunc_end5-_mlir_memref_to_llvm_free
	.cfi_endproc
                                        # -- End function
	.type	toy.text,@object                # @toy.text
	.section	.rodata,"a",@progbits
	.p2align	4, 0x0
toy.text:
	.asciz	"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\n"
	.size	toy.text, 83

	.section	".note.GNU-stack","",@progbits
