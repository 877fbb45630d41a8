; ModuleID = 'tutorial.toy'
source_filename = "tutorial.toy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.text = internal constant [4 x i8] c"%f \00"
@toy.text.1 = internal constant [2 x i8] c"\0A\00"
@stdout = external global ptr
@toy.text.2 = internal constant [53 x i8] c"error[E0049]: cannot write the program's output: %m\0A\00"

; Function Attrs: nobuiltin
define internal void @toy.print.6xf64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %4, i64 6, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %5, i64 1, 4, 0
  br label %7

7:                                                ; preds = %10, %1
  %8 = phi i64 [ %18, %10 ], [ 0, %1 ]
  %9 = icmp slt i64 %8, 6
  br i1 %9, label %10, label %19

10:                                               ; preds = %7
  %11 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %6, 1
  %12 = getelementptr inbounds nuw double, ptr %11, i64 %8
  %13 = load double, ptr %12, align 8
  %14 = fcmp uno double %13, %13
  %15 = call double @llvm.fabs.f64(double %13)
  %16 = select i1 %14, double %15, double %13
  %17 = call i32 (ptr, ...) @printf(ptr @toy.text, double %16)
  %18 = add i64 %8, 1
  br label %7

19:                                               ; preds = %7
  %20 = call i32 (ptr, ...) @printf(ptr @toy.text.1)
  call void @toy.check_output()
  ret void
}

declare i32 @printf(ptr, ...)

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
  %11 = call i32 (i32, ptr, ...) @"\01dprintf"(i32 2, ptr @toy.text.2, i64 0)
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
define internal void @toy.print.2x2xf64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %4, i64 2, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %5, i64 2, 4, 0
  %7 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %6, i64 2, 3, 1
  %8 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %7, i64 1, 4, 1
  br label %9

9:                                                ; preds = %27, %1
  %10 = phi i64 [ %29, %27 ], [ 0, %1 ]
  %11 = icmp slt i64 %10, 2
  br i1 %11, label %12, label %30

12:                                               ; preds = %9
  br label %13

13:                                               ; preds = %16, %12
  %14 = phi i64 [ %26, %16 ], [ 0, %12 ]
  %15 = icmp slt i64 %14, 2
  br i1 %15, label %16, label %27

16:                                               ; preds = %13
  %17 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %8, 1
  %18 = mul nuw nsw i64 %10, 2
  %19 = add nuw nsw i64 %18, %14
  %20 = getelementptr inbounds nuw double, ptr %17, i64 %19
  %21 = load double, ptr %20, align 8
  %22 = fcmp uno double %21, %21
  %23 = call double @llvm.fabs.f64(double %21)
  %24 = select i1 %22, double %23, double %21
  %25 = call i32 (ptr, ...) @printf(ptr @toy.text, double %24)
  %26 = add i64 %14, 1
  br label %13

27:                                               ; preds = %13
  %28 = call i32 (ptr, ...) @printf(ptr @toy.text.1)
  %29 = add i64 %10, 1
  br label %9

30:                                               ; preds = %9
  call void @toy.check_output()
  ret void
}

