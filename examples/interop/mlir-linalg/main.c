#include <stdio.h>

#include "matmul.h"

int main(void) {
  const float a[2 * 3] = {1, 2, 3, 4, 5, 6};
  const float b[3 * 2] = {7, 8, 9, 10, 11, 12};
  float result[2 * 2];
  matmul(a, b, result);
  printf("%g %g\n%g %g\n", result[0], result[1], result[2], result[3]);
  return 0;
}
