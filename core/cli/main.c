// The native `shapelab` command: the C library as a host.
#define _DEFAULT_SOURCE  // NOLINT(bugprone-reserved-identifier): for localtime_r and tm_gmtoff.
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "shapelab.h"

// Nothing more that the program does could be seen, so it need not go on.
static void require_written(bool is_written) {
  if (is_written) return;
  if (errno != EPIPE) perror("shapelab: cannot write the output");
  exit(SHAPELAB_EXIT_FAILURE);
}

static void write_stream(void *data, ShapelabStream stream, const char *bytes, size_t length) {
  (void)data;
  if (stream == SHAPELAB_STDERR) require_written(fflush(stdout) == 0);  // Keeps the order where both go to one place.
  require_written(fwrite(bytes, 1, length, stream == SHAPELAB_STDERR ? stderr : stdout) == length);
}

static double read_clock(void *data) {
  (void)data;
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// The C library has only short names for the zones, such as CET.
static double read_time_zone(void *data, double time, char *name) {
  (void)data;
  struct tm local = {.tm_zone = ""};
  localtime_r(&(time_t){(time_t)floor(time / 1000)}, &local);
  if (name)
    snprintf(name, SHAPELAB_ZONE_NAME_SIZE, "%s", strcmp(local.tm_zone, "UTC") ? local.tm_zone : SHAPELAB_UTC_NAME);
  return (double)local.tm_gmtoff * 1000;
}

static void out_of_memory(void *data) {
  (void)data;
  fputs(SHAPELAB_OUT_OF_MEMORY "\n", stderr);
  exit(SHAPELAB_EXIT_FAILURE);
}

// Enough for the deepest nesting, in a sanitized build too. Only the pages that are touched take memory.
enum { DEEP_STACK_BYTES = 128 << 20 };

typedef struct {
  void (*body)(void *argument);
  void *argument;
} Call;

static _Thread_local bool has_deep_stack;

static void *start_deep_thread(void *argument) {
  const Call *call = argument;
  has_deep_stack = true;
  call->body(call->argument);
  return NULL;
}

// A thread is the portable way to a larger stack. This one waits for it.
static void deepen(void *data, void (*body)(void *argument), void *argument) {
  if (has_deep_stack) {
    body(argument);
    return;
  }
  Call call = {body, argument};
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, DEEP_STACK_BYTES);
  if (pthread_create(&thread, &attributes, start_deep_thread, &call)) out_of_memory(data);
  pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
}

static long read_file(void *data, const char *path, char *bytes, size_t room) {
  FILE **file = data;
  if (!*file) *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
  if (!*file) return -1;
  size_t count = fread(bytes, 1, room, *file);
  return ferror(*file) ? -1 : (long)count;
}

int main(int count, char *words[]) {
  FILE *file = NULL;
  ShapelabHost host = {.data = &file,
                       .write = write_stream,
                       .clock = read_clock,
                       .out_of_memory = out_of_memory,
                       .deepen = deepen,
                       .time_zone = read_time_zone};
  int status = shapelab_main(&host, read_file, count - 1, words + 1);
  if (file) fclose(file);
  require_written(fflush(stdout) == 0);
  return status;
}
