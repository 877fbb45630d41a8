	.file	"tutorial.toy"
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
	leaq	toy.text.2(%rip), %rsi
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
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function main
.LCPI1_0:
	.quad	0x4018000000000000              # double 6
.LCPI1_1:
	.quad	0x4020000000000000              # double 8
.LCPI1_2:
	.quad	0x4010000000000000              # double 4
.LCPI1_3:
	.quad	0x403e000000000000              # double 30
.LCPI1_4:
	.quad	0x4032000000000000              # double 18
.LCPI1_5:
	.quad	0x4028000000000000              # double 12
.LCPI1_6:
	.quad	0x4000000000000000              # double 2
.LCPI1_7:
	.quad	0x4022000000000000              # double 9
	.text
	.globl	main
	.p2align	4
	.type	main,@function
main:                                   # @main
	.cfi_startproc
# %bb.0:                                # %.preheader9
	pushq	%rbx
	.cfi_def_cfa_offset 16
	.cfi_offset %rbx, -16
	movl	$1, %esi
	movl	$13, %edi
	callq	signal@PLT
	leaq	toy.text(%rip), %rbx
	movsd	.LCPI1_0(%rip), %xmm0           # xmm0 = [6.0E+0,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	.LCPI1_1(%rip), %xmm0           # xmm0 = [8.0E+0,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	.LCPI1_2(%rip), %xmm0           # xmm0 = [4.0E+0,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	.LCPI1_3(%rip), %xmm0           # xmm0 = [3.0E+1,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	.LCPI1_4(%rip), %xmm0           # xmm0 = [1.8E+1,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	.LCPI1_5(%rip), %xmm0           # xmm0 = [1.2E+1,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movl	$10, %edi
	callq	putchar@PLT
	callq	toy.check_output
	movsd	.LCPI1_6(%rip), %xmm0           # xmm0 = [2.0E+0,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movq	%rbx, %rdi
	movsd	.LCPI1_2(%rip), %xmm0           # xmm0 = [4.0E+0,0.0E+0]
	movb	$1, %al
	callq	printf@PLT
	movl	$10, %edi
	callq	putchar@PLT
	movq	%rbx, %rdi
	movsd	.LCPI1_0(%rip), %xmm0           # xmm0 = [6.0E+0,0.0E+0]
	movb	$1, %al
	callq	printf@PLT
	movsd	.LCPI1_7(%rip), %xmm0           # xmm0 = [9.0E+0,0.0E+0]
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movl	$10, %edi
	callq	putchar@PLT
	callq	toy.check_output
	movq	stdout@GOTPCREL(%rip), %rax
	movq	(%rax), %rdi
	callq	fflush@PLT
	callq	toy.check_output
	xorl	%eax, %eax
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end1:
	.size	main, .Lfunc_end1-main
	.cfi_endproc
                                        # -- End function
	.type	toy.text,@object                # @toy.text
	.section	.rodata,"a",@progbits
toy.text:
	.asciz	"%f "
	.size	toy.text, 4

	.type	toy.text.2,@object              # @toy.text.2
	.p2align	4, 0x0
toy.text.2:
	.asciz	"error[E0049]: cannot write the program's output: %m\n"
	.size	toy.text.2, 53

	.section	".note.GNU-stack","",@progbits
