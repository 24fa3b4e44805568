// A program of several files: each place is counted in its own file, and names it.
#include <stdlib.h>

#include "../unit/check.h"
#include "api/engine.h"

#define LIBRARY "function read(o) {\n  return o.x.y;\n}\nconst a = { x: 1, y: 2 };"
#define MAIN "%EnsureFeedbackVectorForFunction(read);\nconst b = { y: 1, x: 2 };\nread(b);\nread({});"

static void give_up(void *data) { exit(data == NULL); }
static double no_clock(void *data) { return data == NULL; }

int main(void) {
  SourceFile files[] = {
      {.name = "library.js", .span = {0, sizeof LIBRARY - 1}},
      {.name = "main.js", .span = {sizeof LIBRARY - 1, sizeof LIBRARY MAIN - 1}},
  };
  ShapelabHost host = {.clock = no_clock, .out_of_memory = give_up};
  Shapelab *engine = engine_new(&host, &(ShapelabOptions){.records = true});
  engine->source = (Source){LIBRARY MAIN, files, COUNT_OF(files)};
  engine_load_files(engine);

  while (shapelab_steps(engine) < 3 && shapelab_run(engine, 3) == SHAPELAB_PAUSED) continue;
  CHECK(strstr(shapelab_snapshot(engine, NULL, 0), "{\"step\":3,\"file\":\"main.js\",\"line\":2,\"lastLine\":2,"));

  while (shapelab_run(engine, SHAPELAB_NO_PAUSE) == SHAPELAB_PAUSED) continue;
  const char *snapshot = shapelab_snapshot(engine, NULL, 0);
  CHECK(strstr(snapshot, "\"kind\":\"order-split\",\"file\":\"main.js\",\"line\":2,"));
  CHECK(strstr(snapshot, "\"note\":\"made on line 4 of library.js\",\"file\":\"library.js\",\"line\":4,"));
  CHECK(strstr(snapshot, "{\"file\":\"main.js\",\"line\":2,\"text\":\"line 2 of main.js\"}"));
  CHECK(strstr(snapshot, "{\"file\":\"library.js\",\"line\":2,\"column\":10,\"text\":\"o.x\","));

  const char *outcome = shapelab_outcome(engine);
  CHECK(strstr(outcome, "\"file\":\"library.js\",\"line\":2,\"column\":14,"));
  CHECK(strstr(outcome, "at read (library.js:2:14)\\n    at main.js:4:1"));
  shapelab_free(engine);
  return check_report();
}
