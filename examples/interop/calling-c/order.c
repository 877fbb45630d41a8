// Two things that Toy cannot do by itself: sort, and print words.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *left, const void *right) {
  double a = *(const double *)left, b = *(const double *)right;
  return (a > b) - (a < b);
}

void sorted(const double *values, double *result) {
  memcpy(result, values, 5 * sizeof *values);
  qsort(result, 5, sizeof *result, compare);
}

void report(double median) { printf("the median is %g\n", median); }
