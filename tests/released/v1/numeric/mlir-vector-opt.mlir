module {
  func.func private @hypot(f64, f64) -> f64
  func.func @main() {
    %alloca = memref.alloca() : memref<2x2xf64>
    %alloca_0 = memref.alloca() : memref<2x2x2xf64>
    %alloca_1 = memref.alloca() : memref<3xf64>
    %alloca_2 = memref.alloca() : memref<3xf64>
    %alloca_3 = memref.alloca() : memref<16xf64>
    %alloca_4 = memref.alloca() : memref<f64>
    %alloca_5 = memref.alloca() : memref<f64>
    %alloca_6 = memref.alloca() {alignment = 64 : i64} : memref<240xf64>
    %cst = arith.constant 6.400000e+01 : f64
    %cst_7 = arith.constant 0.000000e+00 : f64
    %cst_8 = arith.constant 0xFFF0000000000000 : f64
    %cst_9 = arith.constant 0x7FF0000000000000 : f64
    %cst_10 = arith.constant 5.000000e-01 : f64
    %cst_11 = arith.constant -1.000000e+00 : f64
    %cst_12 = arith.constant 2.000000e+00 : f64
    %cst_13 = arith.constant 1.000000e+00 : f64
    %cst_14 = arith.constant 3.000000e+00 : f64
    %cst_15 = arith.constant 4.000000e+00 : f64
    %cst_16 = arith.constant -2.000000e+00 : f64
    %cst_17 = arith.constant 2.500000e-01 : f64
    %cst_18 = arith.constant 5.000000e+00 : f64
    %cst_19 = arith.constant 6.000000e+00 : f64
    %cst_20 = arith.constant 7.000000e+00 : f64
    %cst_21 = arith.constant 1.000000e+300 : f64
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<240x240xf64>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [57600], strides: [1] : memref<240x240xf64> to memref<57600xf64>
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg0) = (%c0) to (%c8) step (%c1) {
      %c0_57 = arith.constant 0 : index
      %c240_58 = arith.constant 240 : index
      %c0_59 = arith.constant 0 : index
      %c240_60 = arith.constant 240 : index
      %c8_61 = arith.constant 8 : index
      %25 = arith.remui %arg0, %c8_61 : index
      %c30 = arith.constant 30 : index
      %26 = arith.muli %25, %c30 : index
      %c30_62 = arith.constant 30 : index
      %27 = arith.addi %26, %c30_62 : index
      %28 = arith.minui %27, %c240_58 : index
      %29 = arith.divui %arg0, %c8_61 : index
      %c1_63 = arith.constant 1 : index
      scf.for %arg1 = %26 to %28 step %c1_63 {
        %c240_64 = arith.constant 240 : index
        %c4_65 = arith.constant 4 : index
        scf.for %arg2 = %c0_59 to %c240_60 step %c4_65 {
          %30 = arith.index_cast %arg1 : index to i64
          %31 = arith.sitofp %30 : i64 to f64
          %32 = vector.broadcast %31 : f64 to vector<4xf64>
          %cst_66 = arith.constant dense<0.000000e+00> : vector<4xf64>
          %33 = arith.addf %32, %cst_66 : vector<4xf64>
          %34 = arith.index_cast %arg2 : index to i64
          %35 = arith.sitofp %34 : i64 to f64
          %36 = vector.broadcast %35 : f64 to vector<4xf64>
          %cst_67 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>
          %37 = arith.addf %36, %cst_67 : vector<4xf64>
          %38 = arith.subf %33, %37 : vector<4xf64>
          %cst_68 = arith.constant dense<6.400000e+01> : vector<4xf64>
          %39 = arith.divf %38, %cst_68 : vector<4xf64>
          %c240_69 = arith.constant 240 : index
          %40 = arith.muli %arg1, %c240_69 : index
          %41 = arith.addi %40, %arg2 : index
          vector.store %39, %reinterpret_cast[%41] : memref<57600xf64>, vector<4xf64>
        }
      }
      scf.reduce 
    } {toy.threads}
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<240x240xf64>
    %reinterpret_cast_23 = memref.reinterpret_cast %alloc_22 to offset: [0], sizes: [57600], strides: [1] : memref<240x240xf64> to memref<57600xf64>
    %reinterpret_cast_24 = memref.reinterpret_cast %alloc to offset: [0], sizes: [57600], strides: [1] : memref<240x240xf64> to memref<57600xf64>
    %c0_25 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_26 = arith.constant 1 : index
    scf.parallel (%arg0) = (%c0_25) to (%c4) step (%c1_26) {
      %c0_57 = arith.constant 0 : index
      %c240_58 = arith.constant 240 : index
      %c0_59 = arith.constant 0 : index
      %c240_60 = arith.constant 240 : index
      %c0_61 = arith.constant 0 : index
      %c240_62 = arith.constant 240 : index
      %c2_63 = arith.constant 2 : index
      %25 = arith.remui %arg0, %c2_63 : index
      %c120 = arith.constant 120 : index
      %26 = arith.muli %25, %c120 : index
      %c120_64 = arith.constant 120 : index
      %27 = arith.addi %26, %c120_64 : index
      %28 = arith.minui %27, %c240_58 : index
      %29 = arith.divui %arg0, %c2_63 : index
      %c2_65 = arith.constant 2 : index
      %30 = arith.remui %29, %c2_65 : index
      %c120_66 = arith.constant 120 : index
      %31 = arith.muli %30, %c120_66 : index
      %c120_67 = arith.constant 120 : index
      %32 = arith.addi %31, %c120_67 : index
      %33 = arith.minui %32, %c240_60 : index
      %34 = arith.divui %29, %c2_65 : index
      %alloca_68 = memref.alloca() {alignment = 64 : i64} : memref<28800xf64>
      %c240_69 = arith.constant 240 : index
      %c4_70 = arith.constant 4 : index
      scf.for %arg1 = %31 to %33 step %c4_70 {
        %c1_72 = arith.constant 1 : index
        scf.for %arg2 = %c0_61 to %c240_62 step %c1_72 {
          %35 = arith.subi %arg1, %31 : index
          %c240_73 = arith.constant 240 : index
          %36 = arith.muli %35, %c240_73 : index
          %c240_74 = arith.constant 240 : index
          %37 = arith.muli %arg1, %c240_74 : index
          %38 = arith.addi %37, %arg2 : index
          %39 = memref.load %reinterpret_cast_24[%38] : memref<57600xf64>
          %c240_75 = arith.constant 240 : index
          %40 = arith.muli %arg1, %c240_75 : index
          %41 = arith.addi %40, %arg2 : index
          %c240_76 = arith.constant 240 : index
          %42 = arith.addi %41, %c240_76 : index
          %43 = memref.load %reinterpret_cast_24[%42] : memref<57600xf64>
          %c240_77 = arith.constant 240 : index
          %44 = arith.muli %arg1, %c240_77 : index
          %45 = arith.addi %44, %arg2 : index
          %c480 = arith.constant 480 : index
          %46 = arith.addi %45, %c480 : index
          %47 = memref.load %reinterpret_cast_24[%46] : memref<57600xf64>
          %c240_78 = arith.constant 240 : index
          %48 = arith.muli %arg1, %c240_78 : index
          %49 = arith.addi %48, %arg2 : index
          %c720 = arith.constant 720 : index
          %50 = arith.addi %49, %c720 : index
          %51 = memref.load %reinterpret_cast_24[%50] : memref<57600xf64>
          %52 = vector.from_elements %39, %43, %47, %51 : vector<4xf64>
          %53 = arith.subi %arg2, %c0_61 : index
          %c4_79 = arith.constant 4 : index
          %54 = arith.muli %53, %c4_79 : index
          %55 = arith.addi %36, %54 : index
          %c0_80 = arith.constant 0 : index
          %56 = arith.addi %55, %c0_80 : index
          vector.store %52, %alloca_68[%56] : memref<28800xf64>, vector<4xf64>
        }
      }
      %c240_71 = arith.constant 240 : index
      %c6 = arith.constant 6 : index
      scf.for %arg1 = %26 to %28 step %c6 {
        %c240_72 = arith.constant 240 : index
        %c4_73 = arith.constant 4 : index
        scf.for %arg2 = %31 to %33 step %c4_73 {
          %35 = arith.subi %arg2, %31 : index
          %c240_74 = arith.constant 240 : index
          %36 = arith.muli %35, %c240_74 : index
          %cst_75 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_76 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_77 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_78 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_79 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_80 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_81 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_82 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_83 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_84 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_85 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %cst_86 = arith.constant dense<0.000000e+00> : vector<2xf64>
          %c1_87 = arith.constant 1 : index
          %37:12 = scf.for %arg3 = %c0_61 to %c240_62 step %c1_87 iter_args(%arg4 = %cst_75, %arg5 = %cst_76, %arg6 = %cst_77, %arg7 = %cst_78, %arg8 = %cst_79, %arg9 = %cst_80, %arg10 = %cst_81, %arg11 = %cst_82, %arg12 = %cst_83, %arg13 = %cst_84, %arg14 = %cst_85, %arg15 = %cst_86) -> (vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>) {
            %73 = arith.subi %arg3, %c0_61 : index
            %c4_102 = arith.constant 4 : index
            %74 = arith.muli %73, %c4_102 : index
            %75 = arith.addi %36, %74 : index
            %c0_103 = arith.constant 0 : index
            %76 = arith.addi %75, %c0_103 : index
            %77 = vector.load %alloca_68[%76] : memref<28800xf64>, vector<2xf64>
            %78 = arith.subi %arg3, %c0_61 : index
            %c4_104 = arith.constant 4 : index
            %79 = arith.muli %78, %c4_104 : index
            %80 = arith.addi %36, %79 : index
            %c2_105 = arith.constant 2 : index
            %81 = arith.addi %80, %c2_105 : index
            %82 = vector.load %alloca_68[%81] : memref<28800xf64>, vector<2xf64>
            %c240_106 = arith.constant 240 : index
            %83 = arith.muli %arg1, %c240_106 : index
            %84 = arith.addi %83, %arg3 : index
            %85 = memref.load %reinterpret_cast_24[%84] : memref<57600xf64>
            %86 = vector.broadcast %85 : f64 to vector<2xf64>
            %87 = vector.fma %86, %77, %arg4 : vector<2xf64>
            %88 = vector.broadcast %85 : f64 to vector<2xf64>
            %89 = vector.fma %88, %82, %arg5 : vector<2xf64>
            %c240_107 = arith.constant 240 : index
            %90 = arith.muli %arg1, %c240_107 : index
            %91 = arith.addi %90, %arg3 : index
            %c240_108 = arith.constant 240 : index
            %92 = arith.addi %91, %c240_108 : index
            %93 = memref.load %reinterpret_cast_24[%92] : memref<57600xf64>
            %94 = vector.broadcast %93 : f64 to vector<2xf64>
            %95 = vector.fma %94, %77, %arg6 : vector<2xf64>
            %96 = vector.broadcast %93 : f64 to vector<2xf64>
            %97 = vector.fma %96, %82, %arg7 : vector<2xf64>
            %c240_109 = arith.constant 240 : index
            %98 = arith.muli %arg1, %c240_109 : index
            %99 = arith.addi %98, %arg3 : index
            %c480_110 = arith.constant 480 : index
            %100 = arith.addi %99, %c480_110 : index
            %101 = memref.load %reinterpret_cast_24[%100] : memref<57600xf64>
            %102 = vector.broadcast %101 : f64 to vector<2xf64>
            %103 = vector.fma %102, %77, %arg8 : vector<2xf64>
            %104 = vector.broadcast %101 : f64 to vector<2xf64>
            %105 = vector.fma %104, %82, %arg9 : vector<2xf64>
            %c240_111 = arith.constant 240 : index
            %106 = arith.muli %arg1, %c240_111 : index
            %107 = arith.addi %106, %arg3 : index
            %c720_112 = arith.constant 720 : index
            %108 = arith.addi %107, %c720_112 : index
            %109 = memref.load %reinterpret_cast_24[%108] : memref<57600xf64>
            %110 = vector.broadcast %109 : f64 to vector<2xf64>
            %111 = vector.fma %110, %77, %arg10 : vector<2xf64>
            %112 = vector.broadcast %109 : f64 to vector<2xf64>
            %113 = vector.fma %112, %82, %arg11 : vector<2xf64>
            %c240_113 = arith.constant 240 : index
            %114 = arith.muli %arg1, %c240_113 : index
            %115 = arith.addi %114, %arg3 : index
            %c960_114 = arith.constant 960 : index
            %116 = arith.addi %115, %c960_114 : index
            %117 = memref.load %reinterpret_cast_24[%116] : memref<57600xf64>
            %118 = vector.broadcast %117 : f64 to vector<2xf64>
            %119 = vector.fma %118, %77, %arg12 : vector<2xf64>
            %120 = vector.broadcast %117 : f64 to vector<2xf64>
            %121 = vector.fma %120, %82, %arg13 : vector<2xf64>
            %c240_115 = arith.constant 240 : index
            %122 = arith.muli %arg1, %c240_115 : index
            %123 = arith.addi %122, %arg3 : index
            %c1200_116 = arith.constant 1200 : index
            %124 = arith.addi %123, %c1200_116 : index
            %125 = memref.load %reinterpret_cast_24[%124] : memref<57600xf64>
            %126 = vector.broadcast %125 : f64 to vector<2xf64>
            %127 = vector.fma %126, %77, %arg14 : vector<2xf64>
            %128 = vector.broadcast %125 : f64 to vector<2xf64>
            %129 = vector.fma %128, %82, %arg15 : vector<2xf64>
            scf.yield %87, %89, %95, %97, %103, %105, %111, %113, %119, %121, %127, %129 : vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>
          }
          %c240_88 = arith.constant 240 : index
          %38 = arith.muli %arg1, %c240_88 : index
          %39 = arith.addi %38, %arg2 : index
          vector.store %37#0, %reinterpret_cast_23[%39] : memref<57600xf64>, vector<2xf64>
          %c240_89 = arith.constant 240 : index
          %40 = arith.muli %arg1, %c240_89 : index
          %41 = arith.addi %40, %arg2 : index
          %c2_90 = arith.constant 2 : index
          %42 = arith.addi %41, %c2_90 : index
          vector.store %37#1, %reinterpret_cast_23[%42] : memref<57600xf64>, vector<2xf64>
          %c240_91 = arith.constant 240 : index
          %43 = arith.muli %arg1, %c240_91 : index
          %44 = arith.addi %43, %arg2 : index
          %c240_92 = arith.constant 240 : index
          %45 = arith.addi %44, %c240_92 : index
          vector.store %37#2, %reinterpret_cast_23[%45] : memref<57600xf64>, vector<2xf64>
          %c240_93 = arith.constant 240 : index
          %46 = arith.muli %arg1, %c240_93 : index
          %47 = arith.addi %46, %arg2 : index
          %c242 = arith.constant 242 : index
          %48 = arith.addi %47, %c242 : index
          vector.store %37#3, %reinterpret_cast_23[%48] : memref<57600xf64>, vector<2xf64>
          %c240_94 = arith.constant 240 : index
          %49 = arith.muli %arg1, %c240_94 : index
          %50 = arith.addi %49, %arg2 : index
          %c480 = arith.constant 480 : index
          %51 = arith.addi %50, %c480 : index
          vector.store %37#4, %reinterpret_cast_23[%51] : memref<57600xf64>, vector<2xf64>
          %c240_95 = arith.constant 240 : index
          %52 = arith.muli %arg1, %c240_95 : index
          %53 = arith.addi %52, %arg2 : index
          %c482 = arith.constant 482 : index
          %54 = arith.addi %53, %c482 : index
          vector.store %37#5, %reinterpret_cast_23[%54] : memref<57600xf64>, vector<2xf64>
          %c240_96 = arith.constant 240 : index
          %55 = arith.muli %arg1, %c240_96 : index
          %56 = arith.addi %55, %arg2 : index
          %c720 = arith.constant 720 : index
          %57 = arith.addi %56, %c720 : index
          vector.store %37#6, %reinterpret_cast_23[%57] : memref<57600xf64>, vector<2xf64>
          %c240_97 = arith.constant 240 : index
          %58 = arith.muli %arg1, %c240_97 : index
          %59 = arith.addi %58, %arg2 : index
          %c722 = arith.constant 722 : index
          %60 = arith.addi %59, %c722 : index
          vector.store %37#7, %reinterpret_cast_23[%60] : memref<57600xf64>, vector<2xf64>
          %c240_98 = arith.constant 240 : index
          %61 = arith.muli %arg1, %c240_98 : index
          %62 = arith.addi %61, %arg2 : index
          %c960 = arith.constant 960 : index
          %63 = arith.addi %62, %c960 : index
          vector.store %37#8, %reinterpret_cast_23[%63] : memref<57600xf64>, vector<2xf64>
          %c240_99 = arith.constant 240 : index
          %64 = arith.muli %arg1, %c240_99 : index
          %65 = arith.addi %64, %arg2 : index
          %c962 = arith.constant 962 : index
          %66 = arith.addi %65, %c962 : index
          vector.store %37#9, %reinterpret_cast_23[%66] : memref<57600xf64>, vector<2xf64>
          %c240_100 = arith.constant 240 : index
          %67 = arith.muli %arg1, %c240_100 : index
          %68 = arith.addi %67, %arg2 : index
          %c1200 = arith.constant 1200 : index
          %69 = arith.addi %68, %c1200 : index
          vector.store %37#10, %reinterpret_cast_23[%69] : memref<57600xf64>, vector<2xf64>
          %c240_101 = arith.constant 240 : index
          %70 = arith.muli %arg1, %c240_101 : index
          %71 = arith.addi %70, %arg2 : index
          %c1202 = arith.constant 1202 : index
          %72 = arith.addi %71, %c1202 : index
          vector.store %37#11, %reinterpret_cast_23[%72] : memref<57600xf64>, vector<2xf64>
        }
      }
      scf.reduce 
    } {toy.threads}
    %reinterpret_cast_27 = memref.reinterpret_cast %alloc_22 to offset: [0], sizes: [57600], strides: [1] : memref<240x240xf64> to memref<57600xf64>
    %c0_28 = arith.constant 0 : index
    %c240 = arith.constant 240 : index
    %c0_29 = arith.constant 0 : index
    %c240_30 = arith.constant 240 : index
    %c1_31 = arith.constant 1 : index
    scf.for %arg0 = %c0_28 to %c240 step %c1_31 {
      %cst_57 = arith.constant dense<0xFFF0000000000000> : vector<2xf64>
      %c240_58 = arith.constant 240 : index
      %c8_59 = arith.constant 8 : index
      %25:4 = scf.for %arg1 = %c0_29 to %c240_30 step %c8_59 iter_args(%arg2 = %cst_57, %arg3 = %cst_57, %arg4 = %cst_57, %arg5 = %cst_57) -> (vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>) {
        %c240_60 = arith.constant 240 : index
        %33 = arith.muli %arg0, %c240_60 : index
        %34 = arith.addi %33, %arg1 : index
        %35 = vector.load %reinterpret_cast_27[%34] : memref<57600xf64>, vector<2xf64>
        %36 = arith.maximumf %arg2, %35 : vector<2xf64>
        %c240_61 = arith.constant 240 : index
        %37 = arith.muli %arg0, %c240_61 : index
        %38 = arith.addi %37, %arg1 : index
        %c2_62 = arith.constant 2 : index
        %39 = arith.addi %38, %c2_62 : index
        %40 = vector.load %reinterpret_cast_27[%39] : memref<57600xf64>, vector<2xf64>
        %41 = arith.maximumf %arg3, %40 : vector<2xf64>
        %c240_63 = arith.constant 240 : index
        %42 = arith.muli %arg0, %c240_63 : index
        %43 = arith.addi %42, %arg1 : index
        %c4_64 = arith.constant 4 : index
        %44 = arith.addi %43, %c4_64 : index
        %45 = vector.load %reinterpret_cast_27[%44] : memref<57600xf64>, vector<2xf64>
        %46 = arith.maximumf %arg4, %45 : vector<2xf64>
        %c240_65 = arith.constant 240 : index
        %47 = arith.muli %arg0, %c240_65 : index
        %48 = arith.addi %47, %arg1 : index
        %c6 = arith.constant 6 : index
        %49 = arith.addi %48, %c6 : index
        %50 = vector.load %reinterpret_cast_27[%49] : memref<57600xf64>, vector<2xf64>
        %51 = arith.maximumf %arg5, %50 : vector<2xf64>
        scf.yield %36, %41, %46, %51 : vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>
      }
      %26 = arith.maximumf %25#0, %25#1 : vector<2xf64>
      %27 = arith.maximumf %25#2, %25#3 : vector<2xf64>
      %28 = arith.maximumf %26, %27 : vector<2xf64>
      %29 = vector.shuffle %28, %28 [0] : vector<2xf64>, vector<2xf64>
      %30 = vector.shuffle %28, %28 [1] : vector<2xf64>, vector<2xf64>
      %31 = arith.maximumf %29, %30 : vector<1xf64>
      %32 = vector.extract %31[0] : f64 from vector<1xf64>
      memref.store %32, %alloca_6[%arg0] : memref<240xf64>
    }
    memref.dealloc %alloc_22 : memref<240x240xf64>
    toy.save "peaks.npy", %alloca_6 : memref<240xf64>
    %reinterpret_cast_32 = memref.reinterpret_cast %alloca_5 to offset: [0], sizes: [1], strides: [1] : memref<f64> to memref<1xf64>
    %c0_33 = arith.constant 0 : index
    %c240_34 = arith.constant 240 : index
    %cst_35 = arith.constant dense<0x7FF0000000000000> : vector<2xf64>
    %c240_36 = arith.constant 240 : index
    %c8_37 = arith.constant 8 : index
    %0:4 = scf.for %arg0 = %c0_33 to %c240_34 step %c8_37 iter_args(%arg1 = %cst_35, %arg2 = %cst_35, %arg3 = %cst_35, %arg4 = %cst_35) -> (vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>) {
      %25 = vector.load %alloca_6[%arg0] : memref<240xf64>, vector<2xf64>
      %26 = arith.minimumf %arg1, %25 : vector<2xf64>
      %c2_57 = arith.constant 2 : index
      %27 = arith.addi %arg0, %c2_57 : index
      %28 = vector.load %alloca_6[%27] : memref<240xf64>, vector<2xf64>
      %29 = arith.minimumf %arg2, %28 : vector<2xf64>
      %c4_58 = arith.constant 4 : index
      %30 = arith.addi %arg0, %c4_58 : index
      %31 = vector.load %alloca_6[%30] : memref<240xf64>, vector<2xf64>
      %32 = arith.minimumf %arg3, %31 : vector<2xf64>
      %c6 = arith.constant 6 : index
      %33 = arith.addi %arg0, %c6 : index
      %34 = vector.load %alloca_6[%33] : memref<240xf64>, vector<2xf64>
      %35 = arith.minimumf %arg4, %34 : vector<2xf64>
      scf.yield %26, %29, %32, %35 : vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>
    }
    %1 = arith.minimumf %0#0, %0#1 : vector<2xf64>
    %2 = arith.minimumf %0#2, %0#3 : vector<2xf64>
    %3 = arith.minimumf %1, %2 : vector<2xf64>
    %4 = vector.shuffle %3, %3 [0] : vector<2xf64>, vector<2xf64>
    %5 = vector.shuffle %3, %3 [1] : vector<2xf64>, vector<2xf64>
    %6 = arith.minimumf %4, %5 : vector<1xf64>
    %7 = vector.extract %6[0] : f64 from vector<1xf64>
    %c0_38 = arith.constant 0 : index
    memref.store %7, %reinterpret_cast_32[%c0_38] : memref<1xf64>
    %reinterpret_cast_39 = memref.reinterpret_cast %alloca_4 to offset: [0], sizes: [1], strides: [1] : memref<f64> to memref<1xf64>
    %reinterpret_cast_40 = memref.reinterpret_cast %alloc to offset: [0], sizes: [57600], strides: [1] : memref<240x240xf64> to memref<57600xf64>
    %reinterpret_cast_41 = memref.reinterpret_cast %alloca_5 to offset: [0], sizes: [1], strides: [1] : memref<f64> to memref<1xf64>
    %c0_42 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_43 = arith.constant 1 : index
    scf.parallel (%arg0) = (%c0_42) to (%c2) step (%c1_43) {
      %c0_57 = arith.constant 0 : index
      %c57600 = arith.constant 57600 : index
      %c2_58 = arith.constant 2 : index
      %25 = arith.remui %arg0, %c2_58 : index
      %c28800 = arith.constant 28800 : index
      %26 = arith.muli %25, %c28800 : index
      %c28800_59 = arith.constant 28800 : index
      %27 = arith.addi %26, %c28800_59 : index
      %28 = arith.minui %27, %c57600 : index
      %29 = arith.divui %arg0, %c2_58 : index
      %cst_60 = arith.constant dense<0.000000e+00> : vector<2xf64>
      %c57600_61 = arith.constant 57600 : index
      %c8_62 = arith.constant 8 : index
      %30:4 = scf.for %arg1 = %26 to %28 step %c8_62 iter_args(%arg2 = %cst_60, %arg3 = %cst_60, %arg4 = %cst_60, %arg5 = %cst_60) -> (vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>) {
        %39 = vector.load %reinterpret_cast_40[%arg1] : memref<57600xf64>, vector<2xf64>
        %40 = arith.mulf %39, %39 : vector<2xf64>
        %41 = arith.addf %arg2, %40 : vector<2xf64>
        %c2_64 = arith.constant 2 : index
        %42 = arith.addi %arg1, %c2_64 : index
        %43 = vector.load %reinterpret_cast_40[%42] : memref<57600xf64>, vector<2xf64>
        %44 = arith.mulf %43, %43 : vector<2xf64>
        %45 = arith.addf %arg3, %44 : vector<2xf64>
        %c4_65 = arith.constant 4 : index
        %46 = arith.addi %arg1, %c4_65 : index
        %47 = vector.load %reinterpret_cast_40[%46] : memref<57600xf64>, vector<2xf64>
        %48 = arith.mulf %47, %47 : vector<2xf64>
        %49 = arith.addf %arg4, %48 : vector<2xf64>
        %c6 = arith.constant 6 : index
        %50 = arith.addi %arg1, %c6 : index
        %51 = vector.load %reinterpret_cast_40[%50] : memref<57600xf64>, vector<2xf64>
        %52 = arith.mulf %51, %51 : vector<2xf64>
        %53 = arith.addf %arg5, %52 : vector<2xf64>
        scf.yield %41, %45, %49, %53 : vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>
      }
      %31 = arith.addf %30#0, %30#1 : vector<2xf64>
      %32 = arith.addf %30#2, %30#3 : vector<2xf64>
      %33 = arith.addf %31, %32 : vector<2xf64>
      %34 = vector.shuffle %33, %33 [0] : vector<2xf64>, vector<2xf64>
      %35 = vector.shuffle %33, %33 [1] : vector<2xf64>, vector<2xf64>
      %36 = arith.addf %34, %35 : vector<1xf64>
      %37 = vector.extract %36[0] : f64 from vector<1xf64>
      %c8_63 = arith.constant 8 : index
      %38 = arith.muli %arg0, %c8_63 : index
      memref.store %37, %alloca_3[%38] : memref<16xf64>
      scf.reduce 
    } {toy.threads}
    memref.dealloc %alloc : memref<240x240xf64>
    %c0_44 = arith.constant 0 : index
    %c2_45 = arith.constant 2 : index
    %cst_46 = arith.constant dense<0.000000e+00> : vector<2xf64>
    %c2_47 = arith.constant 2 : index
    %c8_48 = arith.constant 8 : index
    %8 = arith.muli %c0_44, %c8_48 : index
    %9 = memref.load %alloca_3[%8] : memref<16xf64>
    %c8_49 = arith.constant 8 : index
    %10 = arith.muli %c0_44, %c8_49 : index
    %c8_50 = arith.constant 8 : index
    %11 = arith.addi %10, %c8_50 : index
    %12 = memref.load %alloca_3[%11] : memref<16xf64>
    %13 = vector.from_elements %9, %12 : vector<2xf64>
    %14 = arith.addf %cst_46, %13 : vector<2xf64>
    %15 = vector.shuffle %14, %14 [0] : vector<2xf64>, vector<2xf64>
    %16 = vector.shuffle %14, %14 [1] : vector<2xf64>, vector<2xf64>
    %17 = arith.addf %15, %16 : vector<1xf64>
    %c0_51 = arith.constant 0 : index
    %18 = memref.load %reinterpret_cast_41[%c0_51] : memref<1xf64>
    %19 = vector.broadcast %18 : f64 to vector<1xf64>
    %20 = arith.addf %19, %17 : vector<1xf64>
    %21 = vector.extract %20[0] : f64 from vector<1xf64>
    %c0_52 = arith.constant 0 : index
    memref.store %21, %reinterpret_cast_39[%c0_52] : memref<1xf64>
    toy.print %alloca_4 : memref<f64>
    affine.store %cst_10, %alloca_2[0] : memref<3xf64>
    affine.store %cst_11, %alloca_2[1] : memref<3xf64>
    affine.store %cst_12, %alloca_2[2] : memref<3xf64>
    affine.for %arg0 = 0 to 3 {
      %25 = affine.load %alloca_2[%arg0] : memref<3xf64>
      affine.store %25, %alloca_1[%arg0] : memref<3xf64>
    } {toy.nest}
    affine.for %arg0 = 0 to 3 {
      %25 = arith.index_cast %arg0 : index to i64
      %26 = arith.sitofp %25 : i64 to f64
      affine.store %26, %alloca_4[] : memref<f64>
      %27 = arith.negf %cst_10 : f64
      affine.store %27, %alloca_5[] : memref<f64>
      %28 = affine.load %alloca_4[] : memref<f64>
      %29 = arith.addf %28, %cst_12 : f64
      %30 = math.sqrt %29 : f64
      affine.store %30, %alloca_4[] : memref<f64>
      affine.for %arg1 = 0 to 3 {
        %31 = affine.load %alloca_1[%arg1] : memref<3xf64>
        %32 = math.tanh %31 : f64
        %33 = affine.load %alloca_5[] : memref<f64>
        %34 = arith.maximumf %32, %33 : f64
        %35 = math.absf %31 : f64
        %36 = arith.negf %35 : f64
        %37 = math.exp %36 : f64
        %38 = arith.addf %34, %37 : f64
        %39 = affine.load %alloca_4[] : memref<f64>
        %40 = arith.minimumf %38, %39 : f64
        affine.store %40, %alloca_1[%arg1] : memref<3xf64>
      } {toy.nest}
    }
    affine.for %arg0 = 0 to 3 {
      %25 = affine.load %alloca_1[%arg0] : memref<3xf64>
      %26 = arith.addf %25, %cst_13 : f64
      %27 = math.log %26 : f64
      affine.store %27, %alloca_2[%arg0] : memref<3xf64>
    } {toy.nest}
    toy.print %alloca_2 : memref<3xf64>
    affine.store %cst_14, %alloca_4[] : memref<f64>
    affine.store %cst_15, %alloca_5[] : memref<f64>
    %22 = affine.load %alloca_4[] : memref<f64>
    %23 = affine.load %alloca_5[] : memref<f64>
    %24 = call @hypot(%22, %23) {toy.borrows} : (f64, f64) -> f64
    affine.store %24, %alloca_5[] : memref<f64>
    toy.save "scalar.npy", %alloca_5 : memref<f64>
    affine.store %cst_13, %alloca_0[0, 0, 0] : memref<2x2x2xf64>
    affine.store %cst_16, %alloca_0[0, 0, 1] : memref<2x2x2xf64>
    affine.store %cst_14, %alloca_0[0, 1, 0] : memref<2x2x2xf64>
    affine.store %cst_17, %alloca_0[0, 1, 1] : memref<2x2x2xf64>
    affine.store %cst_18, %alloca_0[1, 0, 0] : memref<2x2x2xf64>
    affine.store %cst_19, %alloca_0[1, 0, 1] : memref<2x2x2xf64>
    affine.store %cst_20, %alloca_0[1, 1, 0] : memref<2x2x2xf64>
    affine.store %cst_21, %alloca_0[1, 1, 1] : memref<2x2x2xf64>
    toy.save "cube.npy", %alloca_0 : memref<2x2x2xf64>
    toy.load_into "cube.npy", %alloca_0 : memref<2x2x2xf64>
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 2 {
        %25 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %cst_9) -> (f64) {
          %26 = affine.load %alloca_0[%arg2, %arg0, %arg1] : memref<2x2x2xf64>
          %27 = arith.minimumf %arg3, %26 : f64
          affine.yield %27 : f64
        }
        affine.store %25, %alloca[%arg0, %arg1] : memref<2x2xf64>
      }
    } {toy.nest}
    toy.print %alloca : memref<2x2xf64>
    %c0_53 = arith.constant 0 : index
    %c2_54 = arith.constant 2 : index
    %c1_55 = arith.constant 1 : index
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<65536xf64>
    scf.parallel (%arg0) = (%c0_53) to (%c2_54) step (%c1_55) {
      %c0_57 = arith.constant 0 : index
      %c65536 = arith.constant 65536 : index
      %c2_58 = arith.constant 2 : index
      %25 = arith.remui %arg0, %c2_58 : index
      %c32768 = arith.constant 32768 : index
      %26 = arith.muli %25, %c32768 : index
      %c32768_59 = arith.constant 32768 : index
      %27 = arith.addi %26, %c32768_59 : index
      %28 = arith.minui %27, %c65536 : index
      %29 = arith.divui %arg0, %c2_58 : index
      %c65536_60 = arith.constant 65536 : index
      %c4_61 = arith.constant 4 : index
      scf.for %arg1 = %26 to %28 step %c4_61 {
        %30 = arith.index_cast %arg1 : index to i64
        %31 = arith.sitofp %30 : i64 to f64
        %32 = vector.broadcast %31 : f64 to vector<4xf64>
        %cst_62 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>
        %33 = arith.addf %32, %cst_62 : vector<4xf64>
        vector.store %33, %alloc_56[%arg1] : memref<65536xf64>, vector<4xf64>
      }
      scf.reduce 
    } {toy.threads}
    toy.print %alloc_56 : memref<65536xf64>
    memref.dealloc %alloc_56 : memref<65536xf64>
    return
  }
}
