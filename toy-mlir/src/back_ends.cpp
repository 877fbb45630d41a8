// A few of MLIR's passes register every back end that LLVM was built with. Each would then be linked,
// and would set up its options at every start. With these empty functions at hand, the linker has no
// reason to take them. `build.rs` lists the back ends that stay.

#define EMPTY(function) extern "C" __attribute__((weak)) void function() {}
#define LEAVE_OUT(name)                                                                                 \
  EMPTY(LLVMInitialize##name##TargetInfo)                                                               \
  EMPTY(LLVMInitialize##name##Target)                                                                   \
  EMPTY(LLVMInitialize##name##TargetMC)                                                                 \
  EMPTY(LLVMInitialize##name##AsmPrinter)                                                               \
  EMPTY(LLVMInitialize##name##AsmParser)

#include "unused_back_ends.inc"
