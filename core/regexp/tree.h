// Invariant: a node's children stand in the order in which they are matched, which in a look-behind is backwards.
//
// Case and the flags are already applied: a character, a class and a dot are each just a set.
#ifndef SHAPELAB_REGEXP_TREE_H
#define SHAPELAB_REGEXP_TREE_H

#include "regexp/regexp.h"
#include "regexp/sets.h"

enum { UNBOUNDED = INT32_MAX };

typedef enum {
  TERM_SET,             // set
  TERM_SEQUENCE,        // children
  TERM_CHOICE,          // children
  TERM_GROUP,           // one child, group
  TERM_REPEAT,          // one child, min, max, is_lazy, and the groups in it: from `group` up to `group_end`
  TERM_LOOK,            // one child, is_negated
  TERM_BACK_REFERENCE,  // group
  TERM_START,
  TERM_END,
  TERM_WORD_BOUNDARY,  // is_negated
} TermKind;

typedef struct Term {
  uint8_t kind;
  bool is_backward;
  bool is_negated;
  bool is_lazy;
  bool can_be_empty;
  bool is_referred_to;    // A group, by a back-reference within or after it.
  bool may_have_strings;  // A class under the v flag. While it is read they are its children, the longest first.
  int32_t min;            // For one of those strings, its length.
  int32_t max;
  int32_t group;
  int32_t group_end;
  CharSet set;
  Text name;  // Of the group that a back-reference names.
  struct Term *children;
  struct Term *next;
  struct Term *made_before;
} Term;

// emitter.c. It gives NULL past MAX_CODE_WORDS.
RegExpCode *emit_pattern(Memory *memory, const Term *root, uint32_t flags, uint32_t group_count);

#endif