; Function Attrs: nobuiltin
declare ptr @signal(i32, i64) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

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
  %10 = alloca double, i64 4, align 8
  %11 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %10, 0
  %12 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %11, ptr %10, 1
  %13 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %12, i64 0, 2
  %14 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %13, i64 2, 3, 0
  %15 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %14, i64 2, 3, 1
  %16 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %15, i64 2, 4, 0
  %17 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %16, i64 1, 4, 1
  %18 = alloca double, i64 6, align 8
  %19 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %18, 0
  %20 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %19, ptr %18, 1
  %21 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %20, i64 0, 2
  %22 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %21, i64 3, 3, 0
  %23 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %22, i64 2, 3, 1
  %24 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %23, i64 2, 4, 0
  %25 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, i64 1, 4, 1
  %26 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 0
  %27 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %28 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %26, 0
  %29 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %28, ptr %27, 1
  %30 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %29, i64 0, 2
  %31 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %30, i64 6, 3, 0
  %32 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %31, i64 1, 4, 0
  %33 = alloca double, i64 6, align 8
  %34 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %33, 0
  %35 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %34, ptr %33, 1
  %36 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %35, i64 0, 2
  %37 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %36, i64 3, 3, 0
  %38 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %37, i64 2, 3, 1
  %39 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %38, i64 2, 4, 0
  %40 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %39, i64 1, 4, 1
  %41 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %40, 0
  %42 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %40, 1
  %43 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %41, 0
  %44 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %43, ptr %42, 1
  %45 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %44, i64 0, 2
  %46 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %45, i64 6, 3, 0
  %47 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %46, i64 1, 4, 0
  %48 = alloca double, i64 6, align 8
  %49 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %48, 0
  %50 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %49, ptr %48, 1
  %51 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %50, i64 0, 2
  %52 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %51, i64 2, 3, 0
  %53 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %52, i64 3, 3, 1
  %54 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %53, i64 3, 4, 0
  %55 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %54, i64 1, 4, 1
  %56 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 0
  %57 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %58 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %56, 0
  %59 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %58, ptr %57, 1
  %60 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %59, i64 0, 2
  %61 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %60, i64 3, 3, 0
  %62 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %61, i64 2, 4, 0
  %63 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %62, i64 2, 3, 1
  %64 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %63, i64 1, 4, 1
  %65 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %66 = getelementptr inbounds nuw double, ptr %65, i64 0
  store double 1.000000e+00, ptr %66, align 8
  %67 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %68 = getelementptr inbounds nuw double, ptr %67, i64 1
  store double 2.000000e+00, ptr %68, align 8
  %69 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %70 = getelementptr inbounds nuw double, ptr %69, i64 2
  store double 3.000000e+00, ptr %70, align 8
  %71 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %72 = getelementptr inbounds nuw double, ptr %71, i64 3
  store double 4.000000e+00, ptr %72, align 8
  %73 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %74 = getelementptr inbounds nuw double, ptr %73, i64 4
  store double 5.000000e+00, ptr %74, align 8
  %75 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %76 = getelementptr inbounds nuw double, ptr %75, i64 5
  store double 6.000000e+00, ptr %76, align 8
  br label %77

77:                                               ; preds = %95, %0
  %78 = phi i64 [ %96, %95 ], [ 0, %0 ]
  %79 = icmp slt i64 %78, 3
  br i1 %79, label %80, label %97

80:                                               ; preds = %77
  br label %81

81:                                               ; preds = %84, %80
  %82 = phi i64 [ %94, %84 ], [ 0, %80 ]
  %83 = icmp slt i64 %82, 2
  br i1 %83, label %84, label %95

84:                                               ; preds = %81
  %85 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %86 = mul nuw nsw i64 %82, 3
  %87 = add nuw nsw i64 %86, %78
  %88 = getelementptr inbounds nuw double, ptr %85, i64 %87
  %89 = load double, ptr %88, align 8
  %90 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %40, 1
  %91 = mul nuw nsw i64 %78, 2
  %92 = add nuw nsw i64 %91, %82
  %93 = getelementptr inbounds nuw double, ptr %90, i64 %92
  store double %89, ptr %93, align 8
  %94 = add i64 %82, 1
  br label %81

95:                                               ; preds = %81
  %96 = add i64 %78, 1
  br label %77

97:                                               ; preds = %77
  %98 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %99 = getelementptr inbounds nuw double, ptr %98, i64 0
  store double 2.000000e+00, ptr %99, align 8
  %100 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %101 = getelementptr inbounds nuw double, ptr %100, i64 1
  store double 0.000000e+00, ptr %101, align 8
  %102 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %103 = getelementptr inbounds nuw double, ptr %102, i64 2
  store double 2.000000e+00, ptr %103, align 8
  %104 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %105 = getelementptr inbounds nuw double, ptr %104, i64 3
  store double 0.000000e+00, ptr %105, align 8
  %106 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %107 = getelementptr inbounds nuw double, ptr %106, i64 4
  store double 2.000000e+00, ptr %107, align 8
  %108 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %109 = getelementptr inbounds nuw double, ptr %108, i64 5
  store double 0.000000e+00, ptr %109, align 8
  br label %110

