#include <stdio.h>

#include "calculator.h"

int main(void) {
  printf("%d %d %d %d\n", plus(17, 5), minus(17, 5), product(17, 5), quotient(17, 5));
  return 0;
}
