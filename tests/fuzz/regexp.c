// The input's first line is flags, its second a pattern, and the rest a subject. It drives core/regexp directly.
#include "regexp/regexp.h"

#include <string.h>

#include "target.h"

enum { MOST_STEPS = 200000 };

// Gives MATCH_PAUSED if it takes too long.
static MatchStatus match(Matcher *matcher, const RegExpCode *code, MatchSubject subject) {
  match_begin(matcher, code, subject, 0);
  MatchStatus status = MATCH_PAUSED;
  for (uint32_t total = 0, steps; status == MATCH_PAUSED && total < MOST_STEPS; total += steps) {
    status = match_advance(matcher, &steps);
  }
  for (uint32_t group = 0; status == MATCH_FOUND && group < code->group_count; group++) {
    const int32_t *span = matcher->found + 2 * group;
    REQUIRE(span[0] == UNMATCHED ? span[1] == UNMATCHED : span[0] <= span[1] && span[1] <= subject.length);
  }
  return status;
}

// Each byte is a unit. Then the high ones become surrogates.
static void match_in_each_form(Memory *memory, const RegExpCode *code, const uint8_t *bytes, int32_t length) {
  Matcher narrow = {.memory = memory};
  Matcher wide = {.memory = memory};
  uint16_t *units = memory_allocate(memory, length * sizeof *units);
  for (int32_t i = 0; i < length; i++) units[i] = bytes[i];
  MatchStatus first = match(&narrow, code, (MatchSubject){bytes, length, false});
  MatchStatus second = match(&wide, code, (MatchSubject){units, length, true});
  REQUIRE(first == second || first == MATCH_PAUSED || second == MATCH_PAUSED);
  if (first == MATCH_FOUND && second == MATCH_FOUND) {
    REQUIRE(memcmp(narrow.found, wide.found, 2 * code->group_count * sizeof(int32_t)) == 0);
  }
  for (int32_t i = 0; i < length; i++) units[i] += bytes[i] < 0x80 ? 0 : bytes[i] < 0xC0 ? 0xDD80 : 0xD74D;
  match(&wide, code, (MatchSubject){units, length, true});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *text = (const char *)data;
  const char *pattern = memchr(text, '\n', size);
  const char *subject = pattern ? memchr(pattern + 1, '\n', text + size - pattern - 1) : NULL;
  if (!subject || !is_utf8(pattern, subject - pattern)) return 0;
  int32_t flags = regexp_parse_flags(text, pattern - text);
  if (flags == INVALID_REGEXP_FLAGS) return 0;

  Memory memory = {.out_of_memory = abort_for_memory};
  Compilation check = {pattern + 1, subject - pattern - 1, flags, .is_only_checked = true};
  Compilation whole = check;
  whole.is_only_checked = false;
  PatternStatus checked = regexp_compile(&memory, &check);
  PatternStatus status = regexp_compile(&memory, &whole);
  REQUIRE(status == checked || whole.work > MAX_PATTERN_WORK);
  REQUIRE((status == PATTERN_VALID) == (whole.message.length == 0));
  compilation_free(&memory, &check);
  if (whole.code)
    match_in_each_form(&memory, whole.code, (const uint8_t *)subject + 1, (int32_t)(text + size - subject - 1));
  memory_free_all(&memory);
  return 0;
}
