	.file	"numeric.toy"
	.text
	.p2align	4                               # -- Begin function toy.check_output
	.type	toy.check_output,@function
toy.check_output:                       # @toy.check_output
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	movq	stdout@GOTPCREL(%rip), %rax
	movq	(%rax), %rdi
	callq	ferror@PLT
	testl	%eax, %eax
	je	.LBB0_4
# %bb.1:
	callq	__errno_location@PLT
	cmpl	$32, (%rax)
	jne	.LBB0_3
# %bb.2:
	xorl	%edi, %edi
	callq	exit@PLT
.LBB0_3:
	xorl	%edi, %edi
	callq	fflush@PLT
	leaq	toy.text.1(%rip), %rsi
	movl	$2, %edi
	xorl	%edx, %edx
	xorl	%eax, %eax
	callq	dprintf@PLT
	movl	$1, %edi
	popq	%rax
	.cfi_def_cfa_offset 8
	jmp	exit@PLT                        # TAILCALL
.LBB0_4:
	.cfi_def_cfa_offset 16
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	toy.check_output, .Lfunc_end0-toy.check_output
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function _mlir_memref_to_llvm_alloc
	.type	_mlir_memref_to_llvm_alloc,@function
_mlir_memref_to_llvm_alloc:             # @_mlir_memref_to_llvm_alloc
	.cfi_startproc
# %bb.0:
	pushq	%r14
	.cfi_def_cfa_offset 16
	pushq	%rbx
	.cfi_def_cfa_offset 24
	pushq	%rax
	.cfi_def_cfa_offset 32
	.cfi_offset %rbx, -24
	.cfi_offset %r14, -16
	movq	%rdi, %rbx
	callq	malloc@PLT
	testq	%rax, %rax
	jne	.LBB1_2
# %bb.1:
	xorl	%edi, %edi
	movq	%rax, %r14
	callq	fflush@PLT
	leaq	toy.text.4(%rip), %rsi
	movl	$2, %edi
	movq	%rbx, %rdx
	xorl	%eax, %eax
	callq	dprintf@PLT
	movl	$1, %edi
	callq	exit@PLT
	movq	%r14, %rax
.LBB1_2:
	addq	$8, %rsp
	.cfi_def_cfa_offset 24
	popq	%rbx
	.cfi_def_cfa_offset 16
	popq	%r14
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	_mlir_memref_to_llvm_alloc, .Lfunc_end1-_mlir_memref_to_llvm_alloc
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function _mlir_memref_to_llvm_free
	.type	_mlir_memref_to_llvm_free,@function
_mlir_memref_to_llvm_free:              # @_mlir_memref_to_llvm_free
	.cfi_startproc
# %bb.0:
	jmp	free@PLT                        # TAILCALL
.Lfunc_end2:
	.size	_mlir_memref_to_llvm_free, .Lfunc_end2-_mlir_memref_to_llvm_free
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function toy.task
.LCPI3_0:
	.quad	0x3ff0000000000000              # double 1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI3_1:
	.quad	0x4000000000000000              # double 2
	.quad	0x4008000000000000              # double 3
.LCPI3_2:
	.quad	0x3f90000000000000              # double 0.015625
	.quad	0x3f90000000000000              # double 0.015625
	.text
	.p2align	4
	.type	toy.task,@function
toy.task:                               # @toy.task
	.cfi_startproc
# %bb.0:
	movq	(%rdi), %rcx
	andl	$7, %esi
	leaq	(%rsi,%rsi), %rax
	imulq	$57600, %rsi, %rdx              # imm = 0xE100
                                        # kill: def $esi killed $esi killed $rsi def $rsi
	shll	$5, %esi
	subq	%rax, %rsi
	leaq	29(%rsi), %rax
	addq	%rdx, %rcx
	addq	$32, %rcx
	xorpd	%xmm0, %xmm0
	movhpd	.LCPI3_0(%rip), %xmm0           # xmm0 = xmm0[0],mem[0]
	movapd	.LCPI3_1(%rip), %xmm1           # xmm1 = [2.0E+0,3.0E+0]
	movapd	.LCPI3_2(%rip), %xmm2           # xmm2 = [1.5625E-2,1.5625E-2]
	.p2align	4
.LBB3_1:                                # %.preheader
                                        # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_2 Depth 2
	xorps	%xmm3, %xmm3
	cvtsi2sd	%rsi, %xmm3
	unpcklpd	%xmm3, %xmm3                    # xmm3 = xmm3[0,0]
	xorl	%edx, %edx
	.p2align	4
.LBB3_2:                                #   Parent Loop BB3_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	xorps	%xmm4, %xmm4
	cvtsi2sd	%rdx, %xmm4
	unpcklpd	%xmm4, %xmm4                    # xmm4 = xmm4[0,0]
	movapd	%xmm4, %xmm5
	addpd	%xmm0, %xmm5
	addpd	%xmm1, %xmm4
	movapd	%xmm3, %xmm6
	subpd	%xmm4, %xmm6
	movapd	%xmm3, %xmm4
	subpd	%xmm5, %xmm4
	mulpd	%xmm2, %xmm4
	mulpd	%xmm2, %xmm6
	movupd	%xmm6, -16(%rcx,%rdx,8)
	movupd	%xmm4, -32(%rcx,%rdx,8)
	leaq	4(%rdx), %rdi
	xorps	%xmm4, %xmm4
	cvtsi2sd	%rdi, %xmm4
	unpcklpd	%xmm4, %xmm4                    # xmm4 = xmm4[0,0]
	movapd	%xmm4, %xmm5
	addpd	%xmm0, %xmm5
	addpd	%xmm1, %xmm4
	movapd	%xmm3, %xmm6
	subpd	%xmm4, %xmm6
	movapd	%xmm3, %xmm4
	subpd	%xmm5, %xmm4
	mulpd	%xmm2, %xmm4
	mulpd	%xmm2, %xmm6
	movupd	%xmm6, 16(%rcx,%rdx,8)
	movupd	%xmm4, (%rcx,%rdx,8)
	addq	$8, %rdx
	cmpq	$236, %rdi
	jb	.LBB3_2
# %bb.3:                                #   in Loop: Header=BB3_1 Depth=1
	addq	$1920, %rcx                     # imm = 0x780
	cmpq	%rax, %rsi
	leaq	1(%rsi), %rsi
	jne	.LBB3_1
# %bb.4:
	retq
.Lfunc_end3:
	.size	toy.task, .Lfunc_end3-toy.task
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.task.1
	.type	toy.task.1,@function
toy.task.1:                             # @toy.task.1
	.cfi_startproc
# %bb.0:
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%r14
	pushq	%rbx
	andq	$-64, %rsp
	subq	$230464, %rsp                   # imm = 0x38440
	.cfi_offset %rbx, -32
	.cfi_offset %r14, -24
	movq	(%rdi), %r9
	movq	8(%rdi), %rax
	movq	%rsi, %rcx
	shlq	$62, %rcx
	sarq	$63, %rcx
	andl	$120, %ecx
	leaq	120(%rcx), %rdx
	movq	%rsp, %rdi
	#APP
	#NO_APP
	imulq	$1920, %rcx, %rdi               # imm = 0x780
	addq	%r9, %rdi
	addq	$5768, %rdi                     # imm = 0x1688
	leaq	32(%rsp), %r8
	movq	%rcx, %r10
	.p2align	4
.LBB4_1:                                # %.preheader10
                                        # =>This Loop Header: Depth=1
                                        #     Child Loop BB4_2 Depth 2
	xorl	%r11d, %r11d
	.p2align	4
