	.file	"numeric.toy"
	.text
	.p2align	4                               # -- Begin function toy.print.f64
	.type	toy.print.f64,@function
toy.print.f64:                          # @toy.print.f64
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	leaq	toy.shape.1(%rip), %rsi
	xorl	%eax, %eax
	movl	%eax, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	toy.print.f64, .Lfunc_end0-toy.print.f64
	.cfi_endproc
                                        # -- End function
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
	cmpl	$0, %eax
	je	.LBB1_4
# %bb.1:
	callq	__errno_location@PLT
	cmpl	$32, (%rax)
	jne	.LBB1_3
# %bb.2:
	xorl	%edi, %edi
	callq	exit@PLT
.LBB1_3:
	xorl	%eax, %eax
	movl	%eax, %edi
	callq	fflush@PLT
	movl	$2, %edi
	leaq	toy.text.1(%rip), %rsi
	xorl	%eax, %eax
	movl	%eax, %edx
	movb	$0, %al
	callq	dprintf@PLT
	movl	$1, %edi
	callq	exit@PLT
.LBB1_4:
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	toy.check_output, .Lfunc_end1-toy.check_output
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.print.3xf64
	.type	toy.print.3xf64,@function
toy.print.3xf64:                        # @toy.print.3xf64
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	leaq	toy.shape.2(%rip), %rsi
	movl	$1, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end2:
	.size	toy.print.3xf64, .Lfunc_end2-toy.print.3xf64
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.print.2x2xf64
	.type	toy.print.2x2xf64,@function
toy.print.2x2xf64:                      # @toy.print.2x2xf64
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	leaq	toy.shape.4(%rip), %rsi
	movl	$2, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	toy.print.2x2xf64, .Lfunc_end3-toy.print.2x2xf64
	.cfi_endproc
                                        # -- End function
	.p2align	4                               # -- Begin function toy.print.65536xf64
	.type	toy.print.65536xf64,@function
toy.print.65536xf64:                    # @toy.print.65536xf64
	.cfi_startproc
# %bb.0:
	pushq	%rax
	.cfi_def_cfa_offset 16
	leaq	toy.shape.5(%rip), %rsi
	movl	$1, %edx
	callq	toy_rt_print@PLT
	callq	toy.check_output
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end4:
	.size	toy.print.65536xf64, .Lfunc_end4-toy.print.65536xf64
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
	jne	.LBB5_2
# %bb.1:
	xorl	%eax, %eax
	movl	%eax, %edi
	callq	fflush@PLT
	movq	8(%rsp), %rdx                   # 8-byte Reload
	movl	$2, %edi
	leaq	toy.text.4(%rip), %rsi
	movb	$0, %al
	callq	dprintf@PLT
	movl	$1, %edi
	callq	exit@PLT
.LBB5_2:
	movq	16(%rsp), %rax                  # 8-byte Reload
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end5:
	.size	_mlir_memref_to_llvm_alloc, .Lfunc_end5-_mlir_memref_to_llvm_alloc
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
.Lfunc_end6:
	.size	_mlir_memref_to_llvm_free, .Lfunc_end6-_mlir_memref_to_llvm_free
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function main
.LCPI7_0:
	.quad	0x4050000000000000              # double 64
.LCPI7_1:
	.quad	0x4000000000000000              # double 2
.LCPI7_2:
	.quad	0xbff0000000000000              # double -1
.LCPI7_3:
	.quad	0x3fe0000000000000              # double 0.5
.LCPI7_4:
	.quad	0x3ff0000000000000              # double 1
.LCPI7_5:
	.quad	0x7e37e43c8800759c              # double 1.0000000000000001E+300
.LCPI7_6:
	.quad	0x401c000000000000              # double 7
.LCPI7_7:
	.quad	0x4018000000000000              # double 6
.LCPI7_8:
	.quad	0x4014000000000000              # double 5
.LCPI7_9:
	.quad	0x3fd0000000000000              # double 0.25
.LCPI7_10:
	.quad	0x4008000000000000              # double 3
.LCPI7_11:
	.quad	0xc000000000000000              # double -2
.LCPI7_12:
	.quad	0x4010000000000000              # double 4
.LCPI7_13:
	.quad	0x7ff0000000000000              # double +Inf
