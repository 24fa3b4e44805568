// Invariant: what these add to `out` is the next piece of valid JSON, whatever the program's text holds.
//
// Each writes a member of the object that is open; or, with ITEM for a key, an item of an array or the whole document.
// Commas are put in where they belong, so a piece need not know what came before it.
#ifndef SHAPELAB_INSPECT_JSON_H
#define SHAPELAB_INSPECT_JSON_H

#include "text/text.h"

#define ITEM NULL

void json_begin_object(Text *out, const char *key);
void json_end_object(Text *out);
void json_begin_array(Text *out, const char *key);
void json_end_array(Text *out);

void json_bool(Text *out, const char *key, bool truth);
void json_integer(Text *out, const char *key, int64_t integer);
void json_string(Text *out, const char *key, const char *chars);
void json_bytes(Text *out, const char *key, const char *bytes, size_t length);  // A string that may hold a zero.

#endif
