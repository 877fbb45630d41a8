; ModuleID = 'plain.mlir'
source_filename = "plain.mlir"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__constant_2x2xf32 = private constant [2 x [2 x float]] zeroinitializer, align 64
@toy.text = internal constant [83 x i8] c"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\0A\00"

; Function Attrs: nobuiltin
define void @product(ptr readonly %0, ptr readonly %1, ptr %2) #0 {
  %4 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %2, 0
  %5 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %4, ptr %2, 1
  %6 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %5, i64 0, 2
  %7 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %6, i64 2, 3, 0
  %8 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %7, i64 2, 4, 0
  %9 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %8, i64 2, 3, 1
  %10 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %9, i64 1, 4, 1
  %11 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %1, 0
  %12 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %11, ptr %1, 1
  %13 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %12, i64 0, 2
  %14 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %13, i64 3, 3, 0
  %15 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %14, i64 2, 4, 0
  %16 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %15, i64 2, 3, 1
  %17 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %16, i64 1, 4, 1
  %18 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %0, 0
  %19 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %18, ptr %0, 1
  %20 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %19, i64 0, 2
  %21 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %20, i64 2, 3, 0
  %22 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %21, i64 3, 4, 0
  %23 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %22, i64 3, 3, 1
  %24 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %23, i64 1, 4, 1
  %25 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 0
  %26 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 1
  %27 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 2
  %28 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 3, 0
  %29 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 3, 1
  %30 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 4, 0
  %31 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, 4, 1
  %32 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 0
  %33 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %34 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 2
  %35 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 3, 0
  %36 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 3, 1
  %37 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 4, 0
  %38 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 4, 1
  %39 = call { ptr, ptr, i64, [2 x i64], [2 x i64] } @toy.product(ptr %25, ptr %26, i64 %27, i64 %28, i64 %29, i64 %30, i64 %31, ptr %32, ptr %33, i64 %34, i64 %35, i64 %36, i64 %37, i64 %38)
  %40 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 3, 0
  %41 = mul i64 1, %40
  %42 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 3, 1
  %43 = mul i64 %41, %42
  %44 = mul i64 %43, 4
  %45 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 1
  %46 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 2
  %47 = getelementptr float, ptr %45, i64 %46
  %48 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %10, 1
  %49 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %10, 2
  %50 = getelementptr float, ptr %48, i64 %49
  call void @llvm.memcpy.p0.p0.i64(ptr %50, ptr %47, i64 %44, i1 false)
  %51 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 0
  %52 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 1
  %53 = insertvalue { ptr, ptr, i64 } poison, ptr %51, 0
  %54 = insertvalue { ptr, ptr, i64 } %53, ptr %52, 1
  %55 = insertvalue { ptr, ptr, i64 } %54, i64 0, 2
  %56 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 2
  %57 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 3, 0
  %58 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 3, 1
  %59 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 4, 0
  %60 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, 4, 1
  %61 = extractvalue { ptr, ptr, i64 } %55, 0
  call void @_mlir_memref_to_llvm_free(ptr %61)
  ret void
}

; Function Attrs: nobuiltin
define internal { ptr, ptr, i64, [2 x i64], [2 x i64] } @toy.product(ptr %0, ptr %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, ptr %7, ptr %8, i64 %9, i64 %10, i64 %11, i64 %12, i64 %13) #0 {
  %15 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %7, 0
  %16 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %15, ptr %8, 1
  %17 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %16, i64 %9, 2
  %18 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, i64 %10, 3, 0
  %19 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %18, i64 %12, 4, 0
  %20 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %19, i64 %11, 3, 1
  %21 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %20, i64 %13, 4, 1
  %22 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %0, 0
  %23 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %22, ptr %1, 1
  %24 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %23, i64 %2, 2
  %25 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, i64 %3, 3, 0
  %26 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, i64 %5, 4, 0
  %27 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %26, i64 %4, 3, 1
  %28 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %27, i64 %6, 4, 1
  %29 = call ptr @_mlir_memref_to_llvm_alloc(i64 80)
  %30 = ptrtoint ptr %29 to i64
  %31 = add i64 %30, 63
  %32 = urem i64 %31, 64
  %33 = sub i64 %31, %32
  %34 = inttoptr i64 %33 to ptr
  %35 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %29, 0
  %36 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %35, ptr %34, 1
  %37 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %36, i64 0, 2
  %38 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %37, i64 2, 3, 0
  %39 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %38, i64 2, 3, 1
  %40 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, i64 2, 4, 0
  %41 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %40, i64 1, 4, 1
  %42 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %41, 1
  %43 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %41, 2
  %44 = getelementptr float, ptr %42, i64 %43
  call void @llvm.memcpy.p0.p0.i64(ptr %44, ptr @__constant_2x2xf32, i64 16, i1 false)
  br label %45

45:                                               ; preds = %81, %14
  %46 = phi i64 [ %82, %81 ], [ 0, %14 ]
  %47 = icmp slt i64 %46, 2
  br i1 %47, label %48, label %83

48:                                               ; preds = %45
  br label %49

49:                                               ; preds = %79, %48
  %50 = phi i64 [ %80, %79 ], [ 0, %48 ]
  %51 = icmp slt i64 %50, 2
  br i1 %51, label %52, label %81

52:                                               ; preds = %49
  br label %53

53:                                               ; preds = %56, %52
  %54 = phi i64 [ %78, %56 ], [ 0, %52 ]
  %55 = icmp slt i64 %54, 3
  br i1 %55, label %56, label %79

