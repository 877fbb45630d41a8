	.file	"library.toy"
	.text
	.globl	total                           # -- Begin function total
	.p2align	4
	.type	total,@function
total:                                  # @total
	.cfi_startproc
# %bb.0:                                # %.preheader2
	xorpd	%xmm0, %xmm0
	addsd	(%rdi), %xmm0
	addsd	8(%rdi), %xmm0
	addsd	16(%rdi), %xmm0
	addsd	24(%rdi), %xmm0
	addsd	32(%rdi), %xmm0
	addsd	40(%rdi), %xmm0
	retq
.Lfunc_end0:
	.size	total, .Lfunc_end0-total
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst8,"aM",@progbits,8
	.p2align	3, 0x0                          # -- Begin function scaled
.LCPI1_0:
	.quad	0x3fe0000000000000              # double 0.5
	.text
	.globl	scaled
	.p2align	4
	.type	scaled,@function
scaled:                                 # @scaled
	.cfi_startproc
# %bb.0:                                # %.preheader3
	movsd	(%rdi), %xmm4                   # xmm4 = mem[0],zero
	xorpd	%xmm1, %xmm1
	movapd	%xmm4, %xmm2
	addsd	%xmm1, %xmm2
	addsd	24(%rdi), %xmm2
	movsd	.LCPI1_0(%rip), %xmm5           # xmm5 = [5.0E-1,0.0E+0]
	mulsd	%xmm5, %xmm2
	movsd	8(%rdi), %xmm3                  # xmm3 = mem[0],zero
	addsd	%xmm1, %xmm3
	addsd	32(%rdi), %xmm3
	mulsd	%xmm5, %xmm3
	addsd	16(%rdi), %xmm1
	addsd	40(%rdi), %xmm1
	mulsd	%xmm5, %xmm1
	subsd	%xmm2, %xmm4
	mulsd	%xmm0, %xmm4
	movsd	%xmm4, (%rsi)
	movsd	8(%rdi), %xmm4                  # xmm4 = mem[0],zero
	subsd	%xmm3, %xmm4
	mulsd	%xmm0, %xmm4
	movsd	%xmm4, 8(%rsi)
	movsd	16(%rdi), %xmm4                 # xmm4 = mem[0],zero
	subsd	%xmm1, %xmm4
	mulsd	%xmm0, %xmm4
	movsd	%xmm4, 16(%rsi)
	movsd	24(%rdi), %xmm4                 # xmm4 = mem[0],zero
	subsd	%xmm2, %xmm4
	mulsd	%xmm0, %xmm4
	movsd	%xmm4, 24(%rsi)
	movsd	32(%rdi), %xmm2                 # xmm2 = mem[0],zero
	subsd	%xmm3, %xmm2
	mulsd	%xmm0, %xmm2
	movsd	%xmm2, 32(%rsi)
	movsd	40(%rdi), %xmm2                 # xmm2 = mem[0],zero
	subsd	%xmm1, %xmm2
	mulsd	%xmm0, %xmm2
	movsd	%xmm2, 40(%rsi)
	retq
.Lfunc_end1:
	.size	scaled, .Lfunc_end1-scaled
	.cfi_endproc
                                        # -- End function
	.section	.rodata.cst16,"aM",@progbits,16
	.p2align	4, 0x0                          # -- Begin function announce
.LCPI2_0:
	.quad	0x7fffffffffffffff              # double NaN
	.quad	0x7fffffffffffffff              # double NaN
	.text
	.globl	announce
	.p2align	4
	.type	announce,@function
announce:                               # @announce
	.cfi_startproc
# %bb.0:                                # %.preheader
	pushq	%rbx
	.cfi_def_cfa_offset 16
	subq	$32, %rsp
	.cfi_def_cfa_offset 48
	.cfi_offset %rbx, -16
	movq	%rdi, %rbx
	movq	(%rdi), %xmm3                   # xmm3 = mem[0],zero
	movq	8(%rdi), %xmm0                  # xmm0 = mem[0],zero
	movq	%xmm3, %rax
	movdqa	%xmm3, %xmm2
	testq	%rax, %rax
	js	.LBB2_2
