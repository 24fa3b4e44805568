// Invariant: an instruction is a struct of 32-bit words, which starts with its operation. A target is a word's index.
//
// Group n has the registers 2n and 2n + 1. Loops and look-arounds have those after the last group's.
#ifndef SHAPELAB_REGEXP_INSTRUCTIONS_H
#define SHAPELAB_REGEXP_INSTRUCTIONS_H

#include "regexp/regexp.h"

typedef enum {
  // Each of these is a Step, with the operands given.
  DO_UNIT,              // a unit, another that will do as well
  DO_JUMP,              // target
  DO_SAVE,              // the register that takes the position
  DO_ASSIGN,            // register, number
  DO_INCREMENT,         // register
  DO_REQUIRE_PROGRESS,  // the register that took the position
  DO_JUMP_IF_BELOW,     // a Count
  DO_JUMP_IF_REACHED,   // a Count
  DO_START,             // whether a line's will do
  DO_END,               // whether a line's will do
  DO_WORD_BOUNDARY,     // whether there must be none
  DO_BACK_REFERENCE,    // the group's first register, whether it goes backwards
  DO_LOOK,              // a Look
  DO_LOOK_END,          // where its Look is
  DO_SUCCEED,
  DO_FORK,       // a Fork
  DO_SET,        // a OneOf
  DO_SET_BACK,   // a OneOf
  DO_RUN,        // a Run, which takes all that it can and gives back one at a time
  DO_WHOLE_RUN,  // a Run that need give nothing back, since nothing after it starts with one of its set
  DO_LAZY_RUN,   // a Run whose `min` is 0
} Operation;

typedef struct {
  int32_t operation, a, b;
} Step;

typedef struct {
  int32_t operation, counter, limit, target;
} Count;

typedef struct {
  int32_t operation;
  int32_t mark;  // The register that holds the number of its choice.
  int32_t is_negated;
  int32_t after;
} Look;

// Tries the first way, and then the second. A way is left out if its guard lacks the next unit.
typedef struct {
  int32_t operation;
  int32_t targets[2];
  Guard guards[2];
} Fork;

// Its bounds follow it, as in a CharSet. They are needed only past Latin-1, so the lower ones are left out.
typedef struct {
  Guard latin1;  // Here the last bit is exact.
  uint32_t bound_count;
} CodeSet;

typedef struct {
  int32_t operation;
  CodeSet set;
} OneOf;

typedef struct {
  int32_t operation, min, max;
  Guard follower;
  CodeSet set;
} Run;

#define WORDS_OF(Type) ((int32_t)(sizeof(Type) / sizeof(int32_t)))

ALWAYS_INLINE bool guard_has(const Guard *guard, uint32_t bit) { return guard->words[bit / 32] >> bit % 32 & 1; }
static inline void guard_add(Guard *guard, uint32_t bit) { guard->words[bit / 32] |= 1U << bit % 32; }

ALWAYS_INLINE const uint32_t *set_bounds(const CodeSet *set) { return (const uint32_t *)(set + 1); }
// A set is the last part of its instruction.
ALWAYS_INLINE const int32_t *after_set(const CodeSet *set) {
  return (const int32_t *)set_bounds(set) + set->bound_count;
}

// guards.c. `guarded` lists where the Forks and Runs are, in rising order.
void narrow_guards(RegExpCode *code, const int32_t *guarded, uint32_t count);

#endif
