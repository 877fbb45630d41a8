// Two loops that do nothing but reach one of a core's limits. limits.py runs them on every core.

#include <stddef.h>

#if defined(__AVX512F__)
#define LANES 8
#elif defined(__AVX__)
#define LANES 4
#else
#define LANES 2
#endif

typedef double Vector __attribute__((vector_size(LANES * sizeof(double))));

// Independent chains of multiply-adds: enough to hide their latency, and few enough for registers.
#if defined(__AVX512F__) || defined(__aarch64__)
#define CHAINS 24
#else
#define CHAINS 12
#endif

// A core fetches more from several places at once than from one.
#define STREAMS 4

// Stores a sum of the vectors, so that the compiler cannot drop the work that made them.
static void keep(const Vector *vectors, size_t count) {
  volatile double total = 0;
  for (size_t i = 0; i < count; i++) {
    for (size_t lane = 0; lane < LANES; lane++) {
      total += vectors[i][lane];
    }
  }
}

// Returns how many operations it did. A multiply-add is two for each lane.
size_t multiply_add(size_t steps) {
  Vector chains[CHAINS] = {{0}};
  for (size_t chain = 0; chain < CHAINS; chain++) {
    chains[chain] += (double)chain;
  }
  for (size_t step = 0; step < steps; step++) {
#pragma GCC unroll 24
    for (size_t chain = 0; chain < CHAINS; chain++) {
      chains[chain] = chains[chain] * 0.999 + 0.1;
    }
  }
  keep(chains, CHAINS);
  return steps * CHAINS * LANES * 2;
}

// Reads a buffer again and again. Returns how many bytes that came to.
size_t read_through(const Vector *buffer, size_t bytes, size_t passes) {
  size_t length = bytes / sizeof(Vector) / STREAMS;
  Vector sums[STREAMS] = {{0}};
  for (size_t pass = 0; pass < passes; pass++) {
    for (size_t i = 0; i < length; i++) {
#pragma GCC unroll 4
      for (size_t stream = 0; stream < STREAMS; stream++) {
        sums[stream] += buffer[stream * length + i];
      }
    }
  }
  keep(sums, STREAMS);
  return passes * length * STREAMS * sizeof(Vector);
}
