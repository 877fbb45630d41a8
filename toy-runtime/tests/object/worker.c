// Checks that a worker behaves as the caller's thread would, in the way that the argument names.
#define _GNU_SOURCE
#include <assert.h>
#include <fenv.h>
#include <float.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void toy_rt_parallel(void (*task)(void *, int64_t), void *context, int64_t count);

static pthread_t caller;
static atomic_int arrived;

// Two of these can only finish on two threads.
static void meet(void *action, int64_t index) {
  arrived++;
  while (arrived < 2)
    sched_yield();
  if (!pthread_equal(pthread_self(), caller))
    ((void (*)(void))action)();
}

static void on_a_worker(void (*action)(void)) {
  caller = pthread_self();
  arrived = 0;
  toy_rt_parallel(meet, action, 2);
}

static volatile double one = 1, zero = 0, least_normal = DBL_MIN, third, subnormal, infinity;

static void compute(void) {
  third = one / 3;
  subnormal = least_normal / 4;
}

static void divide_by_zero(void) { infinity = one / zero; }

static void flush_to_zero(bool on) {
#ifdef __x86_64__
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() & ~0x8000 | on << 15);
#else
  __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)on << 24));
#endif
}

static void check_floats(void) {
  // The workers start in an unusual mode, and must not stay in it.
  for (int round = 0; round < 4; round++) {
    bool is_unusual = round % 2 == 0;
    flush_to_zero(is_unusual);
    fesetround(is_unusual ? FE_UPWARD : FE_TONEAREST);
    on_a_worker(compute);
    assert(third == (is_unusual ? 0x1.5555555555556p-2 : 0x1.5555555555555p-2));
    assert(subnormal == (is_unusual ? 0 : 0x1p-1024));
  }
  on_a_worker(divide_by_zero);
  assert(fetestexcept(FE_DIVBYZERO));
  feclearexcept(FE_ALL_EXCEPT);
  on_a_worker(compute);
  assert(fetestexcept(FE_DIVBYZERO | FE_INEXACT) == FE_INEXACT);
}

static const int faults[] = {SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV, SIGSYS};
static volatile char *page;
static volatile int handled;

static void handle(int fault) {
  handled++;
  mprotect((void *)page, 1, PROT_READ | PROT_WRITE);
}

static void cause_faults(void) {
  *page = 7;
  for (int i = 0; i < 6; i++)
    raise(faults[i]);
}

static void check_faults(void) {
  page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (int i = 0; i < 6; i++)
    signal(faults[i], handle);
  on_a_worker(cause_faults);
  assert(*page == 7 && handled == 7);
}

static cpu_set_t of_process, of_worker;

static void note_processors(void) { sched_getaffinity(0, sizeof of_worker, &of_worker); }

static void *call_while_pinned(void *unused) {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  assert(sched_setaffinity(0, sizeof one, &one) == 0);
  on_a_worker(note_processors);
  return unused;
}

static void check_pinned(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, call_while_pinned, NULL);
  pthread_join(thread, NULL);
  sched_getaffinity(0, sizeof of_process, &of_process);
  assert(CPU_EQUAL(&of_worker, &of_process));
}

int main(int argc, char **argv) {
  alarm(120); // Turns a deadlock into a failure.
  if (strcmp(argv[1], "floats") == 0)
    check_floats();
  else if (strcmp(argv[1], "faults") == 0)
    check_faults();
  else
    check_pinned();
}
