; ModuleID = 'numeric.toy'
source_filename = "numeric.toy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.shape = internal constant [1 x i64] [i64 240]
@toy.text = internal constant [10 x i8] c"peaks.npy\00"
@toy.shape.1 = internal constant [1 x i64] zeroinitializer
@stdout = external local_unnamed_addr global ptr
@toy.text.1 = internal constant [53 x i8] c"error[E0049]: cannot write the program's output: %m\0A\00"
@toy.shape.2 = internal constant [1 x i64] [i64 3]
@toy.text.2 = internal constant [11 x i8] c"scalar.npy\00"
@toy.shape.3 = internal constant [3 x i64] [i64 2, i64 2, i64 2]
@toy.text.3 = internal constant [9 x i8] c"cube.npy\00"
@toy.shape.4 = internal constant [2 x i64] [i64 2, i64 2]
@toy.shape.5 = internal constant [1 x i64] [i64 65536]
@toy.text.4 = internal constant [83 x i8] c"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\0A\00"

; Function Attrs: nobuiltin
declare double @hypot(double, double) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare void @toy_rt_save(ptr, ptr, ptr, i64) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare void @toy_rt_print(ptr, ptr, i64) local_unnamed_addr #0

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
  %10 = tail call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr nonnull @toy.text.1, i64 0)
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

; Function Attrs: nobuiltin
declare void @toy_rt_load(ptr, ptr, ptr, i64) local_unnamed_addr #0

; Function Attrs: nobuiltin
declare ptr @signal(i32, i64) local_unnamed_addr #0

; Function Attrs: nobuiltin noinline
define internal fastcc ptr @_mlir_memref_to_llvm_alloc(i64 range(i64 460864, 524353) %0) unnamed_addr #1 {
  %2 = tail call ptr @malloc(i64 %0)
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %7

4:                                                ; preds = %1
  %5 = tail call i32 @fflush(ptr null)
  %6 = tail call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr nonnull @toy.text.4, i64 %0)
  tail call void @exit(i32 1)
  br label %7

7:                                                ; preds = %4, %1
  ret ptr %2
}

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #2

; Function Attrs: nobuiltin noinline
define internal fastcc void @_mlir_memref_to_llvm_free(ptr %0) unnamed_addr #1 {
  tail call void @free(ptr %0)
  ret void
}

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #3

; Function Attrs: nobuiltin
define internal void @toy.task(ptr %0, i64 %1) #0 {
  %3 = load ptr, ptr %0, align 8
  %4 = and i64 %1, 7
  %5 = mul nuw nsw i64 %4, 30
  %6 = add nuw nsw i64 %5, 29
  br label %.preheader

.preheader:                                       ; preds = %2, %31
  %7 = phi i64 [ %5, %2 ], [ %32, %31 ]
  %8 = uitofp nneg i64 %7 to double
  %9 = insertelement <4 x double> poison, double %8, i64 0
  %10 = shufflevector <4 x double> %9, <4 x double> poison, <4 x i32> zeroinitializer
  %.idx = mul nuw nsw i64 %7, 1920
  %11 = getelementptr i8, ptr %3, i64 %.idx
  br label %12

12:                                               ; preds = %12, %.preheader
  %13 = phi i64 [ 0, %.preheader ], [ %29, %12 ]
  %14 = uitofp nneg i64 %13 to double
  %15 = insertelement <4 x double> poison, double %14, i64 0
  %16 = shufflevector <4 x double> %15, <4 x double> poison, <4 x i32> zeroinitializer
  %17 = fadd <4 x double> %16, <double 0.000000e+00, double 1.000000e+00, double 2.000000e+00, double 3.000000e+00>
  %18 = fsub <4 x double> %10, %17
  %19 = fmul <4 x double> %18, splat (double 1.562500e-02)
  %20 = getelementptr double, ptr %11, i64 %13
  store <4 x double> %19, ptr %20, align 8
  %21 = or disjoint i64 %13, 4
  %22 = uitofp nneg i64 %21 to double
  %23 = insertelement <4 x double> poison, double %22, i64 0
  %24 = shufflevector <4 x double> %23, <4 x double> poison, <4 x i32> zeroinitializer
  %25 = fadd <4 x double> %24, <double 0.000000e+00, double 1.000000e+00, double 2.000000e+00, double 3.000000e+00>
  %26 = fsub <4 x double> %10, %25
  %27 = fmul <4 x double> %26, splat (double 1.562500e-02)
  %28 = getelementptr double, ptr %11, i64 %21
  store <4 x double> %27, ptr %28, align 8
  %29 = add nuw nsw i64 %13, 8
  %30 = icmp samesign ult i64 %21, 236
  br i1 %30, label %12, label %31

