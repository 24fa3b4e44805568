// Invariant: the scanner reads a copy of the source with one byte for each unit and a zero byte after it.
//
// So one set of loops serves Latin-1 and UTF-16, and none checks for the end. Strings are cut from the source itself.
#ifndef SHAPELAB_BUILTINS_JSON_SCANNER_H
#define SHAPELAB_BUILTINS_JSON_SCANNER_H

#include "builtins/library.h"

enum { RECENT_KEYS = 64 };

typedef struct {
  Vm *vm;
  String *source;
  const char *start;
  const char *at;
  String *recent_keys[RECENT_KEYS];  // Most keys repeat, and need not be made and interned again.
} JsonScanner;

// Skips white space, and gives the next character.
ALWAYS_INLINE char json_peek(JsonScanner *scanner) {
  const char *at = scanner->at;
  while (UNLIKELY(*at <= ' ') && (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')) at++;
  return *(scanner->at = at);
}

// These throw V8's SyntaxErrors. `problem` is the start of the message; NULL blames the next token.
Value json_fail(JsonScanner *scanner, const char *problem);
Value json_scan_primitive(JsonScanner *scanner);
Key json_scan_key(JsonScanner *scanner);  // From its opening quote.

#endif
