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
    %45 = llvm.mlir.constant(3 : index) : i64
    %46 = llvm.mlir.constant(2 : index) : i64
    %47 = llvm.mlir.constant(1 : index) : i64
    %48 = llvm.mlir.constant(6 : index) : i64
    %49 = llvm.alloca %48 x f64 : (i64) -> !llvm.ptr
    %50 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %51 = llvm.insertvalue %49, %50[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %52 = llvm.insertvalue %49, %51[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %53 = llvm.mlir.constant(0 : index) : i64
    %54 = llvm.insertvalue %53, %52[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %55 = llvm.insertvalue %45, %54[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %56 = llvm.insertvalue %46, %55[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %57 = llvm.insertvalue %46, %56[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %58 = llvm.insertvalue %47, %57[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %59 = llvm.mlir.constant(2 : index) : i64
    %60 = llvm.mlir.constant(3 : index) : i64
    %61 = llvm.mlir.constant(1 : index) : i64
    %62 = llvm.mlir.constant(6 : index) : i64
    %63 = llvm.alloca %62 x f64 : (i64) -> !llvm.ptr
    %64 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %65 = llvm.insertvalue %63, %64[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %66 = llvm.insertvalue %63, %65[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %67 = llvm.mlir.constant(0 : index) : i64
    %68 = llvm.insertvalue %67, %66[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %69 = llvm.insertvalue %59, %68[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %70 = llvm.insertvalue %60, %69[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %71 = llvm.insertvalue %60, %70[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %72 = llvm.insertvalue %61, %71[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %73 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %74 = llvm.extractvalue %72[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %75 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %76 = llvm.insertvalue %74, %73[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %77 = llvm.insertvalue %75, %76[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %78 = llvm.mlir.constant(0 : index) : i64
    %79 = llvm.insertvalue %78, %77[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %80 = llvm.mlir.constant(6 : index) : i64
    %81 = llvm.insertvalue %80, %79[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %82 = llvm.mlir.constant(1 : index) : i64
    %83 = llvm.insertvalue %82, %81[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %84 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %85 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %86 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %87 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %88 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %89 = llvm.mlir.constant(6.000000e+00 : f64) : f64
    %90 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %91 = llvm.mlir.constant(4.500000e+00 : f64) : f64
    %92 = llvm.mlir.constant(0 : index) : i64
    %93 = llvm.mlir.constant(0 : index) : i64
    %94 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %95 = llvm.mlir.constant(3 : index) : i64
    %96 = llvm.mul %92, %95 overflow<nsw, nuw> : i64
    %97 = llvm.add %96, %93 overflow<nsw, nuw> : i64
    %98 = llvm.getelementptr inbounds|nuw %94[%97] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %84, %98 : f64, !llvm.ptr
    %99 = llvm.mlir.constant(0 : index) : i64
    %100 = llvm.mlir.constant(1 : index) : i64
    %101 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %102 = llvm.mlir.constant(3 : index) : i64
    %103 = llvm.mul %99, %102 overflow<nsw, nuw> : i64
    %104 = llvm.add %103, %100 overflow<nsw, nuw> : i64
    %105 = llvm.getelementptr inbounds|nuw %101[%104] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %85, %105 : f64, !llvm.ptr
    %106 = llvm.mlir.constant(0 : index) : i64
    %107 = llvm.mlir.constant(2 : index) : i64
    %108 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %109 = llvm.mlir.constant(3 : index) : i64
    %110 = llvm.mul %106, %109 overflow<nsw, nuw> : i64
    %111 = llvm.add %110, %107 overflow<nsw, nuw> : i64
    %112 = llvm.getelementptr inbounds|nuw %108[%111] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %86, %112 : f64, !llvm.ptr
    %113 = llvm.mlir.constant(1 : index) : i64
    %114 = llvm.mlir.constant(0 : index) : i64
    %115 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %116 = llvm.mlir.constant(3 : index) : i64
    %117 = llvm.mul %113, %116 overflow<nsw, nuw> : i64
    %118 = llvm.add %117, %114 overflow<nsw, nuw> : i64
    %119 = llvm.getelementptr inbounds|nuw %115[%118] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %87, %119 : f64, !llvm.ptr
    %120 = llvm.mlir.constant(1 : index) : i64
    %121 = llvm.mlir.constant(1 : index) : i64
    %122 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %123 = llvm.mlir.constant(3 : index) : i64
    %124 = llvm.mul %120, %123 overflow<nsw, nuw> : i64
    %125 = llvm.add %124, %121 overflow<nsw, nuw> : i64
    %126 = llvm.getelementptr inbounds|nuw %122[%125] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %88, %126 : f64, !llvm.ptr
    %127 = llvm.mlir.constant(1 : index) : i64
    %128 = llvm.mlir.constant(2 : index) : i64
    %129 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %130 = llvm.mlir.constant(3 : index) : i64
    %131 = llvm.mul %127, %130 overflow<nsw, nuw> : i64
    %132 = llvm.add %131, %128 overflow<nsw, nuw> : i64
    %133 = llvm.getelementptr inbounds|nuw %129[%132] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %89, %133 : f64, !llvm.ptr
    %134 = llvm.mlir.constant(0 : index) : i64
    %135 = llvm.mlir.constant(3 : index) : i64
    %136 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%134 : i64)
  ^bb1(%137: i64):  // 2 preds: ^bb0, ^bb5
    %138 = llvm.icmp "slt" %137, %135 : i64
    llvm.cond_br %138, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %139 = llvm.mlir.constant(0 : index) : i64
    %140 = llvm.mlir.constant(2 : index) : i64
    %141 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%139 : i64)
  ^bb3(%142: i64):  // 2 preds: ^bb2, ^bb4
    %143 = llvm.icmp "slt" %142, %140 : i64
    llvm.cond_br %143, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %144 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %145 = llvm.mlir.constant(3 : index) : i64
    %146 = llvm.mul %142, %145 overflow<nsw, nuw> : i64
    %147 = llvm.add %146, %137 overflow<nsw, nuw> : i64
    %148 = llvm.getelementptr inbounds|nuw %144[%147] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %149 = llvm.load %148 : !llvm.ptr -> f64
    %150 = llvm.extractvalue %58[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %151 = llvm.mlir.constant(2 : index) : i64
    %152 = llvm.mul %137, %151 overflow<nsw, nuw> : i64
    %153 = llvm.add %152, %142 overflow<nsw, nuw> : i64
    %154 = llvm.getelementptr inbounds|nuw %150[%153] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %149, %154 : f64, !llvm.ptr
    %155 = llvm.add %142, %141 : i64
    llvm.br ^bb3(%155 : i64)
  ^bb5:  // pred: ^bb3
    %156 = llvm.add %137, %136 : i64
    llvm.br ^bb1(%156 : i64)
  ^bb6:  // pred: ^bb1
    %157 = llvm.mlir.constant(0 : index) : i64
    %158 = llvm.mlir.constant(0 : index) : i64
    %159 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %160 = llvm.mlir.constant(3 : index) : i64
    %161 = llvm.mul %157, %160 overflow<nsw, nuw> : i64
    %162 = llvm.add %161, %158 overflow<nsw, nuw> : i64
    %163 = llvm.getelementptr inbounds|nuw %159[%162] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %85, %163 : f64, !llvm.ptr
    %164 = llvm.mlir.constant(0 : index) : i64
    %165 = llvm.mlir.constant(1 : index) : i64
    %166 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %167 = llvm.mlir.constant(3 : index) : i64
    %168 = llvm.mul %164, %167 overflow<nsw, nuw> : i64
    %169 = llvm.add %168, %165 overflow<nsw, nuw> : i64
    %170 = llvm.getelementptr inbounds|nuw %166[%169] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %90, %170 : f64, !llvm.ptr
    %171 = llvm.mlir.constant(0 : index) : i64
    %172 = llvm.mlir.constant(2 : index) : i64
    %173 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %174 = llvm.mlir.constant(3 : index) : i64
    %175 = llvm.mul %171, %174 overflow<nsw, nuw> : i64
    %176 = llvm.add %175, %172 overflow<nsw, nuw> : i64
    %177 = llvm.getelementptr inbounds|nuw %173[%176] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %85, %177 : f64, !llvm.ptr
    %178 = llvm.mlir.constant(1 : index) : i64
    %179 = llvm.mlir.constant(0 : index) : i64
    %180 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %181 = llvm.mlir.constant(3 : index) : i64
    %182 = llvm.mul %178, %181 overflow<nsw, nuw> : i64
    %183 = llvm.add %182, %179 overflow<nsw, nuw> : i64
    %184 = llvm.getelementptr inbounds|nuw %180[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %90, %184 : f64, !llvm.ptr
    %185 = llvm.mlir.constant(1 : index) : i64
    %186 = llvm.mlir.constant(1 : index) : i64
    %187 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %188 = llvm.mlir.constant(3 : index) : i64
    %189 = llvm.mul %185, %188 overflow<nsw, nuw> : i64
    %190 = llvm.add %189, %186 overflow<nsw, nuw> : i64
    %191 = llvm.getelementptr inbounds|nuw %187[%190] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %85, %191 : f64, !llvm.ptr
    %192 = llvm.mlir.constant(1 : index) : i64
    %193 = llvm.mlir.constant(2 : index) : i64
    %194 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %195 = llvm.mlir.constant(3 : index) : i64
    %196 = llvm.mul %192, %195 overflow<nsw, nuw> : i64
    %197 = llvm.add %196, %193 overflow<nsw, nuw> : i64
    %198 = llvm.getelementptr inbounds|nuw %194[%197] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %90, %198 : f64, !llvm.ptr
    %199 = llvm.mlir.constant(0 : index) : i64
    %200 = llvm.mlir.constant(3 : index) : i64
    %201 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb7(%199 : i64)
  ^bb7(%202: i64):  // 2 preds: ^bb6, ^bb11
    %203 = llvm.icmp "slt" %202, %200 : i64
    llvm.cond_br %203, ^bb8, ^bb12
  ^bb8:  // pred: ^bb7
    %204 = llvm.mlir.constant(0 : index) : i64
    %205 = llvm.mlir.constant(2 : index) : i64
    %206 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb9(%204 : i64)
  ^bb9(%207: i64):  // 2 preds: ^bb8, ^bb10
    %208 = llvm.icmp "slt" %207, %205 : i64
    llvm.cond_br %208, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    %209 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %210 = llvm.mlir.constant(3 : index) : i64
    %211 = llvm.mul %207, %210 overflow<nsw, nuw> : i64
    %212 = llvm.add %211, %202 overflow<nsw, nuw> : i64
    %213 = llvm.getelementptr inbounds|nuw %209[%212] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %214 = llvm.load %213 : !llvm.ptr -> f64
    %215 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %216 = llvm.mlir.constant(2 : index) : i64
    %217 = llvm.mul %202, %216 overflow<nsw, nuw> : i64
    %218 = llvm.add %217, %207 overflow<nsw, nuw> : i64
    %219 = llvm.getelementptr inbounds|nuw %215[%218] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %214, %219 : f64, !llvm.ptr
    %220 = llvm.add %207, %206 : i64
    llvm.br ^bb9(%220 : i64)
  ^bb11:  // pred: ^bb9
    %221 = llvm.add %202, %201 : i64
    llvm.br ^bb7(%221 : i64)
  ^bb12:  // pred: ^bb7
    %222 = llvm.mlir.constant(0 : index) : i64
    %223 = llvm.mlir.constant(0 : index) : i64
    %224 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %225 = llvm.mlir.constant(2 : index) : i64
    %226 = llvm.mul %222, %225 overflow<nsw, nuw> : i64
    %227 = llvm.add %226, %223 overflow<nsw, nuw> : i64
    %228 = llvm.getelementptr inbounds|nuw %224[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %84, %228 : f64, !llvm.ptr
    %229 = llvm.mlir.constant(0 : index) : i64
    %230 = llvm.mlir.constant(1 : index) : i64
    %231 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %232 = llvm.mlir.constant(2 : index) : i64
    %233 = llvm.mul %229, %232 overflow<nsw, nuw> : i64
    %234 = llvm.add %233, %230 overflow<nsw, nuw> : i64
    %235 = llvm.getelementptr inbounds|nuw %231[%234] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %85, %235 : f64, !llvm.ptr
    %236 = llvm.mlir.constant(1 : index) : i64
    %237 = llvm.mlir.constant(0 : index) : i64
    %238 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %239 = llvm.mlir.constant(2 : index) : i64
    %240 = llvm.mul %236, %239 overflow<nsw, nuw> : i64
    %241 = llvm.add %240, %237 overflow<nsw, nuw> : i64
    %242 = llvm.getelementptr inbounds|nuw %238[%241] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %86, %242 : f64, !llvm.ptr
    %243 = llvm.mlir.constant(1 : index) : i64
    %244 = llvm.mlir.constant(1 : index) : i64
    %245 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %246 = llvm.mlir.constant(2 : index) : i64
    %247 = llvm.mul %243, %246 overflow<nsw, nuw> : i64
    %248 = llvm.add %247, %244 overflow<nsw, nuw> : i64
    %249 = llvm.getelementptr inbounds|nuw %245[%248] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %91, %249 : f64, !llvm.ptr
    %250 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %251 = llvm.extractvalue %58[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %252 = llvm.extractvalue %58[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %253 = llvm.insertvalue %251, %250[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %254 = llvm.insertvalue %252, %253[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %255 = llvm.mlir.constant(0 : index) : i64
    %256 = llvm.insertvalue %255, %254[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %257 = llvm.mlir.constant(6 : index) : i64
    %258 = llvm.insertvalue %257, %256[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %259 = llvm.mlir.constant(1 : index) : i64
    %260 = llvm.insertvalue %259, %258[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %261 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %262 = llvm.extractvalue %44[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %263 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %264 = llvm.insertvalue %262, %261[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %265 = llvm.insertvalue %263, %264[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %266 = llvm.mlir.constant(0 : index) : i64
    %267 = llvm.insertvalue %266, %265[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %268 = llvm.mlir.constant(6 : index) : i64
    %269 = llvm.insertvalue %268, %267[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %270 = llvm.mlir.constant(1 : index) : i64
    %271 = llvm.insertvalue %270, %269[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %272 = llvm.mlir.constant(0 : index) : i64
    %273 = llvm.mlir.constant(6 : index) : i64
    %274 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb13(%272 : i64)
  ^bb13(%275: i64):  // 2 preds: ^bb12, ^bb14
    %276 = llvm.icmp "slt" %275, %273 : i64
    llvm.cond_br %276, ^bb14, ^bb15
  ^bb14:  // pred: ^bb13
    %277 = llvm.extractvalue %260[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %278 = llvm.getelementptr inbounds|nuw %277[%275] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %279 = llvm.load %278 : !llvm.ptr -> f64
    %280 = llvm.extractvalue %271[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %281 = llvm.getelementptr inbounds|nuw %280[%275] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %282 = llvm.load %281 : !llvm.ptr -> f64
    %283 = llvm.fmul %279, %282 : f64
    %284 = llvm.fadd %283, %279 : f64
    %285 = llvm.fadd %284, %284 : f64
    %286 = llvm.extractvalue %83[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %287 = llvm.getelementptr inbounds|nuw %286[%275] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %285, %287 : f64, !llvm.ptr
    %288 = llvm.add %275, %274 : i64
    llvm.br ^bb13(%288 : i64)
  ^bb15:  // pred: ^bb13
    %289 = llvm.extractvalue %83[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.6xf64(%289) : (!llvm.ptr) -> ()
    %290 = llvm.mlir.constant(0 : index) : i64
    %291 = llvm.mlir.constant(2 : index) : i64
    %292 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb16(%290 : i64)
  ^bb16(%293: i64):  // 2 preds: ^bb15, ^bb20
    %294 = llvm.icmp "slt" %293, %291 : i64
    llvm.cond_br %294, ^bb17, ^bb21
  ^bb17:  // pred: ^bb16
    %295 = llvm.mlir.constant(0 : index) : i64
    %296 = llvm.mlir.constant(2 : index) : i64
    %297 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb18(%295 : i64)
  ^bb18(%298: i64):  // 2 preds: ^bb17, ^bb19
    %299 = llvm.icmp "slt" %298, %296 : i64
    llvm.cond_br %299, ^bb19, ^bb20
  ^bb19:  // pred: ^bb18
    %300 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %301 = llvm.mlir.constant(2 : index) : i64
    %302 = llvm.mul %293, %301 overflow<nsw, nuw> : i64
    %303 = llvm.add %302, %298 overflow<nsw, nuw> : i64
    %304 = llvm.getelementptr inbounds|nuw %300[%303] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %305 = llvm.load %304 : !llvm.ptr -> f64
    %306 = llvm.fadd %305, %305 : f64
    %307 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %308 = llvm.mlir.constant(2 : index) : i64
    %309 = llvm.mul %293, %308 overflow<nsw, nuw> : i64
    %310 = llvm.add %309, %298 overflow<nsw, nuw> : i64
    %311 = llvm.getelementptr inbounds|nuw %307[%310] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %306, %311 : f64, !llvm.ptr
    %312 = llvm.add %298, %297 : i64
    llvm.br ^bb18(%312 : i64)
  ^bb20:  // pred: ^bb18
    %313 = llvm.add %293, %292 : i64
    llvm.br ^bb16(%313 : i64)
  ^bb21:  // pred: ^bb16
    %314 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @toy.print.2x2xf64(%314) : (!llvm.ptr) -> ()
    %315 = llvm.mlir.addressof @stdout : !llvm.ptr
    %316 = llvm.load %315 : !llvm.ptr -> !llvm.ptr
    %317 = llvm.call @fflush(%316) : (!llvm.ptr) -> i32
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
