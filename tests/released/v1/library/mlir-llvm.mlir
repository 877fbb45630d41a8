module {
  llvm.func @reversed(!llvm.ptr, !llvm.ptr) attributes {llvm.bareptr, sym_visibility = "private"}
  llvm.func @note(f64) attributes {llvm.bareptr, sym_visibility = "private"}
  llvm.func @total(%arg0: !llvm.ptr {llvm.readonly}) -> f64 attributes {llvm.bareptr, toy.parameters = ["table"]} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.mlir.constant(2 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %7 = llvm.mlir.constant(3 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %9 = llvm.mlir.constant(3 : index) : i64
    %10 = llvm.insertvalue %9, %8[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %11 = llvm.mlir.constant(1 : index) : i64
    %12 = llvm.insertvalue %11, %10[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %13 = llvm.mlir.constant(1 : index) : i64
    %14 = llvm.alloca %13 x f64 : (i64) -> !llvm.ptr
    %15 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %16 = llvm.insertvalue %14, %15[0] : !llvm.struct<(ptr, ptr, i64)> 
    %17 = llvm.insertvalue %14, %16[1] : !llvm.struct<(ptr, ptr, i64)> 
    %18 = llvm.mlir.constant(0 : index) : i64
    %19 = llvm.insertvalue %18, %17[2] : !llvm.struct<(ptr, ptr, i64)> 
    %20 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %21 = llvm.mlir.constant(0 : index) : i64
    %22 = llvm.mlir.constant(1 : index) : i64
    %23 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%21 : i64)
  ^bb1(%24: i64):  // 2 preds: ^bb0, ^bb8
    %25 = llvm.icmp "slt" %24, %22 : i64
    llvm.cond_br %25, ^bb2, ^bb9
  ^bb2:  // pred: ^bb1
    %26 = llvm.mlir.constant(0 : index) : i64
    %27 = llvm.mlir.constant(2 : index) : i64
    %28 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%26, %20 : i64, f64)
  ^bb3(%29: i64, %30: f64):  // 2 preds: ^bb2, ^bb7
    %31 = llvm.icmp "slt" %29, %27 : i64
    llvm.cond_br %31, ^bb4, ^bb8
  ^bb4:  // pred: ^bb3
    %32 = llvm.mlir.constant(0 : index) : i64
    %33 = llvm.mlir.constant(3 : index) : i64
    %34 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb5(%32, %30 : i64, f64)
  ^bb5(%35: i64, %36: f64):  // 2 preds: ^bb4, ^bb6
    %37 = llvm.icmp "slt" %35, %33 : i64
    llvm.cond_br %37, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %38 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = llvm.mlir.constant(3 : index) : i64
    %40 = llvm.mul %29, %39 overflow<nsw, nuw> : i64
    %41 = llvm.add %40, %35 overflow<nsw, nuw> : i64
    %42 = llvm.getelementptr inbounds|nuw %38[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %43 = llvm.load %42 : !llvm.ptr -> f64
    %44 = llvm.fadd %36, %43 : f64
    %45 = llvm.add %35, %34 : i64
    llvm.br ^bb5(%45, %44 : i64, f64)
  ^bb7:  // pred: ^bb5
    %46 = llvm.add %29, %28 : i64
    llvm.br ^bb3(%46, %36 : i64, f64)
  ^bb8:  // pred: ^bb3
    %47 = llvm.extractvalue %19[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %30, %47 : f64, !llvm.ptr
    %48 = llvm.add %24, %23 : i64
    llvm.br ^bb1(%48 : i64)
  ^bb9:  // pred: ^bb1
    %49 = llvm.extractvalue %19[1] : !llvm.struct<(ptr, ptr, i64)> 
    %50 = llvm.load %49 : !llvm.ptr -> f64
    llvm.return %50 : f64
  }
  llvm.func @scaled(%arg0: !llvm.ptr {llvm.readonly}, %arg1: f64, %arg2: !llvm.ptr) attributes {llvm.bareptr, toy.parameters = ["table", "factor", "result"]} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %1 = llvm.insertvalue %arg2, %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %2 = llvm.insertvalue %arg2, %1[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.mlir.constant(2 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %7 = llvm.mlir.constant(3 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %9 = llvm.mlir.constant(3 : index) : i64
    %10 = llvm.insertvalue %9, %8[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %11 = llvm.mlir.constant(1 : index) : i64
    %12 = llvm.insertvalue %11, %10[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %13 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %14 = llvm.insertvalue %arg0, %13[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %15 = llvm.insertvalue %arg0, %14[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %16 = llvm.mlir.constant(0 : index) : i64
    %17 = llvm.insertvalue %16, %15[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %18 = llvm.mlir.constant(2 : index) : i64
    %19 = llvm.insertvalue %18, %17[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %20 = llvm.mlir.constant(3 : index) : i64
    %21 = llvm.insertvalue %20, %19[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %22 = llvm.mlir.constant(3 : index) : i64
    %23 = llvm.insertvalue %22, %21[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %24 = llvm.mlir.constant(1 : index) : i64
    %25 = llvm.insertvalue %24, %23[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %26 = llvm.mlir.constant(2 : index) : i64
    %27 = llvm.mlir.constant(3 : index) : i64
    %28 = llvm.mlir.constant(1 : index) : i64
    %29 = llvm.mlir.constant(6 : index) : i64
    %30 = llvm.alloca %29 x f64 : (i64) -> !llvm.ptr
    %31 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %32 = llvm.insertvalue %30, %31[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %33 = llvm.insertvalue %30, %32[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %34 = llvm.mlir.constant(0 : index) : i64
    %35 = llvm.insertvalue %34, %33[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %36 = llvm.insertvalue %26, %35[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %37 = llvm.insertvalue %27, %36[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %38 = llvm.insertvalue %27, %37[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = llvm.insertvalue %28, %38[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %40 = llvm.mlir.constant(2 : index) : i64
    %41 = llvm.mlir.constant(3 : index) : i64
    %42 = llvm.mlir.constant(1 : index) : i64
    %43 = llvm.mlir.constant(6 : index) : i64
    %44 = llvm.alloca %43 x f64 : (i64) -> !llvm.ptr
    %45 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %46 = llvm.insertvalue %44, %45[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %47 = llvm.insertvalue %44, %46[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %48 = llvm.mlir.constant(0 : index) : i64
    %49 = llvm.insertvalue %48, %47[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %50 = llvm.insertvalue %40, %49[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %51 = llvm.insertvalue %41, %50[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %52 = llvm.insertvalue %41, %51[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %53 = llvm.insertvalue %42, %52[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %54 = llvm.mlir.constant(3 : index) : i64
    %55 = llvm.mlir.constant(1 : index) : i64
    %56 = llvm.alloca %54 x f64 : (i64) -> !llvm.ptr
    %57 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %58 = llvm.insertvalue %56, %57[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %59 = llvm.insertvalue %56, %58[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %60 = llvm.mlir.constant(0 : index) : i64
    %61 = llvm.insertvalue %60, %59[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %62 = llvm.insertvalue %54, %61[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %63 = llvm.insertvalue %55, %62[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %64 = llvm.mlir.constant(1 : index) : i64
    %65 = llvm.alloca %64 x f64 : (i64) -> !llvm.ptr
    %66 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %67 = llvm.insertvalue %65, %66[0] : !llvm.struct<(ptr, ptr, i64)> 
    %68 = llvm.insertvalue %65, %67[1] : !llvm.struct<(ptr, ptr, i64)> 
    %69 = llvm.mlir.constant(0 : index) : i64
    %70 = llvm.insertvalue %69, %68[2] : !llvm.struct<(ptr, ptr, i64)> 
    %71 = llvm.mlir.constant(3 : index) : i64
    %72 = llvm.mlir.constant(1 : index) : i64
    %73 = llvm.alloca %71 x f64 : (i64) -> !llvm.ptr
    %74 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %75 = llvm.insertvalue %73, %74[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %76 = llvm.insertvalue %73, %75[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %77 = llvm.mlir.constant(0 : index) : i64
    %78 = llvm.insertvalue %77, %76[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %79 = llvm.insertvalue %71, %78[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %80 = llvm.insertvalue %72, %79[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %81 = llvm.mlir.constant(1 : index) : i64
    %82 = llvm.alloca %81 x f64 : (i64) -> !llvm.ptr
    %83 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %84 = llvm.insertvalue %82, %83[0] : !llvm.struct<(ptr, ptr, i64)> 
    %85 = llvm.insertvalue %82, %84[1] : !llvm.struct<(ptr, ptr, i64)> 
    %86 = llvm.mlir.constant(0 : index) : i64
    %87 = llvm.insertvalue %86, %85[2] : !llvm.struct<(ptr, ptr, i64)> 
    %88 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %89 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %90 = llvm.extractvalue %87[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %arg1, %90 : f64, !llvm.ptr
    %91 = llvm.mlir.constant(0 : index) : i64
    %92 = llvm.mlir.constant(3 : index) : i64
    %93 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%91 : i64)
  ^bb1(%94: i64):  // 2 preds: ^bb0, ^bb5
    %95 = llvm.icmp "slt" %94, %92 : i64
    llvm.cond_br %95, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %96 = llvm.mlir.constant(0 : index) : i64
    %97 = llvm.mlir.constant(2 : index) : i64
    %98 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%96, %88 : i64, f64)
  ^bb3(%99: i64, %100: f64):  // 2 preds: ^bb2, ^bb4
    %101 = llvm.icmp "slt" %99, %97 : i64
    llvm.cond_br %101, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %102 = llvm.extractvalue %25[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %103 = llvm.mlir.constant(3 : index) : i64
    %104 = llvm.mul %99, %103 overflow<nsw, nuw> : i64
    %105 = llvm.add %104, %94 overflow<nsw, nuw> : i64
    %106 = llvm.getelementptr inbounds|nuw %102[%105] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %107 = llvm.load %106 : !llvm.ptr -> f64
    %108 = llvm.fadd %100, %107 : f64
    %109 = llvm.add %99, %98 : i64
    llvm.br ^bb3(%109, %108 : i64, f64)
  ^bb5:  // pred: ^bb3
    %110 = llvm.extractvalue %80[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %111 = llvm.getelementptr inbounds|nuw %110[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %100, %111 : f64, !llvm.ptr
    %112 = llvm.add %94, %93 : i64
    llvm.br ^bb1(%112 : i64)
  ^bb6:  // pred: ^bb1
    %113 = llvm.extractvalue %70[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %89, %113 : f64, !llvm.ptr
    %114 = llvm.mlir.constant(0 : index) : i64
    %115 = llvm.mlir.constant(3 : index) : i64
    %116 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb7(%114 : i64)
  ^bb7(%117: i64):  // 2 preds: ^bb6, ^bb8
    %118 = llvm.icmp "slt" %117, %115 : i64
    llvm.cond_br %118, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %119 = llvm.extractvalue %80[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %120 = llvm.getelementptr inbounds|nuw %119[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %121 = llvm.load %120 : !llvm.ptr -> f64
    %122 = llvm.extractvalue %70[1] : !llvm.struct<(ptr, ptr, i64)> 
    %123 = llvm.load %122 : !llvm.ptr -> f64
    %124 = llvm.fdiv %121, %123 : f64
    %125 = llvm.extractvalue %63[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %126 = llvm.getelementptr inbounds|nuw %125[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %124, %126 : f64, !llvm.ptr
    %127 = llvm.add %117, %116 : i64
    llvm.br ^bb7(%127 : i64)
  ^bb9:  // pred: ^bb7
    %128 = llvm.mlir.constant(0 : index) : i64
    %129 = llvm.mlir.constant(2 : index) : i64
    %130 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb10(%128 : i64)
  ^bb10(%131: i64):  // 2 preds: ^bb9, ^bb14
    %132 = llvm.icmp "slt" %131, %129 : i64
    llvm.cond_br %132, ^bb11, ^bb15
  ^bb11:  // pred: ^bb10
    %133 = llvm.mlir.constant(0 : index) : i64
    %134 = llvm.mlir.constant(3 : index) : i64
    %135 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb12(%133 : i64)
  ^bb12(%136: i64):  // 2 preds: ^bb11, ^bb13
    %137 = llvm.icmp "slt" %136, %134 : i64
    llvm.cond_br %137, ^bb13, ^bb14
  ^bb13:  // pred: ^bb12
    %138 = llvm.extractvalue %25[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %139 = llvm.mlir.constant(3 : index) : i64
    %140 = llvm.mul %131, %139 overflow<nsw, nuw> : i64
    %141 = llvm.add %140, %136 overflow<nsw, nuw> : i64
    %142 = llvm.getelementptr inbounds|nuw %138[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %143 = llvm.load %142 : !llvm.ptr -> f64
    %144 = llvm.extractvalue %63[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %145 = llvm.getelementptr inbounds|nuw %144[%136] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %146 = llvm.load %145 : !llvm.ptr -> f64
    %147 = llvm.fsub %143, %146 : f64
    %148 = llvm.extractvalue %53[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %149 = llvm.mlir.constant(3 : index) : i64
    %150 = llvm.mul %131, %149 overflow<nsw, nuw> : i64
    %151 = llvm.add %150, %136 overflow<nsw, nuw> : i64
    %152 = llvm.getelementptr inbounds|nuw %148[%151] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %147, %152 : f64, !llvm.ptr
    %153 = llvm.add %136, %135 : i64
    llvm.br ^bb12(%153 : i64)
  ^bb14:  // pred: ^bb12
    %154 = llvm.add %131, %130 : i64
    llvm.br ^bb10(%154 : i64)
  ^bb15:  // pred: ^bb10
    %155 = llvm.mlir.constant(0 : index) : i64
    %156 = llvm.mlir.constant(2 : index) : i64
    %157 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb16(%155 : i64)
  ^bb16(%158: i64):  // 2 preds: ^bb15, ^bb20
    %159 = llvm.icmp "slt" %158, %156 : i64
    llvm.cond_br %159, ^bb17, ^bb21
  ^bb17:  // pred: ^bb16
    %160 = llvm.mlir.constant(0 : index) : i64
    %161 = llvm.mlir.constant(3 : index) : i64
    %162 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb18(%160 : i64)
  ^bb18(%163: i64):  // 2 preds: ^bb17, ^bb19
    %164 = llvm.icmp "slt" %163, %161 : i64
    llvm.cond_br %164, ^bb19, ^bb20
  ^bb19:  // pred: ^bb18
    %165 = llvm.extractvalue %87[1] : !llvm.struct<(ptr, ptr, i64)> 
    %166 = llvm.load %165 : !llvm.ptr -> f64
    %167 = llvm.extractvalue %53[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %168 = llvm.mlir.constant(3 : index) : i64
    %169 = llvm.mul %158, %168 overflow<nsw, nuw> : i64
    %170 = llvm.add %169, %163 overflow<nsw, nuw> : i64
    %171 = llvm.getelementptr inbounds|nuw %167[%170] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %172 = llvm.load %171 : !llvm.ptr -> f64
    %173 = llvm.fmul %172, %166 : f64
    %174 = llvm.extractvalue %39[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %175 = llvm.mlir.constant(3 : index) : i64
    %176 = llvm.mul %158, %175 overflow<nsw, nuw> : i64
    %177 = llvm.add %176, %163 overflow<nsw, nuw> : i64
    %178 = llvm.getelementptr inbounds|nuw %174[%177] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %173, %178 : f64, !llvm.ptr
    %179 = llvm.add %163, %162 : i64
    llvm.br ^bb18(%179 : i64)
  ^bb20:  // pred: ^bb18
    %180 = llvm.add %158, %157 : i64
    llvm.br ^bb16(%180 : i64)
  ^bb21:  // pred: ^bb16
    %181 = llvm.mlir.constant(0 : index) : i64
    %182 = llvm.mlir.constant(2 : index) : i64
    %183 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb22(%181 : i64)
  ^bb22(%184: i64):  // 2 preds: ^bb21, ^bb26
    %185 = llvm.icmp "slt" %184, %182 : i64
    llvm.cond_br %185, ^bb23, ^bb27
  ^bb23:  // pred: ^bb22
    %186 = llvm.mlir.constant(0 : index) : i64
    %187 = llvm.mlir.constant(3 : index) : i64
    %188 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb24(%186 : i64)
  ^bb24(%189: i64):  // 2 preds: ^bb23, ^bb25
    %190 = llvm.icmp "slt" %189, %187 : i64
    llvm.cond_br %190, ^bb25, ^bb26
  ^bb25:  // pred: ^bb24
    %191 = llvm.extractvalue %39[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %192 = llvm.mlir.constant(3 : index) : i64
    %193 = llvm.mul %184, %192 overflow<nsw, nuw> : i64
    %194 = llvm.add %193, %189 overflow<nsw, nuw> : i64
    %195 = llvm.getelementptr inbounds|nuw %191[%194] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %196 = llvm.load %195 : !llvm.ptr -> f64
    %197 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %198 = llvm.mlir.constant(3 : index) : i64
    %199 = llvm.mul %184, %198 overflow<nsw, nuw> : i64
    %200 = llvm.add %199, %189 overflow<nsw, nuw> : i64
    %201 = llvm.getelementptr inbounds|nuw %197[%200] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %196, %201 : f64, !llvm.ptr
    %202 = llvm.add %189, %188 : i64
    llvm.br ^bb24(%202 : i64)
  ^bb26:  // pred: ^bb24
    %203 = llvm.add %184, %183 : i64
    llvm.br ^bb22(%203 : i64)
  ^bb27:  // pred: ^bb22
    llvm.return
  }
  llvm.func @announce(%arg0: !llvm.ptr {llvm.readonly}) attributes {llvm.bareptr, toy.parameters = ["values"]} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.mlir.constant(3 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.mlir.constant(1 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.mlir.constant(3 : index) : i64
    %10 = llvm.mlir.constant(1 : index) : i64
    %11 = llvm.alloca %9 x f64 : (i64) -> !llvm.ptr
    %12 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %13 = llvm.insertvalue %11, %12[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %14 = llvm.insertvalue %11, %13[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %15 = llvm.mlir.constant(0 : index) : i64
    %16 = llvm.insertvalue %15, %14[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %17 = llvm.insertvalue %9, %16[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %18 = llvm.insertvalue %10, %17[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %19 = llvm.mlir.constant(1 : index) : i64
    %20 = llvm.alloca %19 x f64 : (i64) -> !llvm.ptr
    %21 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %22 = llvm.insertvalue %20, %21[0] : !llvm.struct<(ptr, ptr, i64)> 
    %23 = llvm.insertvalue %20, %22[1] : !llvm.struct<(ptr, ptr, i64)> 
    %24 = llvm.mlir.constant(0 : index) : i64
    %25 = llvm.insertvalue %24, %23[2] : !llvm.struct<(ptr, ptr, i64)> 
    %26 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %27 = llvm.mlir.constant(0 : index) : i64
    %28 = llvm.mlir.constant(1 : index) : i64
    %29 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%27 : i64)
  ^bb1(%30: i64):  // 2 preds: ^bb0, ^bb5
    %31 = llvm.icmp "slt" %30, %28 : i64
    llvm.cond_br %31, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %32 = llvm.mlir.constant(0 : index) : i64
    %33 = llvm.mlir.constant(3 : index) : i64
    %34 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%32, %26 : i64, f64)
  ^bb3(%35: i64, %36: f64):  // 2 preds: ^bb2, ^bb4
    %37 = llvm.icmp "slt" %35, %33 : i64
    llvm.cond_br %37, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %38 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %39 = llvm.getelementptr inbounds|nuw %38[%35] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %40 = llvm.load %39 : !llvm.ptr -> f64
    %41 = llvm.intr.maximum(%36, %40) : (f64, f64) -> f64
    %42 = llvm.add %35, %34 : i64
    llvm.br ^bb3(%42, %41 : i64, f64)
  ^bb5:  // pred: ^bb3
    %43 = llvm.extractvalue %25[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %36, %43 : f64, !llvm.ptr
    %44 = llvm.add %30, %29 : i64
    llvm.br ^bb1(%44 : i64)
  ^bb6:  // pred: ^bb1
    %45 = llvm.extractvalue %25[1] : !llvm.struct<(ptr, ptr, i64)> 
    %46 = llvm.load %45 : !llvm.ptr -> f64
    llvm.call @note(%46) {toy.borrows} : (f64) -> ()
    %47 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %48 = llvm.extractvalue %18[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @reversed(%47, %48) {toy.borrows} : (!llvm.ptr, !llvm.ptr) -> ()
    %49 = llvm.extractvalue %18[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.3xf64(%49) : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func internal @toy.print.3xf64(%arg0: !llvm.ptr) attributes {llvm.bareptr, sym_visibility = "private"} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.mlir.constant(3 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.mlir.constant(1 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.mlir.constant(0 : index) : i64
    %10 = llvm.mlir.constant(3 : index) : i64
    %11 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%9 : i64)
  ^bb1(%12: i64):  // 2 preds: ^bb0, ^bb2
    %13 = llvm.icmp "slt" %12, %10 : i64
    llvm.cond_br %13, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %14 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %15 = llvm.getelementptr inbounds|nuw %14[%12] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %16 = llvm.load %15 : !llvm.ptr -> f64
    %17 = llvm.fcmp "uno" %16, %16 : f64
    %18 = llvm.intr.fabs(%16) : (f64) -> f64
    %19 = llvm.select %17, %18, %16 : i1, f64
    %20 = llvm.mlir.addressof @toy.text : !llvm.ptr
    %21 = llvm.call @printf(%20, %19) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    %22 = llvm.add %12, %11 : i64
    llvm.br ^bb1(%22 : i64)
  ^bb3:  // pred: ^bb1
    %23 = llvm.mlir.addressof @toy.text.1 : !llvm.ptr
    %24 = llvm.call @printf(%23) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.mlir.global internal constant @toy.text("%f \00") {addr_space = 0 : i32}
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.mlir.global internal constant @toy.text.1("\0A\00") {addr_space = 0 : i32}
  llvm.func internal @toy.check_output() attributes {llvm.bareptr, passthrough = ["noinline"], sym_visibility = "private"} {
    %0 = llvm.mlir.addressof @stdout : !llvm.ptr
    %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr
    %2 = llvm.call @ferror(%1) : (!llvm.ptr) -> i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.icmp "ne" %2, %3 : i32
    llvm.cond_br %4, ^bb1, ^bb4
  ^bb1:  // pred: ^bb0
    %5 = llvm.call @__errno_location() : () -> !llvm.ptr
    %6 = llvm.load %5 : !llvm.ptr -> i32
    %7 = llvm.mlir.constant(32 : i32) : i32
    %8 = llvm.icmp "eq" %6, %7 : i32
    llvm.cond_br %8, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %9 = llvm.mlir.constant(0 : i32) : i32
    llvm.call @exit(%9) : (i32) -> ()
    llvm.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %10 = llvm.mlir.zero : !llvm.ptr
    %11 = llvm.call @fflush(%10) : (!llvm.ptr) -> i32
    %12 = llvm.mlir.constant(0 : i64) : i64
    %13 = llvm.mlir.addressof @toy.text.2 : !llvm.ptr
    %14 = llvm.mlir.constant(2 : i32) : i32
    %15 = llvm.call @"\01dprintf"(%14, %13, %12) vararg(!llvm.func<i32 (i32, ptr, ...)>) : (i32, !llvm.ptr, i64) -> i32
    %16 = llvm.mlir.constant(1 : i32) : i32
    llvm.call @exit(%16) : (i32) -> ()
    llvm.br ^bb4
  ^bb4:  // 2 preds: ^bb0, ^bb3
    llvm.return
  }
  llvm.mlir.global external @stdout() {addr_space = 0 : i32} : !llvm.ptr
  llvm.func @ferror(!llvm.ptr) -> i32
  llvm.func @__errno_location() -> !llvm.ptr
  llvm.func @exit(i32)
  llvm.func @fflush(!llvm.ptr) -> i32
  llvm.mlir.global internal constant @toy.text.2("error[E0049]: cannot write the program's output: %m\0A\00") {addr_space = 0 : i32}
  llvm.func @"\01dprintf"(i32, !llvm.ptr, ...) -> i32
}
