#include <stdint.h>
#include <stdio.h>

int32_t greatest_common_divisor(int32_t a, int32_t b) {
  printf("C was called with %d and %d\n", a, b);
  while (b != 0) {
    int32_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}
