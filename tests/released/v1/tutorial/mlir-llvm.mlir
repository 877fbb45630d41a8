module {
  llvm.func @main() attributes {llvm.bareptr} {
    %0 = llvm.mlir.constant(13 : i32) : i32
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.call @signal(%0, %1) : (i32, i64) -> !llvm.ptr
    %3 = llvm.mlir.constant(2 : index) : i64
    %4 = llvm.mlir.constant(2 : index) : i64
    %5 = llvm.mlir.constant(1 : index) : i64
    %6 = llvm.mlir.constant(4 : index) : i64
    %7 = llvm.alloca %6 x f64 : (i64) -> !llvm.ptr
    %8 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %9 = llvm.insertvalue %7, %8[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %10 = llvm.insertvalue %7, %9[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %11 = llvm.mlir.constant(0 : index) : i64
    %12 = llvm.insertvalue %11, %10[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %13 = llvm.insertvalue %3, %12[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %14 = llvm.insertvalue %4, %13[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %15 = llvm.insertvalue %4, %14[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %16 = llvm.insertvalue %5, %15[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %17 = llvm.mlir.constant(2 : index) : i64
    %18 = llvm.mlir.constant(2 : index) : i64
    %19 = llvm.mlir.constant(1 : index) : i64
    %20 = llvm.mlir.constant(4 : index) : i64
    %21 = llvm.alloca %20 x f64 : (i64) -> !llvm.ptr
    %22 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %23 = llvm.insertvalue %21, %22[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %24 = llvm.insertvalue %21, %23[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %25 = llvm.mlir.constant(0 : index) : i64
    %26 = llvm.insertvalue %25, %24[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %27 = llvm.insertvalue %17, %26[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %28 = llvm.insertvalue %18, %27[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %29 = llvm.insertvalue %18, %28[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %30 = llvm.insertvalue %19, %29[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %31 = llvm.mlir.constant(3 : index) : i64
    %32 = llvm.mlir.constant(2 : index) : i64
    %33 = llvm.mlir.constant(1 : index) : i64
    %34 = llvm.mlir.constant(6 : index) : i64
    %35 = llvm.alloca %34 x f64 : (i64) -> !llvm.ptr
    %36 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %37 = llvm.insertvalue %35, %36[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %38 = llvm.insertvalue %35, %37[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = llvm.mlir.constant(0 : index) : i64
    %40 = llvm.insertvalue %39, %38[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %41 = llvm.insertvalue %31, %40[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %42 = llvm.insertvalue %32, %41[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %43 = llvm.insertvalue %32, %42[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %44 = llvm.insertvalue %33, %43[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %45 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %46 = llvm.extractvalue %44[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %47 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %48 = llvm.insertvalue %46, %45[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %49 = llvm.insertvalue %47, %48[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %50 = llvm.mlir.constant(0 : index) : i64
    %51 = llvm.insertvalue %50, %49[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %52 = llvm.mlir.constant(6 : index) : i64
    %53 = llvm.insertvalue %52, %51[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %54 = llvm.mlir.constant(1 : index) : i64
    %55 = llvm.insertvalue %54, %53[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %56 = llvm.mlir.constant(3 : index) : i64
    %57 = llvm.mlir.constant(2 : index) : i64
    %58 = llvm.mlir.constant(1 : index) : i64
    %59 = llvm.mlir.constant(6 : index) : i64
    %60 = llvm.alloca %59 x f64 : (i64) -> !llvm.ptr
    %61 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %62 = llvm.insertvalue %60, %61[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %63 = llvm.insertvalue %60, %62[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %64 = llvm.mlir.constant(0 : index) : i64
    %65 = llvm.insertvalue %64, %63[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %66 = llvm.insertvalue %56, %65[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %67 = llvm.insertvalue %57, %66[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %68 = llvm.insertvalue %57, %67[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %69 = llvm.insertvalue %58, %68[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %70 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %71 = llvm.extractvalue %69[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %72 = llvm.extractvalue %69[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %73 = llvm.insertvalue %71, %70[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %74 = llvm.insertvalue %72, %73[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %75 = llvm.mlir.constant(0 : index) : i64
    %76 = llvm.insertvalue %75, %74[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %77 = llvm.mlir.constant(6 : index) : i64
    %78 = llvm.insertvalue %77, %76[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %79 = llvm.mlir.constant(1 : index) : i64
    %80 = llvm.insertvalue %79, %78[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %81 = llvm.mlir.constant(2 : index) : i64
    %82 = llvm.mlir.constant(3 : index) : i64
    %83 = llvm.mlir.constant(1 : index) : i64
    %84 = llvm.mlir.constant(6 : index) : i64
    %85 = llvm.alloca %84 x f64 : (i64) -> !llvm.ptr
    %86 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %87 = llvm.insertvalue %85, %86[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %88 = llvm.insertvalue %85, %87[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %89 = llvm.mlir.constant(0 : index) : i64
    %90 = llvm.insertvalue %89, %88[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %91 = llvm.insertvalue %81, %90[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %92 = llvm.insertvalue %82, %91[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %93 = llvm.insertvalue %82, %92[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %94 = llvm.insertvalue %83, %93[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %95 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %96 = llvm.extractvalue %94[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %97 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %98 = llvm.insertvalue %96, %95[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %99 = llvm.insertvalue %97, %98[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %100 = llvm.mlir.constant(0 : index) : i64
    %101 = llvm.insertvalue %100, %99[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %102 = llvm.mlir.constant(3 : index) : i64
    %103 = llvm.insertvalue %102, %101[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %104 = llvm.mlir.constant(2 : index) : i64
    %105 = llvm.insertvalue %104, %103[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %106 = llvm.mlir.constant(2 : index) : i64
    %107 = llvm.insertvalue %106, %105[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %108 = llvm.mlir.constant(1 : index) : i64
    %109 = llvm.insertvalue %108, %107[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %110 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %111 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %112 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %113 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %114 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %115 = llvm.mlir.constant(6.000000e+00 : f64) : f64
    %116 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %117 = llvm.mlir.constant(4.500000e+00 : f64) : f64
    %118 = llvm.mlir.constant(0 : index) : i64
    %119 = llvm.mlir.constant(0 : index) : i64
    %120 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %121 = llvm.mlir.constant(3 : index) : i64
    %122 = llvm.mul %118, %121 overflow<nsw, nuw> : i64
    %123 = llvm.add %122, %119 overflow<nsw, nuw> : i64
    %124 = llvm.getelementptr inbounds|nuw %120[%123] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %110, %124 : f64, !llvm.ptr
    %125 = llvm.mlir.constant(0 : index) : i64
    %126 = llvm.mlir.constant(1 : index) : i64
    %127 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %128 = llvm.mlir.constant(3 : index) : i64
    %129 = llvm.mul %125, %128 overflow<nsw, nuw> : i64
    %130 = llvm.add %129, %126 overflow<nsw, nuw> : i64
    %131 = llvm.getelementptr inbounds|nuw %127[%130] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %131 : f64, !llvm.ptr
    %132 = llvm.mlir.constant(0 : index) : i64
    %133 = llvm.mlir.constant(2 : index) : i64
    %134 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %135 = llvm.mlir.constant(3 : index) : i64
    %136 = llvm.mul %132, %135 overflow<nsw, nuw> : i64
    %137 = llvm.add %136, %133 overflow<nsw, nuw> : i64
    %138 = llvm.getelementptr inbounds|nuw %134[%137] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %112, %138 : f64, !llvm.ptr
    %139 = llvm.mlir.constant(1 : index) : i64
    %140 = llvm.mlir.constant(0 : index) : i64
    %141 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %142 = llvm.mlir.constant(3 : index) : i64
    %143 = llvm.mul %139, %142 overflow<nsw, nuw> : i64
    %144 = llvm.add %143, %140 overflow<nsw, nuw> : i64
    %145 = llvm.getelementptr inbounds|nuw %141[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %113, %145 : f64, !llvm.ptr
    %146 = llvm.mlir.constant(1 : index) : i64
    %147 = llvm.mlir.constant(1 : index) : i64
    %148 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %149 = llvm.mlir.constant(3 : index) : i64
    %150 = llvm.mul %146, %149 overflow<nsw, nuw> : i64
    %151 = llvm.add %150, %147 overflow<nsw, nuw> : i64
    %152 = llvm.getelementptr inbounds|nuw %148[%151] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %114, %152 : f64, !llvm.ptr
    %153 = llvm.mlir.constant(1 : index) : i64
    %154 = llvm.mlir.constant(2 : index) : i64
    %155 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %156 = llvm.mlir.constant(3 : index) : i64
    %157 = llvm.mul %153, %156 overflow<nsw, nuw> : i64
    %158 = llvm.add %157, %154 overflow<nsw, nuw> : i64
    %159 = llvm.getelementptr inbounds|nuw %155[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %115, %159 : f64, !llvm.ptr
    %160 = llvm.mlir.constant(0 : index) : i64
    %161 = llvm.mlir.constant(3 : index) : i64
    %162 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%160 : i64)
  ^bb1(%163: i64):  // 2 preds: ^bb0, ^bb5
    %164 = llvm.icmp "slt" %163, %161 : i64
    llvm.cond_br %164, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %165 = llvm.mlir.constant(0 : index) : i64
    %166 = llvm.mlir.constant(2 : index) : i64
    %167 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%165 : i64)
  ^bb3(%168: i64):  // 2 preds: ^bb2, ^bb4
    %169 = llvm.icmp "slt" %168, %166 : i64
    llvm.cond_br %169, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %170 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %171 = llvm.mlir.constant(3 : index) : i64
    %172 = llvm.mul %168, %171 overflow<nsw, nuw> : i64
    %173 = llvm.add %172, %163 overflow<nsw, nuw> : i64
    %174 = llvm.getelementptr inbounds|nuw %170[%173] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %175 = llvm.load %174 : !llvm.ptr -> f64
    %176 = llvm.extractvalue %69[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %177 = llvm.mlir.constant(2 : index) : i64
    %178 = llvm.mul %163, %177 overflow<nsw, nuw> : i64
    %179 = llvm.add %178, %168 overflow<nsw, nuw> : i64
    %180 = llvm.getelementptr inbounds|nuw %176[%179] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %175, %180 : f64, !llvm.ptr
    %181 = llvm.add %168, %167 : i64
    llvm.br ^bb3(%181 : i64)
  ^bb5:  // pred: ^bb3
    %182 = llvm.add %163, %162 : i64
    llvm.br ^bb1(%182 : i64)
  ^bb6:  // pred: ^bb1
    %183 = llvm.mlir.constant(0 : index) : i64
    %184 = llvm.mlir.constant(0 : index) : i64
    %185 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %186 = llvm.mlir.constant(3 : index) : i64
    %187 = llvm.mul %183, %186 overflow<nsw, nuw> : i64
    %188 = llvm.add %187, %184 overflow<nsw, nuw> : i64
    %189 = llvm.getelementptr inbounds|nuw %185[%188] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %189 : f64, !llvm.ptr
    %190 = llvm.mlir.constant(0 : index) : i64
    %191 = llvm.mlir.constant(1 : index) : i64
    %192 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %193 = llvm.mlir.constant(3 : index) : i64
    %194 = llvm.mul %190, %193 overflow<nsw, nuw> : i64
    %195 = llvm.add %194, %191 overflow<nsw, nuw> : i64
    %196 = llvm.getelementptr inbounds|nuw %192[%195] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %116, %196 : f64, !llvm.ptr
    %197 = llvm.mlir.constant(0 : index) : i64
    %198 = llvm.mlir.constant(2 : index) : i64
    %199 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %200 = llvm.mlir.constant(3 : index) : i64
    %201 = llvm.mul %197, %200 overflow<nsw, nuw> : i64
    %202 = llvm.add %201, %198 overflow<nsw, nuw> : i64
    %203 = llvm.getelementptr inbounds|nuw %199[%202] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %203 : f64, !llvm.ptr
    %204 = llvm.mlir.constant(1 : index) : i64
    %205 = llvm.mlir.constant(0 : index) : i64
    %206 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %207 = llvm.mlir.constant(3 : index) : i64
    %208 = llvm.mul %204, %207 overflow<nsw, nuw> : i64
    %209 = llvm.add %208, %205 overflow<nsw, nuw> : i64
    %210 = llvm.getelementptr inbounds|nuw %206[%209] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %116, %210 : f64, !llvm.ptr
    %211 = llvm.mlir.constant(1 : index) : i64
    %212 = llvm.mlir.constant(1 : index) : i64
    %213 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %214 = llvm.mlir.constant(3 : index) : i64
    %215 = llvm.mul %211, %214 overflow<nsw, nuw> : i64
    %216 = llvm.add %215, %212 overflow<nsw, nuw> : i64
    %217 = llvm.getelementptr inbounds|nuw %213[%216] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %217 : f64, !llvm.ptr
    %218 = llvm.mlir.constant(1 : index) : i64
    %219 = llvm.mlir.constant(2 : index) : i64
    %220 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %221 = llvm.mlir.constant(3 : index) : i64
    %222 = llvm.mul %218, %221 overflow<nsw, nuw> : i64
    %223 = llvm.add %222, %219 overflow<nsw, nuw> : i64
    %224 = llvm.getelementptr inbounds|nuw %220[%223] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %116, %224 : f64, !llvm.ptr
    %225 = llvm.mlir.constant(0 : index) : i64
    %226 = llvm.mlir.constant(3 : index) : i64
    %227 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb7(%225 : i64)
  ^bb7(%228: i64):  // 2 preds: ^bb6, ^bb11
    %229 = llvm.icmp "slt" %228, %226 : i64
    llvm.cond_br %229, ^bb8, ^bb12
  ^bb8:  // pred: ^bb7
    %230 = llvm.mlir.constant(0 : index) : i64
    %231 = llvm.mlir.constant(2 : index) : i64
    %232 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb9(%230 : i64)
  ^bb9(%233: i64):  // 2 preds: ^bb8, ^bb10
    %234 = llvm.icmp "slt" %233, %231 : i64
    llvm.cond_br %234, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    %235 = llvm.extractvalue %94[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %236 = llvm.mlir.constant(3 : index) : i64
    %237 = llvm.mul %233, %236 overflow<nsw, nuw> : i64
    %238 = llvm.add %237, %228 overflow<nsw, nuw> : i64
    %239 = llvm.getelementptr inbounds|nuw %235[%238] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %240 = llvm.load %239 : !llvm.ptr -> f64
    %241 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %242 = llvm.mlir.constant(2 : index) : i64
    %243 = llvm.mul %228, %242 overflow<nsw, nuw> : i64
    %244 = llvm.add %243, %233 overflow<nsw, nuw> : i64
    %245 = llvm.getelementptr inbounds|nuw %241[%244] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %240, %245 : f64, !llvm.ptr
    %246 = llvm.add %233, %232 : i64
    llvm.br ^bb9(%246 : i64)
  ^bb11:  // pred: ^bb9
    %247 = llvm.add %228, %227 : i64
    llvm.br ^bb7(%247 : i64)
  ^bb12:  // pred: ^bb7
    %248 = llvm.mlir.constant(0 : index) : i64
    %249 = llvm.mlir.constant(3 : index) : i64
    %250 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb13(%248 : i64)
  ^bb13(%251: i64):  // 2 preds: ^bb12, ^bb17
    %252 = llvm.icmp "slt" %251, %249 : i64
    llvm.cond_br %252, ^bb14, ^bb18
  ^bb14:  // pred: ^bb13
    %253 = llvm.mlir.constant(0 : index) : i64
    %254 = llvm.mlir.constant(2 : index) : i64
    %255 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb15(%253 : i64)
  ^bb15(%256: i64):  // 2 preds: ^bb14, ^bb16
    %257 = llvm.icmp "slt" %256, %254 : i64
    llvm.cond_br %257, ^bb16, ^bb17
  ^bb16:  // pred: ^bb15
    %258 = llvm.extractvalue %69[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %259 = llvm.mlir.constant(2 : index) : i64
    %260 = llvm.mul %251, %259 overflow<nsw, nuw> : i64
    %261 = llvm.add %260, %256 overflow<nsw, nuw> : i64
    %262 = llvm.getelementptr inbounds|nuw %258[%261] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %263 = llvm.load %262 : !llvm.ptr -> f64
    %264 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %265 = llvm.mlir.constant(2 : index) : i64
    %266 = llvm.mul %251, %265 overflow<nsw, nuw> : i64
    %267 = llvm.add %266, %256 overflow<nsw, nuw> : i64
    %268 = llvm.getelementptr inbounds|nuw %264[%267] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %269 = llvm.load %268 : !llvm.ptr -> f64
    %270 = llvm.fmul %263, %269 : f64
    %271 = llvm.extractvalue %109[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %272 = llvm.mlir.constant(2 : index) : i64
    %273 = llvm.mul %251, %272 overflow<nsw, nuw> : i64
    %274 = llvm.add %273, %256 overflow<nsw, nuw> : i64
    %275 = llvm.getelementptr inbounds|nuw %271[%274] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %270, %275 : f64, !llvm.ptr
    %276 = llvm.add %256, %255 : i64
    llvm.br ^bb15(%276 : i64)
  ^bb17:  // pred: ^bb15
    %277 = llvm.add %251, %250 : i64
    llvm.br ^bb13(%277 : i64)
  ^bb18:  // pred: ^bb13
    %278 = llvm.mlir.constant(0 : index) : i64
    %279 = llvm.mlir.constant(3 : index) : i64
    %280 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb19(%278 : i64)
  ^bb19(%281: i64):  // 2 preds: ^bb18, ^bb23
    %282 = llvm.icmp "slt" %281, %279 : i64
    llvm.cond_br %282, ^bb20, ^bb24
  ^bb20:  // pred: ^bb19
    %283 = llvm.mlir.constant(0 : index) : i64
    %284 = llvm.mlir.constant(2 : index) : i64
    %285 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb21(%283 : i64)
  ^bb21(%286: i64):  // 2 preds: ^bb20, ^bb22
    %287 = llvm.icmp "slt" %286, %284 : i64
    llvm.cond_br %287, ^bb22, ^bb23
  ^bb22:  // pred: ^bb21
    %288 = llvm.extractvalue %69[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %289 = llvm.mlir.constant(2 : index) : i64
    %290 = llvm.mul %281, %289 overflow<nsw, nuw> : i64
    %291 = llvm.add %290, %286 overflow<nsw, nuw> : i64
    %292 = llvm.getelementptr inbounds|nuw %288[%291] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %293 = llvm.load %292 : !llvm.ptr -> f64
    %294 = llvm.extractvalue %109[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %295 = llvm.mlir.constant(2 : index) : i64
    %296 = llvm.mul %281, %295 overflow<nsw, nuw> : i64
    %297 = llvm.add %296, %286 overflow<nsw, nuw> : i64
    %298 = llvm.getelementptr inbounds|nuw %294[%297] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %299 = llvm.load %298 : !llvm.ptr -> f64
    %300 = llvm.fadd %299, %293 : f64
    %301 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %302 = llvm.mlir.constant(2 : index) : i64
    %303 = llvm.mul %281, %302 overflow<nsw, nuw> : i64
    %304 = llvm.add %303, %286 overflow<nsw, nuw> : i64
    %305 = llvm.getelementptr inbounds|nuw %301[%304] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %300, %305 : f64, !llvm.ptr
    %306 = llvm.add %286, %285 : i64
    llvm.br ^bb21(%306 : i64)
  ^bb23:  // pred: ^bb21
    %307 = llvm.add %281, %280 : i64
    llvm.br ^bb19(%307 : i64)
  ^bb24:  // pred: ^bb19
    %308 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %309 = llvm.extractvalue %44[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %310 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %311 = llvm.insertvalue %309, %308[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %312 = llvm.insertvalue %310, %311[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %313 = llvm.mlir.constant(0 : index) : i64
    %314 = llvm.insertvalue %313, %312[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %315 = llvm.mlir.constant(6 : index) : i64
    %316 = llvm.insertvalue %315, %314[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %317 = llvm.mlir.constant(1 : index) : i64
    %318 = llvm.insertvalue %317, %316[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %319 = llvm.mlir.constant(0 : index) : i64
    %320 = llvm.mlir.constant(6 : index) : i64
    %321 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb25(%319 : i64)
  ^bb25(%322: i64):  // 2 preds: ^bb24, ^bb26
    %323 = llvm.icmp "slt" %322, %320 : i64
    llvm.cond_br %323, ^bb26, ^bb27
  ^bb26:  // pred: ^bb25
    %324 = llvm.extractvalue %318[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %325 = llvm.getelementptr inbounds|nuw %324[%322] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %326 = llvm.load %325 : !llvm.ptr -> f64
    %327 = llvm.extractvalue %80[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %328 = llvm.getelementptr inbounds|nuw %327[%322] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %326, %328 : f64, !llvm.ptr
    %329 = llvm.add %322, %321 : i64
    llvm.br ^bb25(%329 : i64)
  ^bb27:  // pred: ^bb25
    %330 = llvm.mlir.constant(0 : index) : i64
    %331 = llvm.mlir.constant(0 : index) : i64
    %332 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %333 = llvm.mlir.constant(2 : index) : i64
    %334 = llvm.mul %330, %333 overflow<nsw, nuw> : i64
    %335 = llvm.add %334, %331 overflow<nsw, nuw> : i64
    %336 = llvm.getelementptr inbounds|nuw %332[%335] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %110, %336 : f64, !llvm.ptr
    %337 = llvm.mlir.constant(0 : index) : i64
    %338 = llvm.mlir.constant(1 : index) : i64
    %339 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %340 = llvm.mlir.constant(2 : index) : i64
    %341 = llvm.mul %337, %340 overflow<nsw, nuw> : i64
    %342 = llvm.add %341, %338 overflow<nsw, nuw> : i64
    %343 = llvm.getelementptr inbounds|nuw %339[%342] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %343 : f64, !llvm.ptr
    %344 = llvm.mlir.constant(1 : index) : i64
    %345 = llvm.mlir.constant(0 : index) : i64
    %346 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %347 = llvm.mlir.constant(2 : index) : i64
    %348 = llvm.mul %344, %347 overflow<nsw, nuw> : i64
    %349 = llvm.add %348, %345 overflow<nsw, nuw> : i64
    %350 = llvm.getelementptr inbounds|nuw %346[%349] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %112, %350 : f64, !llvm.ptr
    %351 = llvm.mlir.constant(1 : index) : i64
    %352 = llvm.mlir.constant(1 : index) : i64
    %353 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %354 = llvm.mlir.constant(2 : index) : i64
    %355 = llvm.mul %351, %354 overflow<nsw, nuw> : i64
    %356 = llvm.add %355, %352 overflow<nsw, nuw> : i64
    %357 = llvm.getelementptr inbounds|nuw %353[%356] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %117, %357 : f64, !llvm.ptr
    %358 = llvm.mlir.constant(0 : index) : i64
    %359 = llvm.mlir.constant(6 : index) : i64
    %360 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb28(%358 : i64)
  ^bb28(%361: i64):  // 2 preds: ^bb27, ^bb29
    %362 = llvm.icmp "slt" %361, %359 : i64
    llvm.cond_br %362, ^bb29, ^bb30
  ^bb29:  // pred: ^bb28
    %363 = llvm.extractvalue %80[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %364 = llvm.getelementptr inbounds|nuw %363[%361] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %365 = llvm.load %364 : !llvm.ptr -> f64
    %366 = llvm.fadd %365, %365 : f64
    %367 = llvm.extractvalue %55[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %368 = llvm.getelementptr inbounds|nuw %367[%361] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %366, %368 : f64, !llvm.ptr
    %369 = llvm.add %361, %360 : i64
    llvm.br ^bb28(%369 : i64)
  ^bb30:  // pred: ^bb28
    %370 = llvm.extractvalue %55[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.6xf64(%370) : (!llvm.ptr) -> ()
    %371 = llvm.mlir.constant(0 : index) : i64
    %372 = llvm.mlir.constant(2 : index) : i64
    %373 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb31(%371 : i64)
  ^bb31(%374: i64):  // 2 preds: ^bb30, ^bb35
    %375 = llvm.icmp "slt" %374, %372 : i64
    llvm.cond_br %375, ^bb32, ^bb36
  ^bb32:  // pred: ^bb31
    %376 = llvm.mlir.constant(0 : index) : i64
    %377 = llvm.mlir.constant(2 : index) : i64
    %378 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb33(%376 : i64)
  ^bb33(%379: i64):  // 2 preds: ^bb32, ^bb34
    %380 = llvm.icmp "slt" %379, %377 : i64
    llvm.cond_br %380, ^bb34, ^bb35
  ^bb34:  // pred: ^bb33
    %381 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %382 = llvm.mlir.constant(2 : index) : i64
    %383 = llvm.mul %374, %382 overflow<nsw, nuw> : i64
    %384 = llvm.add %383, %379 overflow<nsw, nuw> : i64
    %385 = llvm.getelementptr inbounds|nuw %381[%384] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %386 = llvm.load %385 : !llvm.ptr -> f64
    %387 = llvm.fadd %386, %386 : f64
    %388 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %389 = llvm.mlir.constant(2 : index) : i64
    %390 = llvm.mul %374, %389 overflow<nsw, nuw> : i64
    %391 = llvm.add %390, %379 overflow<nsw, nuw> : i64
    %392 = llvm.getelementptr inbounds|nuw %388[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %387, %392 : f64, !llvm.ptr
    %393 = llvm.add %379, %378 : i64
    llvm.br ^bb33(%393 : i64)
  ^bb35:  // pred: ^bb33
    %394 = llvm.add %374, %373 : i64
    llvm.br ^bb31(%394 : i64)
  ^bb36:  // pred: ^bb31
    %395 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @toy.print.2x2xf64(%395) : (!llvm.ptr) -> ()
    %396 = llvm.mlir.addressof @stdout : !llvm.ptr
    %397 = llvm.load %396 : !llvm.ptr -> !llvm.ptr
    %398 = llvm.call @fflush(%397) : (!llvm.ptr) -> i32
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.func internal @toy.print.6xf64(%arg0: !llvm.ptr) attributes {llvm.bareptr, sym_visibility = "private"} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.mlir.constant(6 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.mlir.constant(1 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.mlir.constant(0 : index) : i64
    %10 = llvm.mlir.constant(6 : index) : i64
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
  llvm.func internal @toy.print.2x2xf64(%arg0: !llvm.ptr) attributes {llvm.bareptr, sym_visibility = "private"} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.mlir.constant(2 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %7 = llvm.mlir.constant(2 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %9 = llvm.mlir.constant(2 : index) : i64
    %10 = llvm.insertvalue %9, %8[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %11 = llvm.mlir.constant(1 : index) : i64
    %12 = llvm.insertvalue %11, %10[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %13 = llvm.mlir.constant(0 : index) : i64
    %14 = llvm.mlir.constant(2 : index) : i64
    %15 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%13 : i64)
  ^bb1(%16: i64):  // 2 preds: ^bb0, ^bb5
    %17 = llvm.icmp "slt" %16, %14 : i64
    llvm.cond_br %17, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %18 = llvm.mlir.constant(0 : index) : i64
    %19 = llvm.mlir.constant(2 : index) : i64
    %20 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%18 : i64)
  ^bb3(%21: i64):  // 2 preds: ^bb2, ^bb4
    %22 = llvm.icmp "slt" %21, %19 : i64
    llvm.cond_br %22, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %23 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %24 = llvm.mlir.constant(2 : index) : i64
    %25 = llvm.mul %16, %24 overflow<nsw, nuw> : i64
    %26 = llvm.add %25, %21 overflow<nsw, nuw> : i64
    %27 = llvm.getelementptr inbounds|nuw %23[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %28 = llvm.load %27 : !llvm.ptr -> f64
    %29 = llvm.fcmp "uno" %28, %28 : f64
    %30 = llvm.intr.fabs(%28) : (f64) -> f64
    %31 = llvm.select %29, %30, %28 : i1, f64
    %32 = llvm.mlir.addressof @toy.text : !llvm.ptr
    %33 = llvm.call @printf(%32, %31) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    %34 = llvm.add %21, %20 : i64
    llvm.br ^bb3(%34 : i64)
  ^bb5:  // pred: ^bb3
    %35 = llvm.mlir.addressof @toy.text.1 : !llvm.ptr
    %36 = llvm.call @printf(%35) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    %37 = llvm.add %16, %15 : i64
    llvm.br ^bb1(%37 : i64)
  ^bb6:  // pred: ^bb1
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.func @signal(i32, i64) -> !llvm.ptr
}
