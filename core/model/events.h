// Invariant: an event only narrates. The model behaves the same whether or not anything listens.
//
// Each kind of event is one rule. Its row says which of an Event's members it sets; a, b and c are its numbers.
#ifndef SHAPELAB_MODEL_EVENTS_H
#define SHAPELAB_MODEL_EVENTS_H

#include "model/map.h"

// clang-format off
#define EVENTS(X)                                                                                                      \
  /* These set `object`, and its maps `from` and `to`. They come once the object has moved. */                         \
  X(CREATED)                    /* No `from`. From a literal's static part, `new`, a clone or Object.create. */        \
  X(TRANSITION_MADE)            /* key */                                                                              \
  X(TRANSITION_FOLLOWED)        /* key */                                                                              \
  X(TRANSITION_UNRECORDED)      /* key. `from` is detached, or has MAX_TRANSITIONS already. */                         \
  X(BACKING_GREW)               /* key; from a to b slots */                                                           \
  X(FIELD_NEEDS_NEW_MAP)        /* key, value; from Representation a to b. The old branch is deprecated. */            \
  X(NUMBER_STORED)              /* key, value: a HeapNumber overwrote a field of Representation a. */                  \
  X(MIGRATED)                   /* a: whether --trace-migration reports it */                                          \
  X(RECONFIGURED)               /* key; to Attributes a */                                                             \
  X(PROTOTYPE_SET)                                                                                                     \
  X(LOCKED)                     /* to IntegrityLevel a */                                                              \
  X(MADE_FAST)                                                                                                         \
  X(NORMALIZED_BY_DELETE)       /* key */                                                                              \
  X(NORMALIZED_BY_KEYED_STORES) /* key; a fields out of the object, where b are allowed */                             \
  X(NORMALIZED_BY_FIELD_COUNT)  /* key; a mutable fields out of the object, or a descriptors, where b are allowed */   \
  X(NORMALIZED_BY_ACCESSOR)     /* key */                                                                              \
  X(NORMALIZED_BY_ATTRIBUTES)   /* key */                                                                              \
  X(NORMALIZED_AS_PROTOTYPE)                                                                                           \
  X(NORMALIZED_WITH_NO_PATH)    /* It needed another branch, and its tree cannot hold one. */                          \
  X(KIND_WIDENED)               /* value (the hole if there is none); from ElementsKind a to b */                      \
  X(KIND_RESET)                 /* value; from ElementsKind a to b, since fill replaced every element */               \
  X(HOLEY_BY_STORE)             /* at index a, past length b */                                                        \
  X(HOLEY_BY_LENGTH)            /* length a, raised from b */                                                          \
  X(HOLEY_BY_DELETE)            /* at index a */                                                                       \
  X(SPARSE_BY_GAP)              /* index a is MAX_GAP or more past capacity b */                                       \
  X(SPARSE_BY_DENSITY)          /* index a would need b slots for c elements */                                        \
  X(SPARSE_BY_LENGTH)           /* length a */                                                                         \
  X(SPARSE_BY_ATTRIBUTES)       /* at index a; also for an accessor */                                                 \
  X(SPARSE_BY_DELETES)          /* a elements are left in b slots */                                                   \
  X(SPARSE_BY_LITERAL)          /* Its largest index is a, and it has b. */                                            \
  X(SPARSE_BY_LOCK)             /* The length of a locked array changed. */                                            \
  X(ELEMENTS_MADE_FAST)         /* a slots, for a table of b */                                                        \
  X(ELEMENTS_RESIZED)           /* from a to b slots */                                                                \
  X(ELEMENTS_UNSHARED)          /* a copy-on-write store of a slots */                                                 \
  X(SITE_LEARNED)               /* from ElementsKind a to b; the site is on line c */                                  \
  X(ELEMENT_ON_PROTOTYPE)       /* The no-elements protector is broken. */                                             \
  /* These concern maps alone. */                                                                                      \
  X(FIELD_GENERALIZED)          /* key; `to` owns it; from Representation a to b; c: Generalization bits */            \
  X(BRANCH_DEPRECATED)          /* `from` and all below it, a maps in all */                                           \
  X(SLACK_TRACKING_STARTED)     /* `to` is the root; a properties were expected */                                     \
  X(SLACK_TRACKING_ENDED)       /* `to` is the root; it lost a slots */                                                \
  /* The vm's. `subject` is a Code, or for a cache its Site. */                                                        \
  X(WARMED)                                                                                                            \
  X(CACHE_CHANGED)              /* `to` was met; from CacheState a to b; c: MegamorphicCause */                        \
  X(OPTIMIZED)                  /* a: whether the program asked for it */                                              \
  X(GUARD_FAILED)               /* DeoptReason a */                                                                    \
  X(DEPENDENCY_BROKEN)          /* DependencyGroup a, on map `from` or variable `key`; b: whether it is running */
// clang-format on

#define AS_EVENT_KIND(name) EVENT_##name,
typedef enum { EVENTS(AS_EVENT_KIND) EVENT_KIND_COUNT } EventKind;

// FIELD_GENERALIZED is what --trace-generalization reports. Above these bits stands the number of new maps, which is
// 0 for a change in place.
enum { GENERALIZATION_WAS_CONST = 1, GENERALIZATION_IS_CONST = 2, GENERALIZATION_MAPS_SHIFT = 2 };

typedef struct {
  EventKind kind;
  uint32_t a, b, c;
  Object *object;
  Map *from;
  Map *to;
  Key key;
  Value value;
  const void *subject;
} Event;

// The bytes are V8's, in the model's profile.
#define COSTS(X) \
  X(BYTES) X(BOXES) X(MAPS) X(SLOTS_COPIED) X(STORES_COPIED) X(CACHE_MISSES) X(HASH_LOOKUPS) X(PROTOTYPE_STEPS)

#define AS_COST(name) COST_##name,
typedef enum { COSTS(AS_COST) COST_COUNT } Cost;

typedef uint64_t LineCosts[COST_COUNT];

#endif
