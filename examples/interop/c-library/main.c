// Calls Toy functions that were linked in, from an object or from a static library.
#include <stdio.h>

#include "stats.h"

int main(void) {
  const double samples[6] = {1, 2, 3, 4, 5, 10};
  double scaled[6];
  rescale(samples, 100, scaled);
  printf("mean %.3f, scaled from %g to %g\n", mean(samples), scaled[0], scaled[5]);
  return 0;
}
