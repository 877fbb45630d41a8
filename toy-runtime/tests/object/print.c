// `toy` and `printf` print the same awkward numbers, each in its own way.
// `shape D...` prints 0, 1, 2... in that shape, between brackets that C prints.
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void toy_rt_print(const double *data, const int64_t *shape, int64_t rank);

static double values[1 << 21];
static int64_t count;

static uint64_t random_bits(void) {
  static uint64_t state = 88172645463325252;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

static void add_with_neighbours(double value) {
  values[count++] = value;
  values[count++] = -value;
  values[count++] = nextafter(value, 0);
  values[count++] = nextafter(value, INFINITY);
}

static void add_awkward_numbers(void) {
  double special[] = {0, NAN, INFINITY, DBL_MAX, 5e-7, 0.9999995, 9.9999995};
  for (size_t i = 0; i < sizeof special / sizeof *special; i++)
    add_with_neighbours(special[i]);
  for (int exponent = -1074; exponent < 1024; exponent++)
    add_with_neighbours(ldexp(1, exponent));
  for (int exponent = -10; exponent < 30; exponent++)
    add_with_neighbours(pow(10, exponent));
  for (int i = 0; i < 100000; i++) {
    // An exact tie, a near tie, and any size around the range of 64-bit integers.
    add_with_neighbours(i / 128.0);
    add_with_neighbours((random_bits() % 100000000 + 0.5) / 1e6);
    add_with_neighbours(ldexp(random_bits(), (int)(random_bits() % 110) - 100));
    uint64_t bits = random_bits();
    memcpy(&values[count++], &bits, sizeof bits);
  }
}

int main(int argc, char **argv) {
  if (strcmp(argv[1], "shape") == 0) {
    int64_t shape[32];
    for (int i = 2; i < argc; i++)
      shape[i - 2] = atoi(argv[i]);
    for (int i = 0; i < 10000; i++)
      values[i] = i;
    printf("[");
    toy_rt_print(values, argc > 2 ? shape : NULL, argc - 2);
    printf("]");
  } else if (strcmp(argv[1], "toy") == 0) {
    add_awkward_numbers();
    toy_rt_print(values, &count, 1);
  } else {
    add_awkward_numbers();
    for (int64_t i = 0; i < count; i++)
      printf("%f ", isnan(values[i]) ? NAN : values[i]);
    printf("\n");
  }
  return ferror(stdout) != 0;
}
