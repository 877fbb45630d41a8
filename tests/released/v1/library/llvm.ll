; ModuleID = 'library.toy'
source_filename = "library.toy"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@toy.text = internal constant [4 x i8] c"%f \00"
@toy.text.1 = internal constant [2 x i8] c"\0A\00"
@stdout = external global ptr
@toy.text.2 = internal constant [53 x i8] c"error[E0049]: cannot write the program's output: %m\0A\00"

; Function Attrs: nobuiltin
declare void @reversed(ptr, ptr) #0

; Function Attrs: nobuiltin
declare void @note(double) #0

; Function Attrs: nobuiltin
define double @total(ptr readonly %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %4, i64 2, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %5, i64 3, 4, 0
  %7 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %6, i64 3, 3, 1
  %8 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %7, i64 1, 4, 1
  %9 = alloca double, i64 1, align 8
  %10 = insertvalue { ptr, ptr, i64 } poison, ptr %9, 0
  %11 = insertvalue { ptr, ptr, i64 } %10, ptr %9, 1
  %12 = insertvalue { ptr, ptr, i64 } %11, i64 0, 2
  br label %13

13:                                               ; preds = %36, %1
  %14 = phi i64 [ %38, %36 ], [ 0, %1 ]
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %16, label %39

16:                                               ; preds = %13
  br label %17

17:                                               ; preds = %34, %16
  %18 = phi i64 [ %35, %34 ], [ 0, %16 ]
  %19 = phi double [ %24, %34 ], [ 0.000000e+00, %16 ]
  %20 = icmp slt i64 %18, 2
  br i1 %20, label %21, label %36

21:                                               ; preds = %17
  br label %22

22:                                               ; preds = %26, %21
  %23 = phi i64 [ %33, %26 ], [ 0, %21 ]
  %24 = phi double [ %32, %26 ], [ %19, %21 ]
  %25 = icmp slt i64 %23, 3
  br i1 %25, label %26, label %34

26:                                               ; preds = %22
  %27 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %8, 1
  %28 = mul nuw nsw i64 %18, 3
  %29 = add nuw nsw i64 %28, %23
  %30 = getelementptr inbounds nuw double, ptr %27, i64 %29
  %31 = load double, ptr %30, align 8
  %32 = fadd double %24, %31
  %33 = add i64 %23, 1
  br label %22

34:                                               ; preds = %22
  %35 = add i64 %18, 1
  br label %17

36:                                               ; preds = %17
  %37 = extractvalue { ptr, ptr, i64 } %12, 1
  store double %19, ptr %37, align 8
  %38 = add i64 %14, 1
  br label %13

39:                                               ; preds = %13
  %40 = extractvalue { ptr, ptr, i64 } %12, 1
  %41 = load double, ptr %40, align 8
  ret double %41
}

; Function Attrs: nobuiltin
define void @scaled(ptr readonly %0, double %1, ptr %2) #0 {
  %4 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %2, 0
  %5 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %4, ptr %2, 1
  %6 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %5, i64 0, 2
  %7 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %6, i64 2, 3, 0
  %8 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %7, i64 3, 4, 0
  %9 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %8, i64 3, 3, 1
  %10 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %9, i64 1, 4, 1
  %11 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %0, 0
  %12 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %11, ptr %0, 1
  %13 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %12, i64 0, 2
  %14 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %13, i64 2, 3, 0
  %15 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %14, i64 3, 4, 0
  %16 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %15, i64 3, 3, 1
  %17 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %16, i64 1, 4, 1
  %18 = alloca double, i64 6, align 8
  %19 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %18, 0
  %20 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %19, ptr %18, 1
  %21 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %20, i64 0, 2
  %22 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %21, i64 2, 3, 0
  %23 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %22, i64 3, 3, 1
  %24 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %23, i64 3, 4, 0
  %25 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %24, i64 1, 4, 1
  %26 = alloca double, i64 6, align 8
  %27 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } poison, ptr %26, 0
  %28 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %27, ptr %26, 1
  %29 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %28, i64 0, 2
  %30 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %29, i64 2, 3, 0
  %31 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %30, i64 3, 3, 1
  %32 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %31, i64 3, 4, 0
  %33 = insertvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %32, i64 1, 4, 1
  %34 = alloca double, i64 3, align 8
  %35 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %34, 0
  %36 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %35, ptr %34, 1
  %37 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %36, i64 0, 2
  %38 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %37, i64 3, 3, 0
  %39 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %38, i64 1, 4, 0
  %40 = alloca double, i64 1, align 8
  %41 = insertvalue { ptr, ptr, i64 } poison, ptr %40, 0
  %42 = insertvalue { ptr, ptr, i64 } %41, ptr %40, 1
  %43 = insertvalue { ptr, ptr, i64 } %42, i64 0, 2
  %44 = alloca double, i64 3, align 8
  %45 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %44, 0
  %46 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %45, ptr %44, 1
  %47 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %46, i64 0, 2
  %48 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %47, i64 3, 3, 0
  %49 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %48, i64 1, 4, 0
  %50 = alloca double, i64 1, align 8
  %51 = insertvalue { ptr, ptr, i64 } poison, ptr %50, 0
  %52 = insertvalue { ptr, ptr, i64 } %51, ptr %50, 1
  %53 = insertvalue { ptr, ptr, i64 } %52, i64 0, 2
  %54 = extractvalue { ptr, ptr, i64 } %53, 1
  store double %1, ptr %54, align 8
  br label %55

