	.file	"library.toy"
	.text
	.globl	total                           # -- Begin function total
	.p2align	4
	.type	total,@function
total:                                  # @total
	.cfi_startproc
# %bb.0:
	movq	%rdi, -24(%rsp)                 # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -16(%rsp)                 # 8-byte Spill
.LBB0_1:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB0_3 Depth 2
                                        #       Child Loop BB0_5 Depth 3
	movq	-16(%rsp), %rax                 # 8-byte Reload
	movq	%rax, -32(%rsp)                 # 8-byte Spill
	cmpq	$1, %rax
	jge	.LBB0_9
# %bb.2:                                #   in Loop: Header=BB0_1 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	xorps	%xmm0, %xmm0
	movq	%rax, -48(%rsp)                 # 8-byte Spill
	movsd	%xmm0, -40(%rsp)                # 8-byte Spill
	jmp	.LBB0_3
.LBB0_3:                                #   Parent Loop BB0_1 Depth=1
                                        # =>  This Loop Header: Depth=2
                                        #       Child Loop BB0_5 Depth 3
	movq	-48(%rsp), %rax                 # 8-byte Reload
	movsd	-40(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, -64(%rsp)                # 8-byte Spill
	movq	%rax, -56(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB0_8
# %bb.4:                                #   in Loop: Header=BB0_3 Depth=2
	movsd	-64(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -80(%rsp)                 # 8-byte Spill
	movsd	%xmm0, -72(%rsp)                # 8-byte Spill
	jmp	.LBB0_5
.LBB0_5:                                #   Parent Loop BB0_1 Depth=1
                                        #     Parent Loop BB0_3 Depth=2
                                        # =>    This Inner Loop Header: Depth=3
	movq	-80(%rsp), %rax                 # 8-byte Reload
	movsd	-72(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, -96(%rsp)                # 8-byte Spill
	movq	%rax, -88(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB0_7
# %bb.6:                                #   in Loop: Header=BB0_5 Depth=3
	movq	-88(%rsp), %rax                 # 8-byte Reload
	movq	-24(%rsp), %rcx                 # 8-byte Reload
	movsd	-96(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	-56(%rsp), %rdx                 # 8-byte Reload
	imulq	$3, %rdx, %rdx
	addq	%rax, %rdx
	addsd	(%rcx,%rdx,8), %xmm0
	addq	$1, %rax
	movq	%rax, -80(%rsp)                 # 8-byte Spill
	movsd	%xmm0, -72(%rsp)                # 8-byte Spill
	jmp	.LBB0_5
.LBB0_7:                                #   in Loop: Header=BB0_3 Depth=2
	movsd	-96(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	-56(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, -48(%rsp)                 # 8-byte Spill
	movsd	%xmm0, -40(%rsp)                # 8-byte Spill
	jmp	.LBB0_3
.LBB0_8:                                #   in Loop: Header=BB0_1 Depth=1
	movq	-32(%rsp), %rax                 # 8-byte Reload
	movsd	-64(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, -8(%rsp)
	addq	$1, %rax
	movq	%rax, -16(%rsp)                 # 8-byte Spill
	jmp	.LBB0_1
.LBB0_9:
	movsd	-8(%rsp), %xmm0                 # xmm0 = mem[0],zero
	retq
.Lfunc_end0:
	.size	total, .Lfunc_end0-total
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function scaled
.LCPI1_0:
	.quad	0x4000000000000000              # double 2
	.text
	.globl	scaled
	.p2align	4
	.type	scaled,@function
scaled:                                 # @scaled
	.cfi_startproc
# %bb.0:
	subq	$208, %rsp
	.cfi_def_cfa_offset 216
	movq	%rdi, 24(%rsp)                  # 8-byte Spill
	movq	%rsi, 32(%rsp)                  # 8-byte Spill
	movsd	%xmm0, 48(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 40(%rsp)                  # 8-byte Spill
.LBB1_1:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB1_3 Depth 2
	movq	40(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB1_6
# %bb.2:                                #   in Loop: Header=BB1_1 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	xorps	%xmm0, %xmm0
	movq	%rax, (%rsp)                    # 8-byte Spill
	movsd	%xmm0, 8(%rsp)                  # 8-byte Spill
	jmp	.LBB1_3
.LBB1_3:                                #   Parent Loop BB1_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	(%rsp), %rax                    # 8-byte Reload
	movsd	8(%rsp), %xmm0                  # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, -16(%rsp)                # 8-byte Spill
	movq	%rax, -8(%rsp)                  # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB1_5
# %bb.4:                                #   in Loop: Header=BB1_3 Depth=2
	movq	-8(%rsp), %rax                  # 8-byte Reload
	movq	24(%rsp), %rcx                  # 8-byte Reload
	movsd	-16(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	16(%rsp), %rsi                  # 8-byte Reload
	imulq	$3, %rax, %rdx
	addq	%rsi, %rdx
	addsd	(%rcx,%rdx,8), %xmm0
	addq	$1, %rax
	movq	%rax, (%rsp)                    # 8-byte Spill
	movsd	%xmm0, 8(%rsp)                  # 8-byte Spill
	jmp	.LBB1_3
.LBB1_5:                                #   in Loop: Header=BB1_1 Depth=1
	movq	16(%rsp), %rax                  # 8-byte Reload
	movsd	-16(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 56(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 40(%rsp)                  # 8-byte Spill
	jmp	.LBB1_1
.LBB1_6:
	movsd	.LCPI1_0(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 80(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -24(%rsp)                 # 8-byte Spill
.LBB1_7:                                # =>This Inner Loop Header: Depth=1
	movq	-24(%rsp), %rax                 # 8-byte Reload
	movq	%rax, -32(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB1_9
# %bb.8:                                #   in Loop: Header=BB1_7 Depth=1
	movq	-32(%rsp), %rax                 # 8-byte Reload
	movsd	56(%rsp,%rax,8), %xmm0          # xmm0 = mem[0],zero
	divsd	80(%rsp), %xmm0
	movsd	%xmm0, 88(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, -24(%rsp)                 # 8-byte Spill
	jmp	.LBB1_7
.LBB1_9:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -40(%rsp)                 # 8-byte Spill
	jmp	.LBB1_10
.LBB1_10:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB1_12 Depth 2
	movq	-40(%rsp), %rax                 # 8-byte Reload
	movq	%rax, -48(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB1_15
# %bb.11:                               #   in Loop: Header=BB1_10 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -56(%rsp)                 # 8-byte Spill
	jmp	.LBB1_12
.LBB1_12:                               #   Parent Loop BB1_10 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	-56(%rsp), %rax                 # 8-byte Reload
	movq	%rax, -64(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB1_14
# %bb.13:                               #   in Loop: Header=BB1_12 Depth=2
	movq	-64(%rsp), %rax                 # 8-byte Reload
	movq	-48(%rsp), %rcx                 # 8-byte Reload
	movq	24(%rsp), %rdx                  # 8-byte Reload
	imulq	$3, %rcx, %rsi
	addq	%rax, %rsi
	movsd	(%rdx,%rsi,8), %xmm0            # xmm0 = mem[0],zero
	subsd	88(%rsp,%rax,8), %xmm0
	imulq	$3, %rcx, %rcx
	addq	%rax, %rcx
	movsd	%xmm0, 112(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, -56(%rsp)                 # 8-byte Spill
	jmp	.LBB1_12
.LBB1_14:                               #   in Loop: Header=BB1_10 Depth=1
	movq	-48(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, -40(%rsp)                 # 8-byte Spill
	jmp	.LBB1_10
.LBB1_15:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -72(%rsp)                 # 8-byte Spill
	jmp	.LBB1_16
.LBB1_16:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB1_18 Depth 2
	movq	-72(%rsp), %rax                 # 8-byte Reload
	movq	%rax, -80(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB1_21
# %bb.17:                               #   in Loop: Header=BB1_16 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -88(%rsp)                 # 8-byte Spill
	jmp	.LBB1_18
.LBB1_18:                               #   Parent Loop BB1_16 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	-88(%rsp), %rax                 # 8-byte Reload
	movq	%rax, -96(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB1_20
# %bb.19:                               #   in Loop: Header=BB1_18 Depth=2
	movq	-96(%rsp), %rax                 # 8-byte Reload
	movq	-80(%rsp), %rcx                 # 8-byte Reload
	movsd	48(%rsp), %xmm0                 # xmm0 = mem[0],zero
	imulq	$3, %rcx, %rdx
	addq	%rax, %rdx
	mulsd	112(%rsp,%rdx,8), %xmm0
	imulq	$3, %rcx, %rcx
	addq	%rax, %rcx
	movsd	%xmm0, 160(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, -88(%rsp)                 # 8-byte Spill
	jmp	.LBB1_18
.LBB1_20:                               #   in Loop: Header=BB1_16 Depth=1
	movq	-80(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, -72(%rsp)                 # 8-byte Spill
	jmp	.LBB1_16
.LBB1_21:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -104(%rsp)                # 8-byte Spill
	jmp	.LBB1_22
.LBB1_22:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB1_24 Depth 2
	movq	-104(%rsp), %rax                # 8-byte Reload
	movq	%rax, -112(%rsp)                # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB1_27
# %bb.23:                               #   in Loop: Header=BB1_22 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, -120(%rsp)                # 8-byte Spill
	jmp	.LBB1_24
.LBB1_24:                               #   Parent Loop BB1_22 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	-120(%rsp), %rax                # 8-byte Reload
	movq	%rax, -128(%rsp)                # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB1_26
# %bb.25:                               #   in Loop: Header=BB1_24 Depth=2
	movq	-128(%rsp), %rax                # 8-byte Reload
	movq	32(%rsp), %rcx                  # 8-byte Reload
	movq	-112(%rsp), %rdx                # 8-byte Reload
	imulq	$3, %rdx, %rsi
	addq	%rax, %rsi
	movsd	160(%rsp,%rsi,8), %xmm0         # xmm0 = mem[0],zero
	imulq	$3, %rdx, %rdx
	addq	%rax, %rdx
	movsd	%xmm0, (%rcx,%rdx,8)
	addq	$1, %rax
	movq	%rax, -120(%rsp)                # 8-byte Spill
	jmp	.LBB1_24
.LBB1_26:                               #   in Loop: Header=BB1_22 Depth=1
	movq	-112(%rsp), %rax                # 8-byte Reload
	addq	$1, %rax
	movq	%rax, -104(%rsp)                # 8-byte Spill
	jmp	.LBB1_22
.LBB1_27:
	addq	$208, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	scaled, .Lfunc_end1-scaled
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function announce
.LCPI2_0:
	.quad	0xfff0000000000000              # double -Inf
	.text
	.globl	announce
	.p2align	4
	.type	announce,@function
announce:                               # @announce
	.cfi_startproc
# %bb.0:
	subq	$168, %rsp
	.cfi_def_cfa_offset 176
	movq	%rdi, 120(%rsp)                 # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 128(%rsp)                 # 8-byte Spill
.LBB2_1:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB2_3 Depth 2
	movq	128(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 112(%rsp)                 # 8-byte Spill
	cmpq	$1, %rax
	jge	.LBB2_6
# %bb.2:                                #   in Loop: Header=BB2_1 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movsd	.LCPI2_0(%rip), %xmm0           # xmm0 = [-Inf,0.0E+0]
	movq	%rax, 96(%rsp)                  # 8-byte Spill
	movsd	%xmm0, 104(%rsp)                # 8-byte Spill
	jmp	.LBB2_3
.LBB2_3:                                #   Parent Loop BB2_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	96(%rsp), %rax                  # 8-byte Reload
	movsd	104(%rsp), %xmm0                # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 80(%rsp)                 # 8-byte Spill
	movq	%rax, 88(%rsp)                  # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB2_5
# %bb.4:                                #   in Loop: Header=BB2_3 Depth=2
	movsd	80(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movq	120(%rsp), %rax                 # 8-byte Reload
	movq	88(%rsp), %rcx                  # 8-byte Reload
	movsd	(%rax,%rcx,8), %xmm1            # xmm1 = mem[0],zero
	movsd	%xmm1, 64(%rsp)                 # 8-byte Spill
	movq	%xmm0, %rax
	testq	%rax, %rax
	movsd	%xmm0, 72(%rsp)                 # 8-byte Spill
	js	.LBB2_8
# %bb.7:                                #   in Loop: Header=BB2_3 Depth=2
	movsd	64(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 72(%rsp)                 # 8-byte Spill
.LBB2_8:                                #   in Loop: Header=BB2_3 Depth=2
	movsd	64(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	72(%rsp), %xmm1                 # 8-byte Reload
                                        # xmm1 = mem[0],zero
	movsd	%xmm1, 8(%rsp)                  # 8-byte Spill
	movaps	%xmm1, %xmm2
	cmpunordsd	%xmm1, %xmm1
	movaps	%xmm1, 16(%rsp)                 # 16-byte Spill
	pand	%xmm2, %xmm1
	movaps	%xmm1, 32(%rsp)                 # 16-byte Spill
	movsd	%xmm0, 56(%rsp)                 # 8-byte Spill
	js	.LBB2_10
# %bb.9:                                #   in Loop: Header=BB2_3 Depth=2
	movsd	80(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 56(%rsp)                 # 8-byte Spill
.LBB2_10:                               #   in Loop: Header=BB2_3 Depth=2
	movq	88(%rsp), %rax                  # 8-byte Reload
	movaps	32(%rsp), %xmm1                 # 16-byte Reload
	movaps	16(%rsp), %xmm0                 # 16-byte Reload
	movsd	8(%rsp), %xmm2                  # 8-byte Reload
                                        # xmm2 = mem[0],zero
	movsd	56(%rsp), %xmm3                 # 8-byte Reload
                                        # xmm3 = mem[0],zero
	maxsd	%xmm3, %xmm2
	pandn	%xmm2, %xmm0
	por	%xmm1, %xmm0
	addq	$1, %rax
	movq	%rax, 96(%rsp)                  # 8-byte Spill
	movsd	%xmm0, 104(%rsp)                # 8-byte Spill
	jmp	.LBB2_3
.LBB2_5:                                #   in Loop: Header=BB2_1 Depth=1
	movq	112(%rsp), %rax                 # 8-byte Reload
	movsd	80(%rsp), %xmm0                 # 8-byte Reload
                                        # xmm0 = mem[0],zero
	movsd	%xmm0, 136(%rsp)
	addq	$1, %rax
	movq	%rax, 128(%rsp)                 # 8-byte Spill
	jmp	.LBB2_1
.LBB2_6:
	movsd	136(%rsp), %xmm0                # xmm0 = mem[0],zero
	callq	note@PLT
	movq	120(%rsp), %rdi                 # 8-byte Reload
	leaq	144(%rsp), %rsi
	callq	reversed@PLT
	leaq	144(%rsp), %rdi
	callq	toy.print.3xf64
	addq	$168, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end2:
	.size	announce, .Lfunc_end2-announce
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0                          # -- Begin function toy.print.3xf64
.LCPI3_0:
	.quad	0x7fffffffffffffff              # double NaN
	.quad	0x7fffffffffffffff              # double NaN
	.text
	.p2align	4
	.type	toy.print.3xf64,@function
toy.print.3xf64:                        # @toy.print.3xf64
	.cfi_startproc
# %bb.0:
	subq	$24, %rsp
	.cfi_def_cfa_offset 32
	movq	%rdi, 8(%rsp)                   # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB3_1
.LBB3_1:                                # =>This Inner Loop Header: Depth=1
	movq	16(%rsp), %rax                  # 8-byte Reload
	movq	%rax, (%rsp)                    # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB3_3
# %bb.2:                                #   in Loop: Header=BB3_1 Depth=1
	movq	(%rsp), %rcx                    # 8-byte Reload
	movq	8(%rsp), %rax                   # 8-byte Reload
	movsd	(%rax,%rcx,8), %xmm2            # xmm2 = mem[0],zero
	movaps	%xmm2, %xmm3
	movaps	.LCPI3_0(%rip), %xmm0           # xmm0 = [NaN,NaN]
	pand	%xmm0, %xmm3
	movaps	%xmm2, %xmm0
	cmpunordsd	%xmm0, %xmm0
	movaps	%xmm0, %xmm1
	andpd	%xmm3, %xmm1
	andnpd	%xmm2, %xmm0
	orpd	%xmm1, %xmm0
	leaq	toy.text(%rip), %rdi
	movb	$1, %al
	callq	printf@PLT
                                        # kill: def $ecx killed $eax
	movq	(%rsp), %rax                    # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB3_1
.LBB3_3:
	leaq	toy.text.1(%rip), %rdi
	movb	$0, %al
	callq	printf@PLT
	callq	toy.check_output
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	toy.print.3xf64, .Lfunc_end3-toy.print.3xf64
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
	je	.LBB4_4
# %bb.1:
	callq	__errno_location@PLT
	cmpl	$32, (%rax)
	jne	.LBB4_3
# %bb.2:
	xorl	%edi, %edi
	callq	exit@PLT
.LBB4_3:
	xorl	%eax, %eax
	movl	%eax, %edi
	callq	fflush@PLT
	movl	$2, %edi
	leaq	toy.text.2(%rip), %rsi
	xorl	%eax, %eax
	movl	%eax, %edx
	movb	$0, %al
	callq	dprintf@PLT
	movl	$1, %edi
	callq	exit@PLT
.LBB4_4:
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end4:
	.size	toy.check_output, .Lfunc_end4-toy.check_output
	.cfi_endproc
                                        # -- End function
	.type	toy.text,@object                # @toy.text
	.section	.rodata,"a",@progbits
toy.text:
	.asciz	"%f "
	.size	toy.text, 4

	.type	toy.text.1,@object              # @toy.text.1
toy.text.1:
	.asciz	"\n"
	.size	toy.text.1, 2

	.type	toy.text.2,@object              # @toy.text.2
	.p2align	4, 0x0
toy.text.2:
	.asciz	"error[E0049]: cannot write the program's output: %m\n"
	.size	toy.text.2, 53

	.section	".note.GNU-stack","",@progbits