.LBB4_2:                                #   Parent Loop BB4_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movsd	-5768(%rdi,%r11), %xmm0         # xmm0 = mem[0],zero
	movhps	-3848(%rdi,%r11), %xmm0         # xmm0 = xmm0[0,1],mem[0,1]
	movsd	-1928(%rdi,%r11), %xmm1         # xmm1 = mem[0],zero
	movhps	-8(%rdi,%r11), %xmm1            # xmm1 = xmm1[0,1],mem[0,1]
	movaps	%xmm1, -16(%r8,%r11,4)
	movaps	%xmm0, -32(%r8,%r11,4)
	movsd	-5760(%rdi,%r11), %xmm0         # xmm0 = mem[0],zero
	movhpd	-3840(%rdi,%r11), %xmm0         # xmm0 = xmm0[0],mem[0]
	movsd	-1920(%rdi,%r11), %xmm1         # xmm1 = mem[0],zero
	movhpd	(%rdi,%r11), %xmm1              # xmm1 = xmm1[0],mem[0]
	movapd	%xmm1, 16(%r8,%r11,4)
	movapd	%xmm0, (%r8,%r11,4)
	addq	$16, %r11
	cmpq	$1920, %r11                     # imm = 0x780
	jne	.LBB4_2
# %bb.3:                                #   in Loop: Header=BB4_1 Depth=1
	addq	$4, %r10
	addq	$7680, %rdi                     # imm = 0x1E00
	addq	$7680, %r8                      # imm = 0x1E00
	cmpq	%rdx, %r10
	jb	.LBB4_1
# %bb.4:                                # %.preheader.preheader
	xorl	%edi, %edi
	testb	$1, %sil
	movl	$120, %esi
	cmoveq	%rdi, %rsi
	leaq	120(%rsi), %rdi
	leaq	16(%rsp), %r8
	imulq	$1920, %rsi, %r10               # imm = 0x780
	addq	%r10, %r9
	addq	$9600, %r9                      # imm = 0x2580
	.p2align	4
.LBB4_5:                                # %.preheader
                                        # =>This Loop Header: Depth=1
                                        #     Child Loop BB4_6 Depth 2
                                        #       Child Loop BB4_7 Depth 3
	imulq	$1920, %rsi, %r10               # imm = 0x780
	addq	%rax, %r10
	movq	%r8, %r11
	movq	%rcx, %rbx
	.p2align	4
.LBB4_6:                                #   Parent Loop BB4_5 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB4_7 Depth 3
	xorpd	%xmm0, %xmm0
	xorl	%r14d, %r14d
	xorpd	%xmm1, %xmm1
	xorpd	%xmm2, %xmm2
	xorpd	%xmm3, %xmm3
	xorpd	%xmm4, %xmm4
	xorpd	%xmm5, %xmm5
	xorpd	%xmm6, %xmm6
	xorpd	%xmm7, %xmm7
	xorpd	%xmm8, %xmm8
	xorpd	%xmm9, %xmm9
	xorpd	%xmm10, %xmm10
	xorpd	%xmm11, %xmm11
	.p2align	4
.LBB4_7:                                #   Parent Loop BB4_5 Depth=1
                                        #     Parent Loop BB4_6 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	movapd	-16(%r11,%r14,4), %xmm13
	movapd	(%r11,%r14,4), %xmm12
	movsd	-9600(%r9,%r14), %xmm14         # xmm14 = mem[0],zero
	unpcklpd	%xmm14, %xmm14                  # xmm14 = xmm14[0,0]
	movapd	%xmm14, %xmm15
	mulpd	%xmm13, %xmm15
	addpd	%xmm15, %xmm11
	mulpd	%xmm12, %xmm14
	addpd	%xmm14, %xmm10
	movsd	-7680(%r9,%r14), %xmm14         # xmm14 = mem[0],zero
	unpcklpd	%xmm14, %xmm14                  # xmm14 = xmm14[0,0]
	movapd	%xmm14, %xmm15
	mulpd	%xmm13, %xmm15
	addpd	%xmm15, %xmm9
	mulpd	%xmm12, %xmm14
	addpd	%xmm14, %xmm8
	movsd	-5760(%r9,%r14), %xmm14         # xmm14 = mem[0],zero
	unpcklpd	%xmm14, %xmm14                  # xmm14 = xmm14[0,0]
	movapd	%xmm14, %xmm15
	mulpd	%xmm13, %xmm15
	addpd	%xmm15, %xmm7
	mulpd	%xmm12, %xmm14
	addpd	%xmm14, %xmm6
	movsd	-3840(%r9,%r14), %xmm14         # xmm14 = mem[0],zero
	unpcklpd	%xmm14, %xmm14                  # xmm14 = xmm14[0,0]
	movapd	%xmm14, %xmm15
	mulpd	%xmm13, %xmm15
	addpd	%xmm15, %xmm5
	mulpd	%xmm12, %xmm14
	addpd	%xmm14, %xmm4
	movsd	-1920(%r9,%r14), %xmm14         # xmm14 = mem[0],zero
	unpcklpd	%xmm14, %xmm14                  # xmm14 = xmm14[0,0]
	movapd	%xmm14, %xmm15
	mulpd	%xmm13, %xmm15
	addpd	%xmm15, %xmm3
	mulpd	%xmm12, %xmm14
	addpd	%xmm14, %xmm2
	movsd	(%r9,%r14), %xmm14              # xmm14 = mem[0],zero
	unpcklpd	%xmm14, %xmm14                  # xmm14 = xmm14[0,0]
	mulpd	%xmm14, %xmm13
	addpd	%xmm13, %xmm1
	mulpd	%xmm12, %xmm14
	addpd	%xmm14, %xmm0
	addq	$8, %r14
	cmpq	$1920, %r14                     # imm = 0x780
	jne	.LBB4_7
# %bb.8:                                #   in Loop: Header=BB4_6 Depth=2
	movupd	%xmm11, (%r10,%rbx,8)
	movupd	%xmm10, 16(%r10,%rbx,8)
	movupd	%xmm9, 1920(%r10,%rbx,8)
	movupd	%xmm8, 1936(%r10,%rbx,8)
	movupd	%xmm7, 3840(%r10,%rbx,8)
	movupd	%xmm6, 3856(%r10,%rbx,8)
	movupd	%xmm5, 5760(%r10,%rbx,8)
	movupd	%xmm4, 5776(%r10,%rbx,8)
	movupd	%xmm3, 7680(%r10,%rbx,8)
	movupd	%xmm2, 7696(%r10,%rbx,8)
	movupd	%xmm1, 9600(%r10,%rbx,8)
	movupd	%xmm0, 9616(%r10,%rbx,8)
	addq	$4, %rbx
	addq	$7680, %r11                     # imm = 0x1E00
	cmpq	%rdx, %rbx
	jb	.LBB4_6
# %bb.9:                                #   in Loop: Header=BB4_5 Depth=1
	addq	$6, %rsi
	addq	$11520, %r9                     # imm = 0x2D00
	cmpq	%rdi, %rsi
	jb	.LBB4_5
# %bb.10:
	leaq	-16(%rbp), %rsp
	popq	%rbx
	popq	%r14
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end4:
	.size	toy.task.1, .Lfunc_end4-toy.task.1
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.task.2
	.type	toy.task.2,@function
toy.task.2:                             # @toy.task.2
	.cfi_startproc
