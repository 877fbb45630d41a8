// What Rust cannot express: a function that returns twice, and one with any number of arguments.

#include <csetjmp>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

extern "C" void toyHostWrite(const char *text, size_t length);
extern "C" void toyHostFail(const char *text, size_t length);

// Returns when `body` does, or when it calls `toyEscape(*place)`.
extern "C" void toyGuard(void (*body)(void *, int64_t), void *context, int64_t index, void **place) {
  jmp_buf jump;
  *place = &jump;
  if (!_setjmp(jump))
    body(context, index);
}

extern "C" [[noreturn]] void toyEscape(void *place) { _longjmp(*static_cast<jmp_buf *>(place), 1); }

static int formatFor(void (*take)(const char *, size_t), const char *format, va_list arguments) {
  char *text = nullptr;
  int length = vasprintf(&text, format, arguments);
  if (length >= 0) {
    take(text, length);
    free(text);
  }
  return length;
}

extern "C" int toyHostPrintf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = formatFor(toyHostWrite, format, arguments);
  va_end(arguments);
  return length;
}

extern "C" int toyHostDprintf(int, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = formatFor(toyHostFail, format, arguments);
  va_end(arguments);
  return length;
}
