// The one function of glibc 2.36 that LLVM and the C++ library call. With this in its place, toyc runs on 2.34.

#include <cstdint>
#include <cstdlib>
#include <unistd.h>

extern "C" uint32_t arc4random() noexcept {
  uint32_t number;
  if (getentropy(&number, sizeof number) != 0)
    abort();
  return number;
}
