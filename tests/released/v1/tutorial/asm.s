	.file	"tutorial.toy"
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0                          # -- Begin function toy.print.6xf64
.LCPI0_0:
	.quad	0x7fffffffffffffff              # double NaN
	.quad	0x7fffffffffffffff              # double NaN
	.text
	.p2align	4
	.type	toy.print.6xf64,@function
toy.print.6xf64:                        # @toy.print.6xf64
	.cfi_startproc
# %bb.0:
	subq	$24, %rsp
	.cfi_def_cfa_offset 32
	movq	%rdi, 8(%rsp)                   # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB0_1
.LBB0_1:                                # =>This Inner Loop Header: Depth=1
	movq	16(%rsp), %rax                  # 8-byte Reload
	movq	%rax, (%rsp)                    # 8-byte Spill
	cmpq	$6, %rax
	jge	.LBB0_3
# %bb.2:                                #   in Loop: Header=BB0_1 Depth=1
	movq	(%rsp), %rcx                    # 8-byte Reload
	movq	8(%rsp), %rax                   # 8-byte Reload
	movsd	(%rax,%rcx,8), %xmm2            # xmm2 = mem[0],zero
	movaps	%xmm2, %xmm3
	movaps	.LCPI0_0(%rip), %xmm0           # xmm0 = [NaN,NaN]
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
	jmp	.LBB0_1
.LBB0_3:
	leaq	toy.text.1(%rip), %rdi
	movb	$0, %al
	callq	printf@PLT
	callq	toy.check_output
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end0:
	.size	toy.print.6xf64, .Lfunc_end0-toy.print.6xf64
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
	leaq	toy.text.2(%rip), %rsi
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
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0                          # -- Begin function toy.print.2x2xf64
.LCPI2_0:
	.quad	0x7fffffffffffffff              # double NaN
	.quad	0x7fffffffffffffff              # double NaN
	.text
	.p2align	4
	.type	toy.print.2x2xf64,@function
toy.print.2x2xf64:                      # @toy.print.2x2xf64
	.cfi_startproc
# %bb.0:
	subq	$40, %rsp
	.cfi_def_cfa_offset 48
	movq	%rdi, 24(%rsp)                  # 8-byte Spill
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
	jmp	.LBB2_1