55:                                               ; preds = %71, %3
  %56 = phi i64 [ %74, %71 ], [ 0, %3 ]
  %57 = icmp slt i64 %56, 3
  br i1 %57, label %58, label %75

58:                                               ; preds = %55
  br label %59

59:                                               ; preds = %63, %58
  %60 = phi i64 [ %70, %63 ], [ 0, %58 ]
  %61 = phi double [ %69, %63 ], [ 0.000000e+00, %58 ]
  %62 = icmp slt i64 %60, 2
  br i1 %62, label %63, label %71

63:                                               ; preds = %59
  %64 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %65 = mul nuw nsw i64 %60, 3
  %66 = add nuw nsw i64 %65, %56
  %67 = getelementptr inbounds nuw double, ptr %64, i64 %66
  %68 = load double, ptr %67, align 8
  %69 = fadd double %61, %68
  %70 = add i64 %60, 1
  br label %59

71:                                               ; preds = %59
  %72 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %49, 1
  %73 = getelementptr inbounds nuw double, ptr %72, i64 %56
  store double %61, ptr %73, align 8
  %74 = add i64 %56, 1
  br label %55

75:                                               ; preds = %55
  %76 = extractvalue { ptr, ptr, i64 } %43, 1
  store double 2.000000e+00, ptr %76, align 8
  br label %77

77:                                               ; preds = %80, %75
  %78 = phi i64 [ %89, %80 ], [ 0, %75 ]
  %79 = icmp slt i64 %78, 3
  br i1 %79, label %80, label %90

80:                                               ; preds = %77
  %81 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %49, 1
  %82 = getelementptr inbounds nuw double, ptr %81, i64 %78
  %83 = load double, ptr %82, align 8
  %84 = extractvalue { ptr, ptr, i64 } %43, 1
  %85 = load double, ptr %84, align 8
  %86 = fdiv double %83, %85
  %87 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %39, 1
  %88 = getelementptr inbounds nuw double, ptr %87, i64 %78
  store double %86, ptr %88, align 8
  %89 = add i64 %78, 1
  br label %77

90:                                               ; preds = %77
  br label %91

91:                                               ; preds = %113, %90
  %92 = phi i64 [ %114, %113 ], [ 0, %90 ]
  %93 = icmp slt i64 %92, 2
  br i1 %93, label %94, label %115

94:                                               ; preds = %91
  br label %95

95:                                               ; preds = %98, %94
  %96 = phi i64 [ %112, %98 ], [ 0, %94 ]
  %97 = icmp slt i64 %96, 3
  br i1 %97, label %98, label %113

98:                                               ; preds = %95
  %99 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %17, 1
  %100 = mul nuw nsw i64 %92, 3
  %101 = add nuw nsw i64 %100, %96
  %102 = getelementptr inbounds nuw double, ptr %99, i64 %101
  %103 = load double, ptr %102, align 8
  %104 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %39, 1
  %105 = getelementptr inbounds nuw double, ptr %104, i64 %96
  %106 = load double, ptr %105, align 8
  %107 = fsub double %103, %106
  %108 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %33, 1
  %109 = mul nuw nsw i64 %92, 3
  %110 = add nuw nsw i64 %109, %96
  %111 = getelementptr inbounds nuw double, ptr %108, i64 %110
  store double %107, ptr %111, align 8
  %112 = add i64 %96, 1
  br label %95

113:                                              ; preds = %95
  %114 = add i64 %92, 1
  br label %91

115:                                              ; preds = %91
  br label %116

116:                                              ; preds = %137, %115
  %117 = phi i64 [ %138, %137 ], [ 0, %115 ]
  %118 = icmp slt i64 %117, 2
  br i1 %118, label %119, label %139

119:                                              ; preds = %116
  br label %120

120:                                              ; preds = %123, %119
  %121 = phi i64 [ %136, %123 ], [ 0, %119 ]
  %122 = icmp slt i64 %121, 3
  br i1 %122, label %123, label %137