# %bb.0:
	movq	(%rdi), %rcx
	movq	8(%rdi), %rax
	xorl	%edi, %edi
	testb	$1, %sil
	movl	$28800, %edx                    # imm = 0x7080
	cmoveq	%rdi, %rdx
	leaq	28800(%rdx), %rdi
	xorpd	%xmm0, %xmm0
	xorpd	%xmm2, %xmm2
	xorpd	%xmm3, %xmm3
	xorpd	%xmm1, %xmm1
	.p2align	4
.LBB5_1:                                # =>This Inner Loop Header: Depth=1
	movupd	(%rcx,%rdx,8), %xmm5
	movupd	16(%rcx,%rdx,8), %xmm6
	movupd	32(%rcx,%rdx,8), %xmm7
	movupd	48(%rcx,%rdx,8), %xmm4
	mulpd	%xmm5, %xmm5
	addpd	%xmm1, %xmm5
	mulpd	%xmm6, %xmm6
	addpd	%xmm3, %xmm6
	mulpd	%xmm7, %xmm7
	addpd	%xmm0, %xmm7
	mulpd	%xmm4, %xmm4
	addpd	%xmm2, %xmm4
	movupd	64(%rcx,%rdx,8), %xmm1
	mulpd	%xmm1, %xmm1
	addpd	%xmm5, %xmm1
	movupd	80(%rcx,%rdx,8), %xmm3
	mulpd	%xmm3, %xmm3
	addpd	%xmm6, %xmm3
	movupd	96(%rcx,%rdx,8), %xmm0
	mulpd	%xmm0, %xmm0
	addpd	%xmm7, %xmm0
	movupd	112(%rcx,%rdx,8), %xmm2
	mulpd	%xmm2, %xmm2
	addpd	%xmm4, %xmm2
	addq	$16, %rdx
	cmpq	%rdi, %rdx
	jb	.LBB5_1
# %bb.2:
	addpd	%xmm3, %xmm1
	addpd	%xmm2, %xmm0
	addpd	%xmm1, %xmm0
	movapd	%xmm0, %xmm1
	unpckhpd	%xmm0, %xmm1                    # xmm1 = xmm1[1],xmm0[1]
	addsd	%xmm0, %xmm1
	shlq	$6, %rsi
	movsd	%xmm1, (%rax,%rsi)
	retq
.Lfunc_end5:
	.size	toy.task.2, .Lfunc_end5-toy.task.2
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function toy.task.3
.LCPI6_0:
	.quad	0x3ff0000000000000              # double 1
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI6_1:
	.quad	0x4000000000000000              # double 2
	.quad	0x4008000000000000              # double 3
	.text
	.p2align	4
	.type	toy.task.3,@function
toy.task.3:                             # @toy.task.3
	.cfi_startproc
# %bb.0:
	movq	(%rdi), %rax
	shll	$15, %esi
	movzwl	%si, %ecx
	leaq	32768(%rcx), %rdx
	orq	$4, %rcx
	xorpd	%xmm0, %xmm0
	movhpd	.LCPI6_0(%rip), %xmm0           # xmm0 = xmm0[0],mem[0]
	movapd	.LCPI6_1(%rip), %xmm1           # xmm1 = [2.0E+0,3.0E+0]
	.p2align	4
.LBB6_1:                                # =>This Inner Loop Header: Depth=1
	leaq	-4(%rcx), %rsi
	xorps	%xmm2, %xmm2
	cvtsi2sd	%rsi, %xmm2
	unpcklpd	%xmm2, %xmm2                    # xmm2 = xmm2[0,0]
	movapd	%xmm2, %xmm3
	addpd	%xmm0, %xmm3
	addpd	%xmm1, %xmm2
	movupd	%xmm2, -16(%rax,%rcx,8)
	movupd	%xmm3, -32(%rax,%rcx,8)
	xorps	%xmm2, %xmm2
	cvtsi2sd	%rcx, %xmm2
	unpcklpd	%xmm2, %xmm2                    # xmm2 = xmm2[0,0]
	movapd	%xmm2, %xmm3
	addpd	%xmm0, %xmm3
	addpd	%xmm1, %xmm2
	movupd	%xmm2, 16(%rax,%rcx,8)
	movupd	%xmm3, (%rax,%rcx,8)
	leaq	8(%rcx), %rsi
	addq	$4, %rcx
	cmpq	%rdx, %rcx
	movq	%rsi, %rcx
	jb	.LBB6_1
# %bb.2:
	retq
.Lfunc_end6:
	.size	toy.task.3, .Lfunc_end6-toy.task.3
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0                          # -- Begin function main
.LCPI7_0:
	.quad	0xfff0000000000000              # double -Inf
	.quad	0xfff0000000000000              # double -Inf
.LCPI7_1:
	.quad	0x7ff0000000000000              # double +Inf
	.quad	0x7ff0000000000000              # double +Inf
.LCPI7_10:
	.quad	0x8000000000000000              # double -0
	.quad	0x8000000000000000              # double -0
.LCPI7_15:
	.quad	0x3ff0000000000000              # double 1
	.quad	0xc000000000000000              # double -2
.LCPI7_16:
	.quad	0x4008000000000000              # double 3
	.quad	0x3fd0000000000000              # double 0.25
.LCPI7_17:
	.quad	0x4014000000000000              # double 5
	.quad	0x4018000000000000              # double 6
.LCPI7_18:
	.quad	0x401c000000000000              # double 7
	.quad	0x7e37e43c8800759c              # double 1.0000000000000001E+300
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0
.LCPI7_2:
	.quad	0x3fe0000000000000              # double 0.5
.LCPI7_3:
	.quad	0xbfe0000000000000              # double -0.5
.LCPI7_4:
	.quad	0x3fe368b2fc6f960a              # double 0.60653065971263342
.LCPI7_5:
	.quad	0x3ff6a09e667f3bcd              # double 1.4142135623730951
.LCPI7_6:
	.quad	0xbff0000000000000              # double -1
.LCPI7_7:
	.quad	0x3fd78b56362cef38              # double 0.36787944117144233
.LCPI7_8:
	.quad	0x4000000000000000              # double 2
.LCPI7_9:
	.quad	0x3fc152aaa3bf81cc              # double 0.1353352832366127
.LCPI7_11:
	.quad	0x3ffbb67ae8584caa              # double 1.7320508075688772
.LCPI7_12:
	.quad	0x3ff0000000000000              # double 1
.LCPI7_13:
	.quad	0x4008000000000000              # double 3
.LCPI7_14:
	.quad	0x4010000000000000              # double 4
	.text
	.globl	main
	.p2align	4
	.type	main,@function
main:                                   # @main
	.cfi_startproc
# %bb.0:
	pushq	%rbp
	.cfi_def_cfa_offset 16
	.cfi_offset %rbp, -16
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	pushq	%r15
	pushq	%r14
	pushq	%r12
	pushq	%rbx
	andq	$-64, %rsp
	subq	$2432, %rsp                     # imm = 0x980
	.cfi_offset %rbx, -48
	.cfi_offset %r12, -40
	.cfi_offset %r14, -32
	.cfi_offset %r15, -24
	movl	$1, %esi
	movl	$13, %edi
	callq	signal@PLT
	leaq	448(%rsp), %rax
	#APP
	#NO_APP
	movl	$460864, %edi                   # imm = 0x70840
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, %rbx
	movq	%rax, %r15
	addq	$63, %r15
	andq	$-64, %r15
	movq	%r15, 152(%rsp)
	leaq	toy.task(%rip), %rdi
	leaq	152(%rsp), %rsi
	movl	$8, %edx
	callq	toy_rt_parallel@PLT
	movl	$460864, %edi                   # imm = 0x70840
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, %r14
	movq	%rax, %r12
	addq	$63, %r12
	andq	$-64, %r12
	movq	%r15, 168(%rsp)
	movq	%r12, 176(%rsp)
	leaq	toy.task.1(%rip), %rdi
	leaq	168(%rsp), %rsi
	movl	$4, %edx
	callq	toy_rt_parallel@PLT
	addq	$112, %r12
	xorl	%eax, %eax
	movaps	.LCPI7_0(%rip), %xmm0           # xmm0 = [-Inf,-Inf]
	jmp	.LBB7_1
	.p2align	4
