// What is worth fixing in a run. Clean code has no findings, and code that never warmed is not judged.
#ifndef SHAPELAB_INSPECT_FINDINGS_H
#define SHAPELAB_INSPECT_FINDINGS_H

#include "inspect/census.h"

// clang-format off
#define FINDINGS(X)                                                                              \
  X(ORDER_SPLIT, "order-split", "Same keys in another order", "object", ON_TRANSITIONS)          \
  X(BOXING_FIELD, "boxing-field", "A number field that allocates", "allocation", ON_REPRESENTATIONS) \
  X(DICTIONARY_MODE, "dictionary-mode", "Dictionary mode", "object", ON_DICTIONARIES)            \
  X(HOLEY_ARRAY, "holey-array", "An array with holes", "array", ON_HOLES)                        \
  X(WIDENED_ARRAY, "widened-array", "A number array that widened", "array", ON_KINDS)            \
  X(SPARSE_ARRAY, "sparse-array", "An array that became a hash table", "array", ON_HOLES)        \
  X(MEGAMORPHIC_SITE, "megamorphic-site", "A megamorphic access", "lookup", ON_CACHES)      \
  X(DEOPTIMISATION, "deoptimisation", "Optimised code thrown away", "time", ON_DEOPTIMISATION)
// clang-format on

#define AS_FINDING_KIND(name, slug, title, unit, lesson) FINDING_##name,
typedef enum { NO_FINDING, FINDINGS(AS_FINDING_KIND) } FindingKind;

typedef struct {
  const char *slug;
  const char *title;
  const char *unit;  // In the singular.
  uint8_t lesson;
} FindingInfo;

typedef struct {
  const FindingInfo *info;
  uint32_t line;
  uint64_t count;
  const char *cause;  // These two are phrases.
  const char *fix;
} Finding;

typedef LIST(Finding) Findings;

// What an event is evidence of, judged as it happens.
FindingKind finding_for(const Event *event);

// Costliest first, in scratch memory.
Findings findings_of(Census *census);

typedef LIST(const Code *) Codes;

// The first functions in the source that the findings cannot speak for, in scratch memory.
Codes unjudged_functions(Inspector *inspector);
static inline const char *why_unjudged(const Code *code) { return code->has_run ? "never warmed" : "never ran"; }

#endif
