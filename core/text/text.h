// Invariant: a Text is a growable run of UTF-8 with a zero byte after it.
//
// A lone surrogate takes three bytes (WTF-8), so any JavaScript string survives the round trip.
#ifndef SHAPELAB_TEXT_TEXT_H
#define SHAPELAB_TEXT_TEXT_H

#include <stdarg.h>

#include "text/memory.h"

typedef struct {
  Memory *memory;
  char *bytes;  // NULL until something is added.
  size_t length;
  size_t room;
} Text;

static inline Text text_new(Memory *memory) { return (Text){.memory = memory}; }
static inline const char *text_chars(const Text *text) { return text->bytes ? text->bytes : ""; }
void text_free(Text *text);
void text_truncate(Text *text, size_t length);

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *chars);
void text_add_char(Text *text, char c);
void text_add_code_point(Text *text, uint32_t code_point);
void text_add_integer(Text *text, int64_t integer);

// Writes one argument for a directive that text_format does not know.
typedef void Directive(Text *text, char letter, va_list *arguments, void *context);

// Knows %s, %.*s, %c, %d (int), %u and %x (uint32_t), %l (int64_t), %g (a double, as JavaScript prints it) and %%.
void text_format(Text *text, const char *format, ...);
void text_format_list(Text *text, const char *format, va_list *arguments, Directive *other, void *context);

enum { INVALID_UTF8 = 0x110000 };

// Reads one code point and moves past it. A bad sequence gives INVALID_UTF8 and moves one byte.
uint32_t utf8_next(const char **cursor, const char *end);

static inline bool is_lead_surrogate(uint32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
static inline bool is_trail_surrogate(uint32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }
static inline uint32_t join_surrogates(uint32_t lead, uint32_t trail) {
  return 0x10000 + ((lead & 0x3FF) << 10) + (trail & 0x3FF);
}

// ECMAScript's WhiteSpace and LineTerminator.
bool is_white_space(uint32_t code_point);

#endif
