module {
  llvm.func @hypot(f64, f64) -> f64 attributes {llvm.bareptr, sym_visibility = "private"}
  llvm.func @main() attributes {llvm.bareptr} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x !llvm.ptr : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.alloca %2 x !llvm.ptr : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(2 : i64) : i64
    %5 = llvm.alloca %4 x !llvm.ptr : (i64) -> !llvm.ptr
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.alloca %6 x !llvm.ptr : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(13 : i32) : i32
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.call @signal(%8, %9) : (i32, i64) -> !llvm.ptr
    %11 = llvm.mlir.constant(2 : index) : i64
    %12 = llvm.mlir.constant(2 : index) : i64
    %13 = llvm.mlir.constant(1 : index) : i64
    %14 = llvm.mlir.constant(4 : index) : i64
    %15 = llvm.alloca %14 x f64 : (i64) -> !llvm.ptr
    %16 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %17 = llvm.insertvalue %15, %16[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %18 = llvm.insertvalue %15, %17[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %19 = llvm.mlir.constant(0 : index) : i64
    %20 = llvm.insertvalue %19, %18[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %21 = llvm.insertvalue %11, %20[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %22 = llvm.insertvalue %12, %21[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %23 = llvm.insertvalue %12, %22[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %24 = llvm.insertvalue %13, %23[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %25 = llvm.mlir.constant(2 : index) : i64
    %26 = llvm.mlir.constant(2 : index) : i64
    %27 = llvm.mlir.constant(2 : index) : i64
    %28 = llvm.mlir.constant(1 : index) : i64
    %29 = llvm.mlir.constant(4 : index) : i64
    %30 = llvm.mlir.constant(8 : index) : i64
    %31 = llvm.alloca %30 x f64 : (i64) -> !llvm.ptr
    %32 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %33 = llvm.insertvalue %31, %32[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %34 = llvm.insertvalue %31, %33[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %35 = llvm.mlir.constant(0 : index) : i64
    %36 = llvm.insertvalue %35, %34[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %37 = llvm.insertvalue %25, %36[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %38 = llvm.insertvalue %26, %37[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %39 = llvm.insertvalue %27, %38[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %40 = llvm.insertvalue %29, %39[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %41 = llvm.insertvalue %27, %40[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %42 = llvm.insertvalue %28, %41[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %43 = llvm.mlir.constant(3 : index) : i64
    %44 = llvm.mlir.constant(1 : index) : i64
    %45 = llvm.alloca %43 x f64 : (i64) -> !llvm.ptr
    %46 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %47 = llvm.insertvalue %45, %46[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %48 = llvm.insertvalue %45, %47[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %49 = llvm.mlir.constant(0 : index) : i64
    %50 = llvm.insertvalue %49, %48[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %51 = llvm.insertvalue %43, %50[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %52 = llvm.insertvalue %44, %51[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %53 = llvm.mlir.constant(3 : index) : i64
    %54 = llvm.mlir.constant(1 : index) : i64
    %55 = llvm.alloca %53 x f64 : (i64) -> !llvm.ptr
    %56 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %57 = llvm.insertvalue %55, %56[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %58 = llvm.insertvalue %55, %57[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %59 = llvm.mlir.constant(0 : index) : i64
    %60 = llvm.insertvalue %59, %58[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %61 = llvm.insertvalue %53, %60[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %62 = llvm.insertvalue %54, %61[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %63 = llvm.mlir.constant(16 : index) : i64
    %64 = llvm.mlir.constant(1 : index) : i64
    %65 = llvm.alloca %63 x f64 : (i64) -> !llvm.ptr
    %66 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %67 = llvm.insertvalue %65, %66[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %68 = llvm.insertvalue %65, %67[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %69 = llvm.mlir.constant(0 : index) : i64
    %70 = llvm.insertvalue %69, %68[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %71 = llvm.insertvalue %63, %70[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %72 = llvm.insertvalue %64, %71[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %73 = llvm.mlir.constant(1 : index) : i64
    %74 = llvm.alloca %73 x f64 : (i64) -> !llvm.ptr
    %75 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %76 = llvm.insertvalue %74, %75[0] : !llvm.struct<(ptr, ptr, i64)> 
    %77 = llvm.insertvalue %74, %76[1] : !llvm.struct<(ptr, ptr, i64)> 
    %78 = llvm.mlir.constant(0 : index) : i64
    %79 = llvm.insertvalue %78, %77[2] : !llvm.struct<(ptr, ptr, i64)> 
    %80 = llvm.mlir.constant(1 : index) : i64
    %81 = llvm.alloca %80 x f64 : (i64) -> !llvm.ptr
    %82 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %83 = llvm.insertvalue %81, %82[0] : !llvm.struct<(ptr, ptr, i64)> 
    %84 = llvm.insertvalue %81, %83[1] : !llvm.struct<(ptr, ptr, i64)> 
    %85 = llvm.mlir.constant(0 : index) : i64
    %86 = llvm.insertvalue %85, %84[2] : !llvm.struct<(ptr, ptr, i64)> 
    %87 = llvm.mlir.constant(240 : index) : i64
    %88 = llvm.mlir.constant(1 : index) : i64
    %89 = llvm.alloca %87 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %90 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %91 = llvm.insertvalue %89, %90[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %92 = llvm.insertvalue %89, %91[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %93 = llvm.mlir.constant(0 : index) : i64
    %94 = llvm.insertvalue %93, %92[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %95 = llvm.insertvalue %87, %94[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %96 = llvm.insertvalue %88, %95[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %97 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.inline_asm has_side_effects "", "r" %97 : (!llvm.ptr) -> ()
    %98 = llvm.mlir.constant(6.400000e+01 : f64) : f64
    %99 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %100 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %101 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
    %102 = llvm.mlir.constant(5.000000e-01 : f64) : f64
    %103 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
    %104 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %105 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %106 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %107 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %108 = llvm.mlir.constant(-2.000000e+00 : f64) : f64
    %109 = llvm.mlir.constant(2.500000e-01 : f64) : f64
    %110 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %111 = llvm.mlir.constant(6.000000e+00 : f64) : f64
    %112 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %113 = llvm.mlir.constant(1.000000e+300 : f64) : f64
    %114 = llvm.mlir.constant(240 : index) : i64
    %115 = llvm.mlir.constant(240 : index) : i64
    %116 = llvm.mlir.constant(1 : index) : i64
    %117 = llvm.mlir.constant(57600 : index) : i64
    %118 = llvm.mlir.zero : !llvm.ptr
    %119 = llvm.getelementptr %118[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %120 = llvm.ptrtoint %119 : !llvm.ptr to i64
    %121 = llvm.mlir.constant(64 : index) : i64
    %122 = llvm.add %120, %121 : i64
    %123 = llvm.call @_mlir_memref_to_llvm_alloc(%122) : (i64) -> !llvm.ptr
    %124 = llvm.ptrtoint %123 : !llvm.ptr to i64
    %125 = llvm.mlir.constant(1 : index) : i64
    %126 = llvm.sub %121, %125 : i64
    %127 = llvm.add %124, %126 : i64
    %128 = llvm.urem %127, %121 : i64
    %129 = llvm.sub %127, %128 : i64
    %130 = llvm.inttoptr %129 : i64 to !llvm.ptr
    %131 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %132 = llvm.insertvalue %123, %131[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %133 = llvm.insertvalue %130, %132[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %134 = llvm.mlir.constant(0 : index) : i64
    %135 = llvm.insertvalue %134, %133[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %136 = llvm.insertvalue %114, %135[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %137 = llvm.insertvalue %115, %136[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %138 = llvm.insertvalue %115, %137[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %139 = llvm.insertvalue %116, %138[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %140 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %141 = llvm.extractvalue %139[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %142 = llvm.extractvalue %139[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %143 = llvm.insertvalue %141, %140[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %144 = llvm.insertvalue %142, %143[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %145 = llvm.mlir.constant(0 : index) : i64
    %146 = llvm.insertvalue %145, %144[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %147 = llvm.mlir.constant(57600 : index) : i64
    %148 = llvm.insertvalue %147, %146[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %149 = llvm.mlir.constant(1 : index) : i64
    %150 = llvm.insertvalue %149, %148[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %151 = llvm.mlir.constant(0 : index) : i64
    %152 = llvm.mlir.constant(8 : index) : i64
    %153 = llvm.mlir.constant(1 : index) : i64
    %154 = llvm.extractvalue %150[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.store %154, %7 : !llvm.ptr, !llvm.ptr
    %155 = llvm.mlir.addressof @toy.task : !llvm.ptr
    %156 = llvm.mlir.constant(8 : i64) : i64
    llvm.call @toy_rt_parallel(%155, %7, %156) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %157 = llvm.mlir.constant(240 : index) : i64
    %158 = llvm.mlir.constant(240 : index) : i64
    %159 = llvm.mlir.constant(1 : index) : i64
    %160 = llvm.mlir.constant(57600 : index) : i64
    %161 = llvm.mlir.zero : !llvm.ptr
    %162 = llvm.getelementptr %161[%160] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %163 = llvm.ptrtoint %162 : !llvm.ptr to i64
    %164 = llvm.mlir.constant(64 : index) : i64
    %165 = llvm.add %163, %164 : i64
    %166 = llvm.call @_mlir_memref_to_llvm_alloc(%165) : (i64) -> !llvm.ptr
    %167 = llvm.ptrtoint %166 : !llvm.ptr to i64
    %168 = llvm.mlir.constant(1 : index) : i64
    %169 = llvm.sub %164, %168 : i64
    %170 = llvm.add %167, %169 : i64
    %171 = llvm.urem %170, %164 : i64
    %172 = llvm.sub %170, %171 : i64
    %173 = llvm.inttoptr %172 : i64 to !llvm.ptr
    %174 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %175 = llvm.insertvalue %166, %174[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %176 = llvm.insertvalue %173, %175[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %177 = llvm.mlir.constant(0 : index) : i64
    %178 = llvm.insertvalue %177, %176[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %179 = llvm.insertvalue %157, %178[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %180 = llvm.insertvalue %158, %179[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %181 = llvm.insertvalue %158, %180[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %182 = llvm.insertvalue %159, %181[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %183 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %184 = llvm.extractvalue %182[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %185 = llvm.extractvalue %182[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %186 = llvm.insertvalue %184, %183[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %187 = llvm.insertvalue %185, %186[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %188 = llvm.mlir.constant(0 : index) : i64
    %189 = llvm.insertvalue %188, %187[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %190 = llvm.mlir.constant(57600 : index) : i64
    %191 = llvm.insertvalue %190, %189[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %192 = llvm.mlir.constant(1 : index) : i64
    %193 = llvm.insertvalue %192, %191[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %194 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %195 = llvm.extractvalue %139[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %196 = llvm.extractvalue %139[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %197 = llvm.insertvalue %195, %194[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %198 = llvm.insertvalue %196, %197[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %199 = llvm.mlir.constant(0 : index) : i64
    %200 = llvm.insertvalue %199, %198[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %201 = llvm.mlir.constant(57600 : index) : i64
    %202 = llvm.insertvalue %201, %200[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %203 = llvm.mlir.constant(1 : index) : i64
    %204 = llvm.insertvalue %203, %202[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %205 = llvm.mlir.constant(0 : index) : i64
    %206 = llvm.mlir.constant(4 : index) : i64
    %207 = llvm.mlir.constant(1 : index) : i64
    %208 = llvm.extractvalue %204[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.store %208, %5 : !llvm.ptr, !llvm.ptr
    %209 = llvm.extractvalue %193[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %210 = llvm.getelementptr %5[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %209, %210 : !llvm.ptr, !llvm.ptr
    %211 = llvm.mlir.addressof @toy.task.1 : !llvm.ptr
    %212 = llvm.mlir.constant(4 : i64) : i64
    llvm.call @toy_rt_parallel(%211, %5, %212) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %213 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %214 = llvm.extractvalue %182[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %215 = llvm.extractvalue %182[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %216 = llvm.insertvalue %214, %213[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %217 = llvm.insertvalue %215, %216[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %218 = llvm.mlir.constant(0 : index) : i64
    %219 = llvm.insertvalue %218, %217[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %220 = llvm.mlir.constant(57600 : index) : i64
    %221 = llvm.insertvalue %220, %219[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %222 = llvm.mlir.constant(1 : index) : i64
    %223 = llvm.insertvalue %222, %221[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %224 = llvm.mlir.constant(0 : index) : i64
    %225 = llvm.mlir.constant(240 : index) : i64
    %226 = llvm.mlir.constant(0 : index) : i64
    %227 = llvm.mlir.constant(240 : index) : i64
    %228 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%224 : i64)
  ^bb1(%229: i64):  // 2 preds: ^bb0, ^bb5
    %230 = llvm.icmp "slt" %229, %225 : i64
    llvm.cond_br %230, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %231 = llvm.mlir.constant(dense<0xFFF0000000000000> : vector<2xf64>) : vector<2xf64>
    %232 = llvm.mlir.constant(240 : index) : i64
    %233 = llvm.mlir.constant(8 : index) : i64
    llvm.br ^bb3(%226, %231, %231, %231, %231 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb3(%234: i64, %235: vector<2xf64>, %236: vector<2xf64>, %237: vector<2xf64>, %238: vector<2xf64>):  // 2 preds: ^bb2, ^bb4
    %239 = llvm.icmp "slt" %234, %227 : i64
    llvm.cond_br %239, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %240 = llvm.mlir.constant(240 : index) : i64
    %241 = llvm.mul %229, %240 : i64
    %242 = llvm.add %241, %234 : i64
    %243 = llvm.extractvalue %223[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %244 = llvm.getelementptr %243[%242] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %245 = llvm.load %244 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %246 = llvm.intr.maximum(%235, %245) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %247 = llvm.mlir.constant(240 : index) : i64
    %248 = llvm.mul %229, %247 : i64
    %249 = llvm.add %248, %234 : i64
    %250 = llvm.mlir.constant(2 : index) : i64
    %251 = llvm.add %249, %250 : i64
    %252 = llvm.extractvalue %223[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %253 = llvm.getelementptr %252[%251] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %254 = llvm.load %253 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %255 = llvm.intr.maximum(%236, %254) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %256 = llvm.mlir.constant(240 : index) : i64
    %257 = llvm.mul %229, %256 : i64
    %258 = llvm.add %257, %234 : i64
    %259 = llvm.mlir.constant(4 : index) : i64
    %260 = llvm.add %258, %259 : i64
    %261 = llvm.extractvalue %223[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %262 = llvm.getelementptr %261[%260] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %263 = llvm.load %262 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %264 = llvm.intr.maximum(%237, %263) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %265 = llvm.mlir.constant(240 : index) : i64
    %266 = llvm.mul %229, %265 : i64
    %267 = llvm.add %266, %234 : i64
    %268 = llvm.mlir.constant(6 : index) : i64
    %269 = llvm.add %267, %268 : i64
    %270 = llvm.extractvalue %223[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %271 = llvm.getelementptr %270[%269] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %272 = llvm.load %271 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %273 = llvm.intr.maximum(%238, %272) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %274 = llvm.add %234, %233 : i64
    llvm.br ^bb3(%274, %246, %255, %264, %273 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb5:  // pred: ^bb3
    %275 = llvm.intr.maximum(%235, %236) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %276 = llvm.intr.maximum(%237, %238) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %277 = llvm.intr.maximum(%275, %276) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %278 = llvm.shufflevector %277, %277 [0] : vector<2xf64> 
    %279 = llvm.shufflevector %277, %277 [1] : vector<2xf64> 
    %280 = llvm.intr.maximum(%278, %279) : (vector<1xf64>, vector<1xf64>) -> vector<1xf64>
    %281 = llvm.mlir.constant(0 : i64) : i64
    %282 = llvm.extractelement %280[%281 : i64] : vector<1xf64>
    %283 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %284 = llvm.getelementptr inbounds|nuw %283[%229] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %282, %284 : f64, !llvm.ptr
    %285 = llvm.add %229, %228 : i64
    llvm.br ^bb1(%285 : i64)
  ^bb6:  // pred: ^bb1
    %286 = llvm.extractvalue %182[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%286) : (!llvm.ptr) -> ()
    %287 = llvm.mlir.constant(1 : i64) : i64
    %288 = llvm.mlir.addressof @toy.shape : !llvm.ptr
    %289 = llvm.mlir.addressof @toy.text : !llvm.ptr
    %290 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy_rt_save(%289, %290, %288, %287) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %291 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %292 = llvm.extractvalue %86[0] : !llvm.struct<(ptr, ptr, i64)> 
    %293 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    %294 = llvm.insertvalue %292, %291[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %295 = llvm.insertvalue %293, %294[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %296 = llvm.mlir.constant(0 : index) : i64
    %297 = llvm.insertvalue %296, %295[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %298 = llvm.mlir.constant(1 : index) : i64
    %299 = llvm.insertvalue %298, %297[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %300 = llvm.mlir.constant(1 : index) : i64
    %301 = llvm.insertvalue %300, %299[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %302 = llvm.mlir.constant(0 : index) : i64
    %303 = llvm.mlir.constant(240 : index) : i64
    %304 = llvm.mlir.constant(dense<0x7FF0000000000000> : vector<2xf64>) : vector<2xf64>
    %305 = llvm.mlir.constant(240 : index) : i64
    %306 = llvm.mlir.constant(8 : index) : i64
    llvm.br ^bb7(%302, %304, %304, %304, %304 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb7(%307: i64, %308: vector<2xf64>, %309: vector<2xf64>, %310: vector<2xf64>, %311: vector<2xf64>):  // 2 preds: ^bb6, ^bb8
    %312 = llvm.icmp "slt" %307, %303 : i64
    llvm.cond_br %312, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %313 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %314 = llvm.getelementptr %313[%307] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %315 = llvm.load %314 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %316 = llvm.intr.minimum(%308, %315) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %317 = llvm.mlir.constant(2 : index) : i64
    %318 = llvm.add %307, %317 : i64
    %319 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %320 = llvm.getelementptr %319[%318] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %321 = llvm.load %320 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %322 = llvm.intr.minimum(%309, %321) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %323 = llvm.mlir.constant(4 : index) : i64
    %324 = llvm.add %307, %323 : i64
    %325 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %326 = llvm.getelementptr %325[%324] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %327 = llvm.load %326 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %328 = llvm.intr.minimum(%310, %327) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %329 = llvm.mlir.constant(6 : index) : i64
    %330 = llvm.add %307, %329 : i64
    %331 = llvm.extractvalue %96[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %332 = llvm.getelementptr %331[%330] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %333 = llvm.load %332 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %334 = llvm.intr.minimum(%311, %333) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %335 = llvm.add %307, %306 : i64
    llvm.br ^bb7(%335, %316, %322, %328, %334 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb9:  // pred: ^bb7
    %336 = llvm.intr.minimum(%308, %309) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %337 = llvm.intr.minimum(%310, %311) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %338 = llvm.intr.minimum(%336, %337) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %339 = llvm.shufflevector %338, %338 [0] : vector<2xf64> 
    %340 = llvm.shufflevector %338, %338 [1] : vector<2xf64> 
    %341 = llvm.intr.minimum(%339, %340) : (vector<1xf64>, vector<1xf64>) -> vector<1xf64>
    %342 = llvm.mlir.constant(0 : i64) : i64
    %343 = llvm.extractelement %341[%342 : i64] : vector<1xf64>
    %344 = llvm.mlir.constant(0 : index) : i64
    %345 = llvm.extractvalue %301[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %346 = llvm.getelementptr inbounds|nuw %345[%344] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %343, %346 : f64, !llvm.ptr
    %347 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %348 = llvm.extractvalue %79[0] : !llvm.struct<(ptr, ptr, i64)> 
    %349 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    %350 = llvm.insertvalue %348, %347[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %351 = llvm.insertvalue %349, %350[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %352 = llvm.mlir.constant(0 : index) : i64
    %353 = llvm.insertvalue %352, %351[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %354 = llvm.mlir.constant(1 : index) : i64
    %355 = llvm.insertvalue %354, %353[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %356 = llvm.mlir.constant(1 : index) : i64
    %357 = llvm.insertvalue %356, %355[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %358 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %359 = llvm.extractvalue %139[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %360 = llvm.extractvalue %139[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %361 = llvm.insertvalue %359, %358[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %362 = llvm.insertvalue %360, %361[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %363 = llvm.mlir.constant(0 : index) : i64
    %364 = llvm.insertvalue %363, %362[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %365 = llvm.mlir.constant(57600 : index) : i64
    %366 = llvm.insertvalue %365, %364[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %367 = llvm.mlir.constant(1 : index) : i64
    %368 = llvm.insertvalue %367, %366[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %369 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %370 = llvm.extractvalue %86[0] : !llvm.struct<(ptr, ptr, i64)> 
    %371 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    %372 = llvm.insertvalue %370, %369[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %373 = llvm.insertvalue %371, %372[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %374 = llvm.mlir.constant(0 : index) : i64
    %375 = llvm.insertvalue %374, %373[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %376 = llvm.mlir.constant(1 : index) : i64
    %377 = llvm.insertvalue %376, %375[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %378 = llvm.mlir.constant(1 : index) : i64
    %379 = llvm.insertvalue %378, %377[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %380 = llvm.mlir.constant(0 : index) : i64
    %381 = llvm.mlir.constant(2 : index) : i64
    %382 = llvm.mlir.constant(1 : index) : i64
    %383 = llvm.extractvalue %368[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.store %383, %3 : !llvm.ptr, !llvm.ptr
    %384 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %385 = llvm.getelementptr %3[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %384, %385 : !llvm.ptr, !llvm.ptr
    %386 = llvm.mlir.addressof @toy.task.2 : !llvm.ptr
    %387 = llvm.mlir.constant(2 : i64) : i64
    llvm.call @toy_rt_parallel(%386, %3, %387) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %388 = llvm.extractvalue %139[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%388) : (!llvm.ptr) -> ()
    %389 = llvm.mlir.constant(0 : index) : i64
    %390 = llvm.mlir.constant(2 : index) : i64
    %391 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %392 = llvm.mlir.constant(2 : index) : i64
    %393 = llvm.mlir.constant(8 : index) : i64
    %394 = llvm.mlir.constant(0 : index) : i64
    %395 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %396 = llvm.getelementptr inbounds|nuw %395[%394] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %397 = llvm.load %396 : !llvm.ptr -> f64
    %398 = llvm.mlir.constant(8 : index) : i64
    %399 = llvm.mlir.constant(0 : index) : i64
    %400 = llvm.mlir.constant(8 : index) : i64
    %401 = llvm.add %399, %400 : i64
    %402 = llvm.extractvalue %72[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %403 = llvm.getelementptr inbounds|nuw %402[%401] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %404 = llvm.load %403 : !llvm.ptr -> f64
    %405 = llvm.mlir.poison : vector<2xf64>
    %406 = llvm.mlir.constant(0 : i64) : i64
    %407 = llvm.insertelement %397, %405[%406 : i64] : vector<2xf64>
    %408 = llvm.mlir.constant(1 : i64) : i64
    %409 = llvm.insertelement %404, %407[%408 : i64] : vector<2xf64>
    %410 = llvm.fadd %409, %391 : vector<2xf64>
    %411 = llvm.shufflevector %410, %410 [0] : vector<2xf64> 
    %412 = llvm.shufflevector %410, %410 [1] : vector<2xf64> 
    %413 = llvm.fadd %411, %412 : vector<1xf64>
    %414 = llvm.mlir.constant(0 : index) : i64
    %415 = llvm.extractvalue %379[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %416 = llvm.getelementptr inbounds|nuw %415[%414] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %417 = llvm.load %416 : !llvm.ptr -> f64
    %418 = llvm.mlir.poison : vector<1xf64>
    %419 = llvm.mlir.constant(0 : i32) : i32
    %420 = llvm.insertelement %417, %418[%419 : i32] : vector<1xf64>
    %421 = llvm.fadd %420, %413 : vector<1xf64>
    %422 = llvm.mlir.constant(0 : i64) : i64
    %423 = llvm.extractelement %421[%422 : i64] : vector<1xf64>
    %424 = llvm.mlir.constant(0 : index) : i64
    %425 = llvm.extractvalue %357[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %426 = llvm.getelementptr inbounds|nuw %425[%424] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %423, %426 : f64, !llvm.ptr
    %427 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.call @toy.print.f64(%427) : (!llvm.ptr) -> ()
    %428 = llvm.mlir.constant(0 : index) : i64
    %429 = llvm.extractvalue %62[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %430 = llvm.getelementptr inbounds|nuw %429[%428] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %102, %430 : f64, !llvm.ptr
    %431 = llvm.mlir.constant(1 : index) : i64
    %432 = llvm.extractvalue %62[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %433 = llvm.getelementptr inbounds|nuw %432[%431] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %103, %433 : f64, !llvm.ptr
    %434 = llvm.mlir.constant(2 : index) : i64
    %435 = llvm.extractvalue %62[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %436 = llvm.getelementptr inbounds|nuw %435[%434] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %104, %436 : f64, !llvm.ptr
    %437 = llvm.mlir.constant(0 : index) : i64
    %438 = llvm.mlir.constant(3 : index) : i64
    %439 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb10(%437 : i64)
  ^bb10(%440: i64):  // 2 preds: ^bb9, ^bb11
    %441 = llvm.icmp "slt" %440, %438 : i64
    llvm.cond_br %441, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    %442 = llvm.extractvalue %62[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %443 = llvm.getelementptr inbounds|nuw %442[%440] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %444 = llvm.load %443 : !llvm.ptr -> f64
    %445 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %446 = llvm.getelementptr inbounds|nuw %445[%440] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %444, %446 : f64, !llvm.ptr
    %447 = llvm.add %440, %439 : i64
    llvm.br ^bb10(%447 : i64)
  ^bb12:  // pred: ^bb10
    %448 = llvm.mlir.constant(0 : index) : i64
    %449 = llvm.mlir.constant(3 : index) : i64
    %450 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb13(%448 : i64)
  ^bb13(%451: i64):  // 2 preds: ^bb12, ^bb17
    %452 = llvm.icmp "slt" %451, %449 : i64
    llvm.cond_br %452, ^bb14, ^bb18
  ^bb14:  // pred: ^bb13
    %453 = llvm.sitofp %451 : i64 to f64
    %454 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %453, %454 : f64, !llvm.ptr
    %455 = llvm.mlir.constant(-5.000000e-01 : f64) : f64
    %456 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %455, %456 : f64, !llvm.ptr
    %457 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    %458 = llvm.load %457 : !llvm.ptr -> f64
    %459 = llvm.fadd %458, %104 : f64
    %460 = llvm.intr.sqrt(%459) : (f64) -> f64
    %461 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %460, %461 : f64, !llvm.ptr
    %462 = llvm.mlir.constant(0 : index) : i64
    %463 = llvm.mlir.constant(3 : index) : i64
    %464 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb15(%462 : i64)
  ^bb15(%465: i64):  // 2 preds: ^bb14, ^bb16
    %466 = llvm.icmp "slt" %465, %463 : i64
    llvm.cond_br %466, ^bb16, ^bb17
  ^bb16:  // pred: ^bb15
    %467 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %468 = llvm.getelementptr inbounds|nuw %467[%465] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %469 = llvm.load %468 : !llvm.ptr -> f64
    %470 = llvm.intr.tanh(%469) : (f64) -> f64
    %471 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    %472 = llvm.load %471 : !llvm.ptr -> f64
    %473 = llvm.intr.maximum(%470, %472) : (f64, f64) -> f64
    %474 = llvm.intr.fabs(%469) : (f64) -> f64
    %475 = llvm.fneg %474 : f64
    %476 = llvm.intr.exp(%475) : (f64) -> f64
    %477 = llvm.fadd %473, %476 : f64
    %478 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    %479 = llvm.load %478 : !llvm.ptr -> f64
    %480 = llvm.intr.minimum(%477, %479) : (f64, f64) -> f64
    %481 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %482 = llvm.getelementptr inbounds|nuw %481[%465] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %480, %482 : f64, !llvm.ptr
    %483 = llvm.add %465, %464 : i64
    llvm.br ^bb15(%483 : i64)
  ^bb17:  // pred: ^bb15
    %484 = llvm.add %451, %450 : i64
    llvm.br ^bb13(%484 : i64)
  ^bb18:  // pred: ^bb13
    %485 = llvm.mlir.constant(0 : index) : i64
    %486 = llvm.mlir.constant(3 : index) : i64
    %487 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb19(%485 : i64)
  ^bb19(%488: i64):  // 2 preds: ^bb18, ^bb20
    %489 = llvm.icmp "slt" %488, %486 : i64
    llvm.cond_br %489, ^bb20, ^bb21
  ^bb20:  // pred: ^bb19
    %490 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %491 = llvm.getelementptr inbounds|nuw %490[%488] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %492 = llvm.load %491 : !llvm.ptr -> f64
    %493 = llvm.fadd %492, %105 : f64
    %494 = llvm.intr.log(%493) : (f64) -> f64
    %495 = llvm.extractvalue %62[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %496 = llvm.getelementptr inbounds|nuw %495[%488] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %494, %496 : f64, !llvm.ptr
    %497 = llvm.add %488, %487 : i64
    llvm.br ^bb19(%497 : i64)
  ^bb21:  // pred: ^bb19
    %498 = llvm.extractvalue %62[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.3xf64(%498) : (!llvm.ptr) -> ()
    %499 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %106, %499 : f64, !llvm.ptr
    %500 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %107, %500 : f64, !llvm.ptr
    %501 = llvm.extractvalue %79[1] : !llvm.struct<(ptr, ptr, i64)> 
    %502 = llvm.load %501 : !llvm.ptr -> f64
    %503 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    %504 = llvm.load %503 : !llvm.ptr -> f64
    %505 = llvm.call @hypot(%502, %504) {toy.borrows} : (f64, f64) -> f64
    %506 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %505, %506 : f64, !llvm.ptr
    %507 = llvm.mlir.constant(0 : i64) : i64
    %508 = llvm.mlir.addressof @toy.shape.1 : !llvm.ptr
    %509 = llvm.mlir.addressof @toy.text.2 : !llvm.ptr
    %510 = llvm.extractvalue %86[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.call @toy_rt_save(%509, %510, %508, %507) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %511 = llvm.mlir.constant(0 : index) : i64
    %512 = llvm.mlir.constant(0 : index) : i64
    %513 = llvm.mlir.constant(0 : index) : i64
    %514 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %515 = llvm.mlir.constant(4 : index) : i64
    %516 = llvm.mul %511, %515 overflow<nsw, nuw> : i64
    %517 = llvm.mlir.constant(2 : index) : i64
    %518 = llvm.mul %512, %517 overflow<nsw, nuw> : i64
    %519 = llvm.add %516, %518 overflow<nsw, nuw> : i64
    %520 = llvm.add %519, %513 overflow<nsw, nuw> : i64
    %521 = llvm.getelementptr inbounds|nuw %514[%520] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %105, %521 : f64, !llvm.ptr
    %522 = llvm.mlir.constant(0 : index) : i64
    %523 = llvm.mlir.constant(0 : index) : i64
    %524 = llvm.mlir.constant(1 : index) : i64
    %525 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %526 = llvm.mlir.constant(4 : index) : i64
    %527 = llvm.mul %522, %526 overflow<nsw, nuw> : i64
    %528 = llvm.mlir.constant(2 : index) : i64
    %529 = llvm.mul %523, %528 overflow<nsw, nuw> : i64
    %530 = llvm.add %527, %529 overflow<nsw, nuw> : i64
    %531 = llvm.add %530, %524 overflow<nsw, nuw> : i64
    %532 = llvm.getelementptr inbounds|nuw %525[%531] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %108, %532 : f64, !llvm.ptr
    %533 = llvm.mlir.constant(0 : index) : i64
    %534 = llvm.mlir.constant(1 : index) : i64
    %535 = llvm.mlir.constant(0 : index) : i64
    %536 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %537 = llvm.mlir.constant(4 : index) : i64
    %538 = llvm.mul %533, %537 overflow<nsw, nuw> : i64
    %539 = llvm.mlir.constant(2 : index) : i64
    %540 = llvm.mul %534, %539 overflow<nsw, nuw> : i64
    %541 = llvm.add %538, %540 overflow<nsw, nuw> : i64
    %542 = llvm.add %541, %535 overflow<nsw, nuw> : i64
    %543 = llvm.getelementptr inbounds|nuw %536[%542] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %106, %543 : f64, !llvm.ptr
    %544 = llvm.mlir.constant(0 : index) : i64
    %545 = llvm.mlir.constant(1 : index) : i64
    %546 = llvm.mlir.constant(1 : index) : i64
    %547 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %548 = llvm.mlir.constant(4 : index) : i64
    %549 = llvm.mul %544, %548 overflow<nsw, nuw> : i64
    %550 = llvm.mlir.constant(2 : index) : i64
    %551 = llvm.mul %545, %550 overflow<nsw, nuw> : i64
    %552 = llvm.add %549, %551 overflow<nsw, nuw> : i64
    %553 = llvm.add %552, %546 overflow<nsw, nuw> : i64
    %554 = llvm.getelementptr inbounds|nuw %547[%553] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %109, %554 : f64, !llvm.ptr
    %555 = llvm.mlir.constant(1 : index) : i64
    %556 = llvm.mlir.constant(0 : index) : i64
    %557 = llvm.mlir.constant(0 : index) : i64
    %558 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %559 = llvm.mlir.constant(4 : index) : i64
    %560 = llvm.mul %555, %559 overflow<nsw, nuw> : i64
    %561 = llvm.mlir.constant(2 : index) : i64
    %562 = llvm.mul %556, %561 overflow<nsw, nuw> : i64
    %563 = llvm.add %560, %562 overflow<nsw, nuw> : i64
    %564 = llvm.add %563, %557 overflow<nsw, nuw> : i64
    %565 = llvm.getelementptr inbounds|nuw %558[%564] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %110, %565 : f64, !llvm.ptr
    %566 = llvm.mlir.constant(1 : index) : i64
    %567 = llvm.mlir.constant(0 : index) : i64
    %568 = llvm.mlir.constant(1 : index) : i64
    %569 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %570 = llvm.mlir.constant(4 : index) : i64
    %571 = llvm.mul %566, %570 overflow<nsw, nuw> : i64
    %572 = llvm.mlir.constant(2 : index) : i64
    %573 = llvm.mul %567, %572 overflow<nsw, nuw> : i64
    %574 = llvm.add %571, %573 overflow<nsw, nuw> : i64
    %575 = llvm.add %574, %568 overflow<nsw, nuw> : i64
    %576 = llvm.getelementptr inbounds|nuw %569[%575] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %576 : f64, !llvm.ptr
    %577 = llvm.mlir.constant(1 : index) : i64
    %578 = llvm.mlir.constant(1 : index) : i64
    %579 = llvm.mlir.constant(0 : index) : i64
    %580 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %581 = llvm.mlir.constant(4 : index) : i64
    %582 = llvm.mul %577, %581 overflow<nsw, nuw> : i64
    %583 = llvm.mlir.constant(2 : index) : i64
    %584 = llvm.mul %578, %583 overflow<nsw, nuw> : i64
    %585 = llvm.add %582, %584 overflow<nsw, nuw> : i64
    %586 = llvm.add %585, %579 overflow<nsw, nuw> : i64
    %587 = llvm.getelementptr inbounds|nuw %580[%586] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %112, %587 : f64, !llvm.ptr
    %588 = llvm.mlir.constant(1 : index) : i64
    %589 = llvm.mlir.constant(1 : index) : i64
    %590 = llvm.mlir.constant(1 : index) : i64
    %591 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %592 = llvm.mlir.constant(4 : index) : i64
    %593 = llvm.mul %588, %592 overflow<nsw, nuw> : i64
    %594 = llvm.mlir.constant(2 : index) : i64
    %595 = llvm.mul %589, %594 overflow<nsw, nuw> : i64
    %596 = llvm.add %593, %595 overflow<nsw, nuw> : i64
    %597 = llvm.add %596, %590 overflow<nsw, nuw> : i64
    %598 = llvm.getelementptr inbounds|nuw %591[%597] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %113, %598 : f64, !llvm.ptr
    %599 = llvm.mlir.constant(3 : i64) : i64
    %600 = llvm.mlir.addressof @toy.shape.3 : !llvm.ptr
    %601 = llvm.mlir.addressof @toy.text.3 : !llvm.ptr
    %602 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @toy_rt_save(%601, %602, %600, %599) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %603 = llvm.mlir.constant(3 : i64) : i64
    %604 = llvm.mlir.addressof @toy.shape.3 : !llvm.ptr
    %605 = llvm.mlir.addressof @toy.text.3 : !llvm.ptr
    %606 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @toy_rt_load(%605, %606, %604, %603) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
    %607 = llvm.mlir.constant(0 : index) : i64
    %608 = llvm.mlir.constant(2 : index) : i64
    %609 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb22(%607 : i64)
  ^bb22(%610: i64):  // 2 preds: ^bb21, ^bb29
    %611 = llvm.icmp "slt" %610, %608 : i64
    llvm.cond_br %611, ^bb23, ^bb30
  ^bb23:  // pred: ^bb22
    %612 = llvm.mlir.constant(0 : index) : i64
    %613 = llvm.mlir.constant(2 : index) : i64
    %614 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb24(%612 : i64)
  ^bb24(%615: i64):  // 2 preds: ^bb23, ^bb28
    %616 = llvm.icmp "slt" %615, %613 : i64
    llvm.cond_br %616, ^bb25, ^bb29
  ^bb25:  // pred: ^bb24
    %617 = llvm.mlir.constant(0 : index) : i64
    %618 = llvm.mlir.constant(2 : index) : i64
    %619 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb26(%617, %101 : i64, f64)
  ^bb26(%620: i64, %621: f64):  // 2 preds: ^bb25, ^bb27
    %622 = llvm.icmp "slt" %620, %618 : i64
    llvm.cond_br %622, ^bb27, ^bb28
  ^bb27:  // pred: ^bb26
    %623 = llvm.extractvalue %42[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %624 = llvm.mlir.constant(4 : index) : i64
    %625 = llvm.mul %620, %624 overflow<nsw, nuw> : i64
    %626 = llvm.mlir.constant(2 : index) : i64
    %627 = llvm.mul %610, %626 overflow<nsw, nuw> : i64
    %628 = llvm.add %625, %627 overflow<nsw, nuw> : i64
    %629 = llvm.add %628, %615 overflow<nsw, nuw> : i64
    %630 = llvm.getelementptr inbounds|nuw %623[%629] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %631 = llvm.load %630 : !llvm.ptr -> f64
    %632 = llvm.intr.minimum(%621, %631) : (f64, f64) -> f64
    %633 = llvm.add %620, %619 : i64
    llvm.br ^bb26(%633, %632 : i64, f64)
  ^bb28:  // pred: ^bb26
    %634 = llvm.extractvalue %24[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %635 = llvm.mlir.constant(2 : index) : i64
    %636 = llvm.mul %610, %635 overflow<nsw, nuw> : i64
    %637 = llvm.add %636, %615 overflow<nsw, nuw> : i64
    %638 = llvm.getelementptr inbounds|nuw %634[%637] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %621, %638 : f64, !llvm.ptr
    %639 = llvm.add %615, %614 : i64
    llvm.br ^bb24(%639 : i64)
  ^bb29:  // pred: ^bb24
    %640 = llvm.add %610, %609 : i64
    llvm.br ^bb22(%640 : i64)
  ^bb30:  // pred: ^bb22
    %641 = llvm.extractvalue %24[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    llvm.call @toy.print.2x2xf64(%641) : (!llvm.ptr) -> ()
    %642 = llvm.mlir.constant(0 : index) : i64
    %643 = llvm.mlir.constant(2 : index) : i64
    %644 = llvm.mlir.constant(1 : index) : i64
    %645 = llvm.mlir.constant(65536 : index) : i64
    %646 = llvm.mlir.constant(1 : index) : i64
    %647 = llvm.mlir.zero : !llvm.ptr
    %648 = llvm.getelementptr %647[%645] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %649 = llvm.ptrtoint %648 : !llvm.ptr to i64
    %650 = llvm.mlir.constant(64 : index) : i64
    %651 = llvm.add %649, %650 : i64
    %652 = llvm.call @_mlir_memref_to_llvm_alloc(%651) : (i64) -> !llvm.ptr
    %653 = llvm.ptrtoint %652 : !llvm.ptr to i64
    %654 = llvm.mlir.constant(1 : index) : i64
    %655 = llvm.sub %650, %654 : i64
    %656 = llvm.add %653, %655 : i64
    %657 = llvm.urem %656, %650 : i64
    %658 = llvm.sub %656, %657 : i64
    %659 = llvm.inttoptr %658 : i64 to !llvm.ptr
    %660 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %661 = llvm.insertvalue %652, %660[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %662 = llvm.insertvalue %659, %661[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %663 = llvm.mlir.constant(0 : index) : i64
    %664 = llvm.insertvalue %663, %662[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %665 = llvm.insertvalue %645, %664[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %666 = llvm.insertvalue %646, %665[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %667 = llvm.extractvalue %666[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.store %667, %1 : !llvm.ptr, !llvm.ptr
    %668 = llvm.mlir.addressof @toy.task.3 : !llvm.ptr
    %669 = llvm.mlir.constant(2 : i64) : i64
    llvm.call @toy_rt_parallel(%668, %1, %669) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %670 = llvm.extractvalue %666[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @toy.print.65536xf64(%670) : (!llvm.ptr) -> ()
    %671 = llvm.extractvalue %666[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%671) : (!llvm.ptr) -> ()
    %672 = llvm.mlir.addressof @stdout : !llvm.ptr
    %673 = llvm.load %672 : !llvm.ptr -> !llvm.ptr
    %674 = llvm.call @fflush(%673) : (!llvm.ptr) -> i32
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
  llvm.func internal @toy.task(%arg0: !llvm.ptr, %arg1: i64) attributes {sym_visibility = "private"} {
    %0 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(57600 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.insertvalue %1, %6[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.insertvalue %2, %7[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.insertvalue %3, %8[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.mlir.constant(0 : index) : i64
    %11 = llvm.mlir.constant(240 : index) : i64
    %12 = llvm.mlir.constant(0 : index) : i64
    %13 = llvm.mlir.constant(240 : index) : i64
    %14 = llvm.mlir.constant(8 : index) : i64
    %15 = llvm.urem %arg1, %14 : i64
    %16 = llvm.mlir.constant(30 : index) : i64
    %17 = llvm.mul %15, %16 : i64
    %18 = llvm.mlir.constant(30 : index) : i64
    %19 = llvm.add %17, %18 : i64
    %20 = llvm.intr.umin(%19, %11) : (i64, i64) -> i64
    %21 = llvm.udiv %arg1, %14 : i64
    %22 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb1(%17 : i64)
  ^bb1(%23: i64):  // 2 preds: ^bb0, ^bb5
    %24 = llvm.icmp "slt" %23, %20 : i64
    llvm.cond_br %24, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %25 = llvm.mlir.constant(240 : index) : i64
    %26 = llvm.mlir.constant(4 : index) : i64
    llvm.br ^bb3(%12 : i64)
  ^bb3(%27: i64):  // 2 preds: ^bb2, ^bb4
    %28 = llvm.icmp "slt" %27, %13 : i64
    llvm.cond_br %28, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %29 = llvm.sitofp %23 : i64 to f64
    %30 = llvm.mlir.poison : vector<4xf64>
    %31 = llvm.mlir.constant(0 : i32) : i32
    %32 = llvm.insertelement %29, %30[%31 : i32] : vector<4xf64>
    %33 = llvm.shufflevector %32, %30 [0, 0, 0, 0] : vector<4xf64> 
    %34 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %35 = llvm.fadd %33, %34 : vector<4xf64>
    %36 = llvm.sitofp %27 : i64 to f64
    %37 = llvm.mlir.poison : vector<4xf64>
    %38 = llvm.mlir.constant(0 : i32) : i32
    %39 = llvm.insertelement %36, %37[%38 : i32] : vector<4xf64>
    %40 = llvm.shufflevector %39, %37 [0, 0, 0, 0] : vector<4xf64> 
    %41 = llvm.mlir.constant(dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>) : vector<4xf64>
    %42 = llvm.fadd %40, %41 : vector<4xf64>
    %43 = llvm.fsub %35, %42 : vector<4xf64>
    %44 = llvm.mlir.constant(dense<6.400000e+01> : vector<4xf64>) : vector<4xf64>
    %45 = llvm.fdiv %43, %44 : vector<4xf64>
    %46 = llvm.mlir.constant(240 : index) : i64
    %47 = llvm.mul %23, %46 : i64
    %48 = llvm.add %47, %27 : i64
    %49 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %50 = llvm.getelementptr %49[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %45, %50 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %51 = llvm.add %27, %26 : i64
    llvm.br ^bb3(%51 : i64)
  ^bb5:  // pred: ^bb3
    %52 = llvm.add %23, %22 : i64
    llvm.br ^bb1(%52 : i64)
  ^bb6:  // pred: ^bb1
    llvm.return
  }
  llvm.func @toy_rt_parallel(!llvm.ptr, !llvm.ptr, i64) attributes {llvm.bareptr, sym_visibility = "private"}
  llvm.func internal @toy.task.1(%arg0: !llvm.ptr, %arg1: i64) attributes {sym_visibility = "private"} {
    %0 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(57600 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.insertvalue %1, %6[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.insertvalue %2, %7[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.insertvalue %3, %8[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %11 = llvm.load %10 : !llvm.ptr -> !llvm.ptr
    %12 = llvm.mlir.constant(0 : i64) : i64
    %13 = llvm.mlir.constant(57600 : i64) : i64
    %14 = llvm.mlir.constant(1 : i64) : i64
    %15 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %16 = llvm.insertvalue %11, %15[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %17 = llvm.insertvalue %11, %16[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %18 = llvm.insertvalue %12, %17[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %19 = llvm.insertvalue %13, %18[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %20 = llvm.insertvalue %14, %19[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %21 = llvm.mlir.constant(0 : index) : i64
    %22 = llvm.mlir.constant(240 : index) : i64
    %23 = llvm.mlir.constant(0 : index) : i64
    %24 = llvm.mlir.constant(240 : index) : i64
    %25 = llvm.mlir.constant(0 : index) : i64
    %26 = llvm.mlir.constant(240 : index) : i64
    %27 = llvm.mlir.constant(2 : index) : i64
    %28 = llvm.urem %arg1, %27 : i64
    %29 = llvm.mlir.constant(120 : index) : i64
    %30 = llvm.mul %28, %29 : i64
    %31 = llvm.mlir.constant(120 : index) : i64
    %32 = llvm.add %30, %31 : i64
    %33 = llvm.intr.umin(%32, %22) : (i64, i64) -> i64
    %34 = llvm.udiv %arg1, %27 : i64
    %35 = llvm.mlir.constant(2 : index) : i64
    %36 = llvm.urem %34, %35 : i64
    %37 = llvm.mlir.constant(120 : index) : i64
    %38 = llvm.mul %36, %37 : i64
    %39 = llvm.mlir.constant(120 : index) : i64
    %40 = llvm.add %38, %39 : i64
    %41 = llvm.intr.umin(%40, %24) : (i64, i64) -> i64
    %42 = llvm.udiv %34, %35 : i64
    %43 = llvm.mlir.constant(28800 : index) : i64
    %44 = llvm.mlir.constant(1 : index) : i64
    %45 = llvm.alloca %43 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %46 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %47 = llvm.insertvalue %45, %46[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %48 = llvm.insertvalue %45, %47[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %49 = llvm.mlir.constant(0 : index) : i64
    %50 = llvm.insertvalue %49, %48[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %51 = llvm.insertvalue %43, %50[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %52 = llvm.insertvalue %44, %51[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %53 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.inline_asm has_side_effects "", "r" %53 : (!llvm.ptr) -> ()
    %54 = llvm.mlir.constant(240 : index) : i64
    %55 = llvm.mlir.constant(4 : index) : i64
    llvm.br ^bb1(%38 : i64)
  ^bb1(%56: i64):  // 2 preds: ^bb0, ^bb5
    %57 = llvm.icmp "slt" %56, %41 : i64
    llvm.cond_br %57, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    %58 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb3(%25 : i64)
  ^bb3(%59: i64):  // 2 preds: ^bb2, ^bb4
    %60 = llvm.icmp "slt" %59, %26 : i64
    llvm.cond_br %60, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %61 = llvm.sub %56, %38 : i64
    %62 = llvm.mlir.constant(240 : index) : i64
    %63 = llvm.mul %61, %62 : i64
    %64 = llvm.mlir.constant(240 : index) : i64
    %65 = llvm.mul %56, %64 : i64
    %66 = llvm.add %65, %59 : i64
    %67 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %68 = llvm.getelementptr inbounds|nuw %67[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %69 = llvm.load %68 : !llvm.ptr -> f64
    %70 = llvm.mlir.constant(240 : index) : i64
    %71 = llvm.mul %56, %70 : i64
    %72 = llvm.add %71, %59 : i64
    %73 = llvm.mlir.constant(240 : index) : i64
    %74 = llvm.add %72, %73 : i64
    %75 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %76 = llvm.getelementptr inbounds|nuw %75[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %77 = llvm.load %76 : !llvm.ptr -> f64
    %78 = llvm.mlir.constant(240 : index) : i64
    %79 = llvm.mul %56, %78 : i64
    %80 = llvm.add %79, %59 : i64
    %81 = llvm.mlir.constant(480 : index) : i64
    %82 = llvm.add %80, %81 : i64
    %83 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %84 = llvm.getelementptr inbounds|nuw %83[%82] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %85 = llvm.load %84 : !llvm.ptr -> f64
    %86 = llvm.mlir.constant(240 : index) : i64
    %87 = llvm.mul %56, %86 : i64
    %88 = llvm.add %87, %59 : i64
    %89 = llvm.mlir.constant(720 : index) : i64
    %90 = llvm.add %88, %89 : i64
    %91 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %92 = llvm.getelementptr inbounds|nuw %91[%90] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %93 = llvm.load %92 : !llvm.ptr -> f64
    %94 = llvm.mlir.poison : vector<4xf64>
    %95 = llvm.mlir.constant(0 : i64) : i64
    %96 = llvm.insertelement %69, %94[%95 : i64] : vector<4xf64>
    %97 = llvm.mlir.constant(1 : i64) : i64
    %98 = llvm.insertelement %77, %96[%97 : i64] : vector<4xf64>
    %99 = llvm.mlir.constant(2 : i64) : i64
    %100 = llvm.insertelement %85, %98[%99 : i64] : vector<4xf64>
    %101 = llvm.mlir.constant(3 : i64) : i64
    %102 = llvm.insertelement %93, %100[%101 : i64] : vector<4xf64>
    %103 = llvm.mlir.constant(4 : index) : i64
    %104 = llvm.mul %59, %103 : i64
    %105 = llvm.add %63, %104 : i64
    %106 = llvm.mlir.constant(0 : index) : i64
    %107 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %108 = llvm.getelementptr %107[%105] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %102, %108 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %109 = llvm.add %59, %58 : i64
    llvm.br ^bb3(%109 : i64)
  ^bb5:  // pred: ^bb3
    %110 = llvm.add %56, %55 : i64
    llvm.br ^bb1(%110 : i64)
  ^bb6:  // pred: ^bb1
    %111 = llvm.mlir.constant(240 : index) : i64
    %112 = llvm.mlir.constant(6 : index) : i64
    llvm.br ^bb7(%30 : i64)
  ^bb7(%113: i64):  // 2 preds: ^bb6, ^bb14
    %114 = llvm.icmp "slt" %113, %33 : i64
    llvm.cond_br %114, ^bb8, ^bb15
  ^bb8:  // pred: ^bb7
    %115 = llvm.mlir.constant(240 : index) : i64
    %116 = llvm.mlir.constant(4 : index) : i64
    llvm.br ^bb9(%38 : i64)
  ^bb9(%117: i64):  // 2 preds: ^bb8, ^bb13
    %118 = llvm.icmp "slt" %117, %41 : i64
    llvm.cond_br %118, ^bb10, ^bb14
  ^bb10:  // pred: ^bb9
    %119 = llvm.sub %117, %38 : i64
    %120 = llvm.mlir.constant(240 : index) : i64
    %121 = llvm.mul %119, %120 : i64
    %122 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %123 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %124 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %125 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %126 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %127 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %128 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %129 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %130 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %131 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %132 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %133 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %134 = llvm.mlir.constant(1 : index) : i64
    llvm.br ^bb11(%25, %122, %123, %124, %125, %126, %127, %128, %129, %130, %131, %132, %133 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb11(%135: i64, %136: vector<2xf64>, %137: vector<2xf64>, %138: vector<2xf64>, %139: vector<2xf64>, %140: vector<2xf64>, %141: vector<2xf64>, %142: vector<2xf64>, %143: vector<2xf64>, %144: vector<2xf64>, %145: vector<2xf64>, %146: vector<2xf64>, %147: vector<2xf64>):  // 2 preds: ^bb10, ^bb12
    %148 = llvm.icmp "slt" %135, %26 : i64
    llvm.cond_br %148, ^bb12, ^bb13
  ^bb12:  // pred: ^bb11
    %149 = llvm.mlir.constant(4 : index) : i64
    %150 = llvm.mul %135, %149 : i64
    %151 = llvm.add %121, %150 : i64
    %152 = llvm.mlir.constant(0 : index) : i64
    %153 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %154 = llvm.getelementptr %153[%151] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %155 = llvm.load %154 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %156 = llvm.mlir.constant(4 : index) : i64
    %157 = llvm.mul %135, %156 : i64
    %158 = llvm.add %121, %157 : i64
    %159 = llvm.mlir.constant(2 : index) : i64
    %160 = llvm.add %158, %159 : i64
    %161 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %162 = llvm.getelementptr %161[%160] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %163 = llvm.load %162 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %164 = llvm.mlir.constant(240 : index) : i64
    %165 = llvm.mul %113, %164 : i64
    %166 = llvm.add %165, %135 : i64
    %167 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %168 = llvm.getelementptr inbounds|nuw %167[%166] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %169 = llvm.load %168 : !llvm.ptr -> f64
    %170 = llvm.mlir.poison : vector<2xf64>
    %171 = llvm.mlir.constant(0 : i32) : i32
    %172 = llvm.insertelement %169, %170[%171 : i32] : vector<2xf64>
    %173 = llvm.shufflevector %172, %170 [0, 0] : vector<2xf64> 
    %174 = llvm.intr.fmuladd(%173, %155, %136) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %175 = llvm.mlir.poison : vector<2xf64>
    %176 = llvm.mlir.constant(0 : i32) : i32
    %177 = llvm.insertelement %169, %175[%176 : i32] : vector<2xf64>
    %178 = llvm.shufflevector %177, %175 [0, 0] : vector<2xf64> 
    %179 = llvm.intr.fmuladd(%178, %163, %137) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %180 = llvm.mlir.constant(240 : index) : i64
    %181 = llvm.mul %113, %180 : i64
    %182 = llvm.add %181, %135 : i64
    %183 = llvm.mlir.constant(240 : index) : i64
    %184 = llvm.add %182, %183 : i64
    %185 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %186 = llvm.getelementptr inbounds|nuw %185[%184] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %187 = llvm.load %186 : !llvm.ptr -> f64
    %188 = llvm.mlir.poison : vector<2xf64>
    %189 = llvm.mlir.constant(0 : i32) : i32
    %190 = llvm.insertelement %187, %188[%189 : i32] : vector<2xf64>
    %191 = llvm.shufflevector %190, %188 [0, 0] : vector<2xf64> 
    %192 = llvm.intr.fmuladd(%191, %155, %138) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %193 = llvm.mlir.poison : vector<2xf64>
    %194 = llvm.mlir.constant(0 : i32) : i32
    %195 = llvm.insertelement %187, %193[%194 : i32] : vector<2xf64>
    %196 = llvm.shufflevector %195, %193 [0, 0] : vector<2xf64> 
    %197 = llvm.intr.fmuladd(%196, %163, %139) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %198 = llvm.mlir.constant(240 : index) : i64
    %199 = llvm.mul %113, %198 : i64
    %200 = llvm.add %199, %135 : i64
    %201 = llvm.mlir.constant(480 : index) : i64
    %202 = llvm.add %200, %201 : i64
    %203 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %204 = llvm.getelementptr inbounds|nuw %203[%202] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %205 = llvm.load %204 : !llvm.ptr -> f64
    %206 = llvm.mlir.poison : vector<2xf64>
    %207 = llvm.mlir.constant(0 : i32) : i32
    %208 = llvm.insertelement %205, %206[%207 : i32] : vector<2xf64>
    %209 = llvm.shufflevector %208, %206 [0, 0] : vector<2xf64> 
    %210 = llvm.intr.fmuladd(%209, %155, %140) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %211 = llvm.mlir.poison : vector<2xf64>
    %212 = llvm.mlir.constant(0 : i32) : i32
    %213 = llvm.insertelement %205, %211[%212 : i32] : vector<2xf64>
    %214 = llvm.shufflevector %213, %211 [0, 0] : vector<2xf64> 
    %215 = llvm.intr.fmuladd(%214, %163, %141) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %216 = llvm.mlir.constant(240 : index) : i64
    %217 = llvm.mul %113, %216 : i64
    %218 = llvm.add %217, %135 : i64
    %219 = llvm.mlir.constant(720 : index) : i64
    %220 = llvm.add %218, %219 : i64
    %221 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %222 = llvm.getelementptr inbounds|nuw %221[%220] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %223 = llvm.load %222 : !llvm.ptr -> f64
    %224 = llvm.mlir.poison : vector<2xf64>
    %225 = llvm.mlir.constant(0 : i32) : i32
    %226 = llvm.insertelement %223, %224[%225 : i32] : vector<2xf64>
    %227 = llvm.shufflevector %226, %224 [0, 0] : vector<2xf64> 
    %228 = llvm.intr.fmuladd(%227, %155, %142) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %229 = llvm.mlir.poison : vector<2xf64>
    %230 = llvm.mlir.constant(0 : i32) : i32
    %231 = llvm.insertelement %223, %229[%230 : i32] : vector<2xf64>
    %232 = llvm.shufflevector %231, %229 [0, 0] : vector<2xf64> 
    %233 = llvm.intr.fmuladd(%232, %163, %143) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %234 = llvm.mlir.constant(240 : index) : i64
    %235 = llvm.mul %113, %234 : i64
    %236 = llvm.add %235, %135 : i64
    %237 = llvm.mlir.constant(960 : index) : i64
    %238 = llvm.add %236, %237 : i64
    %239 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %240 = llvm.getelementptr inbounds|nuw %239[%238] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %241 = llvm.load %240 : !llvm.ptr -> f64
    %242 = llvm.mlir.poison : vector<2xf64>
    %243 = llvm.mlir.constant(0 : i32) : i32
    %244 = llvm.insertelement %241, %242[%243 : i32] : vector<2xf64>
    %245 = llvm.shufflevector %244, %242 [0, 0] : vector<2xf64> 
    %246 = llvm.intr.fmuladd(%245, %155, %144) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %247 = llvm.mlir.poison : vector<2xf64>
    %248 = llvm.mlir.constant(0 : i32) : i32
    %249 = llvm.insertelement %241, %247[%248 : i32] : vector<2xf64>
    %250 = llvm.shufflevector %249, %247 [0, 0] : vector<2xf64> 
    %251 = llvm.intr.fmuladd(%250, %163, %145) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %252 = llvm.mlir.constant(240 : index) : i64
    %253 = llvm.mul %113, %252 : i64
    %254 = llvm.add %253, %135 : i64
    %255 = llvm.mlir.constant(1200 : index) : i64
    %256 = llvm.add %254, %255 : i64
    %257 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %258 = llvm.getelementptr inbounds|nuw %257[%256] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %259 = llvm.load %258 : !llvm.ptr -> f64
    %260 = llvm.mlir.poison : vector<2xf64>
    %261 = llvm.mlir.constant(0 : i32) : i32
    %262 = llvm.insertelement %259, %260[%261 : i32] : vector<2xf64>
    %263 = llvm.shufflevector %262, %260 [0, 0] : vector<2xf64> 
    %264 = llvm.intr.fmuladd(%263, %155, %146) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %265 = llvm.mlir.poison : vector<2xf64>
    %266 = llvm.mlir.constant(0 : i32) : i32
    %267 = llvm.insertelement %259, %265[%266 : i32] : vector<2xf64>
    %268 = llvm.shufflevector %267, %265 [0, 0] : vector<2xf64> 
    %269 = llvm.intr.fmuladd(%268, %163, %147) : (vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %270 = llvm.add %135, %134 : i64
    llvm.br ^bb11(%270, %174, %179, %192, %197, %210, %215, %228, %233, %246, %251, %264, %269 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb13:  // pred: ^bb11
    %271 = llvm.mlir.constant(240 : index) : i64
    %272 = llvm.mul %113, %271 : i64
    %273 = llvm.add %272, %117 : i64
    %274 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %275 = llvm.getelementptr %274[%273] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %136, %275 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %276 = llvm.mlir.constant(240 : index) : i64
    %277 = llvm.mul %113, %276 : i64
    %278 = llvm.add %277, %117 : i64
    %279 = llvm.mlir.constant(2 : index) : i64
    %280 = llvm.add %278, %279 : i64
    %281 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %282 = llvm.getelementptr %281[%280] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %137, %282 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %283 = llvm.mlir.constant(240 : index) : i64
    %284 = llvm.mul %113, %283 : i64
    %285 = llvm.add %284, %117 : i64
    %286 = llvm.mlir.constant(240 : index) : i64
    %287 = llvm.add %285, %286 : i64
    %288 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %289 = llvm.getelementptr %288[%287] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %138, %289 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %290 = llvm.mlir.constant(240 : index) : i64
    %291 = llvm.mul %113, %290 : i64
    %292 = llvm.add %291, %117 : i64
    %293 = llvm.mlir.constant(242 : index) : i64
    %294 = llvm.add %292, %293 : i64
    %295 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %296 = llvm.getelementptr %295[%294] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %139, %296 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %297 = llvm.mlir.constant(240 : index) : i64
    %298 = llvm.mul %113, %297 : i64
    %299 = llvm.add %298, %117 : i64
    %300 = llvm.mlir.constant(480 : index) : i64
    %301 = llvm.add %299, %300 : i64
    %302 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %303 = llvm.getelementptr %302[%301] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %140, %303 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %304 = llvm.mlir.constant(240 : index) : i64
    %305 = llvm.mul %113, %304 : i64
    %306 = llvm.add %305, %117 : i64
    %307 = llvm.mlir.constant(482 : index) : i64
    %308 = llvm.add %306, %307 : i64
    %309 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %310 = llvm.getelementptr %309[%308] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %141, %310 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %311 = llvm.mlir.constant(240 : index) : i64
    %312 = llvm.mul %113, %311 : i64
    %313 = llvm.add %312, %117 : i64
    %314 = llvm.mlir.constant(720 : index) : i64
    %315 = llvm.add %313, %314 : i64
    %316 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %317 = llvm.getelementptr %316[%315] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %142, %317 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %318 = llvm.mlir.constant(240 : index) : i64
    %319 = llvm.mul %113, %318 : i64
    %320 = llvm.add %319, %117 : i64
    %321 = llvm.mlir.constant(722 : index) : i64
    %322 = llvm.add %320, %321 : i64
    %323 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %324 = llvm.getelementptr %323[%322] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %143, %324 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %325 = llvm.mlir.constant(240 : index) : i64
    %326 = llvm.mul %113, %325 : i64
    %327 = llvm.add %326, %117 : i64
    %328 = llvm.mlir.constant(960 : index) : i64
    %329 = llvm.add %327, %328 : i64
    %330 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %331 = llvm.getelementptr %330[%329] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %144, %331 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %332 = llvm.mlir.constant(240 : index) : i64
    %333 = llvm.mul %113, %332 : i64
    %334 = llvm.add %333, %117 : i64
    %335 = llvm.mlir.constant(962 : index) : i64
    %336 = llvm.add %334, %335 : i64
    %337 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %338 = llvm.getelementptr %337[%336] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %145, %338 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %339 = llvm.mlir.constant(240 : index) : i64
    %340 = llvm.mul %113, %339 : i64
    %341 = llvm.add %340, %117 : i64
    %342 = llvm.mlir.constant(1200 : index) : i64
    %343 = llvm.add %341, %342 : i64
    %344 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %345 = llvm.getelementptr %344[%343] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %146, %345 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %346 = llvm.mlir.constant(240 : index) : i64
    %347 = llvm.mul %113, %346 : i64
    %348 = llvm.add %347, %117 : i64
    %349 = llvm.mlir.constant(1202 : index) : i64
    %350 = llvm.add %348, %349 : i64
    %351 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %352 = llvm.getelementptr %351[%350] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %147, %352 {alignment = 8 : i64} : vector<2xf64>, !llvm.ptr
    %353 = llvm.add %117, %116 : i64
    llvm.br ^bb9(%353 : i64)
  ^bb14:  // pred: ^bb9
    %354 = llvm.add %113, %112 : i64
    llvm.br ^bb7(%354 : i64)
  ^bb15:  // pred: ^bb7
    llvm.return
  }
  llvm.func internal @toy.task.2(%arg0: !llvm.ptr, %arg1: i64) attributes {sym_visibility = "private"} {
    %0 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(57600 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.insertvalue %1, %6[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.insertvalue %2, %7[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.insertvalue %3, %8[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %11 = llvm.load %10 : !llvm.ptr -> !llvm.ptr
    %12 = llvm.mlir.constant(0 : i64) : i64
    %13 = llvm.mlir.constant(16 : i64) : i64
    %14 = llvm.mlir.constant(1 : i64) : i64
    %15 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %16 = llvm.insertvalue %11, %15[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %17 = llvm.insertvalue %11, %16[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %18 = llvm.insertvalue %12, %17[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %19 = llvm.insertvalue %13, %18[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %20 = llvm.insertvalue %14, %19[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %21 = llvm.mlir.constant(0 : index) : i64
    %22 = llvm.mlir.constant(57600 : index) : i64
    %23 = llvm.mlir.constant(2 : index) : i64
    %24 = llvm.urem %arg1, %23 : i64
    %25 = llvm.mlir.constant(28800 : index) : i64
    %26 = llvm.mul %24, %25 : i64
    %27 = llvm.mlir.constant(28800 : index) : i64
    %28 = llvm.add %26, %27 : i64
    %29 = llvm.intr.umin(%28, %22) : (i64, i64) -> i64
    %30 = llvm.udiv %arg1, %23 : i64
    %31 = llvm.mlir.constant(dense<0.000000e+00> : vector<2xf64>) : vector<2xf64>
    %32 = llvm.mlir.constant(57600 : index) : i64
    %33 = llvm.mlir.constant(8 : index) : i64
    llvm.br ^bb1(%26, %31, %31, %31, %31 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb1(%34: i64, %35: vector<2xf64>, %36: vector<2xf64>, %37: vector<2xf64>, %38: vector<2xf64>):  // 2 preds: ^bb0, ^bb2
    %39 = llvm.icmp "slt" %34, %29 : i64
    llvm.cond_br %39, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %40 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %41 = llvm.getelementptr %40[%34] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %43 = llvm.fmul %42, %42 : vector<2xf64>
    %44 = llvm.fadd %35, %43 : vector<2xf64>
    %45 = llvm.mlir.constant(2 : index) : i64
    %46 = llvm.add %34, %45 : i64
    %47 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %48 = llvm.getelementptr %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %50 = llvm.fmul %49, %49 : vector<2xf64>
    %51 = llvm.fadd %36, %50 : vector<2xf64>
    %52 = llvm.mlir.constant(4 : index) : i64
    %53 = llvm.add %34, %52 : i64
    %54 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %55 = llvm.getelementptr %54[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %57 = llvm.fmul %56, %56 : vector<2xf64>
    %58 = llvm.fadd %37, %57 : vector<2xf64>
    %59 = llvm.mlir.constant(6 : index) : i64
    %60 = llvm.add %34, %59 : i64
    %61 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %62 = llvm.getelementptr %61[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> vector<2xf64>
    %64 = llvm.fmul %63, %63 : vector<2xf64>
    %65 = llvm.fadd %38, %64 : vector<2xf64>
    %66 = llvm.add %34, %33 : i64
    llvm.br ^bb1(%66, %44, %51, %58, %65 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb3:  // pred: ^bb1
    %67 = llvm.fadd %35, %36 : vector<2xf64>
    %68 = llvm.fadd %37, %38 : vector<2xf64>
    %69 = llvm.fadd %67, %68 : vector<2xf64>
    %70 = llvm.shufflevector %69, %69 [0] : vector<2xf64> 
    %71 = llvm.shufflevector %69, %69 [1] : vector<2xf64> 
    %72 = llvm.fadd %70, %71 : vector<1xf64>
    %73 = llvm.mlir.constant(0 : i64) : i64
    %74 = llvm.extractelement %72[%73 : i64] : vector<1xf64>
    %75 = llvm.mlir.constant(8 : index) : i64
    %76 = llvm.mul %arg1, %75 : i64
    %77 = llvm.extractvalue %20[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %78 = llvm.getelementptr inbounds|nuw %77[%76] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %74, %78 : f64, !llvm.ptr
    llvm.return
  }
  llvm.func internal @toy.task.3(%arg0: !llvm.ptr, %arg1: i64) attributes {sym_visibility = "private"} {
    %0 = llvm.load %arg0 : !llvm.ptr -> !llvm.ptr
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(65536 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %5 = llvm.insertvalue %0, %4[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.insertvalue %1, %6[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.insertvalue %2, %7[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.insertvalue %3, %8[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.mlir.constant(0 : index) : i64
    %11 = llvm.mlir.constant(65536 : index) : i64
    %12 = llvm.mlir.constant(2 : index) : i64
    %13 = llvm.urem %arg1, %12 : i64
    %14 = llvm.mlir.constant(32768 : index) : i64
    %15 = llvm.mul %13, %14 : i64
    %16 = llvm.mlir.constant(32768 : index) : i64
    %17 = llvm.add %15, %16 : i64
    %18 = llvm.intr.umin(%17, %11) : (i64, i64) -> i64
    %19 = llvm.udiv %arg1, %12 : i64
    %20 = llvm.mlir.constant(65536 : index) : i64
    %21 = llvm.mlir.constant(4 : index) : i64
    llvm.br ^bb1(%15 : i64)
  ^bb1(%22: i64):  // 2 preds: ^bb0, ^bb2
    %23 = llvm.icmp "slt" %22, %18 : i64
    llvm.cond_br %23, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %24 = llvm.sitofp %22 : i64 to f64
    %25 = llvm.mlir.poison : vector<4xf64>
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.insertelement %24, %25[%26 : i32] : vector<4xf64>
    %28 = llvm.shufflevector %27, %25 [0, 0, 0, 0] : vector<4xf64> 
    %29 = llvm.mlir.constant(dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>) : vector<4xf64>
    %30 = llvm.fadd %28, %29 : vector<4xf64>
    %31 = llvm.extractvalue %9[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %32 = llvm.getelementptr %31[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %30, %32 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %33 = llvm.add %22, %21 : i64
    llvm.br ^bb1(%33 : i64)
  ^bb3:  // pred: ^bb1
    llvm.return
  }
}
