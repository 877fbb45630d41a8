; ModuleID = 'numeric.toy'
source_filename = "numeric.toy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.shape = internal constant [1 x i64] [i64 240]
@toy.text = internal constant [10 x i8] c"peaks.npy\00"
@toy.shape.1 = internal constant [1 x i64] zeroinitializer
@stdout = external global ptr
@toy.text.1 = internal constant [53 x i8] c"error[E0049]: cannot write the program's output: %m\0A\00"
@toy.shape.2 = internal constant [1 x i64] [i64 3]
@toy.text.2 = internal constant [11 x i8] c"scalar.npy\00"
@toy.shape.3 = internal constant [3 x i64] [i64 2, i64 2, i64 2]
@toy.text.3 = internal constant [9 x i8] c"cube.npy\00"
@toy.shape.4 = internal constant [2 x i64] [i64 2, i64 2]
@toy.shape.5 = internal constant [1 x i64] [i64 65536]
@toy.text.4 = internal constant [83 x i8] c"error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\0A\00"

; Function Attrs: nobuiltin
declare double @hypot(double, double) #0

; Function Attrs: nobuiltin
declare void @toy_rt_save(ptr, ptr, ptr, i64) #0

; Function Attrs: nobuiltin
define internal void @toy.print.f64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64 } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64 } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64 } %3, i64 0, 2
  %5 = extractvalue { ptr, ptr, i64 } %4, 1
  call void @toy_rt_print(ptr %5, ptr @toy.shape.1, i64 0)
  call void @toy.check_output()
  ret void
}

; Function Attrs: nobuiltin
declare void @toy_rt_print(ptr, ptr, i64) #0

; Function Attrs: nobuiltin noinline
define internal void @toy.check_output() #1 {
  %1 = load ptr, ptr @stdout, align 8
  %2 = call i32 @ferror(ptr %1)
  %3 = icmp ne i32 %2, 0
  br i1 %3, label %4, label %12

4:                                                ; preds = %0
  %5 = call ptr @__errno_location()
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 32
  br i1 %7, label %8, label %9

8:                                                ; preds = %4
  call void @exit(i32 0)
  br label %9

9:                                                ; preds = %8, %4
  %10 = call i32 @fflush(ptr null)
  %11 = call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr @toy.text.1, i64 0)
  call void @exit(i32 1)
  br label %12

12:                                               ; preds = %9, %0
  ret void
}

; Function Attrs: nobuiltin
declare i32 @ferror(ptr) #0

; Function Attrs: nobuiltin
declare ptr @__errno_location() #0

; Function Attrs: nobuiltin
declare void @exit(i32) #0

; Function Attrs: nobuiltin
declare i32 @fflush(ptr) #0

; Function Attrs: nobuiltin
declare i32 @"\01dprintf"(i32, ptr, ...) #0

; Function Attrs: nobuiltin
define internal void @toy.print.3xf64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %4, i64 3, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %5, i64 1, 4, 0
  %7 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %6, 1
  call void @toy_rt_print(ptr %7, ptr @toy.shape.2, i64 1)
  call void @toy.check_output()
  ret void
}

; Function Attrs: nobuiltin
declare void @toy_rt_load(ptr, ptr, ptr, i64) #0

; Function Attrs: nobuiltin
define internal void @toy.print.2x2xf64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %4, i64 2, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %5, i64 2, 4, 0
  %7 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %6, i64 2, 3, 1
  %8 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %7, i64 1, 4, 1
  %9 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %8, 1
  call void @toy_rt_print(ptr %9, ptr @toy.shape.4, i64 2)
  call void @toy.check_output()
  ret void
}

; Function Attrs: nobuiltin
define internal void @toy.print.65536xf64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %4, i64 65536, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %5, i64 1, 4, 0
  %7 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %6, 1
  call void @toy_rt_print(ptr %7, ptr @toy.shape.5, i64 1)
  call void @toy.check_output()
  ret void
}

; Function Attrs: nobuiltin
declare ptr @signal(i32, i64) #0

; Function Attrs: nobuiltin noinline
define internal ptr @_mlir_memref_to_llvm_alloc(i64 %0) #1 {
  %2 = call ptr @malloc(i64 %0)
  %3 = ptrtoint ptr %2 to i64
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %8

5:                                                ; preds = %1
  %6 = call i32 @fflush(ptr null)
  %7 = call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr @toy.text.4, i64 %0)
  call void @exit(i32 1)
  br label %8

8:                                                ; preds = %5, %1
  ret ptr %2
}

declare ptr @malloc(i64)

; Function Attrs: nobuiltin noinline
define internal void @_mlir_memref_to_llvm_free(ptr %0) #1 {
  call void @free(ptr %0)
  ret void
}

