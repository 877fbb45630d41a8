#include "library.h"
#include <stdio.h>

void reversed(const double *values, double *result) {
  for (int i = 0; i < 3; i++) result[i] = values[2 - i];
}

void note(double value) { printf("note %g\n", value); }

int main(void) {
  const double table[6] = {1, 2, 3, 5, 8, 13};
  double result[6];
  scaled(table, 2, result);
  printf("%g %g %g\n", total(table), result[0], result[5]);
  announce(table + 3);
}
