#include "regexp/unicode.h"

#include <string.h>

// From `first` on, `count` characters that lie `stride` apart each map to the one `distance` away.
typedef struct {
  uint32_t first;
  int32_t distance;
  uint16_t count;
  uint16_t stride;
} CaseRun;

#include <unicode_tables.inc>

// Finds a word in a list of lines, and gives the number of its line.
static int32_t line_with(const char *lines, const char *word, size_t length) {
  for (int32_t line = 0; *lines; line += *lines++ == '\n') {
    const char *start = lines;
    while (*lines > ' ') lines++;
    if ((size_t)(lines - start) == length && memcmp(start, word, length) == 0) return line;
  }
  return NO_PROPERTY;
}

int32_t property_named(Workshop *shop, const char *expression) {
  enum { CATEGORY, SCRIPT, SCRIPT_EXTENSIONS, WORK_OF_A_SEARCH = 100 };
  const char *equals = strchr(expression, '=');
  const char *value = equals ? equals + 1 : expression;
  size_t length = strlen(value);
  shop->work += WORK_OF_A_SEARCH;
  int32_t kind =
      equals ? line_with("gc General_Category\nsc Script\nscx Script_Extensions\n", expression, equals - expression)
             : CATEGORY;
  if (kind == NO_PROPERTY) return NO_PROPERTY;
  int32_t line = line_with(kind == CATEGORY ? category_names : script_names, value, length);
  if (line != NO_PROPERTY) return line + (kind == CATEGORY ? 0 : kind == SCRIPT ? FIRST_SCRIPT : FIRST_EXTENDED_SCRIPT);
  if (equals) return NO_PROPERTY;
  line = line_with(binary_names, value, length);
  if (line != NO_PROPERTY) return FIRST_BINARY + line;
  return line_with(string_property_names, value, length) == NO_PROPERTY ? NO_PROPERTY : PROPERTY_OF_STRINGS;
}

// Seven bits to a byte, the lowest first. The top bit says that more follow.
static uint32_t read_number(const uint8_t **cursor) {
  uint32_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    uint8_t byte = *(*cursor)++;
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return number;
  }
}

// A record is its size in bytes, a count of other properties and those, and the gaps between its own bounds. The
// property is what an odd number of all these hold.
void set_toggle_property(Workshop *shop, CharSet *set, int32_t property) {
  const uint8_t *at = property_records;
  const uint8_t *end = at;
  for (int32_t i = 0; i <= property; i++) {
    at = end;
    uint32_t size = read_number(&at);
    end = at + size;
  }
  shop->work += property;
  for (uint32_t count = read_number(&at); count; count--) set_toggle_property(shop, set, (int32_t)read_number(&at));
  CharSet own = {0};
  for (uint32_t bound = 0; at < end;) *LIST_ADD(shop->memory, own) = bound += read_number(&at);
  set_combine(shop, set, SET_TOGGLE, &own);
  set_clear(shop, &own);
}

typedef struct {
  const CaseRun *items;
  uint32_t count;
} CaseRuns;

static CaseRuns case_runs(bool is_unicode) {
  return is_unicode ? (CaseRuns){folding_runs, COUNT_OF(folding_runs)}
                    : (CaseRuns){upper_case_runs, COUNT_OF(upper_case_runs)};
}

static uint32_t run_length(const CaseRun *run) { return (run->count - 1U) * run->stride + 1; }

uint32_t canonical_case(uint32_t code_point, bool is_unicode) {
  CaseRuns runs = case_runs(is_unicode);
  const CaseRun *run = runs.items;
  for (uint32_t count = runs.count; count > 1; count -= count / 2) {
    if (run[count / 2].first <= code_point) run += count / 2;
  }
  uint32_t offset = code_point - run->first;
  return offset < run_length(run) && offset % run->stride == 0 ? code_point + run->distance : code_point;
}

// Adds the canonical cases of the members, or else what has a member as its canonical case.
static void add_cases(Workshop *shop, CharSet *set, CaseRuns runs, bool adds_canonical) {
  enum { RUNS_PER_WORK = 4 };
  shop->work += runs.count / RUNS_PER_WORK;
  for (const CaseRun *run = runs.items; run < runs.items + runs.count; run++) {
    uint32_t from = run->first + (adds_canonical ? 0 : run->distance);
    uint32_t end = from + run_length(run);
    if (end <= set->items[0] || from >= set->items[set->count - 1]) continue;
    shop->work += run->count;
    for (; from < end; from += run->stride) {
      uint32_t to = adds_canonical ? from + run->distance : from - run->distance;
      if (set_has(set, from) && !set_has(set, to)) set_add_range(shop, set, to, to);
    }
  }
}

void set_close_over_case(Workshop *shop, CharSet *set, bool is_unicode) {
  if (set->count == 0) return;
  CaseRuns runs = case_runs(is_unicode);
  // Without the flags, ASCII and the rest never meet, and ASCII is the first run.
  if (!is_unicode && set->items[set->count - 1] <= 0x80) runs.count = 1;
  add_cases(shop, set, runs, true);
  add_cases(shop, set, runs, false);
}