declare void @free(ptr)

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.minimum.f64(double, double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log.f64(double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp.f64(double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maximum.f64(double, double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tanh.f64(double) #3

define i32 @main() {
  %1 = call ptr @signal(i32 13, i64 1)
  %2 = alloca double, i64 4, align 8
  %3 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %2, 0
  %4 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %3, ptr %2, 1
  %5 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %4, i64 0, 2
  %6 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %5, i64 2, 3, 0
  %7 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %6, i64 2, 3, 1
  %8 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %7, i64 2, 4, 0
  %9 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %8, i64 1, 4, 1
  %10 = alloca double, i64 8, align 8
  %11 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } poison, ptr %10, 0
  %12 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %11, ptr %10, 1
  %13 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %12, i64 0, 2
  %14 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %13, i64 2, 3, 0
  %15 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %14, i64 2, 3, 1
  %16 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %15, i64 2, 3, 2
  %17 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %16, i64 4, 4, 0
  %18 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %17, i64 2, 4, 1
  %19 = insertvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %18, i64 1, 4, 2
  %20 = alloca double, i64 3, align 8
  %21 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %20, 0
  %22 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %21, ptr %20, 1
  %23 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %22, i64 0, 2
  %24 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %23, i64 3, 3, 0
  %25 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %24, i64 1, 4, 0
  %26 = alloca double, i64 3, align 8
  %27 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %26, 0
  %28 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %27, ptr %26, 1
  %29 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %28, i64 0, 2
  %30 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %29, i64 3, 3, 0
  %31 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %30, i64 1, 4, 0
  %32 = alloca double, i64 3, align 8
  %33 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %32, 0
  %34 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %33, ptr %32, 1
  %35 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %34, i64 0, 2
  %36 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %35, i64 3, 3, 0
  %37 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %36, i64 1, 4, 0
  %38 = alloca double, i64 3, align 8
  %39 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %38, 0
  %40 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %39, ptr %38, 1
  %41 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %40, i64 0, 2
  %42 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %41, i64 3, 3, 0
  %43 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %42, i64 1, 4, 0
  %44 = alloca double, i64 1, align 8
  %45 = insertvalue { ptr, ptr, i64 } poison, ptr %44, 0
  %46 = insertvalue { ptr, ptr, i64 } %45, ptr %44, 1
  %47 = insertvalue { ptr, ptr, i64 } %46, i64 0, 2
  %48 = alloca double, i64 1, align 8
  %49 = insertvalue { ptr, ptr, i64 } poison, ptr %48, 0
  %50 = insertvalue { ptr, ptr, i64 } %49, ptr %48, 1
  %51 = insertvalue { ptr, ptr, i64 } %50, i64 0, 2
  %52 = alloca double, i64 240, align 64
  %53 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %52, 0
  %54 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %53, ptr %52, 1
  %55 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %54, i64 0, 2
  %56 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, i64 1, 3, 0
  %57 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %56, i64 240, 3, 1
  %58 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %57, i64 240, 4, 0
  %59 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %58, i64 1, 4, 1
  %60 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %59, 0
  %61 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %59, 1
  %62 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %60, 0
  %63 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %62, ptr %61, 1
  %64 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %63, i64 0, 2
  %65 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %64, i64 240, 3, 0
  %66 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %65, i64 1, 4, 0
  %67 = alloca double, i64 240, align 64
  %68 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %67, 0
  %69 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %68, ptr %67, 1
  %70 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %69, i64 0, 2
  %71 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %70, i64 240, 3, 0
  %72 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %71, i64 1, 4, 0
  %73 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %72, 0
  %74 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %72, 1
  %75 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %73, 0
  %76 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %75, ptr %74, 1
  %77 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %76, i64 0, 2
  %78 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %77, i64 240, 3, 0
  %79 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %78, i64 1, 4, 0
  %80 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %79, i64 1, 3, 1
  %81 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %80, i64 1, 4, 1
  br label %82

82:                                               ; preds = %85, %0
  %83 = phi i64 [ %89, %85 ], [ 0, %0 ]
  %84 = icmp slt i64 %83, 240
  br i1 %84, label %85, label %90

85:                                               ; preds = %82
  %86 = sitofp i64 %83 to double
  %87 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %72, 1
  %88 = getelementptr inbounds nuw double, ptr %87, i64 %83
  store double %86, ptr %88, align 8
  %89 = add i64 %83, 1
  br label %82

90:                                               ; preds = %82
  br label %91

91:                                               ; preds = %106, %90
  %92 = phi i64 [ %107, %106 ], [ 0, %90 ]
  %93 = icmp slt i64 %92, 1
  br i1 %93, label %94, label %108

94:                                               ; preds = %91
  br label %95

95:                                               ; preds = %98, %94
  %96 = phi i64 [ %105, %98 ], [ 0, %94 ]
  %97 = icmp slt i64 %96, 240
  br i1 %97, label %98, label %106

98:                                               ; preds = %95
  %99 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %72, 1
  %100 = getelementptr inbounds nuw double, ptr %99, i64 %96
  %101 = load double, ptr %100, align 8
  %102 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %59, 1
  %103 = add nuw nsw i64 0, %96
  %104 = getelementptr inbounds nuw double, ptr %102, i64 %103
  store double %101, ptr %104, align 8
  %105 = add i64 %96, 1
  br label %95

106:                                              ; preds = %95
  %107 = add i64 %92, 1
  br label %91

108:                                              ; preds = %91
  br label %109

109:                                              ; preds = %125, %108
  %110 = phi i64 [ %126, %125 ], [ 0, %108 ]
  %111 = icmp slt i64 %110, 240
  br i1 %111, label %112, label %127

112:                                              ; preds = %109
  br label %113

113:                                              ; preds = %116, %112
  %114 = phi i64 [ %124, %116 ], [ 0, %112 ]
  %115 = icmp slt i64 %114, 1
  br i1 %115, label %116, label %125

116:                                              ; preds = %113
  %117 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %59, 1
  %118 = add nuw nsw i64 0, %110
  %119 = getelementptr inbounds nuw double, ptr %117, i64 %118
  %120 = load double, ptr %119, align 8
  %121 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %81, 1
  %122 = add nuw nsw i64 %110, 0
  %123 = getelementptr inbounds nuw double, ptr %121, i64 %122
  store double %120, ptr %123, align 8
  %124 = add i64 %114, 1
  br label %113

125:                                              ; preds = %113
  %126 = add i64 %110, 1
  br label %109

127:                                              ; preds = %109
  %128 = call ptr @_mlir_memref_to_llvm_alloc(i64 460864)
  %129 = ptrtoint ptr %128 to i64
  %130 = add i64 %129, 63
  %131 = urem i64 %130, 64
  %132 = sub i64 %130, %131
  %133 = inttoptr i64 %132 to ptr
  %134 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %128, 0
  %135 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %134, ptr %133, 1
  %136 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %135, i64 0, 2
  %137 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %136, i64 240, 3, 0
  %138 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %137, i64 240, 3, 1
  %139 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %138, i64 240, 4, 0
  %140 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %139, i64 1, 4, 1
  br label %141

141:                                              ; preds = %163, %127
  %142 = phi i64 [ %164, %163 ], [ 0, %127 ]
  %143 = icmp slt i64 %142, 240
  br i1 %143, label %144, label %165

144:                                              ; preds = %141
  br label %145

145:                                              ; preds = %148, %144
  %146 = phi i64 [ %162, %148 ], [ 0, %144 ]
  %147 = icmp slt i64 %146, 240
  br i1 %147, label %148, label %163

148:                                              ; preds = %145
  %149 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %59, 1
  %150 = add nuw nsw i64 0, %146
  %151 = getelementptr inbounds nuw double, ptr %149, i64 %150
  %152 = load double, ptr %151, align 8
  %153 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %81, 1
  %154 = add nuw nsw i64 %142, 0
  %155 = getelementptr inbounds nuw double, ptr %153, i64 %154
  %156 = load double, ptr %155, align 8
  %157 = fsub double %156, %152
  %158 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %140, 1
  %159 = mul nuw nsw i64 %142, 240
  %160 = add nuw nsw i64 %159, %146
  %161 = getelementptr inbounds nuw double, ptr %158, i64 %160
  store double %157, ptr %161, align 8
  %162 = add i64 %146, 1
  br label %145

163:                                              ; preds = %145
  %164 = add i64 %142, 1
  br label %141

165:                                              ; preds = %141
  %166 = extractvalue { ptr, ptr, i64 } %51, 1
  store double 6.400000e+01, ptr %166, align 8
  %167 = call ptr @_mlir_memref_to_llvm_alloc(i64 460864)
  %168 = ptrtoint ptr %167 to i64
  %169 = add i64 %168, 63
  %170 = urem i64 %169, 64
  %171 = sub i64 %169, %170
  %172 = inttoptr i64 %171 to ptr
  %173 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %167, 0
  %174 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %173, ptr %172, 1
  %175 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %174, i64 0, 2
  %176 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %175, i64 240, 3, 0
  %177 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %176, i64 240, 3, 1
  %178 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %177, i64 240, 4, 0
  %179 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %178, i64 1, 4, 1
  br label %180

180:                                              ; preds = %201, %165
  %181 = phi i64 [ %202, %201 ], [ 0, %165 ]
  %182 = icmp slt i64 %181, 240
  br i1 %182, label %183, label %203

183:                                              ; preds = %180
  br label %184

184:                                              ; preds = %187, %183
  %185 = phi i64 [ %200, %187 ], [ 0, %183 ]
  %186 = icmp slt i64 %185, 240
  br i1 %186, label %187, label %201

187:                                              ; preds = %184
  %188 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %140, 1
  %189 = mul nuw nsw i64 %181, 240
  %190 = add nuw nsw i64 %189, %185
  %191 = getelementptr inbounds nuw double, ptr %188, i64 %190
  %192 = load double, ptr %191, align 8
  %193 = extractvalue { ptr, ptr, i64 } %51, 1
  %194 = load double, ptr %193, align 8
  %195 = fdiv double %192, %194
  %196 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %179, 1
  %197 = mul nuw nsw i64 %181, 240
  %198 = add nuw nsw i64 %197, %185
  %199 = getelementptr inbounds nuw double, ptr %196, i64 %198
  store double %195, ptr %199, align 8
  %200 = add i64 %185, 1
  br label %184

201:                                              ; preds = %184
  %202 = add i64 %181, 1
  br label %180

203:                                              ; preds = %180
  br label %204

204:                                              ; preds = %222, %203
  %205 = phi i64 [ %223, %222 ], [ 0, %203 ]
  %206 = icmp slt i64 %205, 240
  br i1 %206, label %207, label %224

207:                                              ; preds = %204
  br label %208

208:                                              ; preds = %211, %207
  %209 = phi i64 [ %221, %211 ], [ 0, %207 ]
  %210 = icmp slt i64 %209, 240
  br i1 %210, label %211, label %222

211:                                              ; preds = %208
  %212 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %179, 1
  %213 = mul nuw nsw i64 %209, 240
  %214 = add nuw nsw i64 %213, %205
  %215 = getelementptr inbounds nuw double, ptr %212, i64 %214
  %216 = load double, ptr %215, align 8
  %217 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %140, 1
  %218 = mul nuw nsw i64 %205, 240
  %219 = add nuw nsw i64 %218, %209
  %220 = getelementptr inbounds nuw double, ptr %217, i64 %219
  store double %216, ptr %220, align 8
  %221 = add i64 %209, 1
  br label %208

222:                                              ; preds = %208
  %223 = add i64 %205, 1
  br label %204

224:                                              ; preds = %204
  %225 = call ptr @_mlir_memref_to_llvm_alloc(i64 460864)
  %226 = ptrtoint ptr %225 to i64
  %227 = add i64 %226, 63
  %228 = urem i64 %227, 64
  %229 = sub i64 %227, %228
  %230 = inttoptr i64 %229 to ptr
  %231 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %225, 0
  %232 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %231, ptr %230, 1
  %233 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %232, i64 0, 2
  %234 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %233, i64 240, 3, 0
  %235 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %234, i64 240, 3, 1
  %236 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %235, i64 240, 4, 0
  %237 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %236, i64 1, 4, 1
  br label %238

238:                                              ; preds = %270, %224
  %239 = phi i64 [ %271, %270 ], [ 0, %224 ]
  %240 = icmp slt i64 %239, 240
  br i1 %240, label %241, label %272

241:                                              ; preds = %238
  br label %242

242:                                              ; preds = %264, %241
  %243 = phi i64 [ %269, %264 ], [ 0, %241 ]
  %244 = icmp slt i64 %243, 240
  br i1 %244, label %245, label %270

245:                                              ; preds = %242
  br label %246

246:                                              ; preds = %250, %245
  %247 = phi i64 [ %263, %250 ], [ 0, %245 ]
  %248 = phi double [ %262, %250 ], [ 0.000000e+00, %245 ]
  %249 = icmp slt i64 %247, 240
  br i1 %249, label %250, label %264

250:                                              ; preds = %246
  %251 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %179, 1
  %252 = mul nuw nsw i64 %239, 240
  %253 = add nuw nsw i64 %252, %247
  %254 = getelementptr inbounds nuw double, ptr %251, i64 %253
  %255 = load double, ptr %254, align 8
  %256 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %140, 1
  %257 = mul nuw nsw i64 %247, 240
  %258 = add nuw nsw i64 %257, %243
  %259 = getelementptr inbounds nuw double, ptr %256, i64 %258
  %260 = load double, ptr %259, align 8
  %261 = fmul double %255, %260
  %262 = fadd double %248, %261
  %263 = add i64 %247, 1
  br label %246

264:                                              ; preds = %246
  %265 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %237, 1
  %266 = mul nuw nsw i64 %239, 240
  %267 = add nuw nsw i64 %266, %243
  %268 = getelementptr inbounds nuw double, ptr %265, i64 %267
  store double %248, ptr %268, align 8
  %269 = add i64 %243, 1
  br label %242

270:                                              ; preds = %242
  %271 = add i64 %239, 1
  br label %238

272:                                              ; preds = %238
  %273 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %140, 0
  call void @_mlir_memref_to_llvm_free(ptr %273)
  br label %274

274:                                              ; preds = %290, %272
  %275 = phi i64 [ %293, %290 ], [ 0, %272 ]
  %276 = icmp slt i64 %275, 240
  br i1 %276, label %277, label %294

277:                                              ; preds = %274
  br label %278

278:                                              ; preds = %282, %277
  %279 = phi i64 [ %289, %282 ], [ 0, %277 ]
  %280 = phi double [ %288, %282 ], [ 0xFFF0000000000000, %277 ]
  %281 = icmp slt i64 %279, 240
  br i1 %281, label %282, label %290

282:                                              ; preds = %278
  %283 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %237, 1
  %284 = mul nuw nsw i64 %275, 240
  %285 = add nuw nsw i64 %284, %279
  %286 = getelementptr inbounds nuw double, ptr %283, i64 %285
  %287 = load double, ptr %286, align 8
  %288 = call double @llvm.maximum.f64(double %280, double %287)
  %289 = add i64 %279, 1
  br label %278

290:                                              ; preds = %278
  %291 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %66, 1
  %292 = getelementptr inbounds nuw double, ptr %291, i64 %275
  store double %280, ptr %292, align 8
  %293 = add i64 %275, 1
  br label %274

294:                                              ; preds = %274
  %295 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %66, 1
  call void @toy_rt_save(ptr @toy.text, ptr %295, ptr @toy.shape, i64 1)
  br label %296

296:                                              ; preds = %310, %294
  %297 = phi i64 [ %312, %310 ], [ 0, %294 ]
  %298 = icmp slt i64 %297, 1
  br i1 %298, label %299, label %313

299:                                              ; preds = %296
  br label %300

300:                                              ; preds = %304, %299
  %301 = phi i64 [ %309, %304 ], [ 0, %299 ]
  %302 = phi double [ %308, %304 ], [ 0x7FF0000000000000, %299 ]
  %303 = icmp slt i64 %301, 240
  br i1 %303, label %304, label %310

304:                                              ; preds = %300
  %305 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %66, 1
  %306 = getelementptr inbounds nuw double, ptr %305, i64 %301
  %307 = load double, ptr %306, align 8
  %308 = call double @llvm.minimum.f64(double %302, double %307)
  %309 = add i64 %301, 1
  br label %300

310:                                              ; preds = %300
  %311 = extractvalue { ptr, ptr, i64 } %51, 1
  store double %302, ptr %311, align 8
  %312 = add i64 %297, 1
  br label %296

313:                                              ; preds = %296
  br label %314

314:                                              ; preds = %333, %313
  %315 = phi i64 [ %334, %333 ], [ 0, %313 ]
  %316 = icmp slt i64 %315, 240
  br i1 %316, label %317, label %335

317:                                              ; preds = %314
  br label %318

318:                                              ; preds = %321, %317
  %319 = phi i64 [ %332, %321 ], [ 0, %317 ]
  %320 = icmp slt i64 %319, 240
  br i1 %320, label %321, label %333

321:                                              ; preds = %318
  %322 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %179, 1
  %323 = mul nuw nsw i64 %315, 240
  %324 = add nuw nsw i64 %323, %319
  %325 = getelementptr inbounds nuw double, ptr %322, i64 %324
  %326 = load double, ptr %325, align 8
  %327 = fmul double %326, %326
  %328 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %237, 1
  %329 = mul nuw nsw i64 %315, 240
  %330 = add nuw nsw i64 %329, %319
  %331 = getelementptr inbounds nuw double, ptr %328, i64 %330
  store double %327, ptr %331, align 8
  %332 = add i64 %319, 1
  br label %318

333:                                              ; preds = %318
  %334 = add i64 %315, 1
  br label %314

335:                                              ; preds = %314
  %336 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %179, 0
  call void @_mlir_memref_to_llvm_free(ptr %336)
  br label %337

337:                                              ; preds = %360, %335
  %338 = phi i64 [ %362, %360 ], [ 0, %335 ]
  %339 = icmp slt i64 %338, 1
  br i1 %339, label %340, label %363

340:                                              ; preds = %337
  br label %341

341:                                              ; preds = %358, %340
  %342 = phi i64 [ %359, %358 ], [ 0, %340 ]
  %343 = phi double [ %348, %358 ], [ 0.000000e+00, %340 ]
  %344 = icmp slt i64 %342, 240
  br i1 %344, label %345, label %360

345:                                              ; preds = %341
  br label %346

346:                                              ; preds = %350, %345
  %347 = phi i64 [ %357, %350 ], [ 0, %345 ]
  %348 = phi double [ %356, %350 ], [ %343, %345 ]
  %349 = icmp slt i64 %347, 240
  br i1 %349, label %350, label %358

350:                                              ; preds = %346
  %351 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %237, 1
  %352 = mul nuw nsw i64 %342, 240
  %353 = add nuw nsw i64 %352, %347
  %354 = getelementptr inbounds nuw double, ptr %351, i64 %353
  %355 = load double, ptr %354, align 8
  %356 = fadd double %348, %355
  %357 = add i64 %347, 1
  br label %346

358:                                              ; preds = %346
  %359 = add i64 %342, 1
  br label %341

360:                                              ; preds = %341
  %361 = extractvalue { ptr, ptr, i64 } %47, 1
  store double %343, ptr %361, align 8
  %362 = add i64 %338, 1
  br label %337

363:                                              ; preds = %337
  %364 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %237, 0
  call void @_mlir_memref_to_llvm_free(ptr %364)
  %365 = extractvalue { ptr, ptr, i64 } %51, 1
  %366 = load double, ptr %365, align 8
  %367 = extractvalue { ptr, ptr, i64 } %47, 1
  %368 = load double, ptr %367, align 8
  %369 = fadd double %366, %368
  %370 = extractvalue { ptr, ptr, i64 } %47, 1
  store double %369, ptr %370, align 8
  %371 = extractvalue { ptr, ptr, i64 } %47, 1
  call void @toy.print.f64(ptr %371)
  %372 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %373 = getelementptr inbounds nuw double, ptr %372, i64 0
  store double 5.000000e-01, ptr %373, align 8
  %374 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %375 = getelementptr inbounds nuw double, ptr %374, i64 1
  store double -1.000000e+00, ptr %375, align 8
  %376 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %377 = getelementptr inbounds nuw double, ptr %376, i64 2
  store double 2.000000e+00, ptr %377, align 8
  br label %378

378:                                              ; preds = %381, %363
  %379 = phi i64 [ %387, %381 ], [ 0, %363 ]
  %380 = icmp slt i64 %379, 3
  br i1 %380, label %381, label %388

381:                                              ; preds = %378
  %382 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %383 = getelementptr inbounds nuw double, ptr %382, i64 %379
  %384 = load double, ptr %383, align 8
  %385 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  %386 = getelementptr inbounds nuw double, ptr %385, i64 %379
  store double %384, ptr %386, align 8
  %387 = add i64 %379, 1
  br label %378

388:                                              ; preds = %378
  br label %389

389:                                              ; preds = %512, %388
  %390 = phi i64 [ %513, %512 ], [ 0, %388 ]
  %391 = icmp slt i64 %390, 3
  br i1 %391, label %392, label %514

392:                                              ; preds = %389
  %393 = sitofp i64 %390 to double
  %394 = extractvalue { ptr, ptr, i64 } %47, 1
  store double %393, ptr %394, align 8
  br label %395

395:                                              ; preds = %398, %392
  %396 = phi i64 [ %405, %398 ], [ 0, %392 ]
  %397 = icmp slt i64 %396, 3
  br i1 %397, label %398, label %406

398:                                              ; preds = %395
  %399 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  %400 = getelementptr inbounds nuw double, ptr %399, i64 %396
  %401 = load double, ptr %400, align 8
  %402 = call double @llvm.tanh.f64(double %401)
  %403 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %404 = getelementptr inbounds nuw double, ptr %403, i64 %396
  store double %402, ptr %404, align 8
  %405 = add i64 %396, 1
  br label %395

406:                                              ; preds = %395
  %407 = extractvalue { ptr, ptr, i64 } %51, 1
  store double 5.000000e-01, ptr %407, align 8
  %408 = extractvalue { ptr, ptr, i64 } %51, 1
  %409 = load double, ptr %408, align 8
  %410 = fneg double %409
  %411 = extractvalue { ptr, ptr, i64 } %51, 1
  store double %410, ptr %411, align 8
  br label %412

412:                                              ; preds = %415, %406
  %413 = phi i64 [ %424, %415 ], [ 0, %406 ]
  %414 = icmp slt i64 %413, 3
  br i1 %414, label %415, label %425

415:                                              ; preds = %412
  %416 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %417 = getelementptr inbounds nuw double, ptr %416, i64 %413
  %418 = load double, ptr %417, align 8
  %419 = extractvalue { ptr, ptr, i64 } %51, 1
  %420 = load double, ptr %419, align 8
  %421 = call double @llvm.maximum.f64(double %418, double %420)
  %422 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, 1
  %423 = getelementptr inbounds nuw double, ptr %422, i64 %413
  store double %421, ptr %423, align 8
  %424 = add i64 %413, 1
  br label %412

425:                                              ; preds = %412
  br label %426

426:                                              ; preds = %429, %425
  %427 = phi i64 [ %436, %429 ], [ 0, %425 ]
  %428 = icmp slt i64 %427, 3
  br i1 %428, label %429, label %437

429:                                              ; preds = %426
  %430 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  %431 = getelementptr inbounds nuw double, ptr %430, i64 %427
  %432 = load double, ptr %431, align 8
  %433 = call double @llvm.fabs.f64(double %432)
  %434 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %435 = getelementptr inbounds nuw double, ptr %434, i64 %427
  store double %433, ptr %435, align 8
  %436 = add i64 %427, 1
  br label %426

437:                                              ; preds = %426
  br label %438

438:                                              ; preds = %441, %437
  %439 = phi i64 [ %448, %441 ], [ 0, %437 ]
  %440 = icmp slt i64 %439, 3
  br i1 %440, label %441, label %449

441:                                              ; preds = %438
  %442 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %443 = getelementptr inbounds nuw double, ptr %442, i64 %439
  %444 = load double, ptr %443, align 8
  %445 = fneg double %444
  %446 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %25, 1
  %447 = getelementptr inbounds nuw double, ptr %446, i64 %439
  store double %445, ptr %447, align 8
  %448 = add i64 %439, 1
  br label %438

449:                                              ; preds = %438
  br label %450

450:                                              ; preds = %453, %449
  %451 = phi i64 [ %460, %453 ], [ 0, %449 ]
  %452 = icmp slt i64 %451, 3
  br i1 %452, label %453, label %461

453:                                              ; preds = %450
  %454 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %25, 1
  %455 = getelementptr inbounds nuw double, ptr %454, i64 %451
  %456 = load double, ptr %455, align 8
  %457 = call double @llvm.exp.f64(double %456)
  %458 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %459 = getelementptr inbounds nuw double, ptr %458, i64 %451
  store double %457, ptr %459, align 8
  %460 = add i64 %451, 1
  br label %450

461:                                              ; preds = %450
  br label %462

462:                                              ; preds = %465, %461
  %463 = phi i64 [ %475, %465 ], [ 0, %461 ]
  %464 = icmp slt i64 %463, 3
  br i1 %464, label %465, label %476

465:                                              ; preds = %462
  %466 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, 1
  %467 = getelementptr inbounds nuw double, ptr %466, i64 %463
  %468 = load double, ptr %467, align 8
  %469 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, 1
  %470 = getelementptr inbounds nuw double, ptr %469, i64 %463
  %471 = load double, ptr %470, align 8
  %472 = fadd double %468, %471
  %473 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %25, 1
  %474 = getelementptr inbounds nuw double, ptr %473, i64 %463
  store double %472, ptr %474, align 8
  %475 = add i64 %463, 1
  br label %462

476:                                              ; preds = %462
  %477 = extractvalue { ptr, ptr, i64 } %51, 1
  store double 2.000000e+00, ptr %477, align 8
  %478 = extractvalue { ptr, ptr, i64 } %47, 1
  %479 = load double, ptr %478, align 8
  %480 = extractvalue { ptr, ptr, i64 } %51, 1
  %481 = load double, ptr %480, align 8
  %482 = fadd double %479, %481
  %483 = extractvalue { ptr, ptr, i64 } %51, 1
  store double %482, ptr %483, align 8
  %484 = extractvalue { ptr, ptr, i64 } %51, 1
  %485 = load double, ptr %484, align 8
  %486 = call double @llvm.sqrt.f64(double %485)
  %487 = extractvalue { ptr, ptr, i64 } %51, 1
  store double %486, ptr %487, align 8
  br label %488

488:                                              ; preds = %491, %476
  %489 = phi i64 [ %500, %491 ], [ 0, %476 ]
  %490 = icmp slt i64 %489, 3
  br i1 %490, label %491, label %501

491:                                              ; preds = %488
  %492 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %25, 1
  %493 = getelementptr inbounds nuw double, ptr %492, i64 %489
  %494 = load double, ptr %493, align 8
  %495 = extractvalue { ptr, ptr, i64 } %51, 1
  %496 = load double, ptr %495, align 8
  %497 = call double @llvm.minimum.f64(double %494, double %496)
  %498 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, 1
  %499 = getelementptr inbounds nuw double, ptr %498, i64 %489
  store double %497, ptr %499, align 8
  %500 = add i64 %489, 1
  br label %488

501:                                              ; preds = %488
  br label %502

502:                                              ; preds = %505, %501
  %503 = phi i64 [ %511, %505 ], [ 0, %501 ]
  %504 = icmp slt i64 %503, 3
  br i1 %504, label %505, label %512

505:                                              ; preds = %502
  %506 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, 1
  %507 = getelementptr inbounds nuw double, ptr %506, i64 %503
  %508 = load double, ptr %507, align 8
  %509 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  %510 = getelementptr inbounds nuw double, ptr %509, i64 %503
  store double %508, ptr %510, align 8
  %511 = add i64 %503, 1
  br label %502

512:                                              ; preds = %502
  %513 = add i64 %390, 1
  br label %389

514:                                              ; preds = %389
  %515 = extractvalue { ptr, ptr, i64 } %51, 1
  store double 1.000000e+00, ptr %515, align 8
  br label %516

516:                                              ; preds = %519, %514
  %517 = phi i64 [ %528, %519 ], [ 0, %514 ]
  %518 = icmp slt i64 %517, 3
  br i1 %518, label %519, label %529

519:                                              ; preds = %516
  %520 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  %521 = getelementptr inbounds nuw double, ptr %520, i64 %517
  %522 = load double, ptr %521, align 8
  %523 = extractvalue { ptr, ptr, i64 } %51, 1
  %524 = load double, ptr %523, align 8
  %525 = fadd double %522, %524
  %526 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, 1
  %527 = getelementptr inbounds nuw double, ptr %526, i64 %517
  store double %525, ptr %527, align 8
  %528 = add i64 %517, 1
  br label %516

529:                                              ; preds = %516
  br label %530

530:                                              ; preds = %533, %529
  %531 = phi i64 [ %540, %533 ], [ 0, %529 ]
  %532 = icmp slt i64 %531, 3
  br i1 %532, label %533, label %541

533:                                              ; preds = %530
  %534 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, 1
  %535 = getelementptr inbounds nuw double, ptr %534, i64 %531
  %536 = load double, ptr %535, align 8
  %537 = call double @llvm.log.f64(double %536)
  %538 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  %539 = getelementptr inbounds nuw double, ptr %538, i64 %531
  store double %537, ptr %539, align 8
  %540 = add i64 %531, 1
  br label %530

541:                                              ; preds = %530
  %542 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, 1
  call void @toy.print.3xf64(ptr %542)
  %543 = extractvalue { ptr, ptr, i64 } %51, 1
  store double 3.000000e+00, ptr %543, align 8
  %544 = extractvalue { ptr, ptr, i64 } %47, 1
  store double 4.000000e+00, ptr %544, align 8
  %545 = extractvalue { ptr, ptr, i64 } %51, 1
  %546 = load double, ptr %545, align 8
  %547 = extractvalue { ptr, ptr, i64 } %47, 1
  %548 = load double, ptr %547, align 8
  %549 = call double @hypot(double %546, double %548)
  %550 = extractvalue { ptr, ptr, i64 } %47, 1
  store double %549, ptr %550, align 8
  %551 = extractvalue { ptr, ptr, i64 } %47, 1
  call void @toy_rt_save(ptr @toy.text.2, ptr %551, ptr @toy.shape.1, i64 0)
  %552 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %553 = getelementptr inbounds nuw double, ptr %552, i64 0
  store double 1.000000e+00, ptr %553, align 8
  %554 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %555 = getelementptr inbounds nuw double, ptr %554, i64 1
  store double -2.000000e+00, ptr %555, align 8
  %556 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %557 = getelementptr inbounds nuw double, ptr %556, i64 2
  store double 3.000000e+00, ptr %557, align 8
  %558 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %559 = getelementptr inbounds nuw double, ptr %558, i64 3
  store double 2.500000e-01, ptr %559, align 8
  %560 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %561 = getelementptr inbounds nuw double, ptr %560, i64 4
  store double 5.000000e+00, ptr %561, align 8
  %562 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %563 = getelementptr inbounds nuw double, ptr %562, i64 5
  store double 6.000000e+00, ptr %563, align 8
  %564 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %565 = getelementptr inbounds nuw double, ptr %564, i64 6
  store double 7.000000e+00, ptr %565, align 8
  %566 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %567 = getelementptr inbounds nuw double, ptr %566, i64 7
  store double 1.000000e+300, ptr %567, align 8
  %568 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  call void @toy_rt_save(ptr @toy.text.3, ptr %568, ptr @toy.shape.3, i64 3)
  %569 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  call void @toy_rt_load(ptr @toy.text.3, ptr %569, ptr @toy.shape.3, i64 3)
  br label %570

570:                                              ; preds = %598, %541
  %571 = phi i64 [ %599, %598 ], [ 0, %541 ]
  %572 = icmp slt i64 %571, 2
  br i1 %572, label %573, label %600

573:                                              ; preds = %570
  br label %574

574:                                              ; preds = %592, %573
  %575 = phi i64 [ %597, %592 ], [ 0, %573 ]
  %576 = icmp slt i64 %575, 2
  br i1 %576, label %577, label %598

577:                                              ; preds = %574
  br label %578

578:                                              ; preds = %582, %577
  %579 = phi i64 [ %591, %582 ], [ 0, %577 ]
  %580 = phi double [ %590, %582 ], [ 0x7FF0000000000000, %577 ]
  %581 = icmp slt i64 %579, 2
  br i1 %581, label %582, label %592

582:                                              ; preds = %578
  %583 = extractvalue { ptr, ptr, i64, [3 x i64], [3 x i64] } %19, 1
  %584 = mul nuw nsw i64 %579, 4
  %585 = mul nuw nsw i64 %571, 2
  %586 = add nuw nsw i64 %584, %585
  %587 = add nuw nsw i64 %586, %575
  %588 = getelementptr inbounds nuw double, ptr %583, i64 %587
  %589 = load double, ptr %588, align 8
  %590 = call double @llvm.minimum.f64(double %580, double %589)
  %591 = add i64 %579, 1
  br label %578

592:                                              ; preds = %578
  %593 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %9, 1
  %594 = mul nuw nsw i64 %571, 2
  %595 = add nuw nsw i64 %594, %575
  %596 = getelementptr inbounds nuw double, ptr %593, i64 %595
  store double %580, ptr %596, align 8
  %597 = add i64 %575, 1
  br label %574

598:                                              ; preds = %574
  %599 = add i64 %571, 1
  br label %570

600:                                              ; preds = %570
  %601 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %9, 1
  call void @toy.print.2x2xf64(ptr %601)
  %602 = call ptr @_mlir_memref_to_llvm_alloc(i64 524352)
  %603 = ptrtoint ptr %602 to i64
  %604 = add i64 %603, 63
  %605 = urem i64 %604, 64
  %606 = sub i64 %604, %605
  %607 = inttoptr i64 %606 to ptr
  %608 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %602, 0
  %609 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %608, ptr %607, 1
  %610 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %609, i64 0, 2
  %611 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %610, i64 65536, 3, 0
  %612 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %611, i64 1, 4, 0
  br label %613

613:                                              ; preds = %616, %600
  %614 = phi i64 [ %620, %616 ], [ 0, %600 ]
  %615 = icmp slt i64 %614, 65536
  br i1 %615, label %616, label %621

616:                                              ; preds = %613
  %617 = sitofp i64 %614 to double
  %618 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %612, 1
  %619 = getelementptr inbounds nuw double, ptr %618, i64 %614
  store double %617, ptr %619, align 8
  %620 = add i64 %614, 1
  br label %613

621:                                              ; preds = %613
  %622 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %612, 1
  call void @toy.print.65536xf64(ptr %622)
  %623 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %612, 0
  call void @_mlir_memref_to_llvm_free(ptr %623)
  %624 = load ptr, ptr @stdout, align 8
  %625 = call i32 @fflush(ptr %624)
  call void @toy.check_output()
  ret i32 0
}

attributes #0 = { nobuiltin }
attributes #1 = { nobuiltin noinline }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