110:                                              ; preds = %128, %97
  %111 = phi i64 [ %129, %128 ], [ 0, %97 ]
  %112 = icmp slt i64 %111, 3
  br i1 %112, label %113, label %130

113:                                              ; preds = %110
  br label %114

114:                                              ; preds = %117, %113
  %115 = phi i64 [ %127, %117 ], [ 0, %113 ]
  %116 = icmp slt i64 %115, 2
  br i1 %116, label %117, label %128

117:                                              ; preds = %114
  %118 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %55, 1
  %119 = mul nuw nsw i64 %115, 3
  %120 = add nuw nsw i64 %119, %111
  %121 = getelementptr inbounds nuw double, ptr %118, i64 %120
  %122 = load double, ptr %121, align 8
  %123 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %124 = mul nuw nsw i64 %111, 2
  %125 = add nuw nsw i64 %124, %115
  %126 = getelementptr inbounds nuw double, ptr %123, i64 %125
  store double %122, ptr %126, align 8
  %127 = add i64 %115, 1
  br label %114

128:                                              ; preds = %114
  %129 = add i64 %111, 1
  br label %110

130:                                              ; preds = %110
  br label %131

131:                                              ; preds = %155, %130
  %132 = phi i64 [ %156, %155 ], [ 0, %130 ]
  %133 = icmp slt i64 %132, 3
  br i1 %133, label %134, label %157

134:                                              ; preds = %131
  br label %135

135:                                              ; preds = %138, %134
  %136 = phi i64 [ %154, %138 ], [ 0, %134 ]
  %137 = icmp slt i64 %136, 2
  br i1 %137, label %138, label %155

138:                                              ; preds = %135
  %139 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %40, 1
  %140 = mul nuw nsw i64 %132, 2
  %141 = add nuw nsw i64 %140, %136
  %142 = getelementptr inbounds nuw double, ptr %139, i64 %141
  %143 = load double, ptr %142, align 8
  %144 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %145 = mul nuw nsw i64 %132, 2
  %146 = add nuw nsw i64 %145, %136
  %147 = getelementptr inbounds nuw double, ptr %144, i64 %146
  %148 = load double, ptr %147, align 8
  %149 = fmul double %143, %148
  %150 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %64, 1
  %151 = mul nuw nsw i64 %132, 2
  %152 = add nuw nsw i64 %151, %136
  %153 = getelementptr inbounds nuw double, ptr %150, i64 %152
  store double %149, ptr %153, align 8
  %154 = add i64 %136, 1
  br label %135

155:                                              ; preds = %135
  %156 = add i64 %132, 1
  br label %131

157:                                              ; preds = %131
  br label %158

158:                                              ; preds = %182, %157
  %159 = phi i64 [ %183, %182 ], [ 0, %157 ]
  %160 = icmp slt i64 %159, 3
  br i1 %160, label %161, label %184

161:                                              ; preds = %158
  br label %162

162:                                              ; preds = %165, %161
  %163 = phi i64 [ %181, %165 ], [ 0, %161 ]
  %164 = icmp slt i64 %163, 2
  br i1 %164, label %165, label %182

165:                                              ; preds = %162
  %166 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %40, 1
  %167 = mul nuw nsw i64 %159, 2
  %168 = add nuw nsw i64 %167, %163
  %169 = getelementptr inbounds nuw double, ptr %166, i64 %168
  %170 = load double, ptr %169, align 8
  %171 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %64, 1
  %172 = mul nuw nsw i64 %159, 2
  %173 = add nuw nsw i64 %172, %163
  %174 = getelementptr inbounds nuw double, ptr %171, i64 %173
  %175 = load double, ptr %174, align 8
  %176 = fadd double %175, %170
  %177 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %178 = mul nuw nsw i64 %159, 2
  %179 = add nuw nsw i64 %178, %163
  %180 = getelementptr inbounds nuw double, ptr %177, i64 %179
  store double %176, ptr %180, align 8
  %181 = add i64 %163, 1
  br label %162

