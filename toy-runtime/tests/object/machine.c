// Prints the size of the pool on a made-up machine, whose files are in the working directory. Each
// pair of arguments is one call: how many processors the process has then, and how many the caller.
#define _GNU_SOURCE
#include <dirent.h>
#include <linux/fcntl.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

void toy_rt_parallel(void (*task)(void *, int64_t), void *context, int64_t count);

static int of_process, of_caller;

// These two stand in for the C library's.
int open(const char *absolute_path, int flags) {
  return syscall(SYS_openat, AT_FDCWD, absolute_path + 1, flags);
}

int sched_getaffinity(pid_t thread, size_t size, cpu_set_t *set) {
  CPU_ZERO_S(size, set);
  for (int i = 0; i < (thread == getpid() ? of_process : of_caller); i++)
    CPU_SET_S(i, size, set);
  return 0;
}

static void idle(void *unused, int64_t index) {}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i += 2) {
    of_process = atoi(argv[i]);
    of_caller = atoi(argv[i + 1]);
    toy_rt_parallel(idle, NULL, 2);
  }
  DIR *tasks = opendir("/proc/self/task");
  int threads = 0;
  for (struct dirent *entry; (entry = readdir(tasks));)
    threads += entry->d_name[0] != '.';
  printf("%d", threads);
}