123:                                              ; preds = %120
  %124 = extractvalue { ptr, ptr, i64 } %53, 1
  %125 = load double, ptr %124, align 8
  %126 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %33, 1
  %127 = mul nuw nsw i64 %117, 3
  %128 = add nuw nsw i64 %127, %121
  %129 = getelementptr inbounds nuw double, ptr %126, i64 %128
  %130 = load double, ptr %129, align 8
  %131 = fmul double %130, %125
  %132 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %133 = mul nuw nsw i64 %117, 3
  %134 = add nuw nsw i64 %133, %121
  %135 = getelementptr inbounds nuw double, ptr %132, i64 %134
  store double %131, ptr %135, align 8
  %136 = add i64 %121, 1
  br label %120

137:                                              ; preds = %120
  %138 = add i64 %117, 1
  br label %116

139:                                              ; preds = %116
  br label %140

140:                                              ; preds = %158, %139
  %141 = phi i64 [ %159, %158 ], [ 0, %139 ]
  %142 = icmp slt i64 %141, 2
  br i1 %142, label %143, label %160

143:                                              ; preds = %140
  br label %144

144:                                              ; preds = %147, %143
  %145 = phi i64 [ %157, %147 ], [ 0, %143 ]
  %146 = icmp slt i64 %145, 3
  br i1 %146, label %147, label %158

147:                                              ; preds = %144
  %148 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %25, 1
  %149 = mul nuw nsw i64 %141, 3
  %150 = add nuw nsw i64 %149, %145
  %151 = getelementptr inbounds nuw double, ptr %148, i64 %150
  %152 = load double, ptr %151, align 8
  %153 = extractvalue { ptr, ptr, i64, [2 x i64], [2 x i64] } %10, 1
  %154 = mul nuw nsw i64 %141, 3
  %155 = add nuw nsw i64 %154, %145
  %156 = getelementptr inbounds nuw double, ptr %153, i64 %155
  store double %152, ptr %156, align 8
  %157 = add i64 %145, 1
  br label %144

158:                                              ; preds = %144
  %159 = add i64 %141, 1
  br label %140

160:                                              ; preds = %140
  ret void
}

; Function Attrs: nobuiltin
define void @announce(ptr readonly %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %4, i64 3, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %5, i64 1, 4, 0
  %7 = alloca double, i64 3, align 8
  %8 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %7, 0
  %9 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %8, ptr %7, 1
  %10 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %9, i64 0, 2
  %11 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %10, i64 3, 3, 0
  %12 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %11, i64 1, 4, 0
  %13 = alloca double, i64 1, align 8
  %14 = insertvalue { ptr, ptr, i64 } poison, ptr %13, 0
  %15 = insertvalue { ptr, ptr, i64 } %14, ptr %13, 1
  %16 = insertvalue { ptr, ptr, i64 } %15, i64 0, 2
  br label %17

17:                                               ; preds = %31, %1
  %18 = phi i64 [ %33, %31 ], [ 0, %1 ]
  %19 = icmp slt i64 %18, 1
  br i1 %19, label %20, label %34

20:                                               ; preds = %17
  br label %21

21:                                               ; preds = %25, %20
  %22 = phi i64 [ %30, %25 ], [ 0, %20 ]
  %23 = phi double [ %29, %25 ], [ 0xFFF0000000000000, %20 ]
  %24 = icmp slt i64 %22, 3
  br i1 %24, label %25, label %31

25:                                               ; preds = %21
  %26 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %6, 1
  %27 = getelementptr inbounds nuw double, ptr %26, i64 %22
  %28 = load double, ptr %27, align 8
  %29 = call double @llvm.maximum.f64(double %23, double %28)
  %30 = add i64 %22, 1
  br label %21

31:                                               ; preds = %21
  %32 = extractvalue { ptr, ptr, i64 } %16, 1
  store double %23, ptr %32, align 8
  %33 = add i64 %18, 1
  br label %17

34:                                               ; preds = %17
  %35 = extractvalue { ptr, ptr, i64 } %16, 1
  %36 = load double, ptr %35, align 8
  call void @note(double %36)
  %37 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %6, 1
  %38 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %12, 1
  call void @reversed(ptr %37, ptr %38)
  %39 = extractvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %12, 1
  call void @toy.print.3xf64(ptr %39)
  ret void
}

; Function Attrs: nobuiltin
define internal void @toy.print.3xf64(ptr %0) #0 {
  %2 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } poison, ptr %0, 0
  %3 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %2, ptr %0, 1
  %4 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %3, i64 0, 2
  %5 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %4, i64 3, 3, 0
  %6 = insertvalue { ptr, ptr, i64, [1 x i64], [1 x i64] } %5, i64 1, 4, 0
  br label %7

7:                                                ; preds = %10, %1
  %8 = phi i64 [ %18, %10 ], [ 0, %1 ]
  %9 = icmp slt i64 %8, 3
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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maximum.f64(double, double) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

attributes #0 = { nobuiltin }
attributes #1 = { nobuiltin noinline }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