182:                                              ; preds = %162
  %183 = add i64 %159, 1
  br label %158

184:                                              ; preds = %158
  %185 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 0
  %186 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %187 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %185, 0
  %188 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %187, ptr %186, 1
  %189 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %188, i64 0, 2
  %190 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %189, i64 6, 3, 0
  %191 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %190, i64 1, 4, 0
  br label %192

192:                                              ; preds = %195, %184
  %193 = phi i64 [ %201, %195 ], [ 0, %184 ]
  %194 = icmp slt i64 %193, 6
  br i1 %194, label %195, label %202

195:                                              ; preds = %192
  %196 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %191, 1
  %197 = getelementptr inbounds nuw double, ptr %196, i64 %193
  %198 = load double, ptr %197, align 8
  %199 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %47, 1
  %200 = getelementptr inbounds nuw double, ptr %199, i64 %193
  store double %198, ptr %200, align 8
  %201 = add i64 %193, 1
  br label %192

202:                                              ; preds = %192
  %203 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %204 = getelementptr inbounds nuw double, ptr %203, i64 0
  store double 1.000000e+00, ptr %204, align 8
  %205 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %206 = getelementptr inbounds nuw double, ptr %205, i64 1
  store double 2.000000e+00, ptr %206, align 8
  %207 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %208 = getelementptr inbounds nuw double, ptr %207, i64 2
  store double 3.000000e+00, ptr %208, align 8
  %209 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %210 = getelementptr inbounds nuw double, ptr %209, i64 3
  store double 4.500000e+00, ptr %210, align 8
  br label %211

211:                                              ; preds = %214, %202
  %212 = phi i64 [ %221, %214 ], [ 0, %202 ]
  %213 = icmp slt i64 %212, 6
  br i1 %213, label %214, label %222

214:                                              ; preds = %211
  %215 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %47, 1
  %216 = getelementptr inbounds nuw double, ptr %215, i64 %212
  %217 = load double, ptr %216, align 8
  %218 = fadd double %217, %217
  %219 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %32, 1
  %220 = getelementptr inbounds nuw double, ptr %219, i64 %212
  store double %218, ptr %220, align 8
  %221 = add i64 %212, 1
  br label %211

222:                                              ; preds = %211
  %223 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %32, 1
  call void @toy.print.6xf64(ptr %223)
  br label %224

224:                                              ; preds = %243, %222
  %225 = phi i64 [ %244, %243 ], [ 0, %222 ]
  %226 = icmp slt i64 %225, 2
  br i1 %226, label %227, label %245

227:                                              ; preds = %224
  br label %228

228:                                              ; preds = %231, %227
  %229 = phi i64 [ %242, %231 ], [ 0, %227 ]
  %230 = icmp slt i64 %229, 2
  br i1 %230, label %231, label %243

231:                                              ; preds = %228
  %232 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %233 = mul nuw nsw i64 %225, 2
  %234 = add nuw nsw i64 %233, %229
  %235 = getelementptr inbounds nuw double, ptr %232, i64 %234
  %236 = load double, ptr %235, align 8
  %237 = fadd double %236, %236
  %238 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %9, 1
  %239 = mul nuw nsw i64 %225, 2
  %240 = add nuw nsw i64 %239, %229
  %241 = getelementptr inbounds nuw double, ptr %238, i64 %240
  store double %237, ptr %241, align 8
  %242 = add i64 %229, 1
  br label %228

243:                                              ; preds = %228
  %244 = add i64 %225, 1
  br label %224

245:                                              ; preds = %224
  %246 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %9, 1
  call void @toy.print.2x2xf64(ptr %246)
  %247 = load ptr, ptr @stdout, align 8
  %248 = call i32 @fflush(ptr %247)
  call void @toy.check_output()
  ret i32 0
}

attributes #0 = { nobuiltin }
attributes #1 = { nobuiltin noinline }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