31:                                               ; preds = %12
  %32 = add nuw nsw i64 %7, 1
  %exitcond.not = icmp eq i64 %7, %6
  br i1 %exitcond.not, label %33, label %.preheader

33:                                               ; preds = %31
  ret void
}

; Function Attrs: nobuiltin
declare void @toy_rt_parallel(ptr, ptr, i64) local_unnamed_addr #0

; Function Attrs: nobuiltin
define internal void @toy.task.1(ptr %0, i64 %1) #0 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = and i64 %1, 2
  %.not = icmp eq i64 %6, 0
  %7 = select i1 %.not, i64 0, i64 120
  %8 = add nuw nsw i64 %7, 120
  %9 = alloca [28800 x double], align 64
  call void asm sideeffect "", "r"(ptr nonnull %9) #6
  br label %.preheader10

.preheader10:                                     ; preds = %2, %44
  %10 = phi i64 [ %7, %2 ], [ %45, %44 ]
  %11 = sub nuw nsw i64 %10, %7
  %.idx8 = mul nuw nsw i64 %10, 1920
  %12 = getelementptr i8, ptr %3, i64 %.idx8
  %.idx = mul nuw nsw i64 %11, 1920
  %13 = getelementptr i8, ptr %9, i64 %.idx
  br label %14

14:                                               ; preds = %14, %.preheader10
  %15 = phi i64 [ 0, %.preheader10 ], [ %43, %14 ]
  %16 = getelementptr double, ptr %12, i64 %15
  %17 = load double, ptr %16, align 8
  %18 = getelementptr i8, ptr %16, i64 1920
  %19 = load double, ptr %18, align 8
  %20 = getelementptr i8, ptr %16, i64 3840
  %21 = load double, ptr %20, align 8
  %22 = getelementptr i8, ptr %16, i64 5760
  %23 = load double, ptr %22, align 8
  %24 = insertelement <4 x double> poison, double %17, i64 0
  %25 = insertelement <4 x double> %24, double %19, i64 1
  %26 = insertelement <4 x double> %25, double %21, i64 2
  %27 = insertelement <4 x double> %26, double %23, i64 3
  %.idx3 = shl nuw nsw i64 %15, 5
  %28 = getelementptr i8, ptr %13, i64 %.idx3
  store <4 x double> %27, ptr %28, align 64
  %29 = or disjoint i64 %15, 1
  %30 = getelementptr double, ptr %12, i64 %29
  %31 = load double, ptr %30, align 8
  %32 = getelementptr i8, ptr %30, i64 1920
  %33 = load double, ptr %32, align 8
  %34 = getelementptr i8, ptr %30, i64 3840
  %35 = load double, ptr %34, align 8
  %36 = getelementptr i8, ptr %30, i64 5760
  %37 = load double, ptr %36, align 8
  %38 = insertelement <4 x double> poison, double %31, i64 0
  %39 = insertelement <4 x double> %38, double %33, i64 1
  %40 = insertelement <4 x double> %39, double %35, i64 2
  %41 = insertelement <4 x double> %40, double %37, i64 3
  %.idx3.1 = shl nuw nsw i64 %29, 5
  %42 = getelementptr i8, ptr %13, i64 %.idx3.1
  store <4 x double> %41, ptr %42, align 32
  %43 = add nuw nsw i64 %15, 2
  %exitcond.not.1 = icmp eq i64 %43, 240
  br i1 %exitcond.not.1, label %44, label %14

44:                                               ; preds = %14
  %45 = add nuw nsw i64 %10, 4
  %46 = icmp samesign ult i64 %45, %8
  br i1 %46, label %.preheader10, label %.preheader.preheader

.preheader.preheader:                             ; preds = %44
  %47 = trunc i64 %1 to i1
  %48 = select i1 %47, i64 120, i64 0
  %49 = add nuw nsw i64 %48, 120
  br label %.preheader

.preheader:                                       ; preds = %.preheader.preheader, %127
  %50 = phi i64 [ %128, %127 ], [ %48, %.preheader.preheader ]
  %.idx7 = mul nuw nsw i64 %50, 1920
  %51 = getelementptr i8, ptr %3, i64 %.idx7
  %52 = getelementptr i8, ptr %5, i64 %.idx7
  br label %53

53:                                               ; preds = %.preheader, %112
  %54 = phi i64 [ %7, %.preheader ], [ %125, %112 ]
  %55 = sub nuw nsw i64 %54, %7
  %.idx5 = mul nuw nsw i64 %55, 1920
  %56 = getelementptr i8, ptr %9, i64 %.idx5
  br label %57

