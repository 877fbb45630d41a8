#include "plain.h"
#include <stdio.h>

int main(void) {
  const float a[6] = {1, 2, 3, 4, 5, 6};
  float c[4];
  int32_t values[4] = {1, 2, 3, 4};
  int64_t quotient, remainder;
  product(a, a, c);
  add_to(values, -10);
  divide(47, 5, &quotient, &remainder);
  printf("%g %g, %d %d, ", c[0], c[3], values[0], values[3]);
  printf("%d %d, %d %d\n", (int)quotient, (int)remainder, is_large(1), is_large(4));
}
