// `PATH MISSING SIGNAL` saves 0, 1, 2, and gets that signal in the middle, on a system that lacks
// `nameless-files`, `proc` or `nothing`. These functions stand in for the C library's.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

void toy_rt_save(const char *path, const double *data, const int64_t *shape, int64_t rank);

static bool lacks_nameless_files, lacks_proc, link_has_failed;
static int interruption;

int open(const char *path, int flags, int mode) {
  if (lacks_nameless_files && (flags & O_TMPFILE) == O_TMPFILE)
    return errno = EOPNOTSUPP, -1;
  return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

long syscall(long number, ...) {
  if (number == SYS_linkat && lacks_proc)
    return link_has_failed = true, errno = ENOENT, -1;
  long a[6];
  va_list list;
  va_start(list, number);
  for (int i = 0; i < 6; i++)
    a[i] = va_arg(list, long);
  va_end(list);
  long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall");
  return real(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

ssize_t write(int file, const void *bytes, size_t size) {
  ssize_t written = syscall(SYS_write, file, bytes, size);
  if (!lacks_proc || link_has_failed)
    raise(interruption);
  return written;
}

int main(int argc, char **argv) {
  lacks_nameless_files = strcmp(argv[2], "nameless-files") == 0;
  lacks_proc = strcmp(argv[2], "proc") == 0;
  interruption = atoi(argv[3]);
  signal(interruption, SIG_DFL); // A shell ignores SIGINT in its background jobs.
  toy_rt_save(argv[1], (double[]){0, 1, 2}, (int64_t[]){3}, 1);
}