57:                                               ; preds = %53, %57
  %58 = phi <2 x double> [ zeroinitializer, %53 ], [ %110, %57 ]
  %59 = phi <2 x double> [ zeroinitializer, %53 ], [ %109, %57 ]
  %60 = phi <2 x double> [ zeroinitializer, %53 ], [ %104, %57 ]
  %61 = phi <2 x double> [ zeroinitializer, %53 ], [ %103, %57 ]
  %62 = phi <2 x double> [ zeroinitializer, %53 ], [ %98, %57 ]
  %63 = phi <2 x double> [ zeroinitializer, %53 ], [ %97, %57 ]
  %64 = phi <2 x double> [ zeroinitializer, %53 ], [ %92, %57 ]
  %65 = phi <2 x double> [ zeroinitializer, %53 ], [ %91, %57 ]
  %66 = phi <2 x double> [ zeroinitializer, %53 ], [ %86, %57 ]
  %67 = phi <2 x double> [ zeroinitializer, %53 ], [ %85, %57 ]
  %68 = phi <2 x double> [ zeroinitializer, %53 ], [ %80, %57 ]
  %69 = phi <2 x double> [ zeroinitializer, %53 ], [ %79, %57 ]
  %70 = phi i64 [ 0, %53 ], [ %111, %57 ]
  %.idx6 = shl nuw nsw i64 %70, 5
  %71 = getelementptr i8, ptr %56, i64 %.idx6
  %72 = load <2 x double>, ptr %71, align 32
  %73 = getelementptr i8, ptr %71, i64 16
  %74 = load <2 x double>, ptr %73, align 16
  %75 = getelementptr double, ptr %51, i64 %70
  %76 = load double, ptr %75, align 8
  %77 = insertelement <2 x double> poison, double %76, i64 0
  %78 = shufflevector <2 x double> %77, <2 x double> poison, <2 x i32> zeroinitializer
  %79 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %78, <2 x double> %72, <2 x double> %69)
  %80 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %78, <2 x double> %74, <2 x double> %68)
  %81 = getelementptr i8, ptr %75, i64 1920
  %82 = load double, ptr %81, align 8
  %83 = insertelement <2 x double> poison, double %82, i64 0
  %84 = shufflevector <2 x double> %83, <2 x double> poison, <2 x i32> zeroinitializer
  %85 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %84, <2 x double> %72, <2 x double> %67)
  %86 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %84, <2 x double> %74, <2 x double> %66)
  %87 = getelementptr i8, ptr %75, i64 3840
  %88 = load double, ptr %87, align 8
  %89 = insertelement <2 x double> poison, double %88, i64 0
  %90 = shufflevector <2 x double> %89, <2 x double> poison, <2 x i32> zeroinitializer
  %91 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %90, <2 x double> %72, <2 x double> %65)
  %92 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %90, <2 x double> %74, <2 x double> %64)
  %93 = getelementptr i8, ptr %75, i64 5760
  %94 = load double, ptr %93, align 8
  %95 = insertelement <2 x double> poison, double %94, i64 0
  %96 = shufflevector <2 x double> %95, <2 x double> poison, <2 x i32> zeroinitializer
  %97 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %96, <2 x double> %72, <2 x double> %63)
  %98 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %96, <2 x double> %74, <2 x double> %62)
  %99 = getelementptr i8, ptr %75, i64 7680
  %100 = load double, ptr %99, align 8
  %101 = insertelement <2 x double> poison, double %100, i64 0
  %102 = shufflevector <2 x double> %101, <2 x double> poison, <2 x i32> zeroinitializer
  %103 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %102, <2 x double> %72, <2 x double> %61)
  %104 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %102, <2 x double> %74, <2 x double> %60)
  %105 = getelementptr i8, ptr %75, i64 9600
  %106 = load double, ptr %105, align 8
  %107 = insertelement <2 x double> poison, double %106, i64 0
  %108 = shufflevector <2 x double> %107, <2 x double> poison, <2 x i32> zeroinitializer
  %109 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %108, <2 x double> %72, <2 x double> %59)
  %110 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %108, <2 x double> %74, <2 x double> %58)
  %111 = add nuw nsw i64 %70, 1
  %exitcond33.not = icmp eq i64 %111, 240
  br i1 %exitcond33.not, label %112, label %57

