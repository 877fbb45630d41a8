; RUN: ends_with 7 toyc %s | FileCheck %s
; RUN: ends_with 7 toyc -x llvm -opt - < %s | FileCheck %s
; RUN: llvm-as %s -o p.bc && ends_with 7 toyc p.bc | FileCheck %s
; RUN: toyc p.bc -emit=exe && ends_with 7 ./p | FileCheck %s
; RUN: head -c 100 p.bc > cut.bc && refused cut.bc | grep E0052
; RUN: sed s/@puts/@shout/ %s > s.ll && refused s.ll | grep 'E0056.*shout'
; RUN: echo 'int puts(const char *); int shout(const char *s) { return puts(s); }' | cc -xc -shared -fPIC - -o s.so
; RUN: ends_with 7 toyc s.ll -load=./s.so | FileCheck %s
; CHECK: hello
@text = private constant [6 x i8] c"hello\00"
declare i32 @puts(ptr)
define i32 @main() {
  call i32 @puts(ptr @text)
  ret i32 7
}
