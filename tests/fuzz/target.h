// Invariant: a target returns from any input. It aborts when the engine breaks a promise that no sanitizer watches.
#ifndef SHAPELAB_TESTS_FUZZ_TARGET_H
#define SHAPELAB_TESTS_FUZZ_TARGET_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "shapelab.h"
#include "text/text.h"

#define REQUIRE(condition) ((condition) ? (void)0 : (fputs("failed: " #condition "\n", stderr), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline bool is_utf8(const char *bytes, size_t length) {
  for (const char *at = bytes; at < bytes + length;) {
    if (utf8_next(&at, bytes + length) == INVALID_UTF8) return false;
  }
  return true;
}

static inline void hash_output(void *data, ShapelabStream stream, const char *bytes, size_t length) {
  uint64_t *hash = data;
  for (size_t i = 0; i < length; i++) *hash = (*hash ^ (uint8_t)bytes[i]) * 0x100000001B3U + stream;
}

static inline double stopped_clock(void *data) {
  (void)data;
  return 1;
}

static inline void abort_for_memory(void *data) {
  (void)data;
  abort();
}

// A host that keeps only a hash of what is printed.
static inline ShapelabHost hashing_host(uint64_t *hash) {
  return (ShapelabHost){.data = hash, .write = hash_output, .clock = stopped_clock, .out_of_memory = abort_for_memory};
}

#endif
