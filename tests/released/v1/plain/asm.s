	.file	"plain.mlir"
	.text
	.globl	product                         # -- Begin function product
	.p2align	4
	.type	product,@function
product:                                # @product
	.cfi_startproc
# %bb.0:
	subq	$152, %rsp
	.cfi_def_cfa_offset 160
	movq	%rdx, %rax
	movq	%rdi, %rdx
	movq	%rax, 80(%rsp)                  # 8-byte Spill
	movq	%rsp, %rax
	movq	%rsi, 24(%rax)
	movq	%rsi, 16(%rax)
	movq	$1, 64(%rax)
	movq	$2, 56(%rax)
	movq	$2, 48(%rax)
	movq	$3, 40(%rax)
	movq	$0, 32(%rax)
	movq	$1, 8(%rax)
	movq	$3, (%rax)
	xorl	%eax, %eax
	movl	%eax, %ecx
	leaq	96(%rsp), %rdi
	movl	$2, %r8d
	movl	$3, %r9d
	movq	%rdx, %rsi
	callq	toy.product
	movq	80(%rsp), %rdi                  # 8-byte Reload
	movq	144(%rsp), %rax
	movq	136(%rsp), %rax
	movq	128(%rsp), %rcx
	movq	120(%rsp), %rdx
	movq	112(%rsp), %rax
	movq	96(%rsp), %rsi
	movq	%rsi, 88(%rsp)                  # 8-byte Spill
	movq	104(%rsp), %rsi
	imulq	%rcx, %rdx
	shlq	$2, %rdx
	shlq	$2, %rax
	addq	%rax, %rsi
	callq	memcpy@PLT
	movq	88(%rsp), %rdi                  # 8-byte Reload
	callq	_mlir_memref_to_llvm_free
	addq	$152, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	product, .Lfunc_end0-product
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.product
	.type	toy.product,@function
toy.product:                            # @toy.product
	.cfi_startproc
# %bb.0:
	subq	$152, %rsp
	.cfi_def_cfa_offset 160
	movq	%rdx, 48(%rsp)                  # 8-byte Spill
	movq	%rdi, %rax
	movq	%rax, 56(%rsp)                  # 8-byte Spill
	movq	184(%rsp), %rax
	movq	%rax, 64(%rsp)                  # 8-byte Spill
	movq	%rdi, 72(%rsp)                  # 8-byte Spill
	movl	$80, %edi
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, %rcx
	movq	%rcx, %rax
	addq	$63, %rax
	andq	$-64, %rax
	movq	%rax, %rdx
	movq	%rdx, 80(%rsp)                  # 8-byte Spill
	movl	$1, %edx
	movq	%rdx, 88(%rsp)                  # 8-byte Spill
	movl	$2, %edx
	movq	%rdx, 96(%rsp)                  # 8-byte Spill
	movq	%rdx, %rsi
	movq	%rsi, 104(%rsp)                 # 8-byte Spill
	movq	%rdx, 112(%rsp)                 # 8-byte Spill
	xorl	%edx, %edx
                                        # kill: def $rdx killed $edx
	movq	%rdx, 120(%rsp)                 # 8-byte Spill
	movq	%rcx, 128(%rsp)                 # 8-byte Spill
	movq	%rax, %rcx
	movq	%rcx, 136(%rsp)                 # 8-byte Spill
	movq	.L__constant_2x2xf32(%rip), %rcx
	movq	%rcx, (%rax)
	movq	.L__constant_2x2xf32+8(%rip), %rcx
	movq	%rcx, 8(%rax)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 144(%rsp)                 # 8-byte Spill