.LBB7_7:                                #   in Loop: Header=BB7_1 Depth=1
	movdqa	%xmm3, %xmm1
	cmpunordsd	%xmm3, %xmm1
	movapd	%xmm1, %xmm4
	andpd	%xmm3, %xmm4
	maxsd	%xmm2, %xmm3
	andnpd	%xmm3, %xmm1
	orpd	%xmm4, %xmm1
	movlpd	%xmm1, 448(%rsp,%rax,8)
	incq	%rax
	addq	$1920, %r12                     # imm = 0x780
	cmpq	$240, %rax
	je	.LBB7_8
.LBB7_1:                                # %.preheader13
                                        # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_2 Depth 2
	movq	$-8, %rcx
	movaps	%xmm0, %xmm1
	movaps	%xmm0, %xmm2
	movaps	%xmm0, %xmm3
	movaps	%xmm0, %xmm4
	.p2align	4
.LBB7_2:                                #   Parent Loop BB7_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movaps	%xmm4, %xmm5
	shufps	$245, %xmm4, %xmm5              # xmm5 = xmm5[1,1],xmm4[3,3]
	pxor	%xmm8, %xmm8
	pcmpgtd	%xmm5, %xmm8
	movdqa	-48(%r12,%rcx,8), %xmm9
	movdqa	-32(%r12,%rcx,8), %xmm7
	movdqa	-16(%r12,%rcx,8), %xmm6
	movdqa	(%r12,%rcx,8), %xmm5
	movdqa	%xmm8, %xmm10
	pandn	%xmm9, %xmm10
	pand	%xmm8, %xmm9
	movdqa	%xmm8, %xmm11
	pandn	%xmm4, %xmm11
	por	%xmm9, %xmm11
	pand	%xmm4, %xmm8
	por	%xmm10, %xmm8
	movdqa	%xmm8, %xmm9
	maxpd	%xmm11, %xmm9
	movdqa	%xmm8, %xmm4
	cmpunordpd	%xmm8, %xmm4
	andpd	%xmm4, %xmm8
	andnpd	%xmm9, %xmm4
	orpd	%xmm8, %xmm4
	movaps	%xmm3, %xmm8
	shufps	$245, %xmm3, %xmm8              # xmm8 = xmm8[1,1],xmm3[3,3]
	xorpd	%xmm9, %xmm9
	pcmpgtd	%xmm8, %xmm9
	movdqa	%xmm9, %xmm8
	pandn	%xmm7, %xmm8
	pand	%xmm9, %xmm7
	movdqa	%xmm9, %xmm10
	pandn	%xmm3, %xmm10
	por	%xmm7, %xmm10
	pand	%xmm3, %xmm9
	por	%xmm8, %xmm9
	movdqa	%xmm9, %xmm7
	maxpd	%xmm10, %xmm7
	movdqa	%xmm9, %xmm3
	cmpunordpd	%xmm9, %xmm3
	andpd	%xmm3, %xmm9
	andnpd	%xmm7, %xmm3
	orpd	%xmm9, %xmm3
	movaps	%xmm2, %xmm7
	shufps	$245, %xmm2, %xmm7              # xmm7 = xmm7[1,1],xmm2[3,3]
	pxor	%xmm8, %xmm8
	pcmpgtd	%xmm7, %xmm8
	movdqa	%xmm8, %xmm7
	pandn	%xmm6, %xmm7
	pand	%xmm8, %xmm6
	movdqa	%xmm8, %xmm9
	pandn	%xmm2, %xmm9
	por	%xmm6, %xmm9
	pand	%xmm2, %xmm8
	por	%xmm7, %xmm8
	movdqa	%xmm8, %xmm6
	maxpd	%xmm9, %xmm6
	movdqa	%xmm8, %xmm2
	cmpunordpd	%xmm8, %xmm2
	andpd	%xmm2, %xmm8
	andnpd	%xmm6, %xmm2
	orpd	%xmm8, %xmm2
	movaps	%xmm1, %xmm6
	shufps	$245, %xmm1, %xmm6              # xmm6 = xmm6[1,1],xmm1[3,3]
	pxor	%xmm7, %xmm7
	pcmpgtd	%xmm6, %xmm7
	movdqa	%xmm7, %xmm6
	pandn	%xmm5, %xmm6
	pand	%xmm7, %xmm5
	movdqa	%xmm7, %xmm8
	pandn	%xmm1, %xmm8
	por	%xmm5, %xmm8
	pand	%xmm1, %xmm7
	por	%xmm6, %xmm7
	movdqa	%xmm7, %xmm5
	maxpd	%xmm8, %xmm5
	movdqa	%xmm7, %xmm1
	cmpunordpd	%xmm7, %xmm1
	andpd	%xmm1, %xmm7
	andnpd	%xmm5, %xmm1
	orpd	%xmm7, %xmm1
	pshufd	$245, %xmm4, %xmm5              # xmm5 = xmm4[1,1,3,3]
	pxor	%xmm6, %xmm6
	pcmpgtd	%xmm5, %xmm6
	movdqa	%xmm6, %xmm5
	pandn	%xmm4, %xmm5
	movdqa	16(%r12,%rcx,8), %xmm7
	movdqa	%xmm7, %xmm8
	pand	%xmm6, %xmm8
	por	%xmm5, %xmm8
	pand	%xmm6, %xmm4
	pandn	%xmm7, %xmm6
	por	%xmm4, %xmm6
	movdqa	%xmm6, %xmm5
	maxpd	%xmm8, %xmm5
	movdqa	%xmm6, %xmm4
	cmpunordpd	%xmm6, %xmm4
	andpd	%xmm4, %xmm6
	andnpd	%xmm5, %xmm4
	orpd	%xmm6, %xmm4
	pshufd	$245, %xmm3, %xmm5              # xmm5 = xmm3[1,1,3,3]
	xorpd	%xmm6, %xmm6
	pcmpgtd	%xmm5, %xmm6
	movdqa	%xmm6, %xmm5
	pandn	%xmm3, %xmm5
	movdqa	32(%r12,%rcx,8), %xmm7
	movdqa	%xmm7, %xmm8
	pand	%xmm6, %xmm8
	por	%xmm5, %xmm8
	pand	%xmm6, %xmm3
	pandn	%xmm7, %xmm6
	por	%xmm3, %xmm6
	movdqa	%xmm6, %xmm5
	maxpd	%xmm8, %xmm5
	movdqa	%xmm6, %xmm3
	cmpunordpd	%xmm6, %xmm3
	andpd	%xmm3, %xmm6
	andnpd	%xmm5, %xmm3
	orpd	%xmm6, %xmm3
	pshufd	$245, %xmm2, %xmm5              # xmm5 = xmm2[1,1,3,3]
	xorpd	%xmm6, %xmm6
	pcmpgtd	%xmm5, %xmm6
	movdqa	%xmm6, %xmm5
	pandn	%xmm2, %xmm5
	movdqa	48(%r12,%rcx,8), %xmm7
	movdqa	%xmm7, %xmm8
	pand	%xmm6, %xmm8
	por	%xmm5, %xmm8
	pand	%xmm6, %xmm2
	pandn	%xmm7, %xmm6
	por	%xmm2, %xmm6
	movdqa	%xmm6, %xmm5
	maxpd	%xmm8, %xmm5
	movdqa	%xmm6, %xmm2
	cmpunordpd	%xmm6, %xmm2
	andpd	%xmm2, %xmm6
	andnpd	%xmm5, %xmm2
	orpd	%xmm6, %xmm2
	pshufd	$245, %xmm1, %xmm5              # xmm5 = xmm1[1,1,3,3]
	xorpd	%xmm6, %xmm6
	pcmpgtd	%xmm5, %xmm6
	movdqa	%xmm6, %xmm5
	pandn	%xmm1, %xmm5
	movdqa	64(%r12,%rcx,8), %xmm7
	movdqa	%xmm7, %xmm8
	pand	%xmm6, %xmm8
	por	%xmm5, %xmm8
	pand	%xmm6, %xmm1
	pandn	%xmm7, %xmm6
	por	%xmm1, %xmm6
	movdqa	%xmm6, %xmm5
	maxpd	%xmm8, %xmm5
	movdqa	%xmm6, %xmm1
	cmpunordpd	%xmm6, %xmm1
	andpd	%xmm1, %xmm6
	andnpd	%xmm5, %xmm1
	orpd	%xmm6, %xmm1
	addq	$16, %rcx
	cmpq	$232, %rcx
	jb	.LBB7_2
