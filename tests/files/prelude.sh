# shellcheck shell=bash
# Functions for RUN lines.

# ends_with STATUS COMMAND...: the command must exit with this status.
ends_with() {
  local status=0
  "${@:2}" || status=$?
  [[ $status == "$1" ]] || { echo "status $status, not $1: ${*:2}" >&2 && return 1; }
}

# refused ARGUMENT...: toyc must exit with 1 and print nothing. Prints its errors.
refused() {
  { ends_with 1 toyc "$@" >refused.out; } 2>&1
  diff /dev/null refused.out >&2
}

# runs FILE: prints the program's output, which must be the same in every way of running it.
runs() {
  toyc "$@" >plain.out
  toyc "$@" -opt --verify-each | diff plain.out - >&2
  if [[ $1 == *.toy ]]; then toyc "$@" -emit=interp | diff plain.out - >&2; fi
  cat plain.out
}

# runs_after PASSES FILE: the output is that of `runs` if these passes come just after toy-to-affine.
runs_after() {
  local opt pipeline
  for opt in false true; do
    pipeline=$(toyc "$2" -opt=$opt --print-pipeline | sed -E "s/toy-to-affine[^,]*/&,$1/")
    toyc "$2" --pass-pipeline="$pipeline" | diff plain.out - >&2
  done
}

# reads_back FILE [FLAG...]: the toy dialect, in its own syntax or the generic one, parses to itself.
reads_back() {
  toyc "$@" -emit=mlir -o own.mlir
  toyc "$@" -emit=mlir -mlir-print-op-generic -mlir-print-debuginfo -o generic.mlir
  toyc own.mlir -emit=mlir | diff own.mlir - >&2
  toyc generic.mlir -emit=mlir | diff own.mlir - >&2
}

# resumes FILE [STATUS]: each printed stage, fed back in, runs as the program does.
resumes() {
  local stage before after
  ends_with "${2:-0}" toyc "$1" >whole.out
  for stage in mlir mlir-linalg mlir-affine mlir-vector mlir-llvm; do
    for before in false true; do
      toyc "$1" -emit=$stage -opt=$before -o $stage-$before.mlir
      for after in false true; do
        ends_with "${2:-0}" toyc $stage-$before.mlir -opt=$after | diff whole.out - >&2
      done
    done
  done
}

# returns STATUS FILE: main returns this, by JIT, from every stage, and as an executable.
returns() {
  resumes "$2" "$1"
  toyc "$2" -opt -emit=exe -o program
  ends_with "$1" ./program
}

# leak_free FILE [FLAG...]: valgrind finds no fault in the executable. Prints its output.
leak_free() {
  toyc "$@" -emit=exe -o program
  TOY_KEEP_MEMORY=0 valgrind -q --error-exitcode=99 --leak-check=full ./program
}

# unpack FILE: writes each `--- NAME` part of the file to NAME.
unpack() {
  split-file "$1" parts
  mv parts/* .
}

# mlir_libraries: prints the paths of MLIR's own runner libraries, as a list for -shared-libs.
mlir_libraries() {
  local paths=("$(llvm-config --libdir)"/libmlir_{c_runner_utils,runner_utils,float16_utils,async_runtime}.so)
  (IFS=, && echo "${paths[*]}")
}

# needs_no_libraries FILE [FLAG...]: prints the program's output and errors, with its addresses hidden. They
# must be the same with MLIR's libraries and without, by JIT and as an executable, with -opt and without.
needs_no_libraries() {
  local opt hide='s/0x[0-9a-f]{6,}/ADDRESS/g'
  { toyc "$@" -shared-libs="$(mlir_libraries)" 2>errors.out && cat errors.out; } | sed -E "$hide" >real.out
  for opt in false true; do
    { toyc "$@" -opt=$opt 2>errors.out && cat errors.out; } | sed -E "$hide" | diff real.out - >&2
    toyc "$@" -opt=$opt -emit=exe -o program
    { ./program 2>errors.out && cat errors.out; } | sed -E "$hide" | diff real.out - >&2
  done
  cat real.out
}

# on_gpu FILE [FLAG...]: prints the program's output on a GPU, which must be that of the interpreter or of the CPU, by JIT
# and as an executable. It must launch a kernel, and its SPIR-V and PTX must be accepted. Leaves its counts in `counts`.
on_gpu() {
  if [[ $1 == *.toy ]]; then toyc "$@" -emit=interp; else toyc "$@"; fi >cpu.out
  TOY_GPU_STATS=1 toyc "$@" -opt --device=gpu --verify-each 2>counts | diff cpu.out - >&2
  if ! grep -q '^gpu:0 launches=[1-9]' counts || [[ $(wc -l <counts) != 1 ]]; then cat counts >&2 && return 1; fi
  toyc "$@" -opt --device=gpu -emit=exe -o program
  ./program | diff cpu.out - >&2
  toyc "$@" -opt -emit=spirv -o kernels.spv
  spirv-val --target-env vulkan1.2 kernels.spv >&2
  toyc "$@" -opt -emit=ptx -o kernels.ptx
  "$PTXAS" -arch sm_80 kernels.ptx -o kernels.cubin >&2
  cat cpu.out
}

# counted NAME: prints one of those counts.
counted() {
  sed -E "s/.* $1=([0-9]+).*/\1/" counts
}