.LBB1_1:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB1_3 Depth 2
                                        #       Child Loop BB1_5 Depth 3
	movq	144(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 40(%rsp)                  # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB1_9
# %bb.2:                                #   in Loop: Header=BB1_1 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
	jmp	.LBB1_3
.LBB1_3:                                #   Parent Loop BB1_1 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB1_5 Depth 3
	movq	32(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 24(%rsp)                  # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB1_8
# %bb.4:                                #   in Loop: Header=BB1_3 Depth=2
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB1_5
.LBB1_5:                                #   Parent Loop BB1_1 Depth=1
                                        #     Parent Loop BB1_3 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	movq	16(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 8(%rsp)                   # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB1_7
# %bb.6:                                #   in Loop: Header=BB1_5 Depth=3
	movq	8(%rsp), %rax                   # 8-byte Reload
	movq	80(%rsp), %rcx                  # 8-byte Reload
	movq	24(%rsp), %rsi                  # 8-byte Reload
	movq	40(%rsp), %rdx                  # 8-byte Reload
	movq	64(%rsp), %rdi                  # 8-byte Reload
	movq	48(%rsp), %r8                   # 8-byte Reload
	imulq	$3, %rdx, %r9
	addq	%rax, %r9
	movss	(%r8,%r9,4), %xmm1              # xmm1 = mem[0],zero,zero,zero
	movq	%rax, %r8
	shlq	%r8
	addq	%rsi, %r8
	movss	(%rdi,%r8,4), %xmm2             # xmm2 = mem[0],zero,zero,zero
	movq	%rdx, %rdi
	shlq	%rdi
	addq	%rsi, %rdi
	movss	(%rcx,%rdi,4), %xmm0            # xmm0 = mem[0],zero,zero,zero
	mulss	%xmm2, %xmm1
	addss	%xmm1, %xmm0
	shlq	%rdx
	addq	%rsi, %rdx
	movss	%xmm0, (%rcx,%rdx,4)
	addq	$1, %rax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB1_5
.LBB1_7:                                #   in Loop: Header=BB1_3 Depth=2
	movq	24(%rsp), %rax                  # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
	jmp	.LBB1_3
.LBB1_8:                                #   in Loop: Header=BB1_1 Depth=1
	movq	40(%rsp), %rax                  # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 144(%rsp)                 # 8-byte Spill
	jmp	.LBB1_1
.LBB1_9:
	movq	56(%rsp), %rax                  # 8-byte Reload
	movq	72(%rsp), %rcx                  # 8-byte Reload
	movq	88(%rsp), %rdx                  # 8-byte Reload
	movq	104(%rsp), %rsi                 # 8-byte Reload
	movq	112(%rsp), %rdi                 # 8-byte Reload
	movq	96(%rsp), %r8                   # 8-byte Reload
	movq	120(%rsp), %r9                  # 8-byte Reload
	movq	136(%rsp), %r10                 # 8-byte Reload
	movq	128(%rsp), %r11                 # 8-byte Reload
	movq	%r11, (%rcx)
	movq	%r10, 8(%rcx)
	movq	%r9, 16(%rcx)
	movq	%r8, 24(%rcx)
	movq	%rdi, 32(%rcx)
	movq	%rsi, 40(%rcx)
	movq	%rdx, 48(%rcx)
	addq	$152, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	toy.product, .Lfunc_end1-toy.product
	.cfi_endproc
                                        # -- End function
	.globl	add_to                          # -- Begin function add_to
	.p2align	4
	.type	add_to,@function
add_to:                                 # @add_to
	.cfi_startproc
# %bb.0:
	movq	%rdi, -24(%rsp)                 # 8-byte Spill
	movl	%esi, -12(%rsp)                 # 4-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -8(%rsp)                  # 8-byte Spill
	jmp	.LBB2_1
.LBB2_1:                                # =>This Inner Loop Header: Depth=1
	movq	-8(%rsp), %rax                  # 8-byte Reload
	movq	%rax, -32(%rsp)                 # 8-byte Spill
	cmpq	$4, %rax
	jge	.LBB2_3
# %bb.2:                                #   in Loop: Header=BB2_1 Depth=1
	movq	-32(%rsp), %rax                 # 8-byte Reload
	movq	-24(%rsp), %rcx                 # 8-byte Reload
	movl	-12(%rsp), %edx                 # 4-byte Reload
	addl	(%rcx,%rax,4), %edx
	movl	%edx, (%rcx,%rax,4)
	addq	$1, %rax
	movq	%rax, -8(%rsp)                  # 8-byte Spill
	jmp	.LBB2_1
.LBB2_3:
	retq
.Lfunc_end2:
	.size	add_to, .Lfunc_end2-add_to
	.cfi_endproc
                                        # -- End function
	.globl	divide                          # -- Begin function divide
	.p2align	4
	.type	divide,@function
divide:                                 # @divide
	.cfi_startproc
# %bb.0:
	subq	$24, %rsp
	.cfi_def_cfa_offset 32
	movq	%rdx, 16(%rsp)                  # 8-byte Spill
	movq	%rcx, 8(%rsp)                   # 8-byte Spill
	callq	toy.divide
	movq	8(%rsp), %rcx                   # 8-byte Reload
	movq	%rax, %rsi
	movq	16(%rsp), %rax                  # 8-byte Reload
	movq	%rsi, (%rax)
	movq	%rdx, (%rcx)
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	divide, .Lfunc_end3-divide
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.divide
	.type	toy.divide,@function
toy.divide:                             # @toy.divide
	.cfi_startproc
# %bb.0:
	movq	%rdi, %rax
	cqto
	idivq	%rsi
	retq
.Lfunc_end4:
	.size	toy.divide, .Lfunc_end4-toy.divide
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function is_large
.LCPI5_0:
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
	movsd	.LCPI5_0(%rip), %xmm1           # xmm1 = [1.0E+1,0.0E+0]
	ucomisd	%xmm1, %xmm0
	seta	%al
	andb	$1, %al
	popq	%rcx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end5:
	.size	is_large, .Lfunc_end5-is_large
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function _mlir_memref_to_llvm_alloc
	.type	_mlir_memref_to_llvm_alloc,@function
_mlir_memref_to_llvm_alloc:             # @_mlir_memref_to_llvm_alloc
	.cfi_startproc
# %bb.0:
	subq	$24, %rsp
	.cfi_def_cfa_offset 32
	movq	%rdi, 8(%rsp)                   # 8-byte Spill
	callq	malloc@PLT
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	cmpq	$0, %rax
	jne	.LBB6_2
# %bb.1:
	xorl	%eax, %eax
	movl	%eax, %edi
	callq	fflush@PLT
	movq	8(%rsp), %rdx                   # 8-byte Reload
	movl	$2, %edi
	leaq	toy.text(%rip), %rsi
	movb	$0, %al
	callq	dprintf@PLT
	movl	$1, %edi
	callq	exit@PLT
.LBB6_2:
	movq	16(%rsp), %rax                  # 8-byte Reload
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end6:
	.size	_mlir_memref_to_llvm_alloc, .Lfunc_end6-_mlir_memref_to_llvm_alloc
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function _mlir_memref_to_llvm_free
	.type	_mlir_memref_to_llvm_free,@function
_mlir_memref_to_llvm_free:              # @_mlir_memref_to_llvm_free
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	callq	free@PLT
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end7:
	.size	_mlir_memref_to_llvm_free, .Lfunc_end7-_mlir_memref_to_llvm_free
	.cfi_endproc
                                        # -- End function
	.type	.L__constant_2x2xf32,@object    # @__constant_2x2xf32
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
.L__constant_2x2xf32:
	.zero	16
	.size	.L__constant_2x2xf32, 16

	.type	toy.text,@object                # @toy.text
	.p2align	4, 0x0
toy.text:
	.asciz	"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\n"
	.size	toy.text, 83

	.section	".note.GNU-stack","",@progbits