.LCPI7_15:
	.quad	0xfff0000000000000              # double -Inf
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0
.LCPI7_14:
	.quad	0x7fffffffffffffff              # double NaN
	.quad	0x7fffffffffffffff              # double NaN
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
	andq	$-64, %rsp
	subq	$5248, %rsp                     # imm = 0x1480
	movl	$13, %edi
	movl	$1, %esi
	callq	signal@PLT
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1144(%rsp)                # 8-byte Spill
.LBB7_1:                                # =>This Inner Loop Header: Depth=1
	movq	1144(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1136(%rsp)                # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_3
# %bb.2:                                #   in Loop: Header=BB7_1 Depth=1
	movq	1136(%rsp), %rax                # 8-byte Reload
	cvtsi2sd	%rax, %xmm0
	movsd	%xmm0, 1152(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 1144(%rsp)                # 8-byte Spill
	jmp	.LBB7_1
.LBB7_3:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1128(%rsp)                # 8-byte Spill
	jmp	.LBB7_4
.LBB7_4:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_6 Depth 2
	movq	1128(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1120(%rsp)                # 8-byte Spill
	cmpq	$1, %rax
	jge	.LBB7_9
# %bb.5:                                #   in Loop: Header=BB7_4 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1112(%rsp)                # 8-byte Spill
	jmp	.LBB7_6
.LBB7_6:                                #   Parent Loop BB7_4 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	1112(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1104(%rsp)                # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_8
# %bb.7:                                #   in Loop: Header=BB7_6 Depth=2
	movq	1104(%rsp), %rax                # 8-byte Reload
	movsd	1152(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 3072(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 1112(%rsp)                # 8-byte Spill
	jmp	.LBB7_6
.LBB7_8:                                #   in Loop: Header=BB7_4 Depth=1
	movq	1120(%rsp), %rax                # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 1128(%rsp)                # 8-byte Spill
	jmp	.LBB7_4
.LBB7_9:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1096(%rsp)                # 8-byte Spill
	jmp	.LBB7_10
.LBB7_10:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_12 Depth 2
	movq	1096(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1088(%rsp)                # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_15
# %bb.11:                               #   in Loop: Header=BB7_10 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1080(%rsp)                # 8-byte Spill
	jmp	.LBB7_12
.LBB7_12:                               #   Parent Loop BB7_10 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	1080(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1072(%rsp)                # 8-byte Spill
	cmpq	$1, %rax
	jge	.LBB7_14
# %bb.13:                               #   in Loop: Header=BB7_12 Depth=2
	movq	1072(%rsp), %rax                # 8-byte Reload
	movq	1088(%rsp), %rcx                # 8-byte Reload
	movsd	3072(%rsp,%rcx,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 1152(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 1080(%rsp)                # 8-byte Spill
	jmp	.LBB7_12
.LBB7_14:                               #   in Loop: Header=BB7_10 Depth=1
	movq	1088(%rsp), %rax                # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 1096(%rsp)                # 8-byte Spill
	jmp	.LBB7_10
.LBB7_15:
	movl	$460864, %edi                   # imm = 0x70840
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, 1048(%rsp)                # 8-byte Spill
	addq	$63, %rax
	movq	%rax, %rcx
	andq	$63, %rcx
	subq	%rcx, %rax
	movq	%rax, 1056(%rsp)                # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1064(%rsp)                # 8-byte Spill
.LBB7_16:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_18 Depth 2
	movq	1064(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1040(%rsp)                # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_21
# %bb.17:                               #   in Loop: Header=BB7_16 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1032(%rsp)                # 8-byte Spill
	jmp	.LBB7_18
.LBB7_18:                               #   Parent Loop BB7_16 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	1032(%rsp), %rax                # 8-byte Reload
	movq	%rax, 1024(%rsp)                # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_20
# %bb.19:                               #   in Loop: Header=BB7_18 Depth=2
	movq	1024(%rsp), %rax                # 8-byte Reload
	movq	1056(%rsp), %rcx                # 8-byte Reload
	movq	1040(%rsp), %rdx                # 8-byte Reload
	movsd	3072(%rsp,%rax,8), %xmm1        # xmm1 = mem[0],zero
	movsd	1152(%rsp,%rdx,8), %xmm0        # xmm0 = mem[0],zero
	subsd	%xmm1, %xmm0
	imulq	$240, %rdx, %rdx
	addq	%rax, %rdx
	movsd	%xmm0, (%rcx,%rdx,8)
	addq	$1, %rax
	movq	%rax, 1032(%rsp)                # 8-byte Spill
	jmp	.LBB7_18
.LBB7_20:                               #   in Loop: Header=BB7_16 Depth=1
	movq	1040(%rsp), %rax                # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 1064(%rsp)                # 8-byte Spill
	jmp	.LBB7_16
.LBB7_21:
	movsd	.LCPI7_0(%rip), %xmm0           # xmm0 = [6.4E+1,0.0E+0]
	movsd	%xmm0, 5024(%rsp)
	movl	$460864, %edi                   # imm = 0x70840
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, 1000(%rsp)                # 8-byte Spill
	addq	$63, %rax
	movq	%rax, %rcx
	andq	$63, %rcx
	subq	%rcx, %rax
	movq	%rax, 1008(%rsp)                # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 1016(%rsp)                # 8-byte Spill
.LBB7_22:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_24 Depth 2
	movq	1016(%rsp), %rax                # 8-byte Reload
	movq	%rax, 992(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_27
# %bb.23:                               #   in Loop: Header=BB7_22 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 984(%rsp)                 # 8-byte Spill
	jmp	.LBB7_24
.LBB7_24:                               #   Parent Loop BB7_22 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	984(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 976(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_26
# %bb.25:                               #   in Loop: Header=BB7_24 Depth=2
	movq	976(%rsp), %rax                 # 8-byte Reload
	movq	1008(%rsp), %rcx                # 8-byte Reload
	movq	992(%rsp), %rdx                 # 8-byte Reload
	movq	1056(%rsp), %rsi                # 8-byte Reload
	imulq	$240, %rdx, %rdi
	addq	%rax, %rdi
	movsd	(%rsi,%rdi,8), %xmm0            # xmm0 = mem[0],zero
	divsd	5024(%rsp), %xmm0
	imulq	$240, %rdx, %rdx
	addq	%rax, %rdx
	movsd	%xmm0, (%rcx,%rdx,8)
	addq	$1, %rax
	movq	%rax, 984(%rsp)                 # 8-byte Spill
	jmp	.LBB7_24
.LBB7_26:                               #   in Loop: Header=BB7_22 Depth=1
	movq	992(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 1016(%rsp)                # 8-byte Spill
	jmp	.LBB7_22
.LBB7_27:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 968(%rsp)                 # 8-byte Spill
	jmp	.LBB7_28
.LBB7_28:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_30 Depth 2
	movq	968(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 960(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_33
# %bb.29:                               #   in Loop: Header=BB7_28 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 952(%rsp)                 # 8-byte Spill
	jmp	.LBB7_30
.LBB7_30:                               #   Parent Loop BB7_28 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	952(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 944(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_32
# %bb.31:                               #   in Loop: Header=BB7_30 Depth=2
	movq	944(%rsp), %rax                 # 8-byte Reload
	movq	1056(%rsp), %rcx                # 8-byte Reload
	movq	960(%rsp), %rdx                 # 8-byte Reload
	movq	1008(%rsp), %rsi                # 8-byte Reload
	imulq	$240, %rax, %rdi
	addq	%rdx, %rdi
	movsd	(%rsi,%rdi,8), %xmm0            # xmm0 = mem[0],zero
	imulq	$240, %rdx, %rdx
	addq	%rax, %rdx
	movsd	%xmm0, (%rcx,%rdx,8)
	addq	$1, %rax
	movq	%rax, 952(%rsp)                 # 8-byte Spill
	jmp	.LBB7_30
.LBB7_32:                               #   in Loop: Header=BB7_28 Depth=1
	movq	960(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 968(%rsp)                 # 8-byte Spill
	jmp	.LBB7_28
.LBB7_33:
	movl	$460864, %edi                   # imm = 0x70840
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, 920(%rsp)                 # 8-byte Spill
	addq	$63, %rax
	movq	%rax, %rcx
	andq	$63, %rcx
	subq	%rcx, %rax
	movq	%rax, 928(%rsp)                 # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 936(%rsp)                 # 8-byte Spill
.LBB7_34:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_36 Depth 2
                                        #       Child Loop BB7_38 Depth 3
	movq	936(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 912(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_42
# %bb.35:                               #   in Loop: Header=BB7_34 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 904(%rsp)                 # 8-byte Spill
	jmp	.LBB7_36
.LBB7_36:                               #   Parent Loop BB7_34 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB7_38 Depth 3
	movq	904(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 896(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_41
# %bb.37:                               #   in Loop: Header=BB7_36 Depth=2
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	xorps	%xmm0, %xmm0
	movq	%rax, 880(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 888(%rsp)                # 8-byte Spill
	jmp	.LBB7_38
.LBB7_38:                               #   Parent Loop BB7_34 Depth=1
                                        #     Parent Loop BB7_36 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	movq	880(%rsp), %rax                 # 8-byte Reload
	movsd	888(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 864(%rsp)                # 8-byte Spill
	movq	%rax, 872(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_40
# %bb.39:                               #   in Loop: Header=BB7_38 Depth=3
	movq	872(%rsp), %rax                 # 8-byte Reload
	movsd	864(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	1056(%rsp), %rcx                # 8-byte Reload
	movq	896(%rsp), %rsi                 # 8-byte Reload
	movq	1008(%rsp), %rdx                # 8-byte Reload
	movq	912(%rsp), %rdi                 # 8-byte Reload
	imulq	$240, %rdi, %rdi
	addq	%rax, %rdi
	movsd	(%rdx,%rdi,8), %xmm1            # xmm1 = mem[0],zero
	imulq	$240, %rax, %rdx
	addq	%rsi, %rdx
	mulsd	(%rcx,%rdx,8), %xmm1
	addsd	%xmm1, %xmm0
	addq	$1, %rax
	movq	%rax, 880(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 888(%rsp)                # 8-byte Spill
	jmp	.LBB7_38
.LBB7_40:                               #   in Loop: Header=BB7_36 Depth=2
	movq	896(%rsp), %rax                 # 8-byte Reload
	movq	928(%rsp), %rcx                 # 8-byte Reload
	movsd	864(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	912(%rsp), %rdx                 # 8-byte Reload
	imulq	$240, %rdx, %rdx
	addq	%rax, %rdx
	movsd	%xmm0, (%rcx,%rdx,8)
	addq	$1, %rax
	movq	%rax, 904(%rsp)                 # 8-byte Spill
	jmp	.LBB7_36
.LBB7_41:                               #   in Loop: Header=BB7_34 Depth=1
	movq	912(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 936(%rsp)                 # 8-byte Spill
	jmp	.LBB7_34
.LBB7_42:
	movq	1048(%rsp), %rdi                # 8-byte Reload
	callq	_mlir_memref_to_llvm_free
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 856(%rsp)                 # 8-byte Spill
.LBB7_43:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_45 Depth 2
	movq	856(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 848(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_48
# %bb.44:                               #   in Loop: Header=BB7_43 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movsd	.LCPI7_15(%rip), %xmm0          # xmm0 = [-Inf,0.0E+0]
	movq	%rax, 832(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 840(%rsp)                # 8-byte Spill
	jmp	.LBB7_45
.LBB7_45:                               #   Parent Loop BB7_43 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	832(%rsp), %rax                 # 8-byte Reload
	movsd	840(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 816(%rsp)                # 8-byte Spill
	movq	%rax, 824(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_47
# %bb.46:                               #   in Loop: Header=BB7_45 Depth=2
	movsd	816(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	928(%rsp), %rax                 # 8-byte Reload
	movq	824(%rsp), %rdx                 # 8-byte Reload
	movq	848(%rsp), %rcx                 # 8-byte Reload
	imulq	$240, %rcx, %rcx
	addq	%rdx, %rcx
	movsd	(%rax,%rcx,8), %xmm1            # xmm1 = mem[0],zero
	movsd	%xmm1, 800(%rsp)                # 8-byte Spill
	movq	%xmm0, %rax
	testq	%rax, %rax
	movsd	%xmm0, 808(%rsp)                # 8-byte Spill
	js	.LBB7_119
# %bb.118:                              #   in Loop: Header=BB7_45 Depth=2
	movsd	800(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 808(%rsp)                # 8-byte Spill
.LBB7_119:                              #   in Loop: Header=BB7_45 Depth=2
	movsd	800(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	808(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movsd	%xmm1, 744(%rsp)                # 8-byte Spill
	movaps	%xmm1, %xmm2
	cmpunordsd	%xmm1, %xmm1
	movaps	%xmm1, 752(%rsp)                # 16-byte Spill
	pand	%xmm2, %xmm1
	movaps	%xmm1, 768(%rsp)                # 16-byte Spill
	movsd	%xmm0, 792(%rsp)                # 8-byte Spill
	js	.LBB7_121
# %bb.120:                              #   in Loop: Header=BB7_45 Depth=2
	movsd	816(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 792(%rsp)                # 8-byte Spill
.LBB7_121:                              #   in Loop: Header=BB7_45 Depth=2
	movq	824(%rsp), %rax                 # 8-byte Reload
	movaps	768(%rsp), %xmm1                # 16-byte Reload
	movaps	752(%rsp), %xmm0                # 16-byte Reload
	movsd	744(%rsp), %xmm2                # 8-byte Reload
                                        # xmm2 = mem[0],zero
	movsd	792(%rsp), %xmm3                # 8-byte Reload
                                        # xmm3 = mem[0],zero
	maxsd	%xmm3, %xmm2
	pandn	%xmm2, %xmm0
	por	%xmm1, %xmm0
	addq	$1, %rax
	movq	%rax, 832(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 840(%rsp)                # 8-byte Spill
	jmp	.LBB7_45
.LBB7_47:                               #   in Loop: Header=BB7_43 Depth=1
	movq	848(%rsp), %rax                 # 8-byte Reload
	movsd	816(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 3072(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 856(%rsp)                 # 8-byte Spill
	jmp	.LBB7_43
.LBB7_48:
	leaq	toy.text(%rip), %rdi
	leaq	3072(%rsp), %rsi
	leaq	toy.shape(%rip), %rdx
	movl	$1, %ecx
	callq	toy_rt_save@PLT
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 736(%rsp)                 # 8-byte Spill
.LBB7_49:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_51 Depth 2
	movq	736(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 728(%rsp)                 # 8-byte Spill
	cmpq	$1, %rax
	jge	.LBB7_54
# %bb.50:                               #   in Loop: Header=BB7_49 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movsd	.LCPI7_13(%rip), %xmm0          # xmm0 = [+Inf,0.0E+0]
	movq	%rax, 712(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 720(%rsp)                # 8-byte Spill
	jmp	.LBB7_51
.LBB7_51:                               #   Parent Loop BB7_49 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	712(%rsp), %rax                 # 8-byte Reload
	movsd	720(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 696(%rsp)                # 8-byte Spill
	movq	%rax, 704(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_53
# %bb.52:                               #   in Loop: Header=BB7_51 Depth=2
	movsd	696(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movq	704(%rsp), %rax                 # 8-byte Reload
	movsd	3072(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 680(%rsp)                # 8-byte Spill
	movq	%xmm1, %rax
	testq	%rax, %rax
	movsd	%xmm0, 688(%rsp)                # 8-byte Spill
	js	.LBB7_123
# %bb.122:                              #   in Loop: Header=BB7_51 Depth=2
	movsd	696(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 688(%rsp)                # 8-byte Spill
.LBB7_123:                              #   in Loop: Header=BB7_51 Depth=2
	movsd	696(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	688(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movsd	%xmm1, 632(%rsp)                # 8-byte Spill
	movaps	%xmm1, %xmm2
	cmpunordsd	%xmm1, %xmm1
	movaps	%xmm1, 640(%rsp)                # 16-byte Spill
	pand	%xmm2, %xmm1
	movaps	%xmm1, 656(%rsp)                # 16-byte Spill
	movsd	%xmm0, 672(%rsp)                # 8-byte Spill
	js	.LBB7_125
# %bb.124:                              #   in Loop: Header=BB7_51 Depth=2
	movsd	680(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 672(%rsp)                # 8-byte Spill
.LBB7_125:                              #   in Loop: Header=BB7_51 Depth=2
	movq	704(%rsp), %rax                 # 8-byte Reload
	movaps	656(%rsp), %xmm1                # 16-byte Reload
	movaps	640(%rsp), %xmm0                # 16-byte Reload
	movsd	632(%rsp), %xmm2                # 8-byte Reload
                                        # xmm2 = mem[0],zero
	movsd	672(%rsp), %xmm3                # 8-byte Reload
                                        # xmm3 = mem[0],zero
	minsd	%xmm3, %xmm2
	pandn	%xmm2, %xmm0
	por	%xmm1, %xmm0
	addq	$1, %rax
	movq	%rax, 712(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 720(%rsp)                # 8-byte Spill
	jmp	.LBB7_51
.LBB7_53:                               #   in Loop: Header=BB7_49 Depth=1
	movq	728(%rsp), %rax                 # 8-byte Reload
	movsd	696(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 5024(%rsp)
	addq	$1, %rax
	movq	%rax, 736(%rsp)                 # 8-byte Spill
	jmp	.LBB7_49
.LBB7_54:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 624(%rsp)                 # 8-byte Spill
	jmp	.LBB7_55
.LBB7_55:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_57 Depth 2
	movq	624(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 616(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_60
# %bb.56:                               #   in Loop: Header=BB7_55 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 608(%rsp)                 # 8-byte Spill
	jmp	.LBB7_57
.LBB7_57:                               #   Parent Loop BB7_55 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	608(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 600(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_59
# %bb.58:                               #   in Loop: Header=BB7_57 Depth=2
	movq	600(%rsp), %rax                 # 8-byte Reload
	movq	928(%rsp), %rcx                 # 8-byte Reload
	movq	616(%rsp), %rdx                 # 8-byte Reload
	movq	1008(%rsp), %rsi                # 8-byte Reload
	imulq	$240, %rdx, %rdi
	addq	%rax, %rdi
	movsd	(%rsi,%rdi,8), %xmm0            # xmm0 = mem[0],zero
	mulsd	%xmm0, %xmm0
	imulq	$240, %rdx, %rdx
	addq	%rax, %rdx
	movsd	%xmm0, (%rcx,%rdx,8)
	addq	$1, %rax
	movq	%rax, 608(%rsp)                 # 8-byte Spill
	jmp	.LBB7_57
.LBB7_59:                               #   in Loop: Header=BB7_55 Depth=1
	movq	616(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 624(%rsp)                 # 8-byte Spill
	jmp	.LBB7_55
.LBB7_60:
	movq	1000(%rsp), %rdi                # 8-byte Reload
	callq	_mlir_memref_to_llvm_free
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 592(%rsp)                 # 8-byte Spill
.LBB7_61:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_63 Depth 2
                                        #       Child Loop BB7_65 Depth 3
	movq	592(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 584(%rsp)                 # 8-byte Spill
	cmpq	$1, %rax
	jge	.LBB7_69
# %bb.62:                               #   in Loop: Header=BB7_61 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	xorps	%xmm0, %xmm0
	movq	%rax, 568(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 576(%rsp)                # 8-byte Spill
	jmp	.LBB7_63
.LBB7_63:                               #   Parent Loop BB7_61 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB7_65 Depth 3
	movq	568(%rsp), %rax                 # 8-byte Reload
	movsd	576(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 552(%rsp)                # 8-byte Spill
	movq	%rax, 560(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_68
# %bb.64:                               #   in Loop: Header=BB7_63 Depth=2
	movsd	552(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 536(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 544(%rsp)                # 8-byte Spill
	jmp	.LBB7_65
.LBB7_65:                               #   Parent Loop BB7_61 Depth=1
                                        #     Parent Loop BB7_63 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	movq	536(%rsp), %rax                 # 8-byte Reload
	movsd	544(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 520(%rsp)                # 8-byte Spill
	movq	%rax, 528(%rsp)                 # 8-byte Spill
	cmpq	$240, %rax
	jge	.LBB7_67
# %bb.66:                               #   in Loop: Header=BB7_65 Depth=3
	movq	528(%rsp), %rax                 # 8-byte Reload
	movq	928(%rsp), %rcx                 # 8-byte Reload
	movsd	520(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	560(%rsp), %rdx                 # 8-byte Reload
	imulq	$240, %rdx, %rdx
	addq	%rax, %rdx
	addsd	(%rcx,%rdx,8), %xmm0
	addq	$1, %rax
	movq	%rax, 536(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 544(%rsp)                # 8-byte Spill
	jmp	.LBB7_65
.LBB7_67:                               #   in Loop: Header=BB7_63 Depth=2
	movsd	520(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	560(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 568(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 576(%rsp)                # 8-byte Spill
	jmp	.LBB7_63
.LBB7_68:                               #   in Loop: Header=BB7_61 Depth=1
	movq	584(%rsp), %rax                 # 8-byte Reload
	movsd	552(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 5032(%rsp)
	addq	$1, %rax
	movq	%rax, 592(%rsp)                 # 8-byte Spill
	jmp	.LBB7_61
.LBB7_69:
	movq	920(%rsp), %rdi                 # 8-byte Reload
	callq	_mlir_memref_to_llvm_free
	movsd	5024(%rsp), %xmm0               # xmm0 = mem[0],zero
	addsd	5032(%rsp), %xmm0
	movsd	%xmm0, 5032(%rsp)
	leaq	5032(%rsp), %rdi
	callq	toy.print.f64
	movsd	.LCPI7_3(%rip), %xmm0           # xmm0 = [5.0E-1,0.0E+0]
	movsd	%xmm0, 5040(%rsp)
	movsd	.LCPI7_2(%rip), %xmm0           # xmm0 = [-1.0E+0,0.0E+0]
	movsd	%xmm0, 5048(%rsp)
	movsd	.LCPI7_1(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 5056(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 512(%rsp)                 # 8-byte Spill
.LBB7_70:                               # =>This Inner Loop Header: Depth=1
	movq	512(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 504(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_72
# %bb.71:                               #   in Loop: Header=BB7_70 Depth=1
	movq	504(%rsp), %rax                 # 8-byte Reload
	movsd	5040(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 5064(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 512(%rsp)                 # 8-byte Spill
	jmp	.LBB7_70
.LBB7_72:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 496(%rsp)                 # 8-byte Spill
	jmp	.LBB7_73
.LBB7_73:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_75 Depth 2
                                        #     Child Loop BB7_78 Depth 2
                                        #     Child Loop BB7_81 Depth 2
                                        #     Child Loop BB7_84 Depth 2
                                        #     Child Loop BB7_87 Depth 2
                                        #     Child Loop BB7_90 Depth 2
                                        #     Child Loop BB7_93 Depth 2
                                        #     Child Loop BB7_96 Depth 2
	movq	496(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 488(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_99
# %bb.74:                               #   in Loop: Header=BB7_73 Depth=1
	movq	488(%rsp), %rax                 # 8-byte Reload
	cvtsi2sd	%rax, %xmm0
	movsd	%xmm0, 5032(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 480(%rsp)                 # 8-byte Spill
.LBB7_75:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	480(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 472(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_77
# %bb.76:                               #   in Loop: Header=BB7_75 Depth=2
	movq	472(%rsp), %rax                 # 8-byte Reload
	movsd	5064(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	callq	tanh@PLT
	movq	472(%rsp), %rax                 # 8-byte Reload
	movsd	%xmm0, 5040(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 480(%rsp)                 # 8-byte Spill
	jmp	.LBB7_75
.LBB7_77:                               #   in Loop: Header=BB7_73 Depth=1
	movsd	.LCPI7_3(%rip), %xmm0           # xmm0 = [5.0E-1,0.0E+0]
	movsd	%xmm0, 5024(%rsp)
	movsd	5024(%rsp), %xmm0               # xmm0 = mem[0],zero
	movq	%xmm0, %rax
	movabsq	$-9223372036854775808, %rcx     # imm = 0x8000000000000000
	xorq	%rcx, %rax
	movq	%rax, %xmm0
	movsd	%xmm0, 5024(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 464(%rsp)                 # 8-byte Spill
.LBB7_78:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	464(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 456(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_80
# %bb.79:                               #   in Loop: Header=BB7_78 Depth=2
	movq	456(%rsp), %rax                 # 8-byte Reload
	movsd	5040(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 432(%rsp)                # 8-byte Spill
	movsd	5024(%rsp), %xmm1               # xmm1 = mem[0],zero
	movsd	%xmm1, 440(%rsp)                # 8-byte Spill
	movq	%xmm0, %rax
	testq	%rax, %rax
	movsd	%xmm0, 448(%rsp)                # 8-byte Spill
	js	.LBB7_127
# %bb.126:                              #   in Loop: Header=BB7_78 Depth=2
	movsd	440(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 448(%rsp)                # 8-byte Spill
.LBB7_127:                              #   in Loop: Header=BB7_78 Depth=2
	movsd	440(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	448(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movsd	%xmm1, 376(%rsp)                # 8-byte Spill
	movaps	%xmm1, %xmm2
	cmpunordsd	%xmm1, %xmm1
	movaps	%xmm1, 384(%rsp)                # 16-byte Spill
	pand	%xmm2, %xmm1
	movaps	%xmm1, 400(%rsp)                # 16-byte Spill
	movsd	%xmm0, 424(%rsp)                # 8-byte Spill
	js	.LBB7_129
# %bb.128:                              #   in Loop: Header=BB7_78 Depth=2
	movsd	432(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 424(%rsp)                # 8-byte Spill
.LBB7_129:                              #   in Loop: Header=BB7_78 Depth=2
	movq	456(%rsp), %rax                 # 8-byte Reload
	movaps	400(%rsp), %xmm1                # 16-byte Reload
	movaps	384(%rsp), %xmm0                # 16-byte Reload
	movsd	376(%rsp), %xmm2                # 8-byte Reload
                                        # xmm2 = mem[0],zero
	movsd	424(%rsp), %xmm3                # 8-byte Reload
                                        # xmm3 = mem[0],zero
	maxsd	%xmm3, %xmm2
	pandn	%xmm2, %xmm0
	por	%xmm1, %xmm0
	movsd	%xmm0, 5088(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 464(%rsp)                 # 8-byte Spill
	jmp	.LBB7_78
.LBB7_80:                               #   in Loop: Header=BB7_73 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 368(%rsp)                 # 8-byte Spill
	jmp	.LBB7_81
.LBB7_81:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	368(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 360(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_83
# %bb.82:                               #   in Loop: Header=BB7_81 Depth=2
	movq	360(%rsp), %rax                 # 8-byte Reload
	movsd	5064(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movaps	.LCPI7_14(%rip), %xmm1          # xmm1 = [NaN,NaN]
	pand	%xmm1, %xmm0
	movsd	%xmm0, 5040(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 368(%rsp)                 # 8-byte Spill
	jmp	.LBB7_81
.LBB7_83:                               #   in Loop: Header=BB7_73 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 352(%rsp)                 # 8-byte Spill
	jmp	.LBB7_84
.LBB7_84:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	352(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 344(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_86
# %bb.85:                               #   in Loop: Header=BB7_84 Depth=2
	movq	344(%rsp), %rax                 # 8-byte Reload
	movsd	5040(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movq	%xmm0, %rcx
	movabsq	$-9223372036854775808, %rdx     # imm = 0x8000000000000000
	xorq	%rdx, %rcx
	movq	%rcx, %xmm0
	movsd	%xmm0, 5112(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 352(%rsp)                 # 8-byte Spill
	jmp	.LBB7_84
.LBB7_86:                               #   in Loop: Header=BB7_73 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 336(%rsp)                 # 8-byte Spill
	jmp	.LBB7_87
.LBB7_87:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	336(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 328(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_89
# %bb.88:                               #   in Loop: Header=BB7_87 Depth=2
	movq	328(%rsp), %rax                 # 8-byte Reload
	movsd	5112(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	callq	exp@PLT
	movq	328(%rsp), %rax                 # 8-byte Reload
	movsd	%xmm0, 5040(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 336(%rsp)                 # 8-byte Spill
	jmp	.LBB7_87
.LBB7_89:                               #   in Loop: Header=BB7_73 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 320(%rsp)                 # 8-byte Spill
	jmp	.LBB7_90
.LBB7_90:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	320(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 312(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_92
# %bb.91:                               #   in Loop: Header=BB7_90 Depth=2
	movq	312(%rsp), %rax                 # 8-byte Reload
	movsd	5088(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	addsd	5040(%rsp,%rax,8), %xmm0
	movsd	%xmm0, 5112(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 320(%rsp)                 # 8-byte Spill
	jmp	.LBB7_90
.LBB7_92:                               #   in Loop: Header=BB7_73 Depth=1
	movsd	.LCPI7_1(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 5024(%rsp)
	movsd	5032(%rsp), %xmm0               # xmm0 = mem[0],zero
	addsd	5024(%rsp), %xmm0
	movsd	%xmm0, 5024(%rsp)
	movsd	5024(%rsp), %xmm0               # xmm0 = mem[0],zero
	sqrtsd	%xmm0, %xmm0
	movsd	%xmm0, 5024(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 304(%rsp)                 # 8-byte Spill
.LBB7_93:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	304(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 296(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_95
# %bb.94:                               #   in Loop: Header=BB7_93 Depth=2
	movq	296(%rsp), %rax                 # 8-byte Reload
	movsd	5112(%rsp,%rax,8), %xmm1        # xmm1 = mem[0],zero
	movsd	%xmm1, 272(%rsp)                # 8-byte Spill
	movsd	5024(%rsp), %xmm0               # xmm0 = mem[0],zero
	movsd	%xmm0, 280(%rsp)                # 8-byte Spill
	movq	%xmm1, %rax
	testq	%rax, %rax
	movsd	%xmm0, 288(%rsp)                # 8-byte Spill
	js	.LBB7_131
# %bb.130:                              #   in Loop: Header=BB7_93 Depth=2
	movsd	272(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 288(%rsp)                # 8-byte Spill
.LBB7_131:                              #   in Loop: Header=BB7_93 Depth=2
	movsd	272(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	288(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movsd	%xmm1, 216(%rsp)                # 8-byte Spill
	movaps	%xmm1, %xmm2
	cmpunordsd	%xmm1, %xmm1
	movaps	%xmm1, 224(%rsp)                # 16-byte Spill
	pand	%xmm2, %xmm1
	movaps	%xmm1, 240(%rsp)                # 16-byte Spill
	movsd	%xmm0, 264(%rsp)                # 8-byte Spill
	js	.LBB7_133
# %bb.132:                              #   in Loop: Header=BB7_93 Depth=2
	movsd	280(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 264(%rsp)                # 8-byte Spill
.LBB7_133:                              #   in Loop: Header=BB7_93 Depth=2
	movq	296(%rsp), %rax                 # 8-byte Reload
	movaps	240(%rsp), %xmm1                # 16-byte Reload
	movaps	224(%rsp), %xmm0                # 16-byte Reload
	movsd	216(%rsp), %xmm2                # 8-byte Reload
                                        # xmm2 = mem[0],zero
	movsd	264(%rsp), %xmm3                # 8-byte Reload
                                        # xmm3 = mem[0],zero
	minsd	%xmm3, %xmm2
	pandn	%xmm2, %xmm0
	por	%xmm1, %xmm0
	movsd	%xmm0, 5088(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 304(%rsp)                 # 8-byte Spill
	jmp	.LBB7_93
.LBB7_95:                               #   in Loop: Header=BB7_73 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 208(%rsp)                 # 8-byte Spill
	jmp	.LBB7_96
.LBB7_96:                               #   Parent Loop BB7_73 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	208(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 200(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_98
# %bb.97:                               #   in Loop: Header=BB7_96 Depth=2
	movq	200(%rsp), %rax                 # 8-byte Reload
	movsd	5088(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 5064(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 208(%rsp)                 # 8-byte Spill
	jmp	.LBB7_96
.LBB7_98:                               #   in Loop: Header=BB7_73 Depth=1
	movq	488(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 496(%rsp)                 # 8-byte Spill
	jmp	.LBB7_73
.LBB7_99:
	movsd	.LCPI7_4(%rip), %xmm0           # xmm0 = [1.0E+0,0.0E+0]
	movsd	%xmm0, 5024(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 192(%rsp)                 # 8-byte Spill
.LBB7_100:                              # =>This Inner Loop Header: Depth=1
	movq	192(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 184(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_102
# %bb.101:                              #   in Loop: Header=BB7_100 Depth=1
	movq	184(%rsp), %rax                 # 8-byte Reload
	movsd	5064(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	addsd	5024(%rsp), %xmm0
	movsd	%xmm0, 5088(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 192(%rsp)                 # 8-byte Spill
	jmp	.LBB7_100
.LBB7_102:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 176(%rsp)                 # 8-byte Spill
	jmp	.LBB7_103
.LBB7_103:                              # =>This Inner Loop Header: Depth=1
	movq	176(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 168(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB7_105
# %bb.104:                              #   in Loop: Header=BB7_103 Depth=1
	movq	168(%rsp), %rax                 # 8-byte Reload
	movsd	5088(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	callq	log@PLT
	movq	168(%rsp), %rax                 # 8-byte Reload
	movsd	%xmm0, 5064(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 176(%rsp)                 # 8-byte Spill
	jmp	.LBB7_103
.LBB7_105:
	leaq	5064(%rsp), %rdi
	callq	toy.print.3xf64
	movsd	.LCPI7_10(%rip), %xmm0          # xmm0 = [3.0E+0,0.0E+0]
	movsd	%xmm0, 5024(%rsp)
	movsd	.LCPI7_12(%rip), %xmm0          # xmm0 = [4.0E+0,0.0E+0]
	movsd	%xmm0, 5032(%rsp)
	movsd	5024(%rsp), %xmm0               # xmm0 = mem[0],zero
	movsd	5032(%rsp), %xmm1               # xmm1 = mem[0],zero
	callq	hypot@PLT
	movsd	%xmm0, 5032(%rsp)
	leaq	toy.text.2(%rip), %rdi
	leaq	5032(%rsp), %rsi
	leaq	toy.shape.1(%rip), %rdx
	xorl	%eax, %eax
	movl	%eax, %ecx
	callq	toy_rt_save@PLT
	movsd	.LCPI7_4(%rip), %xmm0           # xmm0 = [1.0E+0,0.0E+0]
	movsd	%xmm0, 5136(%rsp)
	movsd	.LCPI7_11(%rip), %xmm0          # xmm0 = [-2.0E+0,0.0E+0]
	movsd	%xmm0, 5144(%rsp)
	movsd	.LCPI7_10(%rip), %xmm0          # xmm0 = [3.0E+0,0.0E+0]
	movsd	%xmm0, 5152(%rsp)
	movsd	.LCPI7_9(%rip), %xmm0           # xmm0 = [2.5E-1,0.0E+0]
	movsd	%xmm0, 5160(%rsp)
	movsd	.LCPI7_8(%rip), %xmm0           # xmm0 = [5.0E+0,0.0E+0]
	movsd	%xmm0, 5168(%rsp)
	movsd	.LCPI7_7(%rip), %xmm0           # xmm0 = [6.0E+0,0.0E+0]
	movsd	%xmm0, 5176(%rsp)
	movsd	.LCPI7_6(%rip), %xmm0           # xmm0 = [7.0E+0,0.0E+0]
	movsd	%xmm0, 5184(%rsp)
	movsd	.LCPI7_5(%rip), %xmm0           # xmm0 = [1.0000000000000001E+300,0.0E+0]
	movsd	%xmm0, 5192(%rsp)
	leaq	toy.text.3(%rip), %rdi
	leaq	5136(%rsp), %rsi
	leaq	toy.shape.3(%rip), %rdx
	movl	$3, %ecx
	callq	toy_rt_save@PLT
	leaq	toy.text.3(%rip), %rdi
	leaq	5136(%rsp), %rsi
	leaq	toy.shape.3(%rip), %rdx
	movl	$3, %ecx
	callq	toy_rt_load@PLT
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 160(%rsp)                 # 8-byte Spill
.LBB7_106:                              # =>This Loop Header: Depth=1
                                        #     Child Loop BB7_108 Depth 2
                                        #       Child Loop BB7_110 Depth 3
	movq	160(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 152(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB7_114
# %bb.107:                              #   in Loop: Header=BB7_106 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 144(%rsp)                 # 8-byte Spill
	jmp	.LBB7_108
.LBB7_108:                              #   Parent Loop BB7_106 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB7_110 Depth 3
	movq	144(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 136(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB7_113
# %bb.109:                              #   in Loop: Header=BB7_108 Depth=2
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movsd	.LCPI7_13(%rip), %xmm0          # xmm0 = [+Inf,0.0E+0]
	movq	%rax, 120(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 128(%rsp)                # 8-byte Spill
	jmp	.LBB7_110
.LBB7_110:                              #   Parent Loop BB7_106 Depth=1
                                        #     Parent Loop BB7_108 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	movq	120(%rsp), %rax                 # 8-byte Reload
	movsd	128(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 104(%rsp)                # 8-byte Spill
	movq	%rax, 112(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB7_112
# %bb.111:                              #   in Loop: Header=BB7_110 Depth=3
	movsd	104(%rsp), %xmm1                # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movq	136(%rsp), %rcx                 # 8-byte Reload
	movq	152(%rsp), %rdx                 # 8-byte Reload
	movq	112(%rsp), %rax                 # 8-byte Reload
	shlq	$2, %rax
	shlq	%rdx
	addq	%rdx, %rax
	addq	%rcx, %rax
	movsd	5136(%rsp,%rax,8), %xmm0        # xmm0 = mem[0],zero
	movsd	%xmm0, 88(%rsp)                 # 8-byte Spill
	movq	%xmm1, %rax
	testq	%rax, %rax
	movsd	%xmm0, 96(%rsp)                 # 8-byte Spill
	js	.LBB7_135
# %bb.134:                              #   in Loop: Header=BB7_110 Depth=3
	movsd	104(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 96(%rsp)                 # 8-byte Spill
.LBB7_135:                              #   in Loop: Header=BB7_110 Depth=3
	movsd	104(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	96(%rsp), %xmm1                 # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movsd	%xmm1, 40(%rsp)                 # 8-byte Spill
	movaps	%xmm1, %xmm2
	cmpunordsd	%xmm1, %xmm1
	movaps	%xmm1, 48(%rsp)                 # 16-byte Spill
	pand	%xmm2, %xmm1
	movaps	%xmm1, 64(%rsp)                 # 16-byte Spill
	movsd	%xmm0, 80(%rsp)                 # 8-byte Spill
	js	.LBB7_137
# %bb.136:                              #   in Loop: Header=BB7_110 Depth=3
	movsd	88(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 80(%rsp)                 # 8-byte Spill
.LBB7_137:                              #   in Loop: Header=BB7_110 Depth=3
	movq	112(%rsp), %rax                 # 8-byte Reload
	movaps	64(%rsp), %xmm1                 # 16-byte Reload
	movaps	48(%rsp), %xmm0                 # 16-byte Reload
	movsd	40(%rsp), %xmm2                 # 8-byte Reload
                                        # xmm2 = mem[0],zero
	movsd	80(%rsp), %xmm3                 # 8-byte Reload
                                        # xmm3 = mem[0],zero
	minsd	%xmm3, %xmm2
	pandn	%xmm2, %xmm0
	por	%xmm1, %xmm0
	addq	$1, %rax
	movq	%rax, 120(%rsp)                 # 8-byte Spill
	movsd	%xmm0, 128(%rsp)                # 8-byte Spill
	jmp	.LBB7_110
.LBB7_112:                              #   in Loop: Header=BB7_108 Depth=2
	movq	136(%rsp), %rax                 # 8-byte Reload
	movsd	104(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	152(%rsp), %rcx                 # 8-byte Reload
	shlq	%rcx
	addq	%rax, %rcx
	movsd	%xmm0, 5200(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 144(%rsp)                 # 8-byte Spill
	jmp	.LBB7_108
.LBB7_113:                              #   in Loop: Header=BB7_106 Depth=1
	movq	152(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 160(%rsp)                 # 8-byte Spill
	jmp	.LBB7_106
.LBB7_114:
	leaq	5200(%rsp), %rdi
	callq	toy.print.2x2xf64
	movl	$524352, %edi                   # imm = 0x80040
	callq	_mlir_memref_to_llvm_alloc
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	addq	$63, %rax
	movq	%rax, %rcx
	andq	$63, %rcx
	subq	%rcx, %rax
	movq	%rax, 24(%rsp)                  # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
.LBB7_115:                              # =>This Inner Loop Header: Depth=1
	movq	32(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 8(%rsp)                   # 8-byte Spill
	cmpq	$65536, %rax                    # imm = 0x10000
	jge	.LBB7_117
# %bb.116:                              #   in Loop: Header=BB7_115 Depth=1
	movq	8(%rsp), %rax                   # 8-byte Reload
	movq	24(%rsp), %rcx                  # 8-byte Reload
	cvtsi2sd	%rax, %xmm0
	movsd	%xmm0, (%rcx,%rax,8)
	addq	$1, %rax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
	jmp	.LBB7_115
.LBB7_117:
	movq	24(%rsp), %rdi                  # 8-byte Reload
	callq	toy.print.65536xf64
	movq	16(%rsp), %rdi                  # 8-byte Reload
	callq	_mlir_memref_to_llvm_free
	movq	stdout@GOTPCREL(%rip), %rax
	movq	(%rax), %rdi
	callq	fflush@PLT
	callq	toy.check_output
	xorl	%eax, %eax
	movq	%rbp, %rsp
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
