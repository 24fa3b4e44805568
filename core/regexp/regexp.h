// Invariant: this layer knows nothing of the heap, and a match can stop after any step and go on later.
//
//   pattern -> parser -> tree -> emitter -> guards -> RegExpCode -> matcher
#ifndef SHAPELAB_REGEXP_REGEXP_H
#define SHAPELAB_REGEXP_REGEXP_H

#include "text/text.h"

// Each flag's bit is its letter's place here.
#define REGEXP_FLAG_LETTERS "dgimsuvy"

enum {
  REGEXP_HAS_INDICES = 1 << 0,
  REGEXP_GLOBAL = 1 << 1,
  REGEXP_IGNORE_CASE = 1 << 2,
  REGEXP_MULTILINE = 1 << 3,
  REGEXP_DOT_ALL = 1 << 4,
  REGEXP_UNICODE = 1 << 5,
  REGEXP_UNICODE_SETS = 1 << 6,
  REGEXP_STICKY = 1 << 7,
  REGEXP_EITHER_UNICODE = REGEXP_UNICODE | REGEXP_UNICODE_SETS,
  INVALID_REGEXP_FLAGS = -1,
};

enum {
  MAX_PATTERN_BYTES = 1 << 20,
  MAX_PATTERN_NESTING = 250,
  MAX_PATTERN_WORK = 1 << 24,  // On its sets of characters and its names.
  MAX_CODE_WORDS = 1 << 21,
  MAX_GROUPS = 32767,  // V8: RegExpMacroAssembler::kMaxCaptures.
  MAX_CHOICES = 1 << 22,
};

// A bit for each code unit that may come next. The last bit also stands for all higher units, and for the end.
enum { GUARD_BITS = 256, GUARD_OTHER = GUARD_BITS - 1 };
typedef struct {
  uint32_t words[GUARD_BITS / 32];
} Guard;

// It holds no pointer, so it can be copied anywhere.
typedef struct {
  uint32_t size;  // In bytes.
  uint32_t flags;
  uint32_t group_count;  // The whole match is group 0.
  uint32_t register_count;
  int32_t first_unit;  // Every match starts with this Latin-1 unit; or -1.
  bool is_anchored;    // Every match starts at the subject's start.
  bool is_atom;        // V8 would search for it as plain text. V8: JSRegExp::ATOM.
  Guard start;
  int32_t words[];
} RegExpCode;

// compile.c

int32_t regexp_parse_flags(const char *letters, size_t length);
void text_add_regexp_flags(Text *text, uint32_t flags);

typedef enum { PATTERN_VALID, PATTERN_INVALID, PATTERN_UNSUPPORTED } PatternStatus;

typedef struct {
  const char *source;  // WTF-8.
  size_t length;
  uint32_t flags;
  bool is_only_checked;  // For its syntax, which is much quicker.

  RegExpCode *code;
  Text names;    // For each group after the first, its name or nothing, and a zero byte.
  Text message;  // V8's for an invalid pattern. For an unsupported one, what it needs, as in "\p{RGI_Emoji} is".
  uint32_t work;
} Compilation;

// Reads the first four members, and sets the rest. Free them whatever it gives.
PatternStatus regexp_compile(Memory *memory, Compilation *compilation);
void compilation_free(Memory *memory, Compilation *compilation);

// matcher.c

typedef struct {
  const void *units;
  int32_t length;
  bool is_wide;
} MatchSubject;

enum { UNMATCHED = -1 };

// One serves any number of matches, one at a time. It starts as {.memory = memory}.
typedef struct Matcher {
  Memory *memory;
  int32_t *found;  // The last successful match: where each group starts and ends, or UNMATCHED twice.
  uint32_t found_groups;

  const RegExpCode *code;
  MatchSubject subject;
  int32_t start;  // Of the attempt that is under way.
  int32_t position;
  int32_t instruction;
  int32_t *registers;
  uint32_t register_room;  // Of `found` too.
  struct Choice *choices;
  uint32_t choice_count;
  uint32_t choice_room;
} Matcher;

typedef enum { MATCH_FAILED, MATCH_FOUND, MATCH_PAUSED, MATCH_TOO_DEEP } MatchStatus;

// The code and the subject must stay where they are until the match is over. `start` lies within the subject.
void match_begin(Matcher *matcher, const RegExpCode *code, MatchSubject subject, int32_t start);
// Takes a few thousand steps at most, or one scan of the subject, and gives their number in `steps`.
MatchStatus match_advance(Matcher *matcher, uint32_t *steps);

#endif
