// Exercises toy_rt_parallel in the way that the argument names.
#define _GNU_SOURCE
#include <assert.h>
#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef void Parallel(void (*task)(void *, int64_t), void *context, int64_t count);
Parallel toy_rt_parallel;
static Parallel *parallel = toy_rt_parallel;

static void mark(void *marks, int64_t index) { ((int *)marks)[index]++; }

// Each task must run exactly once, and be over when the call returns.
static void check(int count) {
  int marks[100] = {0};
  parallel(mark, marks, count);
  for (int i = 0; i < 100; i++)
    assert(marks[i] == (i < count));
}

static void *check_often(void *unused) {
  for (int round = 0; round < 20000; round++) {
    check(round % 101 - 1);
    if (round % 1000 == 0)
      usleep(500); // Long enough for the workers to fall asleep.
  }
  return unused;
}

static void nest(void *unused, int64_t count) { check(count); }

static void quit(void *unused, int64_t index) {
  if (index == 1)
    exit(0);
  pause();
}

// Two of these can only finish on two threads. The worker's outlasts the caller's spinning.
static void meet(void *arrived, int64_t index) {
  ++*(atomic_int *)arrived;
  while (*(atomic_int *)arrived < 2)
    sched_yield();
  if (gettid() != getpid()) {
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    assert(sigismember(&blocked, SIGINT));
    volatile char stack[2 << 20];
    for (int i = sizeof stack - 1; i >= 0; i -= 4096)
      stack[i] = 0;
    usleep(2000);
    ++*(atomic_int *)arrived;
  }
}

static void check_a_worker_helps(void) {
  atomic_int arrived = 0;
  parallel(meet, &arrived, 2);
  assert(arrived == 3);
}

static int count_threads(void) {
  DIR *tasks = opendir("/proc/self/task");
  int count = 0;
  for (struct dirent *entry; (entry = readdir(tasks));)
    count += entry->d_name[0] != '.';
  closedir(tasks);
  return count;
}

static void check_concurrent_callers(void) {
  pthread_t callers[3];
  for (int i = 0; i < 3; i++)
    pthread_create(&callers[i], NULL, check_often, NULL);
  for (int i = 0; i < 3; i++)
    pthread_join(callers[i], NULL);
}

static void check_fork(void) {
  check(50);
  pthread_t caller;
  pthread_create(&caller, NULL, check_often, NULL);
  for (int i = 0; i < 20; i++) {
    if (fork() == 0) {
      alarm(60);
      check_a_worker_helps();
      exit(0);
    }
    int status;
    assert(wait(&status) > 0 && status == 0);
  }
  pthread_join(caller, NULL);
}

static void check_dlclose(void) {
  for (int i = 0; i < 20; i++) {
    void *library = dlopen("./library.so", RTLD_NOW);
    parallel = (Parallel *)dlsym(library, "toy_rt_parallel");
    check_a_worker_helps();
    dlclose(library);
    // A joined thread stays listed for a moment.
    while (count_threads() > 1)
      usleep(100);
  }
  // The library's fork handler must have gone with it.
  if (fork() == 0)
    exit(0);
  int status;
  assert(wait(&status) > 0 && status == 0);
}

static void check_with_no_room_for_stacks(void) {
  struct rlimit usual;
  assert(getrlimit(RLIMIT_AS, &usual) == 0);
  assert(setrlimit(RLIMIT_AS, &(struct rlimit){1 << 20, usual.rlim_max}) == 0);
  check(50);
  assert(setrlimit(RLIMIT_AS, &usual) == 0);
}

static void print_threads_on_one_processor(void) {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  assert(sched_setaffinity(0, sizeof one, &one) == 0);
  check(50);
  printf("%d", count_threads());
}

int main(int argc, char **argv) {
  alarm(120); // Turns a deadlock into a failure.
  if (strcmp(argv[1], "tasks") == 0) {
    check_often(NULL);
    parallel(nest, NULL, 50);
    check_concurrent_callers();
  } else if (strcmp(argv[1], "wake") == 0) {
    for (int i = 0; i < 20; i++, usleep(1000))
      check_a_worker_helps();
  } else if (strcmp(argv[1], "fork") == 0) {
    check_fork();
  } else if (strcmp(argv[1], "dlclose") == 0) {
    check_dlclose();
  } else if (strcmp(argv[1], "exit") == 0) {
    parallel(quit, NULL, 2);
  } else {
    if (strcmp(argv[1], "starved") == 0)
      check_with_no_room_for_stacks();
    print_threads_on_one_processor();
  }
}
