// Loads a Toy library while running, calls it, and unloads it.
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: plugin LIBRARY\n");
    return 2;
  }
  void *library = dlopen(argv[1], RTLD_NOW);
  double (*mean)(const double *) = library ? dlsym(library, "mean") : NULL;
  if (!mean) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  const double samples[6] = {2, 4, 6, 8, 10, 12};
  printf("mean %.3f, through dlopen\n", mean(samples));
  return dlclose(library);
}
