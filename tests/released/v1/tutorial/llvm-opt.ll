; ModuleID = 'tutorial.toy'
source_filename = "tutorial.toy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.text = internal constant [4 x i8] c"%f \00"
@stdout = external local_unnamed_addr global ptr
@toy.text.2 = internal constant [53 x i8] c"error[E0049]: cannot write the program's output: %m\0A\00"

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #0

; Function Attrs: nobuiltin noinline
define internal fastcc void @toy.check_output() unnamed_addr #1 {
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
declare i32 @ferror(ptr) local_unnamed_addr #2

; Function Attrs: nobuiltin
declare ptr @__errno_location() local_unnamed_addr #2

; Function Attrs: nobuiltin
declare void @exit(i32) local_unnamed_addr #2

; Function Attrs: nobuiltin
declare i32 @fflush(ptr) local_unnamed_addr #2

; Function Attrs: nobuiltin
declare i32 @"\01dprintf"(i32, ptr, ...) local_unnamed_addr #2

; Function Attrs: nobuiltin
declare ptr @signal(i32, i64) local_unnamed_addr #2

define noundef i32 @main() local_unnamed_addr {
.preheader9:
  %0 = tail call ptr @signal(i32 13, i64 1)
  %1 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 6.000000e+00)
  %2 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 8.000000e+00)
  %3 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 4.000000e+00)
  %4 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 3.000000e+01)
  %5 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 1.800000e+01)
  %6 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 1.200000e+01)
  %putchar.i = tail call i32 @putchar(i32 10)
  tail call fastcc void @toy.check_output()
  %7 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 2.000000e+00)
  %8 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 4.000000e+00)
  %putchar.i7 = tail call i32 @putchar(i32 10)
  %9 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 6.000000e+00)
  %10 = tail call i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @toy.text, double 9.000000e+00)
  %putchar.1.i = tail call i32 @putchar(i32 10)
  tail call fastcc void @toy.check_output()
  %11 = load ptr, ptr @stdout, align 8
  %12 = tail call i32 @fflush(ptr %11)
  tail call fastcc void @toy.check_output()
  ret i32 0
}

; Function Attrs: nofree nounwind
declare noundef i32 @putchar(i32 noundef) local_unnamed_addr #0

attributes #0 = { nofree nounwind }
attributes #1 = { nobuiltin noinline }
attributes #2 = { nobuiltin }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