112:                                              ; preds = %57
  %113 = getelementptr double, ptr %52, i64 %54
  store <2 x double> %79, ptr %113, align 8
  %114 = getelementptr i8, ptr %113, i64 16
  store <2 x double> %80, ptr %114, align 8
  %115 = getelementptr i8, ptr %113, i64 1920
  store <2 x double> %85, ptr %115, align 8
  %116 = getelementptr i8, ptr %113, i64 1936
  store <2 x double> %86, ptr %116, align 8
  %117 = getelementptr i8, ptr %113, i64 3840
  store <2 x double> %91, ptr %117, align 8
  %118 = getelementptr i8, ptr %113, i64 3856
  store <2 x double> %92, ptr %118, align 8
  %119 = getelementptr i8, ptr %113, i64 5760
  store <2 x double> %97, ptr %119, align 8
  %120 = getelementptr i8, ptr %113, i64 5776
  store <2 x double> %98, ptr %120, align 8
  %121 = getelementptr i8, ptr %113, i64 7680
  store <2 x double> %103, ptr %121, align 8
  %122 = getelementptr i8, ptr %113, i64 7696
  store <2 x double> %104, ptr %122, align 8
  %123 = getelementptr i8, ptr %113, i64 9600
  store <2 x double> %109, ptr %123, align 8
  %124 = getelementptr i8, ptr %113, i64 9616
  store <2 x double> %110, ptr %124, align 8
  %125 = add nuw nsw i64 %54, 4
  %126 = icmp samesign ult i64 %125, %8
  br i1 %126, label %53, label %127

127:                                              ; preds = %112
  %128 = add nuw nsw i64 %50, 6
  %129 = icmp samesign ult i64 %128, %49
  br i1 %129, label %.preheader, label %130

130:                                              ; preds = %127
  ret void
}

; Function Attrs: nobuiltin
define internal void @toy.task.2(ptr %0, i64 %1) #0 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = trunc i64 %1 to i1
  %7 = select i1 %6, i64 28800, i64 0
  %8 = add nuw nsw i64 %7, 28800
  br label %9

9:                                                ; preds = %9, %2
  %10 = phi <2 x double> [ zeroinitializer, %2 ], [ %47, %9 ]
  %11 = phi <2 x double> [ zeroinitializer, %2 ], [ %43, %9 ]
  %12 = phi <2 x double> [ zeroinitializer, %2 ], [ %39, %9 ]
  %13 = phi <2 x double> [ zeroinitializer, %2 ], [ %35, %9 ]
  %14 = phi i64 [ %7, %2 ], [ %48, %9 ]
  %15 = getelementptr double, ptr %3, i64 %14
  %16 = load <2 x double>, ptr %15, align 8
  %17 = fmul <2 x double> %16, %16
  %18 = fadd <2 x double> %13, %17
  %19 = getelementptr i8, ptr %15, i64 16
  %20 = load <2 x double>, ptr %19, align 8
  %21 = fmul <2 x double> %20, %20
  %22 = fadd <2 x double> %12, %21
  %23 = getelementptr i8, ptr %15, i64 32
  %24 = load <2 x double>, ptr %23, align 8
  %25 = fmul <2 x double> %24, %24
  %26 = fadd <2 x double> %11, %25
  %27 = getelementptr i8, ptr %15, i64 48
  %28 = load <2 x double>, ptr %27, align 8
  %29 = fmul <2 x double> %28, %28
  %30 = fadd <2 x double> %10, %29
  %31 = getelementptr double, ptr %3, i64 %14
  %32 = getelementptr i8, ptr %31, i64 64
  %33 = load <2 x double>, ptr %32, align 8
  %34 = fmul <2 x double> %33, %33
  %35 = fadd <2 x double> %18, %34
  %36 = getelementptr i8, ptr %31, i64 80
  %37 = load <2 x double>, ptr %36, align 8
  %38 = fmul <2 x double> %37, %37
  %39 = fadd <2 x double> %22, %38
  %40 = getelementptr i8, ptr %31, i64 96
  %41 = load <2 x double>, ptr %40, align 8
  %42 = fmul <2 x double> %41, %41
  %43 = fadd <2 x double> %26, %42
  %44 = getelementptr i8, ptr %31, i64 112
  %45 = load <2 x double>, ptr %44, align 8
  %46 = fmul <2 x double> %45, %45
  %47 = fadd <2 x double> %30, %46
  %48 = add nuw nsw i64 %14, 16
  %49 = icmp samesign ult i64 %48, %8
  br i1 %49, label %9, label %50

