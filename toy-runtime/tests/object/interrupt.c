// `PATH MISSING SIGNAL` saves 0, 1, 2, and gets that signal in the middle, on a system that lacks
// `nameless-files`, `proc` or `nothing`. These functions stand in for the C library's.
#define _GNU_SOURCE
#include <errno.h>
#include <linux/fcntl.h>
#include <signal.h>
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

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags) {
  link_has_failed = lacks_proc;
  return syscall(SYS_linkat, from_folder, lacks_proc ? "absent" : from, to_folder, to, flags);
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
