// The native `shapelab` command: the C library as a host.
#include <errno.h>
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

static void out_of_memory(void *data) {
  (void)data;
  fputs(SHAPELAB_OUT_OF_MEMORY "\n", stderr);
  exit(SHAPELAB_EXIT_FAILURE);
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
  ShapelabHost host = {.data = &file, .write = write_stream, .clock = read_clock, .out_of_memory = out_of_memory};
  int status = shapelab_main(&host, read_file, count - 1, words + 1);
  if (file) fclose(file);
  require_written(fflush(stdout) == 0);
  return status;
}
