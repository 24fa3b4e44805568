// Gives the input to JSON.parse. It must throw a SyntaxError, or give a value that survives a round trip.
#include "target.h"

static const char check[] =
    "try {"
    "  const once = JSON.stringify(JSON.parse(text));"
    "  if (JSON.stringify(JSON.parse(once)) !== once) throw 'the round trip';"
    "  if (JSON.stringify(JSON.parse(text, (key, value) => value)) !== once) throw 'the reviver';"
    "} catch (error) {"
    "  if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;"
    "}";

// A byte that is not UTF-8 becomes a lone surrogate.
static void add_escaped(Text *source, const char *at, const char *end) {
  while (at < end) {
    uint32_t code_point = utf8_next(&at, end);
    text_format(source, "\\u{%x}", code_point == INVALID_UTF8 ? 0xDB40U + (uint8_t)at[-1] : code_point);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Memory memory = {.out_of_memory = abort_for_memory};
  Text source = text_new(&memory);
  text_add(&source, "const text = '");
  add_escaped(&source, (const char *)data, (const char *)data + size);
  text_format(&source, "';%s", check);

  uint64_t output = 0;
  ShapelabHost host = hashing_host(&output);
  Shapelab *engine = shapelab_new(&host, &(ShapelabOptions){0}, source.bytes, source.length);
  ShapelabStatus status = SHAPELAB_PAUSED;
  while (status == SHAPELAB_PAUSED) status = shapelab_run(engine, SHAPELAB_NO_PAUSE);
  REQUIRE(status == SHAPELAB_FINISHED);
  shapelab_free(engine);
  memory_free_all(&memory);
  return 0;
}