.LBB2_1:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB2_3 Depth 2
	movq	32(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB2_6
# %bb.2:                                #   in Loop: Header=BB2_1 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 8(%rsp)                   # 8-byte Spill
	jmp	.LBB2_3
.LBB2_3:                                #   Parent Loop BB2_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	8(%rsp), %rax                   # 8-byte Reload
	movq	%rax, (%rsp)                    # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB2_5
# %bb.4:                                #   in Loop: Header=BB2_3 Depth=2
	movq	(%rsp), %rdx                    # 8-byte Reload
	movq	24(%rsp), %rax                  # 8-byte Reload
	movq	16(%rsp), %rcx                  # 8-byte Reload
	shlq	%rcx
	addq	%rdx, %rcx
	movsd	(%rax,%rcx,8), %xmm2            # xmm2 = mem[0],zero
	movaps	%xmm2, %xmm3
	movaps	.LCPI2_0(%rip), %xmm0           # xmm0 = [NaN,NaN]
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
	movq	%rax, 8(%rsp)                   # 8-byte Spill
	jmp	.LBB2_3
.LBB2_5:                                #   in Loop: Header=BB2_1 Depth=1
	leaq	toy.text.1(%rip), %rdi
	movb	$0, %al
	callq	printf@PLT
                                        # kill: def $ecx killed $eax
	movq	16(%rsp), %rax                  # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
	jmp	.LBB2_1
.LBB2_6:
	callq	toy.check_output
	addq	$40, %rsp
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end2:
	.size	toy.print.2x2xf64, .Lfunc_end2-toy.print.2x2xf64
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function main
.LCPI3_0:
	.quad	0x4018000000000000              # double 6
.LCPI3_1:
	.quad	0x4014000000000000              # double 5
.LCPI3_2:
	.quad	0x4010000000000000              # double 4
.LCPI3_3:
	.quad	0x4008000000000000              # double 3
.LCPI3_4:
	.quad	0x4000000000000000              # double 2
.LCPI3_5:
	.quad	0x3ff0000000000000              # double 1
.LCPI3_6:
	.quad	0x4012000000000000              # double 4.5
	.text
	.globl	main
	.p2align	4
	.type	main,@function
main:                                   # @main
	.cfi_startproc
# %bb.0:
	subq	$408, %rsp                      # imm = 0x198
	.cfi_def_cfa_offset 416
	movl	$13, %edi
	movl	$1, %esi
	callq	signal@PLT
	movsd	.LCPI3_5(%rip), %xmm0           # xmm0 = [1.0E+0,0.0E+0]
	movsd	%xmm0, 200(%rsp)
	movsd	.LCPI3_4(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 208(%rsp)
	movsd	.LCPI3_3(%rip), %xmm0           # xmm0 = [3.0E+0,0.0E+0]
	movsd	%xmm0, 216(%rsp)
	movsd	.LCPI3_2(%rip), %xmm0           # xmm0 = [4.0E+0,0.0E+0]
	movsd	%xmm0, 224(%rsp)
	movsd	.LCPI3_1(%rip), %xmm0           # xmm0 = [5.0E+0,0.0E+0]
	movsd	%xmm0, 232(%rsp)
	movsd	.LCPI3_0(%rip), %xmm0           # xmm0 = [6.0E+0,0.0E+0]
	movsd	%xmm0, 240(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 192(%rsp)                 # 8-byte Spill
.LBB3_1:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_3 Depth 2
	movq	192(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 184(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB3_6
# %bb.2:                                #   in Loop: Header=BB3_1 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 176(%rsp)                 # 8-byte Spill
	jmp	.LBB3_3
.LBB3_3:                                #   Parent Loop BB3_1 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	176(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 168(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB3_5
# %bb.4:                                #   in Loop: Header=BB3_3 Depth=2
	movq	168(%rsp), %rax                 # 8-byte Reload
	movq	184(%rsp), %rcx                 # 8-byte Reload
	imulq	$3, %rax, %rdx
	addq	%rcx, %rdx
	movsd	200(%rsp,%rdx,8), %xmm0         # xmm0 = mem[0],zero
	shlq	%rcx
	addq	%rax, %rcx
	movsd	%xmm0, 248(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 176(%rsp)                 # 8-byte Spill
	jmp	.LBB3_3
.LBB3_5:                                #   in Loop: Header=BB3_1 Depth=1
	movq	184(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 192(%rsp)                 # 8-byte Spill
	jmp	.LBB3_1
.LBB3_6:
	movsd	.LCPI3_4(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 200(%rsp)
	xorps	%xmm0, %xmm0
	movsd	%xmm0, 208(%rsp)
	movsd	.LCPI3_4(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 216(%rsp)
	xorps	%xmm0, %xmm0
	movsd	%xmm0, 224(%rsp)
	movsd	.LCPI3_4(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 232(%rsp)
	xorps	%xmm0, %xmm0
	movsd	%xmm0, 240(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 160(%rsp)                 # 8-byte Spill
.LBB3_7:                                # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_9 Depth 2
	movq	160(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 152(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB3_12
# %bb.8:                                #   in Loop: Header=BB3_7 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 144(%rsp)                 # 8-byte Spill
	jmp	.LBB3_9
.LBB3_9:                                #   Parent Loop BB3_7 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	144(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 136(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB3_11
# %bb.10:                               #   in Loop: Header=BB3_9 Depth=2
	movq	136(%rsp), %rax                 # 8-byte Reload
	movq	152(%rsp), %rcx                 # 8-byte Reload
	imulq	$3, %rax, %rdx
	addq	%rcx, %rdx
	movsd	200(%rsp,%rdx,8), %xmm0         # xmm0 = mem[0],zero
	shlq	%rcx
	addq	%rax, %rcx
	movsd	%xmm0, 296(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 144(%rsp)                 # 8-byte Spill
	jmp	.LBB3_9
.LBB3_11:                               #   in Loop: Header=BB3_7 Depth=1
	movq	152(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 160(%rsp)                 # 8-byte Spill
	jmp	.LBB3_7
.LBB3_12:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 128(%rsp)                 # 8-byte Spill
	jmp	.LBB3_13
.LBB3_13:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_15 Depth 2
	movq	128(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 120(%rsp)                 # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB3_18
# %bb.14:                               #   in Loop: Header=BB3_13 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 112(%rsp)                 # 8-byte Spill
	jmp	.LBB3_15
.LBB3_15:                               #   Parent Loop BB3_13 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	112(%rsp), %rax                 # 8-byte Reload
	movq	%rax, 104(%rsp)                 # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB3_17
# %bb.16:                               #   in Loop: Header=BB3_15 Depth=2
	movq	104(%rsp), %rax                 # 8-byte Reload
	movq	120(%rsp), %rcx                 # 8-byte Reload
	movq	%rcx, %rdx
	shlq	%rdx
	addq	%rax, %rdx
	movsd	248(%rsp,%rdx,8), %xmm0         # xmm0 = mem[0],zero
	movq	%rcx, %rdx
	shlq	%rdx
	addq	%rax, %rdx
	mulsd	296(%rsp,%rdx,8), %xmm0
	shlq	%rcx
	addq	%rax, %rcx
	movsd	%xmm0, 200(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 112(%rsp)                 # 8-byte Spill
	jmp	.LBB3_15
.LBB3_17:                               #   in Loop: Header=BB3_13 Depth=1
	movq	120(%rsp), %rax                 # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 128(%rsp)                 # 8-byte Spill
	jmp	.LBB3_13
.LBB3_18:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 96(%rsp)                  # 8-byte Spill
	jmp	.LBB3_19
.LBB3_19:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_21 Depth 2
	movq	96(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 88(%rsp)                  # 8-byte Spill
	cmpq	$3, %rax
	jge	.LBB3_24
# %bb.20:                               #   in Loop: Header=BB3_19 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 80(%rsp)                  # 8-byte Spill
	jmp	.LBB3_21
.LBB3_21:                               #   Parent Loop BB3_19 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	80(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 72(%rsp)                  # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB3_23
# %bb.22:                               #   in Loop: Header=BB3_21 Depth=2
	movq	72(%rsp), %rax                  # 8-byte Reload
	movq	88(%rsp), %rcx                  # 8-byte Reload
	movq	%rcx, %rdx
	shlq	%rdx
	addq	%rax, %rdx
	movsd	248(%rsp,%rdx,8), %xmm0         # xmm0 = mem[0],zero
	movq	%rcx, %rdx
	shlq	%rdx
	addq	%rax, %rdx
	addsd	200(%rsp,%rdx,8), %xmm0
	shlq	%rcx
	addq	%rax, %rcx
	movsd	%xmm0, 296(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 80(%rsp)                  # 8-byte Spill
	jmp	.LBB3_21
.LBB3_23:                               #   in Loop: Header=BB3_19 Depth=1
	movq	88(%rsp), %rax                  # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 96(%rsp)                  # 8-byte Spill
	jmp	.LBB3_19
.LBB3_24:
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 64(%rsp)                  # 8-byte Spill
	jmp	.LBB3_25
.LBB3_25:                               # =>This Inner Loop Header: Depth=1
	movq	64(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 56(%rsp)                  # 8-byte Spill
	cmpq	$6, %rax
	jge	.LBB3_27
# %bb.26:                               #   in Loop: Header=BB3_25 Depth=1
	movq	56(%rsp), %rax                  # 8-byte Reload
	movsd	296(%rsp,%rax,8), %xmm0         # xmm0 = mem[0],zero
	movsd	%xmm0, 248(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 64(%rsp)                  # 8-byte Spill
	jmp	.LBB3_25
.LBB3_27:
	movsd	.LCPI3_5(%rip), %xmm0           # xmm0 = [1.0E+0,0.0E+0]
	movsd	%xmm0, 344(%rsp)
	movsd	.LCPI3_4(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movsd	%xmm0, 352(%rsp)
	movsd	.LCPI3_3(%rip), %xmm0           # xmm0 = [3.0E+0,0.0E+0]
	movsd	%xmm0, 360(%rsp)
	movsd	.LCPI3_6(%rip), %xmm0           # xmm0 = [4.5E+0,0.0E+0]
	movsd	%xmm0, 368(%rsp)
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 48(%rsp)                  # 8-byte Spill
.LBB3_28:                               # =>This Inner Loop Header: Depth=1
	movq	48(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 40(%rsp)                  # 8-byte Spill
	cmpq	$6, %rax
	jge	.LBB3_30
# %bb.29:                               #   in Loop: Header=BB3_28 Depth=1
	movq	40(%rsp), %rax                  # 8-byte Reload
	movsd	248(%rsp,%rax,8), %xmm0         # xmm0 = mem[0],zero
	addsd	%xmm0, %xmm0
	movsd	%xmm0, 296(%rsp,%rax,8)
	addq	$1, %rax
	movq	%rax, 48(%rsp)                  # 8-byte Spill
	jmp	.LBB3_28
.LBB3_30:
	leaq	296(%rsp), %rdi
	callq	toy.print.6xf64
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
.LBB3_31:                               # =>This Loop Header: Depth=1
                                        #     Child Loop BB3_33 Depth 2
	movq	32(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 24(%rsp)                  # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB3_36
# %bb.32:                               #   in Loop: Header=BB3_31 Depth=1
	xorl	%eax, %eax
                                        # kill: def $rax killed $eax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB3_33
.LBB3_33:                               #   Parent Loop BB3_31 Depth=1
                                        # =>  This Inner Loop Header: Depth=2
	movq	16(%rsp), %rax                  # 8-byte Reload
	movq	%rax, 8(%rsp)                   # 8-byte Spill
	cmpq	$2, %rax
	jge	.LBB3_35
# %bb.34:                               #   in Loop: Header=BB3_33 Depth=2
	movq	8(%rsp), %rax                   # 8-byte Reload
	movq	24(%rsp), %rcx                  # 8-byte Reload
	movq	%rcx, %rdx
	shlq	%rdx
	addq	%rax, %rdx
	movsd	344(%rsp,%rdx,8), %xmm0         # xmm0 = mem[0],zero
	addsd	%xmm0, %xmm0
	shlq	%rcx
	addq	%rax, %rcx
	movsd	%xmm0, 376(%rsp,%rcx,8)
	addq	$1, %rax
	movq	%rax, 16(%rsp)                  # 8-byte Spill
	jmp	.LBB3_33
.LBB3_35:                               #   in Loop: Header=BB3_31 Depth=1
	movq	24(%rsp), %rax                  # 8-byte Reload
	addq	$1, %rax
	movq	%rax, 32(%rsp)                  # 8-byte Spill
	jmp	.LBB3_31
.LBB3_36:
	leaq	376(%rsp), %rdi
	callq	toy.print.2x2xf64
	movq	stdout@GOTPCREL(%rip), %rax
	movq	(%rax), %rdi
	callq	fflush@PLT
	callq	toy.check_output
	xorl	%eax, %eax
	addq	$408, %rsp                      # imm = 0x198
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	main, .Lfunc_end3-main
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
