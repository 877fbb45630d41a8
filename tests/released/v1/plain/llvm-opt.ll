; ModuleID = 'plain.mlir'
source_filename = "plain.mlir"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.text = internal constant [83 x i8] c"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\0A\00"

; Function Attrs: nobuiltin
define void @product(ptr readonly %0, ptr readonly %1, ptr %2) local_unnamed_addr #0 {
  %4 = tail call fastcc ptr @_mlir_memref_to_llvm_alloc()
  %5 = ptrtoint ptr %4 to i64
  %6 = add i64 %5, 63
  %7 = and i64 %6, -64
  %8 = inttoptr i64 %7 to ptr
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 64 dereferenceable(16) %8, i8 0, i64 16, i1 false)
  %9 = load float, ptr %0, align 4
  %10 = load float, ptr %1, align 4
  %11 = fmul float %9, %10
  %12 = fadd float %11, 0.000000e+00
  store float %12, ptr %8, align 64
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %14 = load float, ptr %13, align 4
  %gep.1.i = getelementptr i8, ptr %1, i64 8
  %15 = load float, ptr %gep.1.i, align 4
  %16 = fmul float %14, %15
  %17 = fadd float %12, %16
  store float %17, ptr %8, align 64
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = load float, ptr %18, align 4
  %gep.2.i = getelementptr i8, ptr %1, i64 16
  %20 = load float, ptr %gep.2.i, align 4
  %21 = fmul float %19, %20
  %22 = fadd float %17, %21
  store float %22, ptr %8, align 64
  %invariant.gep.1.i = getelementptr i8, ptr %1, i64 4
  %23 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %24 = load float, ptr %0, align 4
  %25 = load float, ptr %invariant.gep.1.i, align 4
  %26 = fmul float %24, %25
  %27 = fadd float %26, 0.000000e+00
  store float %27, ptr %23, align 4
  %28 = load float, ptr %13, align 4
  %gep.1.1.i = getelementptr i8, ptr %1, i64 12
  %29 = load float, ptr %gep.1.1.i, align 4
  %30 = fmul float %28, %29
  %31 = fadd float %27, %30
  store float %31, ptr %23, align 4
  %32 = load float, ptr %18, align 4
  %gep.2.1.i = getelementptr i8, ptr %1, i64 20
  %33 = load float, ptr %gep.2.1.i, align 4
  %34 = fmul float %32, %33
  %35 = fadd float %31, %34
  store float %35, ptr %23, align 4
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %38 = load float, ptr %36, align 4
  %39 = load float, ptr %1, align 4
  %40 = fmul float %38, %39
  %41 = fadd float %40, 0.000000e+00
  store float %41, ptr %37, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %43 = load float, ptr %42, align 4
  %44 = load float, ptr %gep.1.i, align 4
  %45 = fmul float %43, %44
  %46 = fadd float %41, %45
  store float %46, ptr %37, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %48 = load float, ptr %47, align 4
  %49 = load float, ptr %gep.2.i, align 4
  %50 = fmul float %48, %49
  %51 = fadd float %46, %50
  store float %51, ptr %37, align 8
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 12
  %53 = load float, ptr %36, align 4
  %54 = load float, ptr %invariant.gep.1.i, align 4
  %55 = fmul float %53, %54
  %56 = fadd float %55, 0.000000e+00
  store float %56, ptr %52, align 4
  %57 = load float, ptr %42, align 4
  %58 = load float, ptr %gep.1.1.i, align 4
  %59 = fmul float %57, %58
  %60 = fadd float %56, %59
  store float %60, ptr %52, align 4
  %61 = load float, ptr %47, align 4
  %62 = load float, ptr %gep.2.1.i, align 4
  %63 = fmul float %61, %62
  %64 = fadd float %60, %63
  store float %64, ptr %52, align 4
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(16) %2, ptr noundef nonnull align 64 dereferenceable(16) %8, i64 16, i1 false)
  tail call fastcc void @_mlir_memref_to_llvm_free(ptr %4)
  ret void
}

; Function Attrs: nobuiltin
define void @add_to(ptr %0, i32 %1) local_unnamed_addr #0 {
  %3 = load <4 x i32>, ptr %0, align 4
  %4 = insertelement <4 x i32> poison, i32 %1, i64 0
  %5 = shufflevector <4 x i32> %4, <4 x i32> poison, <4 x i32> zeroinitializer
  %6 = add <4 x i32> %3, %5
  store <4 x i32> %6, ptr %0, align 4
  ret void
}

; Function Attrs: nobuiltin
define void @divide(i64 %0, i64 %1, ptr %2, ptr %3) local_unnamed_addr #0 {
  %5 = sdiv i64 %0, %1
  %6 = srem i64 %0, %1
  store i64 %5, ptr %2, align 4
  store i64 %6, ptr %3, align 4
  ret void
}

; Function Attrs: nobuiltin
define zeroext i1 @is_large(double %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.cosh.f64(double %0)
  %3 = fcmp ogt double %2, 1.000000e+01
  ret i1 %3
}

; Function Attrs: nobuiltin noinline
define internal fastcc ptr @_mlir_memref_to_llvm_alloc() unnamed_addr #1 {
  %1 = tail call dereferenceable_or_null(80) ptr @malloc(i64 80)
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %6

3:                                                ; preds = %0
  %4 = tail call i32 @fflush(ptr null)
  %5 = tail call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr nonnull @toy.text, i64 80)
  tail call void @exit(i32 1)
  br label %6

6:                                                ; preds = %3, %0
  ret ptr %1
}

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #2

; Function Attrs: nobuiltin
declare i32 @fflush(ptr) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare i32 @"\01dprintf"(i32, ptr, ...) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare void @exit(i32) local_unnamed_addr #0

; Function Attrs: nobuiltin noinline
define internal fastcc void @_mlir_memref_to_llvm_free(ptr %0) unnamed_addr #1 {
  tail call void @free(ptr %0)
  ret void
}

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.cosh.f64(double) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

attributes #0 = { nobuiltin }
attributes #1 = { nobuiltin noinline }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