50:                                               ; preds = %9
  %51 = fadd <2 x double> %35, %39
  %52 = fadd <2 x double> %43, %47
  %53 = fadd <2 x double> %51, %52
  %54 = shufflevector <2 x double> %53, <2 x double> poison, <1 x i32> zeroinitializer
  %55 = shufflevector <2 x double> %53, <2 x double> poison, <1 x i32> <i32 1>
  %56 = fadd <1 x double> %54, %55
  %57 = extractelement <1 x double> %56, i64 0
  %.idx = shl i64 %1, 6
  %58 = getelementptr inbounds nuw i8, ptr %5, i64 %.idx
  store double %57, ptr %58, align 8
  ret void
}

; Function Attrs: nobuiltin
define internal void @toy.task.3(ptr %0, i64 %1) #0 {
  %3 = load ptr, ptr %0, align 8
  %4 = shl i64 %1, 15
  %5 = and i64 %4, 32768
  %6 = add nuw nsw i64 %5, 32768
  br label %7

7:                                                ; preds = %7, %2
  %8 = phi i64 [ %5, %2 ], [ %20, %7 ]
  %9 = uitofp nneg i64 %8 to double
  %10 = insertelement <4 x double> poison, double %9, i64 0
  %11 = shufflevector <4 x double> %10, <4 x double> poison, <4 x i32> zeroinitializer
  %12 = fadd <4 x double> %11, <double 0.000000e+00, double 1.000000e+00, double 2.000000e+00, double 3.000000e+00>
  %13 = getelementptr double, ptr %3, i64 %8
  store <4 x double> %12, ptr %13, align 8
  %14 = or disjoint i64 %8, 4
  %15 = uitofp nneg i64 %14 to double
  %16 = insertelement <4 x double> poison, double %15, i64 0
  %17 = shufflevector <4 x double> %16, <4 x double> poison, <4 x i32> zeroinitializer
  %18 = fadd <4 x double> %17, <double 0.000000e+00, double 1.000000e+00, double 2.000000e+00, double 3.000000e+00>
  %19 = getelementptr double, ptr %3, i64 %14
  store <4 x double> %18, ptr %19, align 8
  %20 = add nuw nsw i64 %8, 8
  %21 = icmp samesign ult i64 %20, %6
  br i1 %21, label %7, label %22

22:                                               ; preds = %7
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.minimum.v2f64(<2 x double>, <2 x double>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <1 x double> @llvm.minimum.v1f64(<1 x double>, <1 x double>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.minimum.f64(double, double) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log.f64(double) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tanh.f64(double) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maximum.f64(double, double) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp.f64(double) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.maximum.v2f64(<2 x double>, <2 x double>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <1 x double> @llvm.maximum.v1f64(<1 x double>, <1 x double>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #4

define noundef i32 @main() local_unnamed_addr {
  %1 = alloca ptr, align 8
  %2 = alloca [2 x ptr], align 8
  %3 = alloca [2 x ptr], align 8
  %4 = alloca ptr, align 8
  %5 = tail call ptr @signal(i32 13, i64 1)
  %6 = alloca [4 x double], align 16
  %7 = alloca [8 x double], align 16
  %8 = alloca [3 x double], align 8
  %9 = alloca [16 x double], align 16
  %10 = alloca double, align 8
  %11 = alloca double, align 8
  %12 = alloca [240 x double], align 64
  call void asm sideeffect "", "r"(ptr nonnull %12) #6
  %13 = call fastcc ptr @_mlir_memref_to_llvm_alloc(i64 460864)
  %14 = ptrtoint ptr %13 to i64
  %15 = add i64 %14, 63
  %16 = and i64 %15, -64
  %17 = inttoptr i64 %16 to ptr
  store ptr %17, ptr %4, align 8
  call void @toy_rt_parallel(ptr nonnull @toy.task, ptr nonnull %4, i64 8)
  %18 = call fastcc ptr @_mlir_memref_to_llvm_alloc(i64 460864)
  %19 = ptrtoint ptr %18 to i64
  %20 = add i64 %19, 63
  %21 = and i64 %20, -64
  %22 = inttoptr i64 %21 to ptr
  store ptr %17, ptr %3, align 8
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %22, ptr %23, align 8
  call void @toy_rt_parallel(ptr nonnull @toy.task.1, ptr nonnull %3, i64 4)
  br label %.preheader13

.preheader13:                                     ; preds = %0, %59
  %24 = phi i64 [ 0, %0 ], [ %68, %59 ]
  %.idx9 = mul nuw nsw i64 %24, 1920
  %25 = getelementptr i8, ptr %22, i64 %.idx9
  br label %26

26:                                               ; preds = %26, %.preheader13
  %27 = phi <2 x double> [ splat (double 0xFFF0000000000000), %.preheader13 ], [ %56, %26 ]
  %28 = phi <2 x double> [ splat (double 0xFFF0000000000000), %.preheader13 ], [ %53, %26 ]
  %29 = phi <2 x double> [ splat (double 0xFFF0000000000000), %.preheader13 ], [ %50, %26 ]
  %30 = phi <2 x double> [ splat (double 0xFFF0000000000000), %.preheader13 ], [ %47, %26 ]
  %31 = phi i64 [ 0, %.preheader13 ], [ %57, %26 ]
  %32 = getelementptr double, ptr %25, i64 %31
  %33 = load <2 x double>, ptr %32, align 64
  %34 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %30, <2 x double> %33)
  %35 = getelementptr i8, ptr %32, i64 16
  %36 = load <2 x double>, ptr %35, align 16
  %37 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %29, <2 x double> %36)
  %38 = getelementptr i8, ptr %32, i64 32
  %39 = load <2 x double>, ptr %38, align 32
  %40 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %28, <2 x double> %39)
  %41 = getelementptr i8, ptr %32, i64 48
  %42 = load <2 x double>, ptr %41, align 16
  %43 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %27, <2 x double> %42)
  %44 = or disjoint i64 %31, 8
  %45 = getelementptr double, ptr %25, i64 %44
  %46 = load <2 x double>, ptr %45, align 64
  %47 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %34, <2 x double> %46)
  %48 = getelementptr i8, ptr %45, i64 16
  %49 = load <2 x double>, ptr %48, align 16
  %50 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %37, <2 x double> %49)
  %51 = getelementptr i8, ptr %45, i64 32
  %52 = load <2 x double>, ptr %51, align 32
  %53 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %40, <2 x double> %52)
  %54 = getelementptr i8, ptr %45, i64 48
  %55 = load <2 x double>, ptr %54, align 16
  %56 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %43, <2 x double> %55)
  %57 = add nuw nsw i64 %31, 16
  %58 = icmp samesign ult i64 %44, 232
  br i1 %58, label %26, label %59

