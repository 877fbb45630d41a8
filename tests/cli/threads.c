/* Calls libp.so's kernel from several threads, after a fork, and after loading it again.
   Every call must give the same bits, which are printed. */
#include <assert.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static double input[700 * 700], expected;
static double (*kernel)(const double *);

static void *load(void) {
  void *library = dlopen("./libp.so", RTLD_NOW);
  assert(library);
  kernel = (double (*)(const double *))dlsym(library, "kernel");
  return library;
}

static void *check(void *unused) {
  assert(kernel(input) == expected);
  return unused;
}

int main(void) {
  for (int i = 0; i < 700 * 700; i++) input[i] = (i % 1009) / 997.0;
  void *library = load();
  expected = kernel(input);

  pthread_t callers[3];
  for (int i = 0; i < 3; i++) pthread_create(&callers[i], NULL, check, NULL);
  if (fork() == 0) {
    check(NULL);
    dlclose(library);
    _exit(0);
  }
  int status;
  wait(&status);
  assert(status == 0);
  for (int i = 0; i < 3; i++) pthread_join(callers[i], NULL);

  for (int i = 0; i < 2; i++) {
    dlclose(library);
    library = load();
    check(NULL);
  }
  dlclose(library);
  printf("%a\n", expected);
}