# %bb.3:                                #   in Loop: Header=BB7_1 Depth=1
	movapd	%xmm4, %xmm5
	shufps	$245, %xmm4, %xmm5              # xmm5 = xmm5[1,1],xmm4[3,3]
	xorpd	%xmm6, %xmm6
	pcmpgtd	%xmm5, %xmm6
	movdqa	%xmm6, %xmm5
	pandn	%xmm4, %xmm5
	movdqa	%xmm6, %xmm7
	pandn	%xmm3, %xmm7
	pand	%xmm6, %xmm3
	por	%xmm5, %xmm3
	pand	%xmm4, %xmm6
	por	%xmm7, %xmm6
	movdqa	%xmm6, %xmm4
	maxpd	%xmm3, %xmm4
	movdqa	%xmm6, %xmm3
	cmpunordpd	%xmm6, %xmm3
	andpd	%xmm3, %xmm6
	andnpd	%xmm4, %xmm3
	orpd	%xmm6, %xmm3
	movapd	%xmm2, %xmm4
	shufps	$245, %xmm2, %xmm4              # xmm4 = xmm4[1,1],xmm2[3,3]
	pxor	%xmm5, %xmm5
	pcmpgtd	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	pandn	%xmm2, %xmm4
	movdqa	%xmm5, %xmm6
	pandn	%xmm1, %xmm6
	pand	%xmm5, %xmm1
	por	%xmm4, %xmm1
	pand	%xmm2, %xmm5
	por	%xmm6, %xmm5
	movdqa	%xmm5, %xmm2
	maxpd	%xmm1, %xmm2
	movdqa	%xmm5, %xmm1
	cmpunordpd	%xmm5, %xmm1
	andpd	%xmm1, %xmm5
	andnpd	%xmm2, %xmm1
	orpd	%xmm5, %xmm1
	pshufd	$245, %xmm3, %xmm2              # xmm2 = xmm3[1,1,3,3]
	pxor	%xmm4, %xmm4
	pcmpgtd	%xmm2, %xmm4
	movdqa	%xmm4, %xmm2
	pandn	%xmm3, %xmm2
	movdqa	%xmm4, %xmm5
	pandn	%xmm1, %xmm5
	pand	%xmm4, %xmm1
	por	%xmm2, %xmm1
	pand	%xmm3, %xmm4
	por	%xmm5, %xmm4
	movdqa	%xmm4, %xmm2
	maxpd	%xmm1, %xmm2
	movdqa	%xmm4, %xmm1
	cmpunordpd	%xmm4, %xmm1
	andpd	%xmm1, %xmm4
	andnpd	%xmm2, %xmm1
	orpd	%xmm4, %xmm1
	pshufd	$238, %xmm1, %xmm2              # xmm2 = xmm1[2,3,2,3]
	movq	%xmm1, %rcx
	movdqa	%xmm1, %xmm3
	testq	%rcx, %rcx
	js	.LBB7_5
# %bb.4:                                #   in Loop: Header=BB7_1 Depth=1
	movdqa	%xmm2, %xmm3
.LBB7_5:                                #   in Loop: Header=BB7_1 Depth=1
	js	.LBB7_7
# %bb.6:                                #   in Loop: Header=BB7_1 Depth=1
	movdqa	%xmm1, %xmm2
	jmp	.LBB7_7
.LBB7_8:
	movq	%r14, %rdi
	callq	_mlir_memref_to_llvm_free
	leaq	toy.text(%rip), %rdi
	leaq	toy.shape(%rip), %rdx
	leaq	448(%rsp), %rsi
	movl	$1, %ecx
	callq	toy_rt_save@PLT
	movaps	.LCPI7_1(%rip), %xmm0           # xmm0 = [+Inf,+Inf]
	movq	$-8, %rax
	movaps	%xmm0, %xmm1
	movaps	%xmm0, %xmm3
	movaps	%xmm0, %xmm2
	.p2align	4
