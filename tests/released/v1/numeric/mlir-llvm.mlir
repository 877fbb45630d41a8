module {
  llvm.func @hypot(f64, f64) -> f64 attributes {llvm.bareptr, sym_visibility = "private"}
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
    %19 = llvm.mlir.constant(2 : index) : i64
    %20 = llvm.mlir.constant(1 : index) : i64
    %21 = llvm.mlir.constant(4 : index) : i64
    %22 = llvm.mlir.constant(8 : index) : i64
    %23 = llvm.alloca %22 x f64 : (i64) -> !llvm.ptr
    %24 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %25 = llvm.insertvalue %23, %24[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %26 = llvm.insertvalue %23, %25[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %27 = llvm.mlir.constant(0 : index) : i64
    %28 = llvm.insertvalue %27, %26[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %29 = llvm.insertvalue %17, %28[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %30 = llvm.insertvalue %18, %29[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %31 = llvm.insertvalue %19, %30[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %32 = llvm.insertvalue %21, %31[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %33 = llvm.insertvalue %19, %32[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %34 = llvm.insertvalue %20, %33[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %35 = llvm.mlir.constant(3 : index) : i64
    %36 = llvm.mlir.constant(1 : index) : i64
    %37 = llvm.alloca %35 x f64 : (i64) -> !llvm.ptr
    %38 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %39 = llvm.insertvalue %37, %38[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %40 = llvm.insertvalue %37, %39[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %41 = llvm.mlir.constant(0 : index) : i64
    %42 = llvm.insertvalue %41, %40[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %43 = llvm.insertvalue %35, %42[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %44 = llvm.insertvalue %36, %43[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %45 = llvm.mlir.constant(3 : index) : i64
    %46 = llvm.mlir.constant(1 : index) : i64
    %47 = llvm.alloca %45 x f64 : (i64) -> !llvm.ptr
    %48 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %49 = llvm.insertvalue %47, %48[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %50 = llvm.insertvalue %47, %49[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %51 = llvm.mlir.constant(0 : index) : i64
    %52 = llvm.insertvalue %51, %50[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %53 = llvm.insertvalue %45, %52[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %54 = llvm.insertvalue %46, %53[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %55 = llvm.mlir.constant(3 : index) : i64
    %56 = llvm.mlir.constant(1 : index) : i64
    %57 = llvm.alloca %55 x f64 : (i64) -> !llvm.ptr
    %58 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %59 = llvm.insertvalue %57, %58[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %60 = llvm.insertvalue %57, %59[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %61 = llvm.mlir.constant(0 : index) : i64
    %62 = llvm.insertvalue %61, %60[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %63 = llvm.insertvalue %55, %62[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %64 = llvm.insertvalue %56, %63[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %65 = llvm.mlir.constant(3 : index) : i64
    %66 = llvm.mlir.constant(1 : index) : i64
    %67 = llvm.alloca %65 x f64 : (i64) -> !llvm.ptr
    %68 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %69 = llvm.insertvalue %67, %68[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %70 = llvm.insertvalue %67, %69[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %71 = llvm.mlir.constant(0 : index) : i64
    %72 = llvm.insertvalue %71, %70[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %73 = llvm.insertvalue %65, %72[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %74 = llvm.insertvalue %66, %73[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %75 = llvm.mlir.constant(1 : index) : i64
    %76 = llvm.alloca %75 x f64 : (i64) -> !llvm.ptr
    %77 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %78 = llvm.insertvalue %76, %77[0] : !llvm.struct<(ptr, ptr, i64)> 
    %79 = llvm.insertvalue %76, %78[1] : !llvm.struct<(ptr, ptr, i64)> 
    %80 = llvm.mlir.constant(0 : index) : i64
    %81 = llvm.insertvalue %80, %79[2] : !llvm.struct<(ptr, ptr, i64)> 
    %82 = llvm.mlir.constant(1 : index) : i64
    %83 = llvm.alloca %82 x f64 : (i64) -> !llvm.ptr
    %84 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %85 = llvm.insertvalue %83, %84[0] : !llvm.struct<(ptr, ptr, i64)> 
    %86 = llvm.insertvalue %83, %85[1] : !llvm.struct<(ptr, ptr, i64)> 
    %87 = llvm.mlir.constant(0 : index) : i64
    %88 = llvm.insertvalue %87, %86[2] : !llvm.struct<(ptr, ptr, i64)> 
    %89 = llvm.mlir.constant(1 : index) : i64
    %90 = llvm.mlir.constant(240 : index) : i64
    %91 = llvm.mlir.constant(1 : index) : i64
    %92 = llvm.mlir.constant(240 : index) : i64
    %93 = llvm.alloca %92 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %94 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %95 = llvm.insertvalue %93, %94[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %96 = llvm.insertvalue %93, %95[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %97 = llvm.mlir.constant(0 : index) : i64
    %98 = llvm.insertvalue %97, %96[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %99 = llvm.insertvalue %89, %98[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %100 = llvm.insertvalue %90, %99[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %101 = llvm.insertvalue %90, %100[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %102 = llvm.insertvalue %91, %101[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %103 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %104 = llvm.extractvalue %102[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %105 = llvm.extractvalue %102[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %106 = llvm.insertvalue %104, %103[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %107 = llvm.insertvalue %105, %106[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %108 = llvm.mlir.constant(0 : index) : i64
    %109 = llvm.insertvalue %108, %107[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %110 = llvm.mlir.constant(240 : index) : i64
    %111 = llvm.insertvalue %110, %109[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %112 = llvm.mlir.constant(1 : index) : i64
    %113 = llvm.insertvalue %112, %111[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %114 = llvm.mlir.constant(240 : index) : i64
    %115 = llvm.mlir.constant(1 : index) : i64
    %116 = llvm.alloca %114 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %117 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %118 = llvm.insertvalue %116, %117[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %119 = llvm.insertvalue %116, %118[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %120 = llvm.mlir.constant(0 : index) : i64
    %121 = llvm.insertvalue %120, %119[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %122 = llvm.insertvalue %114, %121[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %123 = llvm.insertvalue %115, %122[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %124 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %125 = llvm.extractvalue %123[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %126 = llvm.extractvalue %123[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %127 = llvm.insertvalue %125, %124[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %128 = llvm.insertvalue %126, %127[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %129 = llvm.mlir.constant(0 : index) : i64
    %130 = llvm.insertvalue %129, %128[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %131 = llvm.mlir.constant(240 : index) : i64
    %132 = llvm.insertvalue %131, %130[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %133 = llvm.mlir.constant(1 : index) : i64
    %134 = llvm.insertvalue %133, %132[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %135 = llvm.mlir.constant(1 : index) : i64
    %136 = llvm.insertvalue %135, %134[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %137 = llvm.mlir.constant(1 : index) : i64
    %138 = llvm.insertvalue %137, %136[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %139 = llvm.mlir.constant(6.400000e+01 : f64) : f64
    %140 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %141 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %142 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
    %143 = llvm.mlir.constant(5.000000e-01 : f64) : f64
    %144 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
    %145 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %146 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %147 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %148 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %149 = llvm.mlir.constant(-2.000000e+00 : f64) : f64
    %150 = llvm.mlir.constant(2.500000e-01 : f64) : f64
    %151 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %152 = llvm.mlir.constant(6.000000e+00 : f64) : f64
    %153 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %154 = llvm.mlir.constant(1.000000e+300 : f64) : f64
    %155 = llvm.mlir.constant(0 : index) : i64
    %156 = llvm.mlir.constant(240 : index) : i64
    %157 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%155 : i64)
  ^bb1(%158: i64):  // 2 preds: ^bb0, ^bb2
    %159 = llvm.icmp "slt" %158, %156 : i64
    llvm.cond_br %159, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %160 = llvm.sitofp %158 : i64 to f64
    %161 = llvm.extractvalue %123[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %162 = llvm.getelementptr inbounds|nuw %161[%158] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %160, %162 : f64, !llvm.ptr
    %163 = llvm.add %158, %157 : i64
    llvm.br ^bb1(%163 : i64)
  ^bb3:  // pred: ^bb1
    %164 = llvm.mlir.constant(0 : index) : i64
    %165 = llvm.mlir.constant(1 : index) : i64
    %166 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb4(%164 : i64)
  ^bb4(%167: i64):  // 2 preds: ^bb3, ^bb8
    %168 = llvm.icmp "slt" %167, %165 : i64
    llvm.cond_br %168, ^bb5, ^bb9
  ^bb5:  // pred: ^bb4
    %169 = llvm.mlir.constant(0 : index) : i64
    %170 = llvm.mlir.constant(240 : index) : i64
    %171 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb6(%169 : i64)
  ^bb6(%172: i64):  // 2 preds: ^bb5, ^bb7
    %173 = llvm.icmp "slt" %172, %170 : i64
    llvm.cond_br %173, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    %174 = llvm.extractvalue %123[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %175 = llvm.getelementptr inbounds|nuw %174[%172] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %176 = llvm.load %175 : !llvm.ptr -> f64
    %177 = llvm.mlir.constant(0 : index) : i64
    %178 = llvm.extractvalue %102[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %179 = llvm.mlir.constant(240 : index) : i64
    %180 = llvm.mul %177, %179 overflow<nsw, nuw> : i64
    %181 = llvm.add %180, %172 overflow<nsw, nuw> : i64
    %182 = llvm.getelementptr inbounds|nuw %178[%181] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %176, %182 : f64, !llvm.ptr
    %183 = llvm.add %172, %171 : i64
    llvm.br ^bb6(%183 : i64)
  ^bb8:  // pred: ^bb6
    %184 = llvm.add %167, %166 : i64
    llvm.br ^bb4(%184 : i64)
  ^bb9:  // pred: ^bb4
    %185 = llvm.mlir.constant(0 : index) : i64
    %186 = llvm.mlir.constant(240 : index) : i64
    %187 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb10(%185 : i64)
  ^bb10(%188: i64):  // 2 preds: ^bb9, ^bb14
    %189 = llvm.icmp "slt" %188, %186 : i64
    llvm.cond_br %189, ^bb11, ^bb15
  ^bb11:  // pred: ^bb10
    %190 = llvm.mlir.constant(0 : index) : i64
    %191 = llvm.mlir.constant(1 : index) : i64
    %192 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb12(%190 : i64)
  ^bb12(%193: i64):  // 2 preds: ^bb11, ^bb13
    %194 = llvm.icmp "slt" %193, %191 : i64
    llvm.cond_br %194, ^bb13, ^bb14
  ^bb13:  // pred: ^bb12
    %195 = llvm.mlir.constant(0 : index) : i64
    %196 = llvm.extractvalue %102[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %197 = llvm.mlir.constant(240 : index) : i64
    %198 = llvm.mul %195, %197 overflow<nsw, nuw> : i64
    %199 = llvm.add %198, %188 overflow<nsw, nuw> : i64
    %200 = llvm.getelementptr inbounds|nuw %196[%199] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %201 = llvm.load %200 : !llvm.ptr -> f64
    %202 = llvm.mlir.constant(0 : index) : i64
    %203 = llvm.extractvalue %138[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %204 = llvm.add %188, %202 overflow<nsw, nuw> : i64
    %205 = llvm.getelementptr inbounds|nuw %203[%204] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %201, %205 : f64, !llvm.ptr
    %206 = llvm.add %193, %192 : i64
    llvm.br ^bb12(%206 : i64)
  ^bb14:  // pred: ^bb12
    %207 = llvm.add %188, %187 : i64
    llvm.br ^bb10(%207 : i64)
  ^bb15:  // pred: ^bb10
    %208 = llvm.mlir.constant(240 : index) : i64
    %209 = llvm.mlir.constant(240 : index) : i64
    %210 = llvm.mlir.constant(1 : index) : i64
    %211 = llvm.mlir.constant(57600 : index) : i64
    %212 = llvm.mlir.zero : !llvm.ptr
    %213 = llvm.getelementptr %212[%211] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %214 = llvm.ptrtoint %213 : !llvm.ptr to i64
    %215 = llvm.mlir.constant(64 : index) : i64
    %216 = llvm.add %214, %215 : i64
    %217 = llvm.call @_mlir_memref_to_llvm_alloc(%216) : (i64) -> !llvm.ptr
    %218 = llvm.ptrtoint %217 : !llvm.ptr to i64
    %219 = llvm.mlir.constant(1 : index) : i64
    %220 = llvm.sub %215, %219 : i64
    %221 = llvm.add %218, %220 : i64
    %222 = llvm.urem %221, %215 : i64
    %223 = llvm.sub %221, %222 : i64
    %224 = llvm.inttoptr %223 : i64 to !llvm.ptr
    %225 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %226 = llvm.insertvalue %217, %225[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %227 = llvm.insertvalue %224, %226[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %228 = llvm.mlir.constant(0 : index) : i64
    %229 = llvm.insertvalue %228, %227[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %230 = llvm.insertvalue %208, %229[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %231 = llvm.insertvalue %209, %230[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %232 = llvm.insertvalue %209, %231[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %233 = llvm.insertvalue %210, %232[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %234 = llvm.mlir.constant(0 : index) : i64
    %235 = llvm.mlir.constant(240 : index) : i64
    %236 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb16(%234 : i64)
  ^bb16(%237: i64):  // 2 preds: ^bb15, ^bb20
    %238 = llvm.icmp "slt" %237, %235 : i64
    llvm.cond_br %238, ^bb17, ^bb21
  ^bb17:  // pred: ^bb16
    %239 = llvm.mlir.constant(0 : index) : i64
    %240 = llvm.mlir.constant(240 : index) : i64
    %241 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb18(%239 : i64)
  ^bb18(%242: i64):  // 2 preds: ^bb17, ^bb19
    %243 = llvm.icmp "slt" %242, %240 : i64
    llvm.cond_br %243, ^bb19, ^bb20
  ^bb19:  // pred: ^bb18
    %244 = llvm.mlir.constant(0 : index) : i64
    %245 = llvm.extractvalue %102[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %246 = llvm.mlir.constant(240 : index) : i64
    %247 = llvm.mul %244, %246 overflow<nsw, nuw> : i64
    %248 = llvm.add %247, %242 overflow<nsw, nuw> : i64
    %249 = llvm.getelementptr inbounds|nuw %245[%248] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %250 = llvm.load %249 : !llvm.ptr -> f64
    %251 = llvm.mlir.constant(0 : index) : i64
    %252 = llvm.extractvalue %138[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %253 = llvm.add %237, %251 overflow<nsw, nuw> : i64
    %254 = llvm.getelementptr inbounds|nuw %252[%253] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %255 = llvm.load %254 : !llvm.ptr -> f64
    %256 = llvm.fsub %255, %250 : f64
    %257 = llvm.extractvalue %233[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %258 = llvm.mlir.constant(240 : index) : i64
    %259 = llvm.mul %237, %258 overflow<nsw, nuw> : i64
    %260 = llvm.add %259, %242 overflow<nsw, nuw> : i64
    %261 = llvm.getelementptr inbounds|nuw %257[%260] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %256, %261 : f64, !llvm.ptr
    %262 = llvm.add %242, %241 : i64
    llvm.br ^bb18(%262 : i64)
  ^bb20:  // pred: ^bb18
    %263 = llvm.add %237, %236 : i64
    llvm.br ^bb16(%263 : i64)
  ^bb21:  // pred: ^bb16
    %264 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %139, %264 : f64, !llvm.ptr
    %265 = llvm.mlir.constant(240 : index) : i64
    %266 = llvm.mlir.constant(240 : index) : i64
    %267 = llvm.mlir.constant(1 : index) : i64
    %268 = llvm.mlir.constant(57600 : index) : i64
    %269 = llvm.mlir.zero : !llvm.ptr
    %270 = llvm.getelementptr %269[%268] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %271 = llvm.ptrtoint %270 : !llvm.ptr to i64
    %272 = llvm.mlir.constant(64 : index) : i64
    %273 = llvm.add %271, %272 : i64
    %274 = llvm.call @_mlir_memref_to_llvm_alloc(%273) : (i64) -> !llvm.ptr
    %275 = llvm.ptrtoint %274 : !llvm.ptr to i64
    %276 = llvm.mlir.constant(1 : index) : i64
    %277 = llvm.sub %272, %276 : i64
    %278 = llvm.add %275, %277 : i64
    %279 = llvm.urem %278, %272 : i64
    %280 = llvm.sub %278, %279 : i64
    %281 = llvm.inttoptr %280 : i64 to !llvm.ptr
    %282 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %283 = llvm.insertvalue %274, %282[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %284 = llvm.insertvalue %281, %283[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %285 = llvm.mlir.constant(0 : index) : i64
    %286 = llvm.insertvalue %285, %284[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %287 = llvm.insertvalue %265, %286[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %288 = llvm.insertvalue %266, %287[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %289 = llvm.insertvalue %266, %288[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %290 = llvm.insertvalue %267, %289[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %291 = llvm.mlir.constant(0 : index) : i64
    %292 = llvm.mlir.constant(240 : index) : i64
    %293 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb22(%291 : i64)
  ^bb22(%294: i64):  // 2 preds: ^bb21, ^bb26
    %295 = llvm.icmp "slt" %294, %292 : i64
    llvm.cond_br %295, ^bb23, ^bb27
  ^bb23:  // pred: ^bb22
    %296 = llvm.mlir.constant(0 : index) : i64
    %297 = llvm.mlir.constant(240 : index) : i64
    %298 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb24(%296 : i64)
  ^bb24(%299: i64):  // 2 preds: ^bb23, ^bb25
    %300 = llvm.icmp "slt" %299, %297 : i64
    llvm.cond_br %300, ^bb25, ^bb26
  ^bb25:  // pred: ^bb24
    %301 = llvm.extractvalue %233[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %302 = llvm.mlir.constant(240 : index) : i64
    %303 = llvm.mul %294, %302 overflow<nsw, nuw> : i64
    %304 = llvm.add %303, %299 overflow<nsw, nuw> : i64
    %305 = llvm.getelementptr inbounds|nuw %301[%304] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %306 = llvm.load %305 : !llvm.ptr -> f64
    %307 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %308 = llvm.load %307 : !llvm.ptr -> f64
    %309 = llvm.fdiv %306, %308 : f64
    %310 = llvm.extractvalue %290[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %311 = llvm.mlir.constant(240 : index) : i64
    %312 = llvm.mul %294, %311 overflow<nsw, nuw> : i64
    %313 = llvm.add %312, %299 overflow<nsw, nuw> : i64
    %314 = llvm.getelementptr inbounds|nuw %310[%313] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %309, %314 : f64, !llvm.ptr
    %315 = llvm.add %299, %298 : i64
    llvm.br ^bb24(%315 : i64)
  ^bb26:  // pred: ^bb24
    %316 = llvm.add %294, %293 : i64
    llvm.br ^bb22(%316 : i64)
  ^bb27:  // pred: ^bb22
    %317 = llvm.mlir.constant(0 : index) : i64
    %318 = llvm.mlir.constant(240 : index) : i64
    %319 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb28(%317 : i64)
  ^bb28(%320: i64):  // 2 preds: ^bb27, ^bb32
    %321 = llvm.icmp "slt" %320, %318 : i64
    llvm.cond_br %321, ^bb29, ^bb33
  ^bb29:  // pred: ^bb28
    %322 = llvm.mlir.constant(0 : index) : i64
    %323 = llvm.mlir.constant(240 : index) : i64
    %324 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb30(%322 : i64)
  ^bb30(%325: i64):  // 2 preds: ^bb29, ^bb31
    %326 = llvm.icmp "slt" %325, %323 : i64
    llvm.cond_br %326, ^bb31, ^bb32
  ^bb31:  // pred: ^bb30
    %327 = llvm.extractvalue %290[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %328 = llvm.mlir.constant(240 : index) : i64
    %329 = llvm.mul %325, %328 overflow<nsw, nuw> : i64
    %330 = llvm.add %329, %320 overflow<nsw, nuw> : i64
    %331 = llvm.getelementptr inbounds|nuw %327[%330] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %332 = llvm.load %331 : !llvm.ptr -> f64
    %333 = llvm.extractvalue %233[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %334 = llvm.mlir.constant(240 : index) : i64
    %335 = llvm.mul %320, %334 overflow<nsw, nuw> : i64
    %336 = llvm.add %335, %325 overflow<nsw, nuw> : i64
    %337 = llvm.getelementptr inbounds|nuw %333[%336] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %332, %337 : f64, !llvm.ptr
    %338 = llvm.add %325, %324 : i64
    llvm.br ^bb30(%338 : i64)
  ^bb32:  // pred: ^bb30
    %339 = llvm.add %320, %319 : i64
    llvm.br ^bb28(%339 : i64)
  ^bb33:  // pred: ^bb28
    %340 = llvm.mlir.constant(240 : index) : i64
    %341 = llvm.mlir.constant(240 : index) : i64
    %342 = llvm.mlir.constant(1 : index) : i64
    %343 = llvm.mlir.constant(57600 : index) : i64
    %344 = llvm.mlir.zero : !llvm.ptr
    %345 = llvm.getelementptr %344[%343] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %346 = llvm.ptrtoint %345 : !llvm.ptr to i64
    %347 = llvm.mlir.constant(64 : index) : i64
    %348 = llvm.add %346, %347 : i64
    %349 = llvm.call @_mlir_memref_to_llvm_alloc(%348) : (i64) -> !llvm.ptr
    %350 = llvm.ptrtoint %349 : !llvm.ptr to i64
    %351 = llvm.mlir.constant(1 : index) : i64
    %352 = llvm.sub %347, %351 : i64
    %353 = llvm.add %350, %352 : i64
    %354 = llvm.urem %353, %347 : i64
    %355 = llvm.sub %353, %354 : i64
    %356 = llvm.inttoptr %355 : i64 to !llvm.ptr
    %357 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %358 = llvm.insertvalue %349, %357[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %359 = llvm.insertvalue %356, %358[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %360 = llvm.mlir.constant(0 : index) : i64
    %361 = llvm.insertvalue %360, %359[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %362 = llvm.insertvalue %340, %361[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %363 = llvm.insertvalue %341, %362[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %364 = llvm.insertvalue %341, %363[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %365 = llvm.insertvalue %342, %364[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %366 = llvm.mlir.constant(0 : index) : i64
    %367 = llvm.mlir.constant(240 : index) : i64
    %368 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb34(%366 : i64)
  ^bb34(%369: i64):  // 2 preds: ^bb33, ^bb41
    %370 = llvm.icmp "slt" %369, %367 : i64
    llvm.cond_br %370, ^bb35, ^bb42
  ^bb35:  // pred: ^bb34
    %371 = llvm.mlir.constant(0 : index) : i64
    %372 = llvm.mlir.constant(240 : index) : i64
    %373 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb36(%371 : i64)
  ^bb36(%374: i64):  // 2 preds: ^bb35, ^bb40
    %375 = llvm.icmp "slt" %374, %372 : i64
    llvm.cond_br %375, ^bb37, ^bb41
  ^bb37:  // pred: ^bb36
    %376 = llvm.mlir.constant(0 : index) : i64
    %377 = llvm.mlir.constant(240 : index) : i64
    %378 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb38(%376, %140 : i64, f64)
  ^bb38(%379: i64, %380: f64):  // 2 preds: ^bb37, ^bb39
    %381 = llvm.icmp "slt" %379, %377 : i64
    llvm.cond_br %381, ^bb39, ^bb40
  ^bb39:  // pred: ^bb38
    %382 = llvm.extractvalue %290[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %383 = llvm.mlir.constant(240 : index) : i64
    %384 = llvm.mul %369, %383 overflow<nsw, nuw> : i64
    %385 = llvm.add %384, %379 overflow<nsw, nuw> : i64
    %386 = llvm.getelementptr inbounds|nuw %382[%385] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %387 = llvm.load %386 : !llvm.ptr -> f64
    %388 = llvm.extractvalue %233[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %389 = llvm.mlir.constant(240 : index) : i64
    %390 = llvm.mul %379, %389 overflow<nsw, nuw> : i64
    %391 = llvm.add %390, %374 overflow<nsw, nuw> : i64
    %392 = llvm.getelementptr inbounds|nuw %388[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %393 = llvm.load %392 : !llvm.ptr -> f64
    %394 = llvm.fmul %387, %393 : f64
    %395 = llvm.fadd %380, %394 : f64
    %396 = llvm.add %379, %378 : i64
    llvm.br ^bb38(%396, %395 : i64, f64)
  ^bb40:  // pred: ^bb38
    %397 = llvm.extractvalue %365[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %398 = llvm.mlir.constant(240 : index) : i64
    %399 = llvm.mul %369, %398 overflow<nsw, nuw> : i64
    %400 = llvm.add %399, %374 overflow<nsw, nuw> : i64
    %401 = llvm.getelementptr inbounds|nuw %397[%400] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %380, %401 : f64, !llvm.ptr
    %402 = llvm.add %374, %373 : i64
    llvm.br ^bb36(%402 : i64)
  ^bb41:  // pred: ^bb36
    %403 = llvm.add %369, %368 : i64
    llvm.br ^bb34(%403 : i64)
  ^bb42:  // pred: ^bb34
    %404 = llvm.extractvalue %233[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%404) : (!llvm.ptr) -> ()
    %405 = llvm.mlir.constant(0 : index) : i64
    %406 = llvm.mlir.constant(240 : index) : i64
    %407 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb43(%405 : i64)
  ^bb43(%408: i64):  // 2 preds: ^bb42, ^bb47
    %409 = llvm.icmp "slt" %408, %406 : i64
    llvm.cond_br %409, ^bb44, ^bb48
  ^bb44:  // pred: ^bb43
    %410 = llvm.mlir.constant(0 : index) : i64
    %411 = llvm.mlir.constant(240 : index) : i64
    %412 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb45(%410, %141 : i64, f64)
  ^bb45(%413: i64, %414: f64):  // 2 preds: ^bb44, ^bb46
    %415 = llvm.icmp "slt" %413, %411 : i64
    llvm.cond_br %415, ^bb46, ^bb47
  ^bb46:  // pred: ^bb45
    %416 = llvm.extractvalue %365[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %417 = llvm.mlir.constant(240 : index) : i64
    %418 = llvm.mul %408, %417 overflow<nsw, nuw> : i64
    %419 = llvm.add %418, %413 overflow<nsw, nuw> : i64
    %420 = llvm.getelementptr inbounds|nuw %416[%419] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %421 = llvm.load %420 : !llvm.ptr -> f64
    %422 = llvm.intr.maximum(%414, %421) : (f64, f64) -> f64
    %423 = llvm.add %413, %412 : i64
    llvm.br ^bb45(%423, %422 : i64, f64)
  ^bb47:  // pred: ^bb45
    %424 = llvm.extractvalue %113[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %425 = llvm.getelementptr inbounds|nuw %424[%408] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %414, %425 : f64, !llvm.ptr
    %426 = llvm.add %408, %407 : i64
    llvm.br ^bb43(%426 : i64)
  ^bb48:  // pred: ^bb43
    %427 = llvm.mlir.constant(1 : i64) : i64
    %428 = llvm.mlir.addressof @toy.shape : !llvm.ptr
    %429 = llvm.mlir.addressof @toy.text : !llvm.ptr
    %430 = llvm.extractvalue %113[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy_rt_save(%429, %430, %428, %427) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %431 = llvm.mlir.constant(0 : index) : i64
    %432 = llvm.mlir.constant(1 : index) : i64
    %433 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb49(%431 : i64)
  ^bb49(%434: i64):  // 2 preds: ^bb48, ^bb53
    %435 = llvm.icmp "slt" %434, %432 : i64
    llvm.cond_br %435, ^bb50, ^bb54
  ^bb50:  // pred: ^bb49
    %436 = llvm.mlir.constant(0 : index) : i64
    %437 = llvm.mlir.constant(240 : index) : i64
    %438 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb51(%436, %142 : i64, f64)
  ^bb51(%439: i64, %440: f64):  // 2 preds: ^bb50, ^bb52
    %441 = llvm.icmp "slt" %439, %437 : i64
    llvm.cond_br %441, ^bb52, ^bb53
  ^bb52:  // pred: ^bb51
    %442 = llvm.extractvalue %113[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %443 = llvm.getelementptr inbounds|nuw %442[%439] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %444 = llvm.load %443 : !llvm.ptr -> f64
    %445 = llvm.intr.minimum(%440, %444) : (f64, f64) -> f64
    %446 = llvm.add %439, %438 : i64
    llvm.br ^bb51(%446, %445 : i64, f64)
  ^bb53:  // pred: ^bb51
    %447 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %440, %447 : f64, !llvm.ptr
    %448 = llvm.add %434, %433 : i64
    llvm.br ^bb49(%448 : i64)
  ^bb54:  // pred: ^bb49
    %449 = llvm.mlir.constant(0 : index) : i64
    %450 = llvm.mlir.constant(240 : index) : i64
    %451 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb55(%449 : i64)
  ^bb55(%452: i64):  // 2 preds: ^bb54, ^bb59
    %453 = llvm.icmp "slt" %452, %450 : i64
    llvm.cond_br %453, ^bb56, ^bb60
  ^bb56:  // pred: ^bb55
    %454 = llvm.mlir.constant(0 : index) : i64
    %455 = llvm.mlir.constant(240 : index) : i64
    %456 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb57(%454 : i64)
  ^bb57(%457: i64):  // 2 preds: ^bb56, ^bb58
    %458 = llvm.icmp "slt" %457, %455 : i64
    llvm.cond_br %458, ^bb58, ^bb59
  ^bb58:  // pred: ^bb57
    %459 = llvm.extractvalue %290[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %460 = llvm.mlir.constant(240 : index) : i64
    %461 = llvm.mul %452, %460 overflow<nsw, nuw> : i64
    %462 = llvm.add %461, %457 overflow<nsw, nuw> : i64
    %463 = llvm.getelementptr inbounds|nuw %459[%462] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %464 = llvm.load %463 : !llvm.ptr -> f64
    %465 = llvm.fmul %464, %464 : f64
    %466 = llvm.extractvalue %365[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %467 = llvm.mlir.constant(240 : index) : i64
    %468 = llvm.mul %452, %467 overflow<nsw, nuw> : i64
    %469 = llvm.add %468, %457 overflow<nsw, nuw> : i64
    %470 = llvm.getelementptr inbounds|nuw %466[%469] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %465, %470 : f64, !llvm.ptr
    %471 = llvm.add %457, %456 : i64
    llvm.br ^bb57(%471 : i64)
  ^bb59:  // pred: ^bb57
    %472 = llvm.add %452, %451 : i64
    llvm.br ^bb55(%472 : i64)
  ^bb60:  // pred: ^bb55
    %473 = llvm.extractvalue %290[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%473) : (!llvm.ptr) -> ()
    %474 = llvm.mlir.constant(0 : index) : i64
    %475 = llvm.mlir.constant(1 : index) : i64
    %476 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb61(%474 : i64)
  ^bb61(%477: i64):  // 2 preds: ^bb60, ^bb68
    %478 = llvm.icmp "slt" %477, %475 : i64
    llvm.cond_br %478, ^bb62, ^bb69
  ^bb62:  // pred: ^bb61
    %479 = llvm.mlir.constant(0 : index) : i64
    %480 = llvm.mlir.constant(240 : index) : i64
    %481 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb63(%479, %140 : i64, f64)
  ^bb63(%482: i64, %483: f64):  // 2 preds: ^bb62, ^bb67
    %484 = llvm.icmp "slt" %482, %480 : i64
    llvm.cond_br %484, ^bb64, ^bb68
  ^bb64:  // pred: ^bb63
    %485 = llvm.mlir.constant(0 : index) : i64
    %486 = llvm.mlir.constant(240 : index) : i64
    %487 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb65(%485, %483 : i64, f64)
  ^bb65(%488: i64, %489: f64):  // 2 preds: ^bb64, ^bb66
    %490 = llvm.icmp "slt" %488, %486 : i64
    llvm.cond_br %490, ^bb66, ^bb67
  ^bb66:  // pred: ^bb65
    %491 = llvm.extractvalue %365[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %492 = llvm.mlir.constant(240 : index) : i64
    %493 = llvm.mul %482, %492 overflow<nsw, nuw> : i64
    %494 = llvm.add %493, %488 overflow<nsw, nuw> : i64
    %495 = llvm.getelementptr inbounds|nuw %491[%494] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %496 = llvm.load %495 : !llvm.ptr -> f64
    %497 = llvm.fadd %489, %496 : f64
    %498 = llvm.add %488, %487 : i64
    llvm.br ^bb65(%498, %497 : i64, f64)
  ^bb67:  // pred: ^bb65
    %499 = llvm.add %482, %481 : i64
    llvm.br ^bb63(%499, %489 : i64, f64)
  ^bb68:  // pred: ^bb63
    %500 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %483, %500 : f64, !llvm.ptr
    %501 = llvm.add %477, %476 : i64
    llvm.br ^bb61(%501 : i64)
  ^bb69:  // pred: ^bb61
    %502 = llvm.extractvalue %365[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%502) : (!llvm.ptr) -> ()
    %503 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %504 = llvm.load %503 : !llvm.ptr -> f64
    %505 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    %506 = llvm.load %505 : !llvm.ptr -> f64
    %507 = llvm.fadd %504, %506 : f64
    %508 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %507, %508 : f64, !llvm.ptr
    %509 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.call @toy.print.f64(%509) : (!llvm.ptr) -> ()
    %510 = llvm.mlir.constant(0 : index) : i64
    %511 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %512 = llvm.getelementptr inbounds|nuw %511[%510] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %143, %512 : f64, !llvm.ptr
    %513 = llvm.mlir.constant(1 : index) : i64
    %514 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %515 = llvm.getelementptr inbounds|nuw %514[%513] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %144, %515 : f64, !llvm.ptr
    %516 = llvm.mlir.constant(2 : index) : i64
    %517 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %518 = llvm.getelementptr inbounds|nuw %517[%516] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %145, %518 : f64, !llvm.ptr
    %519 = llvm.mlir.constant(0 : index) : i64
    %520 = llvm.mlir.constant(3 : index) : i64
    %521 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb70(%519 : i64)
  ^bb70(%522: i64):  // 2 preds: ^bb69, ^bb71
    %523 = llvm.icmp "slt" %522, %520 : i64
    llvm.cond_br %523, ^bb71, ^bb72
  ^bb71:  // pred: ^bb70
    %524 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %525 = llvm.getelementptr inbounds|nuw %524[%522] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %526 = llvm.load %525 : !llvm.ptr -> f64
    %527 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %528 = llvm.getelementptr inbounds|nuw %527[%522] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %526, %528 : f64, !llvm.ptr
    %529 = llvm.add %522, %521 : i64
    llvm.br ^bb70(%529 : i64)
  ^bb72:  // pred: ^bb70
    %530 = llvm.mlir.constant(0 : index) : i64
    %531 = llvm.mlir.constant(3 : index) : i64
    %532 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb73(%530 : i64)
  ^bb73(%533: i64):  // 2 preds: ^bb72, ^bb98
    %534 = llvm.icmp "slt" %533, %531 : i64
    llvm.cond_br %534, ^bb74, ^bb99
  ^bb74:  // pred: ^bb73
    %535 = llvm.sitofp %533 : i64 to f64
    %536 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %535, %536 : f64, !llvm.ptr
    %537 = llvm.mlir.constant(0 : index) : i64
    %538 = llvm.mlir.constant(3 : index) : i64
    %539 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb75(%537 : i64)
  ^bb75(%540: i64):  // 2 preds: ^bb74, ^bb76
    %541 = llvm.icmp "slt" %540, %538 : i64
    llvm.cond_br %541, ^bb76, ^bb77
  ^bb76:  // pred: ^bb75
    %542 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %543 = llvm.getelementptr inbounds|nuw %542[%540] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %544 = llvm.load %543 : !llvm.ptr -> f64
    %545 = llvm.intr.tanh(%544) : (f64) -> f64
    %546 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %547 = llvm.getelementptr inbounds|nuw %546[%540] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %545, %547 : f64, !llvm.ptr
    %548 = llvm.add %540, %539 : i64
    llvm.br ^bb75(%548 : i64)
  ^bb77:  // pred: ^bb75
    %549 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %143, %549 : f64, !llvm.ptr
    %550 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %551 = llvm.load %550 : !llvm.ptr -> f64
    %552 = llvm.fneg %551 : f64
    %553 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %552, %553 : f64, !llvm.ptr
    %554 = llvm.mlir.constant(0 : index) : i64
    %555 = llvm.mlir.constant(3 : index) : i64
    %556 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb78(%554 : i64)
  ^bb78(%557: i64):  // 2 preds: ^bb77, ^bb79
    %558 = llvm.icmp "slt" %557, %555 : i64
    llvm.cond_br %558, ^bb79, ^bb80
  ^bb79:  // pred: ^bb78
    %559 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %560 = llvm.getelementptr inbounds|nuw %559[%557] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %561 = llvm.load %560 : !llvm.ptr -> f64
    %562 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %563 = llvm.load %562 : !llvm.ptr -> f64
    %564 = llvm.intr.maximum(%561, %563) : (f64, f64) -> f64
    %565 = llvm.extractvalue %54[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %566 = llvm.getelementptr inbounds|nuw %565[%557] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %564, %566 : f64, !llvm.ptr
    %567 = llvm.add %557, %556 : i64
    llvm.br ^bb78(%567 : i64)
  ^bb80:  // pred: ^bb78
    %568 = llvm.mlir.constant(0 : index) : i64
    %569 = llvm.mlir.constant(3 : index) : i64
    %570 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb81(%568 : i64)
  ^bb81(%571: i64):  // 2 preds: ^bb80, ^bb82
    %572 = llvm.icmp "slt" %571, %569 : i64
    llvm.cond_br %572, ^bb82, ^bb83
  ^bb82:  // pred: ^bb81
    %573 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %574 = llvm.getelementptr inbounds|nuw %573[%571] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %575 = llvm.load %574 : !llvm.ptr -> f64
    %576 = llvm.intr.fabs(%575) : (f64) -> f64
    %577 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %578 = llvm.getelementptr inbounds|nuw %577[%571] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %576, %578 : f64, !llvm.ptr
    %579 = llvm.add %571, %570 : i64
    llvm.br ^bb81(%579 : i64)
  ^bb83:  // pred: ^bb81
    %580 = llvm.mlir.constant(0 : index) : i64
    %581 = llvm.mlir.constant(3 : index) : i64
    %582 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb84(%580 : i64)
  ^bb84(%583: i64):  // 2 preds: ^bb83, ^bb85
    %584 = llvm.icmp "slt" %583, %581 : i64
    llvm.cond_br %584, ^bb85, ^bb86
  ^bb85:  // pred: ^bb84
    %585 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %586 = llvm.getelementptr inbounds|nuw %585[%583] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %587 = llvm.load %586 : !llvm.ptr -> f64
    %588 = llvm.fneg %587 : f64
    %589 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %590 = llvm.getelementptr inbounds|nuw %589[%583] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %588, %590 : f64, !llvm.ptr
    %591 = llvm.add %583, %582 : i64
    llvm.br ^bb84(%591 : i64)
  ^bb86:  // pred: ^bb84
    %592 = llvm.mlir.constant(0 : index) : i64
    %593 = llvm.mlir.constant(3 : index) : i64
    %594 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb87(%592 : i64)
  ^bb87(%595: i64):  // 2 preds: ^bb86, ^bb88
    %596 = llvm.icmp "slt" %595, %593 : i64
    llvm.cond_br %596, ^bb88, ^bb89
  ^bb88:  // pred: ^bb87
    %597 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %598 = llvm.getelementptr inbounds|nuw %597[%595] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %599 = llvm.load %598 : !llvm.ptr -> f64
    %600 = llvm.intr.exp(%599) : (f64) -> f64
    %601 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %602 = llvm.getelementptr inbounds|nuw %601[%595] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %600, %602 : f64, !llvm.ptr
    %603 = llvm.add %595, %594 : i64
    llvm.br ^bb87(%603 : i64)
  ^bb89:  // pred: ^bb87
    %604 = llvm.mlir.constant(0 : index) : i64
    %605 = llvm.mlir.constant(3 : index) : i64
    %606 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb90(%604 : i64)
  ^bb90(%607: i64):  // 2 preds: ^bb89, ^bb91
    %608 = llvm.icmp "slt" %607, %605 : i64
    llvm.cond_br %608, ^bb91, ^bb92
  ^bb91:  // pred: ^bb90
    %609 = llvm.extractvalue %54[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %610 = llvm.getelementptr inbounds|nuw %609[%607] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %611 = llvm.load %610 : !llvm.ptr -> f64
    %612 = llvm.extractvalue %74[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %613 = llvm.getelementptr inbounds|nuw %612[%607] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %614 = llvm.load %613 : !llvm.ptr -> f64
    %615 = llvm.fadd %611, %614 : f64
    %616 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %617 = llvm.getelementptr inbounds|nuw %616[%607] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %615, %617 : f64, !llvm.ptr
    %618 = llvm.add %607, %606 : i64
    llvm.br ^bb90(%618 : i64)
  ^bb92:  // pred: ^bb90
    %619 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %145, %619 : f64, !llvm.ptr
    %620 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    %621 = llvm.load %620 : !llvm.ptr -> f64
    %622 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %623 = llvm.load %622 : !llvm.ptr -> f64
    %624 = llvm.fadd %621, %623 : f64
    %625 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %624, %625 : f64, !llvm.ptr
    %626 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %627 = llvm.load %626 : !llvm.ptr -> f64
    %628 = llvm.intr.sqrt(%627) : (f64) -> f64
    %629 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %628, %629 : f64, !llvm.ptr
    %630 = llvm.mlir.constant(0 : index) : i64
    %631 = llvm.mlir.constant(3 : index) : i64
    %632 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb93(%630 : i64)
  ^bb93(%633: i64):  // 2 preds: ^bb92, ^bb94
    %634 = llvm.icmp "slt" %633, %631 : i64
    llvm.cond_br %634, ^bb94, ^bb95
  ^bb94:  // pred: ^bb93
    %635 = llvm.extractvalue %44[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %636 = llvm.getelementptr inbounds|nuw %635[%633] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %637 = llvm.load %636 : !llvm.ptr -> f64
    %638 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %639 = llvm.load %638 : !llvm.ptr -> f64
    %640 = llvm.intr.minimum(%637, %639) : (f64, f64) -> f64
    %641 = llvm.extractvalue %54[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %642 = llvm.getelementptr inbounds|nuw %641[%633] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %640, %642 : f64, !llvm.ptr
    %643 = llvm.add %633, %632 : i64
    llvm.br ^bb93(%643 : i64)
  ^bb95:  // pred: ^bb93
    %644 = llvm.mlir.constant(0 : index) : i64
    %645 = llvm.mlir.constant(3 : index) : i64
    %646 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb96(%644 : i64)
  ^bb96(%647: i64):  // 2 preds: ^bb95, ^bb97
    %648 = llvm.icmp "slt" %647, %645 : i64
    llvm.cond_br %648, ^bb97, ^bb98
  ^bb97:  // pred: ^bb96
    %649 = llvm.extractvalue %54[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %650 = llvm.getelementptr inbounds|nuw %649[%647] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %651 = llvm.load %650 : !llvm.ptr -> f64
    %652 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %653 = llvm.getelementptr inbounds|nuw %652[%647] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %651, %653 : f64, !llvm.ptr
    %654 = llvm.add %647, %646 : i64
    llvm.br ^bb96(%654 : i64)
  ^bb98:  // pred: ^bb96
    %655 = llvm.add %533, %532 : i64
    llvm.br ^bb73(%655 : i64)
  ^bb99:  // pred: ^bb73
    %656 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %146, %656 : f64, !llvm.ptr
    %657 = llvm.mlir.constant(0 : index) : i64
    %658 = llvm.mlir.constant(3 : index) : i64
    %659 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb100(%657 : i64)
  ^bb100(%660: i64):  // 2 preds: ^bb99, ^bb101
    %661 = llvm.icmp "slt" %660, %658 : i64
    llvm.cond_br %661, ^bb101, ^bb102
  ^bb101:  // pred: ^bb100
    %662 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %663 = llvm.getelementptr inbounds|nuw %662[%660] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %664 = llvm.load %663 : !llvm.ptr -> f64
    %665 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %666 = llvm.load %665 : !llvm.ptr -> f64
    %667 = llvm.fadd %664, %666 : f64
    %668 = llvm.extractvalue %54[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %669 = llvm.getelementptr inbounds|nuw %668[%660] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %667, %669 : f64, !llvm.ptr
    %670 = llvm.add %660, %659 : i64
    llvm.br ^bb100(%670 : i64)
  ^bb102:  // pred: ^bb100
    %671 = llvm.mlir.constant(0 : index) : i64
    %672 = llvm.mlir.constant(3 : index) : i64
    %673 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb103(%671 : i64)
  ^bb103(%674: i64):  // 2 preds: ^bb102, ^bb104
    %675 = llvm.icmp "slt" %674, %672 : i64
    llvm.cond_br %675, ^bb104, ^bb105
  ^bb104:  // pred: ^bb103
    %676 = llvm.extractvalue %54[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %677 = llvm.getelementptr inbounds|nuw %676[%674] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %678 = llvm.load %677 : !llvm.ptr -> f64
    %679 = llvm.intr.log(%678) : (f64) -> f64
    %680 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %681 = llvm.getelementptr inbounds|nuw %680[%674] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %679, %681 : f64, !llvm.ptr
    %682 = llvm.add %674, %673 : i64
    llvm.br ^bb103(%682 : i64)
  ^bb105:  // pred: ^bb103
    %683 = llvm.extractvalue %64[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.3xf64(%683) : (!llvm.ptr) -> ()
    %684 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %147, %684 : f64, !llvm.ptr
    %685 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %148, %685 : f64, !llvm.ptr
    %686 = llvm.extractvalue %88[1] : !llvm.struct<(ptr, ptr, i64)> 
    %687 = llvm.load %686 : !llvm.ptr -> f64
    %688 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    %689 = llvm.load %688 : !llvm.ptr -> f64
    %690 = llvm.call @hypot(%687, %689) {toy.borrows} : (f64, f64) -> f64
    %691 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %690, %691 : f64, !llvm.ptr
    %692 = llvm.mlir.constant(0 : i64) : i64
    %693 = llvm.mlir.addressof @toy.shape.1 : !llvm.ptr
    %694 = llvm.mlir.addressof @toy.text.2 : !llvm.ptr
    %695 = llvm.extractvalue %81[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.call @toy_rt_save(%694, %695, %693, %692) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %696 = llvm.mlir.constant(0 : index) : i64
    %697 = llvm.mlir.constant(0 : index) : i64
    %698 = llvm.mlir.constant(0 : index) : i64
    %699 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %700 = llvm.mlir.constant(4 : index) : i64
    %701 = llvm.mul %696, %700 overflow<nsw, nuw> : i64
    %702 = llvm.mlir.constant(2 : index) : i64
    %703 = llvm.mul %697, %702 overflow<nsw, nuw> : i64
    %704 = llvm.add %701, %703 overflow<nsw, nuw> : i64
    %705 = llvm.add %704, %698 overflow<nsw, nuw> : i64
    %706 = llvm.getelementptr inbounds|nuw %699[%705] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %146, %706 : f64, !llvm.ptr
    %707 = llvm.mlir.constant(0 : index) : i64
    %708 = llvm.mlir.constant(0 : index) : i64
    %709 = llvm.mlir.constant(1 : index) : i64
    %710 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %711 = llvm.mlir.constant(4 : index) : i64
    %712 = llvm.mul %707, %711 overflow<nsw, nuw> : i64
    %713 = llvm.mlir.constant(2 : index) : i64
    %714 = llvm.mul %708, %713 overflow<nsw, nuw> : i64
    %715 = llvm.add %712, %714 overflow<nsw, nuw> : i64
    %716 = llvm.add %715, %709 overflow<nsw, nuw> : i64
    %717 = llvm.getelementptr inbounds|nuw %710[%716] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %149, %717 : f64, !llvm.ptr
    %718 = llvm.mlir.constant(0 : index) : i64
    %719 = llvm.mlir.constant(1 : index) : i64
    %720 = llvm.mlir.constant(0 : index) : i64
    %721 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %722 = llvm.mlir.constant(4 : index) : i64
    %723 = llvm.mul %718, %722 overflow<nsw, nuw> : i64
    %724 = llvm.mlir.constant(2 : index) : i64
    %725 = llvm.mul %719, %724 overflow<nsw, nuw> : i64
    %726 = llvm.add %723, %725 overflow<nsw, nuw> : i64
    %727 = llvm.add %726, %720 overflow<nsw, nuw> : i64
    %728 = llvm.getelementptr inbounds|nuw %721[%727] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %147, %728 : f64, !llvm.ptr
    %729 = llvm.mlir.constant(0 : index) : i64
    %730 = llvm.mlir.constant(1 : index) : i64
    %731 = llvm.mlir.constant(1 : index) : i64
    %732 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %733 = llvm.mlir.constant(4 : index) : i64
    %734 = llvm.mul %729, %733 overflow<nsw, nuw> : i64
    %735 = llvm.mlir.constant(2 : index) : i64
    %736 = llvm.mul %730, %735 overflow<nsw, nuw> : i64
    %737 = llvm.add %734, %736 overflow<nsw, nuw> : i64
    %738 = llvm.add %737, %731 overflow<nsw, nuw> : i64
    %739 = llvm.getelementptr inbounds|nuw %732[%738] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %150, %739 : f64, !llvm.ptr
    %740 = llvm.mlir.constant(1 : index) : i64
    %741 = llvm.mlir.constant(0 : index) : i64
    %742 = llvm.mlir.constant(0 : index) : i64
    %743 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %744 = llvm.mlir.constant(4 : index) : i64
    %745 = llvm.mul %740, %744 overflow<nsw, nuw> : i64
    %746 = llvm.mlir.constant(2 : index) : i64
    %747 = llvm.mul %741, %746 overflow<nsw, nuw> : i64
    %748 = llvm.add %745, %747 overflow<nsw, nuw> : i64
    %749 = llvm.add %748, %742 overflow<nsw, nuw> : i64
    %750 = llvm.getelementptr inbounds|nuw %743[%749] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %151, %750 : f64, !llvm.ptr
    %751 = llvm.mlir.constant(1 : index) : i64
    %752 = llvm.mlir.constant(0 : index) : i64
    %753 = llvm.mlir.constant(1 : index) : i64
    %754 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %755 = llvm.mlir.constant(4 : index) : i64
    %756 = llvm.mul %751, %755 overflow<nsw, nuw> : i64
    %757 = llvm.mlir.constant(2 : index) : i64
    %758 = llvm.mul %752, %757 overflow<nsw, nuw> : i64
    %759 = llvm.add %756, %758 overflow<nsw, nuw> : i64
    %760 = llvm.add %759, %753 overflow<nsw, nuw> : i64
    %761 = llvm.getelementptr inbounds|nuw %754[%760] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %152, %761 : f64, !llvm.ptr
    %762 = llvm.mlir.constant(1 : index) : i64
    %763 = llvm.mlir.constant(1 : index) : i64
    %764 = llvm.mlir.constant(0 : index) : i64
    %765 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %766 = llvm.mlir.constant(4 : index) : i64
    %767 = llvm.mul %762, %766 overflow<nsw, nuw> : i64
    %768 = llvm.mlir.constant(2 : index) : i64
    %769 = llvm.mul %763, %768 overflow<nsw, nuw> : i64
    %770 = llvm.add %767, %769 overflow<nsw, nuw> : i64
    %771 = llvm.add %770, %764 overflow<nsw, nuw> : i64
    %772 = llvm.getelementptr inbounds|nuw %765[%771] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %153, %772 : f64, !llvm.ptr
    %773 = llvm.mlir.constant(1 : index) : i64
    %774 = llvm.mlir.constant(1 : index) : i64
    %775 = llvm.mlir.constant(1 : index) : i64
    %776 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %777 = llvm.mlir.constant(4 : index) : i64
    %778 = llvm.mul %773, %777 overflow<nsw, nuw> : i64
    %779 = llvm.mlir.constant(2 : index) : i64
    %780 = llvm.mul %774, %779 overflow<nsw, nuw> : i64
    %781 = llvm.add %778, %780 overflow<nsw, nuw> : i64
    %782 = llvm.add %781, %775 overflow<nsw, nuw> : i64
    %783 = llvm.getelementptr inbounds|nuw %776[%782] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %154, %783 : f64, !llvm.ptr
    %784 = llvm.mlir.constant(3 : i64) : i64
    %785 = llvm.mlir.addressof @toy.shape.3 : !llvm.ptr
    %786 = llvm.mlir.addressof @toy.text.3 : !llvm.ptr
    %787 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @toy_rt_save(%786, %787, %785, %784) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %788 = llvm.mlir.constant(3 : i64) : i64
    %789 = llvm.mlir.addressof @toy.shape.3 : !llvm.ptr
    %790 = llvm.mlir.addressof @toy.text.3 : !llvm.ptr
    %791 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @toy_rt_load(%790, %791, %789, %788) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %792 = llvm.mlir.constant(0 : index) : i64
    %793 = llvm.mlir.constant(2 : index) : i64
    %794 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb106(%792 : i64)
  ^bb106(%795: i64):  // 2 preds: ^bb105, ^bb113
    %796 = llvm.icmp "slt" %795, %793 : i64
    llvm.cond_br %796, ^bb107, ^bb114
  ^bb107:  // pred: ^bb106
    %797 = llvm.mlir.constant(0 : index) : i64
    %798 = llvm.mlir.constant(2 : index) : i64
    %799 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb108(%797 : i64)
  ^bb108(%800: i64):  // 2 preds: ^bb107, ^bb112
    %801 = llvm.icmp "slt" %800, %798 : i64
    llvm.cond_br %801, ^bb109, ^bb113
  ^bb109:  // pred: ^bb108
    %802 = llvm.mlir.constant(0 : index) : i64
    %803 = llvm.mlir.constant(2 : index) : i64
    %804 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb110(%802, %142 : i64, f64)
  ^bb110(%805: i64, %806: f64):  // 2 preds: ^bb109, ^bb111
    %807 = llvm.icmp "slt" %805, %803 : i64
    llvm.cond_br %807, ^bb111, ^bb112
  ^bb111:  // pred: ^bb110
    %808 = llvm.extractvalue %34[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %809 = llvm.mlir.constant(4 : index) : i64
    %810 = llvm.mul %805, %809 overflow<nsw, nuw> : i64
    %811 = llvm.mlir.constant(2 : index) : i64
    %812 = llvm.mul %795, %811 overflow<nsw, nuw> : i64
    %813 = llvm.add %810, %812 overflow<nsw, nuw> : i64
    %814 = llvm.add %813, %800 overflow<nsw, nuw> : i64
    %815 = llvm.getelementptr inbounds|nuw %808[%814] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %816 = llvm.load %815 : !llvm.ptr -> f64
    %817 = llvm.intr.minimum(%806, %816) : (f64, f64) -> f64
    %818 = llvm.add %805, %804 : i64
    llvm.br ^bb110(%818, %817 : i64, f64)
  ^bb112:  // pred: ^bb110
    %819 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %820 = llvm.mlir.constant(2 : index) : i64
    %821 = llvm.mul %795, %820 overflow<nsw, nuw> : i64
    %822 = llvm.add %821, %800 overflow<nsw, nuw> : i64
    %823 = llvm.getelementptr inbounds|nuw %819[%822] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %806, %823 : f64, !llvm.ptr
    %824 = llvm.add %800, %799 : i64
    llvm.br ^bb108(%824 : i64)
  ^bb113:  // pred: ^bb108
    %825 = llvm.add %795, %794 : i64
    llvm.br ^bb106(%825 : i64)
  ^bb114:  // pred: ^bb106
    %826 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @toy.print.2x2xf64(%826) : (!llvm.ptr) -> ()
    %827 = llvm.mlir.constant(65536 : index) : i64
    %828 = llvm.mlir.constant(1 : index) : i64
    %829 = llvm.mlir.zero : !llvm.ptr
    %830 = llvm.getelementptr %829[%827] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %831 = llvm.ptrtoint %830 : !llvm.ptr to i64
    %832 = llvm.mlir.constant(64 : index) : i64
    %833 = llvm.add %831, %832 : i64
    %834 = llvm.call @_mlir_memref_to_llvm_alloc(%833) : (i64) -> !llvm.ptr
    %835 = llvm.ptrtoint %834 : !llvm.ptr to i64
    %836 = llvm.mlir.constant(1 : index) : i64
    %837 = llvm.sub %832, %836 : i64
    %838 = llvm.add %835, %837 : i64
    %839 = llvm.urem %838, %832 : i64
    %840 = llvm.sub %838, %839 : i64
    %841 = llvm.inttoptr %840 : i64 to !llvm.ptr
    %842 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %843 = llvm.insertvalue %834, %842[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %844 = llvm.insertvalue %841, %843[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %845 = llvm.mlir.constant(0 : index) : i64
    %846 = llvm.insertvalue %845, %844[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %847 = llvm.insertvalue %827, %846[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %848 = llvm.insertvalue %828, %847[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %849 = llvm.mlir.constant(0 : index) : i64
    %850 = llvm.mlir.constant(65536 : index) : i64
    %851 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb115(%849 : i64)
  ^bb115(%852: i64):  // 2 preds: ^bb114, ^bb116
    %853 = llvm.icmp "slt" %852, %850 : i64
    llvm.cond_br %853, ^bb116, ^bb117
  ^bb116:  // pred: ^bb115
    %854 = llvm.sitofp %852 : i64 to f64
    %855 = llvm.extractvalue %848[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %856 = llvm.getelementptr inbounds|nuw %855[%852] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %854, %856 : f64, !llvm.ptr
    %857 = llvm.add %852, %851 : i64
    llvm.br ^bb115(%857 : i64)
  ^bb117:  // pred: ^bb115
    %858 = llvm.extractvalue %848[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.65536xf64(%858) : (!llvm.ptr) -> ()
    %859 = llvm.extractvalue %848[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%859) : (!llvm.ptr) -> ()
    %860 = llvm.mlir.addressof @stdout : !llvm.ptr
    %861 = llvm.load %860 : !llvm.ptr -> !llvm.ptr
    %862 = llvm.call @fflush(%861) : (!llvm.ptr) -> i32
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.mlir.global internal constant @toy.shape(dense<240> : tensor<1xi64>) {addr_space = 0 : i32} : !llvm.array<1 x i64>
  llvm.mlir.global internal constant @toy.text("peaks.npy\00") {addr_space = 0 : i32}
  llvm.func @toy_rt_save(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64)
  llvm.func internal @toy.print.f64(%arg0: !llvm.ptr) attributes {llvm.bareptr, sym_visibility = "private"} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64)> 
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.addressof @toy.shape.1 : !llvm.ptr
    %7 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.call @toy_rt_print(%7, %6, %5) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.mlir.global internal constant @toy.shape.1(dense<0> : tensor<1xi64>) {addr_space = 0 : i32} : !llvm.array<1 x i64>
  llvm.func @toy_rt_print(!llvm.ptr, !llvm.ptr, i64)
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
    %13 = llvm.mlir.addressof @toy.text.1 : !llvm.ptr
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
  llvm.mlir.global internal constant @toy.text.1("error[E0049]: cannot write the program's output: %m\0A\00") {addr_space = 0 : i32}
  llvm.func @"\01dprintf"(i32, !llvm.ptr, ...) -> i32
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
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.mlir.addressof @toy.shape.2 : !llvm.ptr
    %11 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy_rt_print(%11, %10, %9) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.mlir.global internal constant @toy.shape.2(dense<3> : tensor<1xi64>) {addr_space = 0 : i32} : !llvm.array<1 x i64>
  llvm.mlir.global internal constant @toy.text.2("scalar.npy\00") {addr_space = 0 : i32}
  llvm.mlir.global internal constant @toy.shape.3(dense<2> : tensor<3xi64>) {addr_space = 0 : i32} : !llvm.array<3 x i64>
  llvm.mlir.global internal constant @toy.text.3("cube.npy\00") {addr_space = 0 : i32}
  llvm.func @toy_rt_load(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64)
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
    %13 = llvm.mlir.constant(2 : i64) : i64
    %14 = llvm.mlir.addressof @toy.shape.4 : !llvm.ptr
    %15 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @toy_rt_print(%15, %14, %13) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.mlir.global internal constant @toy.shape.4(dense<2> : tensor<2xi64>) {addr_space = 0 : i32} : !llvm.array<2 x i64>
  llvm.func internal @toy.print.65536xf64(%arg0: !llvm.ptr) attributes {llvm.bareptr, sym_visibility = "private"} {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.mlir.constant(65536 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.mlir.constant(1 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.mlir.addressof @toy.shape.5 : !llvm.ptr
    %11 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy_rt_print(%11, %10, %9) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.call @toy.check_output() : () -> ()
    llvm.return
  }
  llvm.mlir.global internal constant @toy.shape.5(dense<65536> : tensor<1xi64>) {addr_space = 0 : i32} : !llvm.array<1 x i64>
  llvm.func @signal(i32, i64) -> !llvm.ptr
  llvm.func internal @_mlir_memref_to_llvm_alloc(%arg0: i64) -> !llvm.ptr attributes {no_inline} {
    %0 = llvm.call @malloc(%arg0) : (i64) -> !llvm.ptr
    %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.icmp "eq" %1, %2 : i64
    llvm.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.call @fflush(%4) : (!llvm.ptr) -> i32
    %6 = llvm.mlir.addressof @toy.text.4 : !llvm.ptr
    %7 = llvm.mlir.constant(2 : i32) : i32
    %8 = llvm.call @"\01dprintf"(%7, %6, %arg0) vararg(!llvm.func<i32 (i32, ptr, ...)>) : (i32, !llvm.ptr, i64) -> i32
    %9 = llvm.mlir.constant(1 : i32) : i32
    llvm.call @exit(%9) : (i32) -> ()
    llvm.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @malloc(i64) -> !llvm.ptr
  llvm.mlir.global internal constant @toy.text.4("error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\0A\00") {addr_space = 0 : i32}
  llvm.func internal @_mlir_memref_to_llvm_free(%arg0: !llvm.ptr) attributes {no_inline} {
    llvm.call @free(%arg0) : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @free(!llvm.ptr)
}