59:                                               ; preds = %26
  %60 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %47, <2 x double> %50)
  %61 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %53, <2 x double> %56)
  %62 = call <2 x double> @llvm.maximum.v2f64(<2 x double> %60, <2 x double> %61)
  %63 = shufflevector <2 x double> %62, <2 x double> poison, <1 x i32> zeroinitializer
  %64 = shufflevector <2 x double> %62, <2 x double> poison, <1 x i32> <i32 1>
  %65 = call <1 x double> @llvm.maximum.v1f64(<1 x double> %63, <1 x double> %64)
  %66 = extractelement <1 x double> %65, i64 0
  %67 = getelementptr inbounds nuw double, ptr %12, i64 %24
  store double %66, ptr %67, align 8
  %68 = add nuw nsw i64 %24, 1
  %exitcond.not = icmp eq i64 %68, 240
  br i1 %exitcond.not, label %69, label %.preheader13

69:                                               ; preds = %59
  call fastcc void @_mlir_memref_to_llvm_free(ptr %18)
  call void @toy_rt_save(ptr nonnull @toy.text, ptr nonnull %12, ptr nonnull @toy.shape, i64 1)
  br label %70

70:                                               ; preds = %70, %69
  %71 = phi <2 x double> [ splat (double 0x7FF0000000000000), %69 ], [ %100, %70 ]
  %72 = phi <2 x double> [ splat (double 0x7FF0000000000000), %69 ], [ %97, %70 ]
  %73 = phi <2 x double> [ splat (double 0x7FF0000000000000), %69 ], [ %94, %70 ]
  %74 = phi <2 x double> [ splat (double 0x7FF0000000000000), %69 ], [ %91, %70 ]
  %75 = phi i64 [ 0, %69 ], [ %101, %70 ]
  %76 = getelementptr double, ptr %12, i64 %75
  %77 = load <2 x double>, ptr %76, align 64
  %78 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %74, <2 x double> %77)
  %79 = getelementptr i8, ptr %76, i64 16
  %80 = load <2 x double>, ptr %79, align 16
  %81 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %73, <2 x double> %80)
  %82 = getelementptr i8, ptr %76, i64 32
  %83 = load <2 x double>, ptr %82, align 32
  %84 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %72, <2 x double> %83)
  %85 = getelementptr i8, ptr %76, i64 48
  %86 = load <2 x double>, ptr %85, align 16
  %87 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %71, <2 x double> %86)
  %88 = or disjoint i64 %75, 8
  %89 = getelementptr double, ptr %12, i64 %88
  %90 = load <2 x double>, ptr %89, align 64
  %91 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %78, <2 x double> %90)
  %92 = getelementptr i8, ptr %89, i64 16
  %93 = load <2 x double>, ptr %92, align 16
  %94 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %81, <2 x double> %93)
  %95 = getelementptr i8, ptr %89, i64 32
  %96 = load <2 x double>, ptr %95, align 32
  %97 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %84, <2 x double> %96)
  %98 = getelementptr i8, ptr %89, i64 48
  %99 = load <2 x double>, ptr %98, align 16
  %100 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %87, <2 x double> %99)
  %101 = add nuw nsw i64 %75, 16
  %102 = icmp samesign ult i64 %88, 232
  br i1 %102, label %70, label %.preheader12.preheader

