// What the files on strings offer each other, and the rest of the library.
#ifndef SHAPELAB_BUILTINS_STRING_STRINGS_H
#define SHAPELAB_BUILTINS_STRING_STRINGS_H

#include "builtins/library.h"

// string.c

enum { AT_START = 1, AT_END = 2 };

String *this_string(Vm *vm, const Frame *call);  // Flat.
String *this_rope(Vm *vm, const Frame *call);    // As it is.
Span trimmed_span(StringView view, unsigned sides);
uint32_t code_point_at(const String *flat, uint32_t index);
void text_add_narrowed(Text *text, const String *flat);  // A byte for each unit: 0xFF for those past Latin-1.

static inline bool is_surrogate(uint32_t code_point) { return (code_point & ~0x7FFU) == 0xD800; }

// string_search.c

enum { NOT_FOUND = -1 };

extern const Native string_search_methods[];

// The first index from `start` on that holds the unit, or `end`.
NEVER_INLINE uint32_t find_unit(const String *string, uint32_t unit, uint32_t start, uint32_t end);
// StringIndexOf, for a flat pattern. It runs up work, so spend before you answer.
int32_t string_index_of(Vm *vm, StringView string, const String *pattern, uint32_t start);

// string_patterns.c

enum { FIRST_MATCH, EVERY_MATCH, FIRST_POSITION };  // The variants of these.

NativeFunction string_match, string_replace, string_split;

// substitution.c

// A match that is to be replaced.
typedef struct {
  const String *flat;
  Span span;               // It may end past the string, if a program's own `exec` says so.
  uint32_t group_count;    // The whole match is group 0.
  const int32_t *offsets;  // Where each group starts and ends. Not needed for one group, or with `texts`.
  Value *texts;            // Of each group, a string or undefined; or NULL.
  Value groups;            // Holds the texts by name; or undefined.
} Occurrence;

bool add_substitution(Builder *builder, const Occurrence *match, String *template);
Value finish_replacing(Builder *builder, String *flat, uint32_t copied);  // Adds the rest of the string.

// string_locale.c

extern const Native string_locale_methods[];

// Refuses the run unless the arguments from `index` on ask for English with no options.
bool require_default_locale(Vm *vm, const Frame *call, uint32_t index);

#endif
