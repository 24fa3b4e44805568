// Invariant: the first error sticks, and moves the parser to the end. Every function still gives a term.
//
// https://tc39.es/ecma262/#sec-patterns, with Annex B where there is no u or v flag.
#ifndef SHAPELAB_REGEXP_PARSER_H
#define SHAPELAB_REGEXP_PARSER_H

#include "regexp/tree.h"

enum { END_OF_PATTERN = -1 };

#define PATTERN_TOO_LARGE "Regular expression too large"

typedef struct {
  Workshop shop;
  Compilation *compilation;
  LIST(int32_t) characters;  // Code points under the u and v flags, and else code units.
  uint32_t at;
  uint32_t nesting;
  int32_t groups_so_far;
  int32_t group_total;
  bool has_named_groups;
  bool is_unicode;  // Either flag.
  bool has_sets;    // The v flag.
  bool is_backward;
  bool is_plain_text;
  const char *error;
  Text word;         // The latest name of a group or a property.
  Term *properties;  // The sets of those that it has used. Each `group` says which.
  Term *last_made;
} PatternParser;

// parser.c

Term *parse_whole_pattern(PatternParser *parser);

int32_t pattern_peek(const PatternParser *parser, uint32_t ahead);
int32_t pattern_take(PatternParser *parser);
bool pattern_accept(PatternParser *parser, const char *ascii);  // Takes all of it or nothing.
bool is_one_of(int32_t character, const char *ascii);
void pattern_fail(PatternParser *parser, const char *error);
bool pattern_descend(PatternParser *parser);  // If it gives true, the caller must lower `nesting` again.

Term *term_new(PatternParser *parser, TermKind kind);
// Adds a term that was read after `last`, which may be NULL.
void sequence_add(Term *sequence, Term *last, Term *term);

// escapes.c

bool is_decimal_digit(int32_t character);
int32_t read_decimal(PatternParser *parser);  // UNBOUNDED at the most.

typedef enum { OUTSIDE_CLASS, INSIDE_CLASS } EscapePlace;

// These start after the backslash.
int32_t read_character_escape(PatternParser *parser, EscapePlace place);
Term *parse_class_escape(PatternParser *parser, EscapePlace place);  // \d, \p{…} and their kin; or NULL.

void read_group_name(PatternParser *parser);  // After the <, into `word`.

// classes.c

Term *term_for_range(PatternParser *parser, int32_t first, int32_t last);  // With their other cases, under the i flag.
void add_other_cases(PatternParser *parser, Term *term);
void add_ranges(PatternParser *parser, Term *term, const char *pairs);  // UTF-8: each range's first and last.
Term *parse_character_class(PatternParser *parser);                     // After the [.

#endif