.preheader12.preheader:                           ; preds = %70
  %103 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %91, <2 x double> %94)
  %104 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %97, <2 x double> %100)
  %105 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %103, <2 x double> %104)
  %106 = shufflevector <2 x double> %105, <2 x double> poison, <1 x i32> zeroinitializer
  %107 = shufflevector <2 x double> %105, <2 x double> poison, <1 x i32> <i32 1>
  %108 = call <1 x double> @llvm.minimum.v1f64(<1 x double> %106, <1 x double> %107)
  store ptr %17, ptr %2, align 8
  %109 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr %9, ptr %109, align 8
  call void @toy_rt_parallel(ptr nonnull @toy.task.2, ptr nonnull %2, i64 2)
  call fastcc void @_mlir_memref_to_llvm_free(ptr %13)
  %110 = load <2 x double>, ptr %9, align 16
  %111 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %112 = load double, ptr %111, align 16
  %113 = insertelement <2 x double> %110, double %112, i64 1
  %114 = fadd <2 x double> %113, zeroinitializer
  %115 = shufflevector <2 x double> %114, <2 x double> poison, <1 x i32> zeroinitializer
  %116 = shufflevector <2 x double> %114, <2 x double> poison, <1 x i32> <i32 1>
  %117 = fadd <1 x double> %115, %116
  %foldExtExtBinop = fadd <1 x double> %108, %117
  %118 = extractelement <1 x double> %foldExtExtBinop, i64 0
  store double %118, ptr %10, align 8
  call void @toy_rt_print(ptr nonnull %10, ptr nonnull @toy.shape.1, i64 0)
  call fastcc void @toy.check_output()
  %119 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %120 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %121 = call double @llvm.tanh.f64(double 5.000000e-01)
  %122 = call double @llvm.maximum.f64(double %121, double -5.000000e-01)
  %123 = fadd double %122, 0x3FE368B2FC6F960A
  %124 = call double @llvm.minimum.f64(double %123, double 0x3FF6A09E667F3BCD)
  %125 = call double @llvm.tanh.f64(double -1.000000e+00)
  %126 = call double @llvm.maximum.f64(double %125, double -5.000000e-01)
  %127 = fadd double %126, 0x3FD78B56362CEF38
  %128 = call double @llvm.minimum.f64(double %127, double 0x3FF6A09E667F3BCD)
  %129 = call double @llvm.tanh.f64(double 2.000000e+00)
  %130 = call double @llvm.maximum.f64(double %129, double -5.000000e-01)
  %131 = fadd double %130, 0x3FC152AAA3BF81CC
  %132 = call double @llvm.minimum.f64(double %131, double 0x3FF6A09E667F3BCD)
  %133 = call double @llvm.tanh.f64(double %124)
  %134 = call double @llvm.maximum.f64(double %133, double -5.000000e-01)
  %135 = call double @llvm.fabs.f64(double %124)
  %136 = fneg double %135
  %137 = call double @llvm.exp.f64(double %136)
  %138 = fadd double %134, %137
  %139 = call double @llvm.minimum.f64(double %138, double 0x3FFBB67AE8584CAA)
  %140 = call double @llvm.tanh.f64(double %128)
  %141 = call double @llvm.maximum.f64(double %140, double -5.000000e-01)
  %142 = call double @llvm.fabs.f64(double %128)
  %143 = fneg double %142
  %144 = call double @llvm.exp.f64(double %143)
  %145 = fadd double %141, %144
  %146 = call double @llvm.minimum.f64(double %145, double 0x3FFBB67AE8584CAA)
  %147 = call double @llvm.tanh.f64(double %132)
  %148 = call double @llvm.maximum.f64(double %147, double -5.000000e-01)
  %149 = call double @llvm.fabs.f64(double %132)
  %150 = fneg double %149
  %151 = call double @llvm.exp.f64(double %150)
  %152 = fadd double %148, %151
  %153 = call double @llvm.minimum.f64(double %152, double 0x3FFBB67AE8584CAA)
  %154 = call double @llvm.tanh.f64(double %139)
  %155 = call double @llvm.maximum.f64(double %154, double -5.000000e-01)
  %156 = call double @llvm.fabs.f64(double %139)
  %157 = fneg double %156
  %158 = call double @llvm.exp.f64(double %157)
  %159 = fadd double %155, %158
  %160 = call double @llvm.minimum.f64(double %159, double 2.000000e+00)
  %161 = call double @llvm.tanh.f64(double %146)
  %162 = call double @llvm.maximum.f64(double %161, double -5.000000e-01)
  %163 = call double @llvm.fabs.f64(double %146)
  %164 = fneg double %163
  %165 = call double @llvm.exp.f64(double %164)
  %166 = fadd double %162, %165
  %167 = call double @llvm.minimum.f64(double %166, double 2.000000e+00)
  %168 = call double @llvm.tanh.f64(double %153)
  %169 = call double @llvm.maximum.f64(double %168, double -5.000000e-01)
  %170 = call double @llvm.fabs.f64(double %153)
  %171 = fneg double %170
  %172 = call double @llvm.exp.f64(double %171)
  %173 = fadd double %169, %172
  %174 = call double @llvm.minimum.f64(double %173, double 2.000000e+00)
  store double 2.000000e+00, ptr %10, align 8
  %175 = fadd double %160, 1.000000e+00
  %176 = call double @llvm.log.f64(double %175)
  store double %176, ptr %8, align 8
  %177 = fadd double %167, 1.000000e+00
  %178 = call double @llvm.log.f64(double %177)
  store double %178, ptr %119, align 8
  %179 = fadd double %174, 1.000000e+00
  %180 = call double @llvm.log.f64(double %179)
  store double %180, ptr %120, align 8
  call void @toy_rt_print(ptr nonnull %8, ptr nonnull @toy.shape.2, i64 1)
  call fastcc void @toy.check_output()
  store double 3.000000e+00, ptr %10, align 8
  %181 = call double @hypot(double 3.000000e+00, double 4.000000e+00)
  store double %181, ptr %11, align 8
  call void @toy_rt_save(ptr nonnull @toy.text.2, ptr nonnull %11, ptr nonnull @toy.shape.1, i64 0)
  store <2 x double> <double 1.000000e+00, double -2.000000e+00>, ptr %7, align 16
  %182 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store <2 x double> <double 3.000000e+00, double 2.500000e-01>, ptr %182, align 16
  %183 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store <2 x double> <double 5.000000e+00, double 6.000000e+00>, ptr %183, align 16
  %184 = getelementptr inbounds nuw i8, ptr %7, i64 48
  store <2 x double> <double 7.000000e+00, double 1.000000e+300>, ptr %184, align 16
  call void @toy_rt_save(ptr nonnull @toy.text.3, ptr nonnull %7, ptr nonnull @toy.shape.3, i64 3)
  call void @toy_rt_load(ptr nonnull @toy.text.3, ptr nonnull %7, ptr nonnull @toy.shape.3, i64 3)
  %185 = load <2 x double>, ptr %7, align 16
  %186 = load <2 x double>, ptr %183, align 16
  %187 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %185, <2 x double> %186)
  store <2 x double> %187, ptr %6, align 16
  %188 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %gep25.1.141 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %189 = load <2 x double>, ptr %182, align 16
  %190 = load <2 x double>, ptr %gep25.1.141, align 16
  %191 = call <2 x double> @llvm.minimum.v2f64(<2 x double> %189, <2 x double> %190)
  store <2 x double> %191, ptr %188, align 16
  call void @toy_rt_print(ptr nonnull %6, ptr nonnull @toy.shape.4, i64 2)
  call fastcc void @toy.check_output()
  %192 = call fastcc ptr @_mlir_memref_to_llvm_alloc(i64 524352)
  %193 = ptrtoint ptr %192 to i64
  %194 = add i64 %193, 63
  %195 = and i64 %194, -64
  %196 = inttoptr i64 %195 to ptr
  store ptr %196, ptr %1, align 8
  call void @toy_rt_parallel(ptr nonnull @toy.task.3, ptr nonnull %1, i64 2)
  call void @toy_rt_print(ptr %196, ptr nonnull @toy.shape.5, i64 1)
  call fastcc void @toy.check_output()
  call fastcc void @_mlir_memref_to_llvm_free(ptr %192)
  %197 = load ptr, ptr @stdout, align 8
  %198 = call i32 @fflush(ptr %197)
  call fastcc void @toy.check_output()
  ret i32 0
}

attributes #0 = { nobuiltin }
attributes #1 = { nobuiltin noinline }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
