// `FROM TO D...` loads a tensor of that shape, prints it, and saves it.
#include <stdint.h>
#include <stdlib.h>

void toy_rt_print(const double *data, const int64_t *shape, int64_t rank);
void toy_rt_load(const char *path, double *data, const int64_t *shape, int64_t rank);
void toy_rt_save(const char *path, const double *data, const int64_t *shape, int64_t rank);

int main(int argc, char **argv) {
  static double data[100000];
  int64_t shape[32], rank = argc - 3;
  for (int i = 0; i < rank; i++)
    shape[i] = atoi(argv[i + 3]);
  toy_rt_load(argv[1], data, shape, rank);
  toy_rt_print(data, shape, rank);
  toy_rt_save(argv[2], data, shape, rank);
}