# %bb.1:                                # %.preheader
	movdqa	%xmm0, %xmm2
.LBB2_2:                                # %.preheader
	movdqa	%xmm2, %xmm1
	cmpunordsd	%xmm2, %xmm1
	movapd	%xmm1, %xmm4
	andpd	%xmm2, %xmm4
	js	.LBB2_4
# %bb.3:                                # %.preheader
	movdqa	%xmm3, %xmm0
.LBB2_4:                                # %.preheader
	maxsd	%xmm0, %xmm2
	andnpd	%xmm2, %xmm1
	orpd	%xmm4, %xmm1
	movsd	16(%rbx), %xmm2                 # xmm2 = mem[0],zero
	movq	%xmm1, %rax
	movapd	%xmm1, %xmm3
	testq	%rax, %rax
	js	.LBB2_6
# %bb.5:                                # %.preheader
	movapd	%xmm2, %xmm3
.LBB2_6:                                # %.preheader
	movapd	%xmm3, %xmm0
	cmpunordsd	%xmm3, %xmm0
	movapd	%xmm0, %xmm4
	andpd	%xmm3, %xmm4
	js	.LBB2_8
# %bb.7:                                # %.preheader
	movapd	%xmm1, %xmm2
.LBB2_8:                                # %.preheader
	maxsd	%xmm2, %xmm3
	andnpd	%xmm3, %xmm0
	orpd	%xmm4, %xmm0
	callq	note@PLT
	leaq	8(%rsp), %rsi
	movq	%rbx, %rdi
	callq	reversed@PLT
	movsd	8(%rsp), %xmm1                  # xmm1 = mem[0],zero
	movapd	%xmm1, %xmm2
	andpd	.LCPI2_0(%rip), %xmm2
	movapd	%xmm1, %xmm0
	cmpunordsd	%xmm1, %xmm0
	andpd	%xmm0, %xmm2
	andnpd	%xmm1, %xmm0
	orpd	%xmm2, %xmm0
	leaq	toy.text(%rip), %rbx
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	16(%rsp), %xmm1                 # xmm1 = mem[0],zero
	movapd	%xmm1, %xmm2
	andpd	.LCPI2_0(%rip), %xmm2
	movapd	%xmm1, %xmm0
	cmpunordsd	%xmm1, %xmm0
	andpd	%xmm0, %xmm2
	andnpd	%xmm1, %xmm0
	orpd	%xmm2, %xmm0
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movsd	24(%rsp), %xmm1                 # xmm1 = mem[0],zero
	movapd	.LCPI2_0(%rip), %xmm2           # xmm2 = [NaN,NaN]
	andpd	%xmm1, %xmm2
	movapd	%xmm1, %xmm0
	cmpunordsd	%xmm1, %xmm0
	andpd	%xmm0, %xmm2
	andnpd	%xmm1, %xmm0
	orpd	%xmm2, %xmm0
	movq	%rbx, %rdi
	movb	$1, %al
	callq	printf@PLT
	movl	$10, %edi
	callq	putchar@PLT
	callq	toy.check_output
	addq	$32, %rsp
	.cfi_def_cfa_offset 16
	popq	%rbx
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end2:
	.size	announce, .Lfunc_end2-announce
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
	testl	%eax, %eax
	je	.LBB3_4
# %bb.1:
	callq	__errno_location@PLT
	cmpl	$32, (%rax)
	jne	.LBB3_3
# %bb.2:
	xorl	%edi, %edi
	callq	exit@PLT
.LBB3_3:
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
.LBB3_4:
	.cfi_def_cfa_offset 16
	popq	%rax
	.cfi_def_cfa_offset 8
	retq
.Lfunc_end3:
	.size	toy.check_output, .Lfunc_end3-toy.check_output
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