.LBB7_9:                                # =>This Inner Loop Header: Depth=1
	movaps	%xmm2, %xmm4
	shufps	$245, %xmm2, %xmm4              # xmm4 = xmm4[1,1],xmm2[3,3]
	pxor	%xmm7, %xmm7
	pcmpgtd	%xmm4, %xmm7
	movdqa	512(%rsp,%rax,8), %xmm8
	movdqa	528(%rsp,%rax,8), %xmm6
	movdqa	544(%rsp,%rax,8), %xmm5
	movdqa	560(%rsp,%rax,8), %xmm4
	movdqa	%xmm7, %xmm9
	pandn	%xmm8, %xmm9
	movdqa	%xmm7, %xmm10
	pandn	%xmm2, %xmm10
	pand	%xmm7, %xmm2
	por	%xmm9, %xmm2
	pand	%xmm8, %xmm7
	por	%xmm10, %xmm7
	movdqa	%xmm7, %xmm8
	minpd	%xmm2, %xmm8
	movdqa	%xmm7, %xmm2
	cmpunordpd	%xmm7, %xmm2
	andpd	%xmm2, %xmm7
	andnpd	%xmm8, %xmm2
	orpd	%xmm7, %xmm2
	movaps	%xmm3, %xmm7
	shufps	$245, %xmm3, %xmm7              # xmm7 = xmm7[1,1],xmm3[3,3]
	xorpd	%xmm8, %xmm8
	pcmpgtd	%xmm7, %xmm8
	movdqa	%xmm8, %xmm7
	pandn	%xmm6, %xmm7
	movdqa	%xmm8, %xmm9
	pandn	%xmm3, %xmm9
	pand	%xmm8, %xmm3
	por	%xmm7, %xmm3
	pand	%xmm6, %xmm8
	por	%xmm9, %xmm8
	movdqa	%xmm8, %xmm6
	minpd	%xmm3, %xmm6
	movdqa	%xmm8, %xmm3
	cmpunordpd	%xmm8, %xmm3
	andpd	%xmm3, %xmm8
	andnpd	%xmm6, %xmm3
	orpd	%xmm8, %xmm3
	movaps	%xmm1, %xmm6
	shufps	$245, %xmm1, %xmm6              # xmm6 = xmm6[1,1],xmm1[3,3]
	pxor	%xmm7, %xmm7
	pcmpgtd	%xmm6, %xmm7
	movdqa	%xmm7, %xmm6
	pandn	%xmm5, %xmm6
	movdqa	%xmm7, %xmm8
	pandn	%xmm1, %xmm8
	pand	%xmm7, %xmm1
	por	%xmm6, %xmm1
	pand	%xmm5, %xmm7
	por	%xmm8, %xmm7
	movdqa	%xmm7, %xmm5
	minpd	%xmm1, %xmm5
	movdqa	%xmm7, %xmm1
	cmpunordpd	%xmm7, %xmm1
	andpd	%xmm1, %xmm7
	andnpd	%xmm5, %xmm1
	orpd	%xmm7, %xmm1
	movaps	%xmm0, %xmm5
	shufps	$245, %xmm0, %xmm5              # xmm5 = xmm5[1,1],xmm0[3,3]
	pxor	%xmm6, %xmm6
	pcmpgtd	%xmm5, %xmm6
	movdqa	%xmm6, %xmm5
	pandn	%xmm4, %xmm5
	movdqa	%xmm6, %xmm7
	pandn	%xmm0, %xmm7
	pand	%xmm6, %xmm0
	por	%xmm5, %xmm0
	pand	%xmm4, %xmm6
	por	%xmm7, %xmm6
	movdqa	%xmm6, %xmm4
	minpd	%xmm0, %xmm4
	movdqa	%xmm6, %xmm0
	cmpunordpd	%xmm6, %xmm0
	andpd	%xmm0, %xmm6
	andnpd	%xmm4, %xmm0
	orpd	%xmm6, %xmm0
	pshufd	$245, %xmm2, %xmm4              # xmm4 = xmm2[1,1,3,3]
	pxor	%xmm5, %xmm5
	pcmpgtd	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	pandn	%xmm2, %xmm4
	pand	%xmm5, %xmm2
	movdqa	576(%rsp,%rax,8), %xmm6
	movdqa	%xmm5, %xmm7
	pandn	%xmm6, %xmm7
	por	%xmm2, %xmm7
	pand	%xmm6, %xmm5
	por	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	minpd	%xmm7, %xmm4
	movdqa	%xmm5, %xmm2
	cmpunordpd	%xmm5, %xmm2
	andpd	%xmm2, %xmm5
	andnpd	%xmm4, %xmm2
	orpd	%xmm5, %xmm2
	pshufd	$245, %xmm3, %xmm4              # xmm4 = xmm3[1,1,3,3]
	xorpd	%xmm5, %xmm5
	pcmpgtd	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	pandn	%xmm3, %xmm4
	pand	%xmm5, %xmm3
	movdqa	592(%rsp,%rax,8), %xmm6
	movdqa	%xmm5, %xmm7
	pandn	%xmm6, %xmm7
	por	%xmm3, %xmm7
	pand	%xmm6, %xmm5
	por	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	minpd	%xmm7, %xmm4
	movdqa	%xmm5, %xmm3
	cmpunordpd	%xmm5, %xmm3
	andpd	%xmm3, %xmm5
	andnpd	%xmm4, %xmm3
	orpd	%xmm5, %xmm3
	pshufd	$245, %xmm1, %xmm4              # xmm4 = xmm1[1,1,3,3]
	xorpd	%xmm5, %xmm5
	pcmpgtd	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	pandn	%xmm1, %xmm4
	pand	%xmm5, %xmm1
	movdqa	608(%rsp,%rax,8), %xmm6
	movdqa	%xmm5, %xmm7
	pandn	%xmm6, %xmm7
	por	%xmm1, %xmm7
	pand	%xmm6, %xmm5
	por	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	minpd	%xmm7, %xmm4
	movdqa	%xmm5, %xmm1
	cmpunordpd	%xmm5, %xmm1
	andpd	%xmm1, %xmm5
	andnpd	%xmm4, %xmm1
	orpd	%xmm5, %xmm1
	pshufd	$245, %xmm0, %xmm4              # xmm4 = xmm0[1,1,3,3]
	xorpd	%xmm5, %xmm5
	pcmpgtd	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	pandn	%xmm0, %xmm4
	pand	%xmm5, %xmm0
	movdqa	624(%rsp,%rax,8), %xmm6
	movdqa	%xmm5, %xmm7
	pandn	%xmm6, %xmm7
	por	%xmm0, %xmm7
	pand	%xmm6, %xmm5
	por	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	minpd	%xmm7, %xmm4
	movdqa	%xmm5, %xmm0
	cmpunordpd	%xmm5, %xmm0
	andpd	%xmm0, %xmm5
	andnpd	%xmm4, %xmm0
	orpd	%xmm5, %xmm0
	addq	$16, %rax
	cmpq	$232, %rax
	jb	.LBB7_9
# %bb.10:                               # %.preheader12.preheader
	movaps	%xmm2, %xmm4
	shufps	$245, %xmm2, %xmm4              # xmm4 = xmm4[1,1],xmm2[3,3]
	pxor	%xmm5, %xmm5
	pcmpgtd	%xmm4, %xmm5
	movdqa	%xmm5, %xmm4
	pandn	%xmm3, %xmm4
	movdqa	%xmm5, %xmm6
	pandn	%xmm2, %xmm6
	pand	%xmm5, %xmm2
	por	%xmm4, %xmm2
	pand	%xmm3, %xmm5
	por	%xmm6, %xmm5
	movdqa	%xmm5, %xmm3
	minpd	%xmm2, %xmm3
	movdqa	%xmm5, %xmm2
	cmpunordpd	%xmm5, %xmm2
	andpd	%xmm2, %xmm5
	andnpd	%xmm3, %xmm2
	orpd	%xmm5, %xmm2
	movaps	%xmm1, %xmm3
	shufps	$245, %xmm1, %xmm3              # xmm3 = xmm3[1,1],xmm1[3,3]
	pxor	%xmm4, %xmm4
	pcmpgtd	%xmm3, %xmm4
	movdqa	%xmm4, %xmm3
	pandn	%xmm0, %xmm3
	movdqa	%xmm4, %xmm5
	pandn	%xmm1, %xmm5
	pand	%xmm4, %xmm1
	por	%xmm3, %xmm1
	pand	%xmm0, %xmm4
	por	%xmm5, %xmm4
	movdqa	%xmm4, %xmm0
	minpd	%xmm1, %xmm0
	movdqa	%xmm4, %xmm1
	cmpunordpd	%xmm4, %xmm1
	andpd	%xmm1, %xmm4
	andnpd	%xmm0, %xmm1
	orpd	%xmm4, %xmm1
	pshufd	$245, %xmm2, %xmm0              # xmm0 = xmm2[1,1,3,3]
	pxor	%xmm3, %xmm3
	pcmpgtd	%xmm0, %xmm3
	movdqa	%xmm3, %xmm0
	pandn	%xmm1, %xmm0
	movdqa	%xmm3, %xmm4
	pandn	%xmm2, %xmm4
	pand	%xmm3, %xmm2
	por	%xmm0, %xmm2
	pand	%xmm1, %xmm3
	por	%xmm4, %xmm3
	movdqa	%xmm3, %xmm0
	minpd	%xmm2, %xmm0
	movdqa	%xmm3, %xmm1
	cmpunordpd	%xmm3, %xmm1
	andpd	%xmm1, %xmm3
	andnpd	%xmm0, %xmm1
	orpd	%xmm3, %xmm1
	movapd	%xmm1, 48(%rsp)                 # 16-byte Spill
	movq	%r15, 184(%rsp)
	leaq	320(%rsp), %rax
	movq	%rax, 192(%rsp)
	leaq	toy.task.2(%rip), %rdi
	leaq	184(%rsp), %rsi
	movl	$2, %edx
	callq	toy_rt_parallel@PLT
	movq	%rbx, %rdi
	callq	_mlir_memref_to_llvm_free
	movdqa	48(%rsp), %xmm5                 # 16-byte Reload
	movapd	320(%rsp), %xmm0
	movhpd	384(%rsp), %xmm0                # xmm0 = xmm0[0],mem[0]
	pshufd	$238, %xmm5, %xmm1              # xmm1 = xmm5[2,3,2,3]
	movq	%xmm5, %rax
	movdqa	%xmm1, %xmm3
	testq	%rax, %rax
	js	.LBB7_12