56:                                               ; preds = %53
  %57 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %28, 1
  %58 = mul nuw nsw i64 %46, 3
  %59 = add nuw nsw i64 %58, %54
  %60 = getelementptr inbounds nuw float, ptr %57, i64 %59
  %61 = load float, ptr %60, align 4
  %62 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %21, 1
  %63 = mul nuw nsw i64 %54, 2
  %64 = add nuw nsw i64 %63, %50
  %65 = getelementptr inbounds nuw float, ptr %62, i64 %64
  %66 = load float, ptr %65, align 4
  %67 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %41, 1
  %68 = mul nuw nsw i64 %46, 2
  %69 = add nuw nsw i64 %68, %50
  %70 = getelementptr inbounds nuw float, ptr %67, i64 %69
  %71 = load float, ptr %70, align 4
  %72 = fmul float %61, %66
  %73 = fadd float %71, %72
  %74 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %41, 1
  %75 = mul nuw nsw i64 %46, 2
  %76 = add nuw nsw i64 %75, %50
  %77 = getelementptr inbounds nuw float, ptr %74, i64 %76
  store float %73, ptr %77, align 4
  %78 = add i64 %54, 1
  br label %53

79:                                               ; preds = %53
  %80 = add i64 %50, 1
  br label %49

81:                                               ; preds = %49
  %82 = add i64 %46, 1
  br label %45

83:                                               ; preds = %45
  ret { ptr, ptr, i64, [2 x i64], [2 x i64] } %41
}

; Function Attrs: nobuiltin
define void @add_to(ptr %0, i32 %1) #0 {
  %3 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %0, 0
  %4 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %3, ptr %0, 1
  %5 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %4, i64 0, 2
  %6 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %5, i64 4, 3, 0
  %7 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %6, i64 1, 4, 0
  br label %8

8:                                                ; preds = %11, %2
  %9 = phi i64 [ %18, %11 ], [ 0, %2 ]
  %10 = icmp slt i64 %9, 4
  br i1 %10, label %11, label %19

11:                                               ; preds = %8
  %12 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %7, 1
  %13 = getelementptr inbounds nuw i32, ptr %12, i64 %9
  %14 = load i32, ptr %13, align 4
  %15 = add i32 %14, %1
  %16 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %7, 1
  %17 = getelementptr inbounds nuw i32, ptr %16, i64 %9
  store i32 %15, ptr %17, align 4
  %18 = add i64 %9, 1
  br label %8

19:                                               ; preds = %8
  ret void
}

; Function Attrs: nobuiltin
define void @divide(i64 %0, i64 %1, ptr %2, ptr %3) #0 {
  %5 = insertvalue { ptr, ptr, i64 } poison, ptr %3, 0
  %6 = insertvalue { ptr, ptr, i64 } %5, ptr %3, 1
  %7 = insertvalue { ptr, ptr, i64 } %6, i64 0, 2
  %8 = insertvalue { ptr, ptr, i64 } poison, ptr %2, 0
  %9 = insertvalue { ptr, ptr, i64 } %8, ptr %2, 1
  %10 = insertvalue { ptr, ptr, i64 } %9, i64 0, 2
  %11 = call { i64, i64 } @toy.divide(i64 %0, i64 %1)
  %12 = extractvalue { i64, i64 } %11, 0
  %13 = extractvalue { i64, i64 } %11, 1
  %14 = extractvalue { ptr, ptr, i64 } %10, 1
  store i64 %12, ptr %14, align 4
  %15 = extractvalue { ptr, ptr, i64 } %7, 1
  store i64 %13, ptr %15, align 4
  ret void
}

; Function Attrs: nobuiltin
define internal { i64, i64 } @toy.divide(i64 %0, i64 %1) #0 {
  %3 = sdiv i64 %0, %1
  %4 = srem i64 %0, %1
  %5 = insertvalue { i64, i64 } poison, i64 %3, 0
  %6 = insertvalue { i64, i64 } %5, i64 %4, 1
  ret { i64, i64 } %6
}

; Function Attrs: nobuiltin
define zeroext i1 @is_large(double %0) #0 {
  %2 = call double @llvm.cosh.f64(double %0)
  %3 = fcmp ogt double %2, 1.000000e+01
  ret i1 %3
}

; Function Attrs: nobuiltin noinline
define internal ptr @_mlir_memref_to_llvm_alloc(i64 %0) #1 {
  %2 = call ptr @malloc(i64 %0)
  %3 = ptrtoint ptr %2 to i64
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %8

5:                                                ; preds = %1
  %6 = call i32 @fflush(ptr null)
  %7 = call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr @toy.text, i64 %0)
  call void @exit(i32 1)
  br label %8

8:                                                ; preds = %5, %1
  ret ptr %2
}

declare ptr @malloc(i64)

; Function Attrs: nobuiltin
declare i32 @fflush(ptr) #0

; Function Attrs: nobuiltin
declare i32 @"\01dprintf"(i32, ptr, ...) #0

; Function Attrs: nobuiltin
declare void @exit(i32) #0

; Function Attrs: nobuiltin noinline
define internal void @_mlir_memref_to_llvm_free(ptr %0) #1 {
  call void @free(ptr %0)
  ret void
}

declare void @free(ptr)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.cosh.f64(double) #3

attributes #0 = { nobuiltin }
attributes #1 = { nobuiltin noinline }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
