; ModuleID = 'library.toy'
source_filename = "library.toy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.text = internal constant [4 x i8] c"%f \00"
@stdout = external local_unnamed_addr global ptr
@toy.text.2 = internal constant [53 x i8] c"error[E0049]: cannot write the program's output: %m\0A\00"

; Function Attrs: nobuiltin
declare void @reversed(ptr, ptr) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare void @note(double) local_unnamed_addr #0

; Function Attrs: nobuiltin
define double @total(ptr readonly %0) local_unnamed_addr #0 {
.preheader2:
  %1 = load double, ptr %0, align 8
  %2 = fadd double %1, 0.000000e+00
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load double, ptr %3, align 8
  %5 = fadd double %2, %4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load double, ptr %6, align 8
  %8 = fadd double %5, %7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %10 = load double, ptr %9, align 8
  %11 = fadd double %8, %10
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %13 = load double, ptr %12, align 8
  %14 = fadd double %11, %13
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %16 = load double, ptr %15, align 8
  %17 = fadd double %14, %16
  ret double %17
}

; Function Attrs: nobuiltin
define void @scaled(ptr readonly %0, double %1, ptr %2) local_unnamed_addr #0 {
.preheader3:
  %3 = load double, ptr %0, align 8
  %4 = fadd double %3, 0.000000e+00
  %gep.1 = getelementptr i8, ptr %0, i64 24
  %5 = load double, ptr %gep.1, align 8
  %6 = fadd double %4, %5
  %7 = fmul double %6, 5.000000e-01
  %invariant.gep.1 = getelementptr i8, ptr %0, i64 8
  %8 = load double, ptr %invariant.gep.1, align 8
  %9 = fadd double %8, 0.000000e+00
  %gep.1.1 = getelementptr i8, ptr %0, i64 32
  %10 = load double, ptr %gep.1.1, align 8
  %11 = fadd double %9, %10
  %12 = fmul double %11, 5.000000e-01
  %invariant.gep.2 = getelementptr i8, ptr %0, i64 16
  %13 = load double, ptr %invariant.gep.2, align 8
  %14 = fadd double %13, 0.000000e+00
  %gep.1.2 = getelementptr i8, ptr %0, i64 40
  %15 = load double, ptr %gep.1.2, align 8
  %16 = fadd double %14, %15
  %17 = fmul double %16, 5.000000e-01
  %18 = fsub double %3, %7
  %19 = fmul double %1, %18
  store double %19, ptr %2, align 8
  %20 = load double, ptr %invariant.gep.1, align 8
  %21 = fsub double %20, %12
  %22 = fmul double %1, %21
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store double %22, ptr %23, align 8
  %24 = load double, ptr %invariant.gep.2, align 8
  %25 = fsub double %24, %17
  %26 = fmul double %1, %25
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store double %26, ptr %27, align 8
  %28 = load double, ptr %gep.1, align 8
  %29 = fsub double %28, %7
  %30 = fmul double %1, %29
  %31 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store double %30, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %33 = load double, ptr %32, align 8
  %34 = fsub double %33, %12
  %35 = fmul double %1, %34
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store double %35, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %38 = load double, ptr %37, align 8
  %39 = fsub double %38, %17
  %40 = fmul double %1, %39
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 40
  store double %40, ptr %41, align 8
  ret void
}

; Function Attrs: nobuiltin
define void @announce(ptr readonly %0) local_unnamed_addr #0 {
.preheader:
  %1 = alloca [3 x double], align 8
  %2 = load double, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load double, ptr %3, align 8
  %5 = tail call double @llvm.maximum.f64(double %2, double %4)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load double, ptr %6, align 8
  %8 = tail call double @llvm.maximum.f64(double %5, double %7)
  tail call void @note(double %8)
  call void @reversed(ptr nonnull %0, ptr nonnull %1)
  %9 = load double, ptr %1, align 8
  %10 = fcmp uno double %9, 0.000000e+00
  %11 = call double @llvm.fabs.f64(double %9)
  %12 = select i1 %10, double %11, double %9
  %13 = call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double %12)
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %15 = load double, ptr %14, align 8
  %16 = fcmp uno double %15, 0.000000e+00
  %17 = call double @llvm.fabs.f64(double %15)
  %18 = select i1 %16, double %17, double %15
  %19 = call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double %18)
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %21 = load double, ptr %20, align 8
  %22 = fcmp uno double %21, 0.000000e+00
  %23 = call double @llvm.fabs.f64(double %21)
  %24 = select i1 %22, double %23, double %21
  %25 = call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double %24)
  %putchar.i = call i32 @putchar(i32 10)
  call fastcc void @toy.check_output()
  ret void
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #1

; Function Attrs: nobuiltin noinline
define internal fastcc void @toy.check_output() unnamed_addr #2 {
  %1 = load ptr, ptr @stdout, align 8
  %2 = tail call i32 @ferror(ptr %1)
  %.not = icmp eq i32 %2, 0
  br i1 %.not, label %11, label %3

3:                                                ; preds = %0
  %4 = tail call ptr @__errno_location()
  %5 = load i32, ptr %4, align 4
  %6 = icmp eq i32 %5, 32
  br i1 %6, label %7, label %8

7:                                                ; preds = %3
  tail call void @exit(i32 0)
  br label %8

8:                                                ; preds = %7, %3
  %9 = tail call i32 @fflush(ptr null)
  %10 = tail call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr nonnull @toy.text.2, i64 0)
  tail call void @exit(i32 1)
  br label %11

11:                                               ; preds = %8, %0
  ret void
}

; Function Attrs: nobuiltin
declare i32 @ferror(ptr) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare ptr @__errno_location() local_unnamed_addr #0

; Function Attrs: nobuiltin
declare void @exit(i32) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare i32 @fflush(ptr) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare i32 @"\01dprintf"(i32, ptr, ...) local_unnamed_addr #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maximum.f64(double, double) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #3

; Function Attrs: nofree nounwind
declare noundef i32 @putchar(i32 noundef) local_unnamed_addr #1

attributes #0 = { nobuiltin }
attributes #1 = { nofree nounwind }
attributes #2 = { nobuiltin noinline }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