# %bb.11:                               # %.preheader12.preheader
	movdqa	%xmm5, %xmm3
.LBB7_12:                               # %.preheader12.preheader
	xorpd	%xmm2, %xmm2
	addpd	%xmm2, %xmm0
	movdqa	%xmm3, %xmm2
	cmpunordsd	%xmm3, %xmm2
	movapd	%xmm2, %xmm4
	andpd	%xmm3, %xmm4
	js	.LBB7_14
# %bb.13:                               # %.preheader12.preheader
	movdqa	%xmm1, %xmm5
.LBB7_14:                               # %.preheader12.preheader
	minsd	%xmm5, %xmm3
	andnpd	%xmm3, %xmm2
	orpd	%xmm4, %xmm2
	movapd	%xmm0, %xmm1
	unpckhpd	%xmm0, %xmm1                    # xmm1 = xmm1[1],xmm0[1]
	addsd	%xmm0, %xmm1
	addsd	%xmm2, %xmm1
	movsd	%xmm1, 120(%rsp)
	leaq	toy.shape.1(%rip), %rbx
	leaq	120(%rsp), %rdi
	movq	%rbx, %rsi
	xorl	%edx, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	movsd	.LCPI7_2(%rip), %xmm0           # xmm0 = [5.0E-1,0.0E+0]
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	movsd	%xmm1, 104(%rsp)                # 8-byte Spill
	maxsd	%xmm0, %xmm1
	addsd	.LCPI7_4(%rip), %xmm1
	movsd	.LCPI7_5(%rip), %xmm0           # xmm0 = [1.4142135623730951E+0,0.0E+0]
	movapd	%xmm0, 80(%rsp)                 # 16-byte Spill
	minsd	%xmm1, %xmm0
	movapd	%xmm0, 48(%rsp)                 # 16-byte Spill
	movsd	.LCPI7_6(%rip), %xmm0           # xmm0 = [-1.0E+0,0.0E+0]
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	addsd	.LCPI7_7(%rip), %xmm1
	movsd	.LCPI7_5(%rip), %xmm0           # xmm0 = [1.4142135623730951E+0,0.0E+0]
	minsd	%xmm1, %xmm0
	movapd	%xmm0, 128(%rsp)                # 16-byte Spill
	movsd	.LCPI7_8(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 112(%rsp)                # 8-byte Spill
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	addsd	.LCPI7_9(%rip), %xmm1
	movapd	80(%rsp), %xmm0                 # 16-byte Reload
	minsd	%xmm1, %xmm0
	movapd	%xmm0, 80(%rsp)                 # 16-byte Spill
	movapd	48(%rsp), %xmm0                 # 16-byte Reload
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	movsd	%xmm1, 64(%rsp)                 # 8-byte Spill
	movapd	48(%rsp), %xmm0                 # 16-byte Reload
	orpd	.LCPI7_10(%rip), %xmm0
	callq	exp@PLT
	addsd	64(%rsp), %xmm0                 # 8-byte Folded Reload
	movsd	.LCPI7_11(%rip), %xmm1          # xmm1 = [1.7320508075688772E+0,0.0E+0]
	movapd	%xmm1, 48(%rsp)                 # 16-byte Spill
	minsd	%xmm0, %xmm1
	movapd	%xmm1, 64(%rsp)                 # 16-byte Spill
	movapd	128(%rsp), %xmm0                # 16-byte Reload
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	movsd	%xmm1, 96(%rsp)                 # 8-byte Spill
	movapd	128(%rsp), %xmm0                # 16-byte Reload
	orpd	.LCPI7_10(%rip), %xmm0
	callq	exp@PLT
	addsd	96(%rsp), %xmm0                 # 8-byte Folded Reload
	movsd	.LCPI7_11(%rip), %xmm1          # xmm1 = [1.7320508075688772E+0,0.0E+0]
	minsd	%xmm0, %xmm1
	movapd	%xmm1, 128(%rsp)                # 16-byte Spill
	movapd	80(%rsp), %xmm0                 # 16-byte Reload
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	movsd	%xmm1, 96(%rsp)                 # 8-byte Spill
	movapd	80(%rsp), %xmm0                 # 16-byte Reload
	orpd	.LCPI7_10(%rip), %xmm0
	callq	exp@PLT
	addsd	96(%rsp), %xmm0                 # 8-byte Folded Reload
	movapd	48(%rsp), %xmm1                 # 16-byte Reload
	minsd	%xmm0, %xmm1
	movapd	%xmm1, 48(%rsp)                 # 16-byte Spill
	movapd	64(%rsp), %xmm0                 # 16-byte Reload
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	movsd	%xmm1, 80(%rsp)                 # 8-byte Spill
	movapd	64(%rsp), %xmm0                 # 16-byte Reload
	orpd	.LCPI7_10(%rip), %xmm0
	callq	exp@PLT
	addsd	80(%rsp), %xmm0                 # 8-byte Folded Reload
	movsd	.LCPI7_8(%rip), %xmm1           # xmm1 = [2.0E+0,0.0E+0]
	minsd	%xmm0, %xmm1
	movsd	%xmm1, 80(%rsp)                 # 8-byte Spill
	movapd	128(%rsp), %xmm0                # 16-byte Reload
	callq	tanh@PLT
	movsd	.LCPI7_3(%rip), %xmm1           # xmm1 = [-5.0E-1,0.0E+0]
	maxsd	%xmm0, %xmm1
	movsd	%xmm1, 64(%rsp)                 # 8-byte Spill
	movapd	128(%rsp), %xmm0                # 16-byte Reload
	orpd	.LCPI7_10(%rip), %xmm0
	callq	exp@PLT
	addsd	64(%rsp), %xmm0                 # 8-byte Folded Reload
	movsd	.LCPI7_8(%rip), %xmm1           # xmm1 = [2.0E+0,0.0E+0]
	minsd	%xmm0, %xmm1
	movsd	%xmm1, 64(%rsp)                 # 8-byte Spill
	movapd	48(%rsp), %xmm0                 # 16-byte Reload
	callq	tanh@PLT
	movsd	104(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	maxsd	%xmm0, %xmm1
	movsd	%xmm1, 104(%rsp)                # 8-byte Spill
	movapd	48(%rsp), %xmm0                 # 16-byte Reload
	orpd	.LCPI7_10(%rip), %xmm0
	callq	exp@PLT
	addsd	104(%rsp), %xmm0                # 8-byte Folded Reload
	movsd	112(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	minsd	%xmm0, %xmm1
	movsd	%xmm1, 112(%rsp)                # 8-byte Spill
	movabsq	$4611686018427387904, %rax      # imm = 0x4000000000000000
	movq	%rax, 120(%rsp)
	movsd	80(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	addsd	.LCPI7_12(%rip), %xmm0
	callq	log@PLT
	movsd	%xmm0, 200(%rsp)
	movsd	64(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	addsd	.LCPI7_12(%rip), %xmm0
	callq	log@PLT
	movsd	%xmm0, 208(%rsp)
	movsd	112(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	addsd	.LCPI7_12(%rip), %xmm0
	callq	log@PLT
	movsd	%xmm0, 216(%rsp)
	leaq	toy.shape.2(%rip), %rsi
	leaq	200(%rsp), %rdi
	movl	$1, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	movabsq	$4613937818241073152, %rax      # imm = 0x4008000000000000
	movq	%rax, 120(%rsp)
	movsd	.LCPI7_13(%rip), %xmm0          # xmm0 = [3.0E+0,0.0E+0]
	movsd	.LCPI7_14(%rip), %xmm1          # xmm1 = [4.0E+0,0.0E+0]
	callq	hypot@PLT
	movsd	%xmm0, 144(%rsp)
	leaq	toy.text.2(%rip), %rdi
	leaq	144(%rsp), %rsi
	movq	%rbx, %rdx
	xorl	%ecx, %ecx
	callq	toy_rt_save@PLT
	movaps	.LCPI7_15(%rip), %xmm0          # xmm0 = [1.0E+0,-2.0E+0]
	movaps	%xmm0, 224(%rsp)
	movaps	.LCPI7_16(%rip), %xmm0          # xmm0 = [3.0E+0,2.5E-1]
	movaps	%xmm0, 240(%rsp)
	movaps	.LCPI7_17(%rip), %xmm0          # xmm0 = [5.0E+0,6.0E+0]
	movaps	%xmm0, 256(%rsp)
	movaps	.LCPI7_18(%rip), %xmm0          # xmm0 = [7.0E+0,1.0000000000000001E+300]
	movaps	%xmm0, 272(%rsp)
	leaq	toy.text.3(%rip), %rbx
	leaq	toy.shape.3(%rip), %r14
	leaq	224(%rsp), %r15
	movl	$3, %ecx
	movq	%rbx, %rdi
	movq	%r15, %rsi
	movq	%r14, %rdx
	callq	toy_rt_save@PLT
	movl	$3, %ecx
	movq	%rbx, %rdi
	movq	%r15, %rsi
	movq	%r14, %rdx
	callq	toy_rt_load@PLT
	movaps	224(%rsp), %xmm1
	movaps	240(%rsp), %xmm0
	movaps	%xmm1, %xmm2
	shufps	$245, %xmm1, %xmm2              # xmm2 = xmm2[1,1],xmm1[3,3]
	xorpd	%xmm3, %xmm3
	pcmpgtd	%xmm2, %xmm3
	movdqa	256(%rsp), %xmm2
	movdqa	%xmm3, %xmm4
	pandn	%xmm2, %xmm4
	movdqa	%xmm3, %xmm5
	pandn	%xmm1, %xmm5
	pand	%xmm3, %xmm1
	por	%xmm4, %xmm1
	pand	%xmm2, %xmm3
	por	%xmm5, %xmm3
	movdqa	%xmm3, %xmm2
	minpd	%xmm1, %xmm2
	movdqa	%xmm3, %xmm1
	cmpunordpd	%xmm3, %xmm1
	andpd	%xmm1, %xmm3
	andnpd	%xmm2, %xmm1
	orpd	%xmm3, %xmm1
	movapd	%xmm1, 288(%rsp)
	movaps	%xmm0, %xmm1
	shufps	$245, %xmm0, %xmm1              # xmm1 = xmm1[1,1],xmm0[3,3]
	pxor	%xmm4, %xmm4
	pcmpgtd	%xmm1, %xmm4
	movdqa	272(%rsp), %xmm1
	movdqa	%xmm4, %xmm2
	pandn	%xmm1, %xmm2
	movdqa	%xmm4, %xmm3
	pandn	%xmm0, %xmm3
	pand	%xmm4, %xmm0
	por	%xmm2, %xmm0
	pand	%xmm1, %xmm4
	por	%xmm3, %xmm4
	movdqa	%xmm4, %xmm1
	minpd	%xmm0, %xmm1
	movdqa	%xmm4, %xmm0
	cmpunordpd	%xmm4, %xmm0
	andpd	%xmm0, %xmm4
	andnpd	%xmm1, %xmm0
	orpd	%xmm4, %xmm0
	movapd	%xmm0, 304(%rsp)
	leaq	toy.shape.4(%rip), %rsi
	leaq	288(%rsp), %rdi
	movl	$2, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	movl	$524352, %edi                   # imm = 0x80040
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, %rbx
	leaq	63(%rax), %r14
	andq	$-64, %r14
	movq	%r14, 160(%rsp)
	leaq	toy.task.3(%rip), %rdi
	leaq	160(%rsp), %rsi
	movl	$2, %edx
	callq	toy_rt_parallel@PLT
	leaq	toy.shape.5(%rip), %rsi
	movl	$1, %edx
	movq	%r14, %rdi
	callq	toy_rt_print@PLT
	callq	toy.check_output
	movq	%rbx, %rdi
	callq	_mlir_memref_to_llvm_free
	movq	stdout@GOTPCREL(%rip), %rax
	movq	(%rax), %rdi
	callq	fflush@PLT
	callq	toy.check_output
	xorl	%eax, %eax
	leaq	-32(%rbp), %rsp
	popq	%rbx
	popq	%r12
	popq	%r14
	popq	%r15
	popq	%rbp
	.cfi_def_cfa %rsp, 8
	retq
.Lfunc_end7:
	.size	main, .Lfunc_end7-main
	.cfi_endproc
                                        # -- End function
	.type	toy.shape,@object               # @toy.shape
	.section	.rodata,"a",@progbits
	.p2align	3, 0x0
toy.shape:
	.quad	240                             # 0xf0
	.size	toy.shape, 8

	.type	toy.text,@object                # @toy.text
toy.text:
	.asciz	"peaks.npy"
	.size	toy.text, 10

	.type	toy.shape.1,@object             # @toy.shape.1
	.p2align	3, 0x0
toy.shape.1:
	.zero	8
	.size	toy.shape.1, 8

	.type	toy.text.1,@object              # @toy.text.1
	.p2align	4, 0x0
toy.text.1:
	.asciz	"error[E0049]: cannot write the program's output: %m\n"
	.size	toy.text.1, 53

	.type	toy.shape.2,@object             # @toy.shape.2
	.p2align	3, 0x0
toy.shape.2:
	.quad	3                               # 0x3
	.size	toy.shape.2, 8

	.type	toy.text.2,@object              # @toy.text.2
toy.text.2:
	.asciz	"scalar.npy"
	.size	toy.text.2, 11

	.type	toy.shape.3,@object             # @toy.shape.3
	.p2align	4, 0x0
toy.shape.3:
	.quad	2                               # 0x2
	.quad	2                               # 0x2
	.quad	2                               # 0x2
	.size	toy.shape.3, 24

	.type	toy.text.3,@object              # @toy.text.3
toy.text.3:
	.asciz	"cube.npy"
	.size	toy.text.3, 9

	.type	toy.shape.4,@object             # @toy.shape.4
	.p2align	3, 0x0
toy.shape.4:
	.quad	2                               # 0x2
	.quad	2                               # 0x2
	.size	toy.shape.4, 16

	.type	toy.shape.5,@object             # @toy.shape.5
	.p2align	3, 0x0
toy.shape.5:
	.quad	65536                           # 0x10000
	.size	toy.shape.5, 8

	.type	toy.text.4,@object              # @toy.text.4
	.p2align	4, 0x0
toy.text.4:
	.asciz	"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\n"
	.size	toy.text.4, 83

	.section	".note.GNU-stack","",@progbits
