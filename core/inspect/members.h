// The members that many parts of a snapshot have. Each adds to the inspector's `out`, as json.h does.
#ifndef SHAPELAB_INSPECT_MEMBERS_H
#define SHAPELAB_INSPECT_MEMBERS_H

#include "inspect/json.h"
#include "inspect/phrase.h"

// A Place: `line`, counted in its own file, and `file`. Line 0 has no file.
void add_place(Inspector *inspector, uint32_t line);

// A phrase as a string without its marks, and as a Sentence.
void add_words(Inspector *inspector, const char *key, const char *marked);
void add_sentence(Inspector *inspector, const char *key, const char *marked);

void add_map_name(Inspector *inspector, const char *key, const Map *map);
void add_function_name(Inspector *inspector, const char *key, const Code *code);
void add_key_name(Inspector *inspector, const char *key, Key property);
void add_value_text(Inspector *inspector, const char *key, Value value);

#endif
