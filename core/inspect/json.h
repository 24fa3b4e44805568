// Invariant: what is added to the inspector's `out` is the next piece of valid JSON, whatever the program's text holds.
//
// A format is JSON with bare keys. Commas are put in where they belong, so a piece need not know what came before it.
//   %u  a uint32_t     %U  a uint64_t     %b  a truth     %s  any text, exactly
//   '...'  a phrase's format, as a string     <...>  a phrase's format, as a Sentence
#ifndef SHAPELAB_INSPECT_JSON_H
#define SHAPELAB_INSPECT_JSON_H

#include "inspect/phrase.h"

void json(Inspector *inspector, const char *format, ...);
void json_string(Inspector *inspector, const char *bytes, size_t length);

#endif
