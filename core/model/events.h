// Invariant: an event only narrates. The model behaves the same whether or not anything listens.
//
// Each kind of event is one rule. Its row gives its family, and says which of an Event's members it sets.
#ifndef SHAPELAB_MODEL_EVENTS_H
#define SHAPELAB_MODEL_EVENTS_H

#include "model/map.h"

typedef enum {
  // These set `object`, and its maps `from` and `to`. They come once the object has moved.
  FAMILY_CREATION,
  FAMILY_ADDITION,  // Of a named property.
  FAMILY_STORE,     // To a field.
  FAMILY_MOVE,
  FAMILY_TO_FAST,
  FAMILY_TO_DICTIONARY,
  FAMILY_TO_HOLEY,
  FAMILY_TO_SPARSE,
  FAMILY_ELEMENTS,
  // These concern maps alone.
  FAMILY_MAPS,
  // These are the vm's. `subject` is a Code, or for a cache its Site.
  FAMILY_FEEDBACK,
  FAMILY_DEOPTIMIZATION,
} EventFamily;

// clang-format off
#define EVENTS(X)                                                                                                      \
  X(CREATED, CREATION)                           /* counter; no `from`. Of a literal, `new`, a clone or Object.create. */\
  X(TRANSITION_MADE, ADDITION)                   /* key */                                                             \
  X(TRANSITION_FOLLOWED, ADDITION)               /* key */                                                             \
  X(TRANSITION_UNRECORDED, ADDITION)             /* key. `from` is detached, or has MAX_TRANSITIONS already. */        \
  X(BACKING_GREW, ADDITION)                      /* key, old_capacity, capacity */                                     \
  X(FIELD_NEEDS_NEW_MAP, STORE)                  /* key, value, old_representation, representation */                  \
  X(NUMBER_STORED, STORE)                        /* key, value, representation: a HeapNumber overwrote a field. */     \
  X(MIGRATED, MOVE)                              /* is_traced */                                                       \
  X(RECONFIGURED, MOVE)                          /* key */                                                             \
  X(PROTOTYPE_SET, MOVE)                                                                                               \
  X(LOCKED, MOVE)                                /* level */                                                           \
  X(MADE_FAST, TO_FAST)                                                                                                \
  X(NORMALIZED_BY_DELETE, TO_DICTIONARY)         /* key */                                                             \
  X(NORMALIZED_BY_KEYED_STORES, TO_DICTIONARY)   /* key; count of fields out of the object, limit */                   \
  X(NORMALIZED_BY_FIELD_COUNT, TO_DICTIONARY)    /* key; count of such mutable fields or of descriptors, limit */      \
  X(NORMALIZED_BY_ACCESSOR, TO_DICTIONARY)       /* key */                                                             \
  X(NORMALIZED_BY_ATTRIBUTES, TO_DICTIONARY)     /* key */                                                             \
  X(NORMALIZED_AS_PROTOTYPE, TO_DICTIONARY)                                                                            \
  X(NORMALIZED_WITH_NO_PATH, TO_DICTIONARY)      /* It needed another branch, and its tree cannot hold one. */         \
  X(KIND_WIDENED, ELEMENTS)                      /* value (the hole if there is none), old_elements_kind, elements_kind */\
  X(KIND_RESET, ELEMENTS)                        /* The same, since fill replaced every element. */                    \
  X(HOLEY_BY_STORE, TO_HOLEY)                    /* index, past length */                                              \
  X(HOLEY_BY_LENGTH, TO_HOLEY)                   /* old_length, length */                                              \
  X(HOLEY_BY_DELETE, TO_HOLEY)                   /* index */                                                           \
  X(SPARSE_BY_GAP, TO_SPARSE)                    /* index, MAX_GAP or more past capacity */                            \
  X(SPARSE_BY_DENSITY, TO_SPARSE)                /* index, the capacity that it would need, count of elements */       \
  X(SPARSE_BY_LENGTH, TO_SPARSE)                 /* length */                                                          \
  X(SPARSE_BY_ATTRIBUTES, TO_SPARSE)             /* index; also for an accessor */                                     \
  X(SPARSE_BY_DELETES, TO_SPARSE)                /* count of elements left, capacity */                                \
  X(SPARSE_BY_LITERAL, TO_SPARSE)                /* its largest index, count of elements */                            \
  X(SPARSE_BY_LOCK, TO_SPARSE)                   /* The length of a locked array changed. */                           \
  X(ELEMENTS_MADE_FAST, ELEMENTS)                /* old_capacity, of the table; capacity */                            \
  X(ELEMENTS_RESIZED, ELEMENTS)                  /* old_capacity, capacity */                                          \
  X(ELEMENTS_UNSHARED, ELEMENTS)                 /* capacity, of a copy-on-write store */                              \
  X(SITE_LEARNED, ELEMENTS)                      /* old_elements_kind, elements_kind, site_line */                     \
  X(ELEMENT_ON_PROTOTYPE, ELEMENTS)              /* The no-elements protector is broken. */                            \
  X(FIELD_GENERALIZED, MAPS)                     /* key, which `to` owns; both representations and constnesses; */     \
                                                 /* count of new maps, which is 0 for a change in place */             \
  X(BRANCH_DEPRECATED, MAPS)                     /* count of maps: `from` and all below it */                          \
  X(SLACK_TRACKING_STARTED, MAPS)                /* `to`, the root; count of properties expected; capacity in the object */\
  X(SLACK_TRACKING_ENDED, MAPS)                  /* `to`, the root; count of slots lost */                             \
  X(WARMED, FEEDBACK)                                                                                                  \
  X(CACHE_CHANGED, FEEDBACK)                     /* `to`, which it met; old_state, state, cause */                     \
  X(OPTIMIZED, FEEDBACK)                         /* was_asked, compiler; is_running, if it is entered in a loop */     \
  X(GUARD_FAILED, DEOPTIMIZATION)                /* reason, compiler, call_line; what is known of: site, the value */  \
                                                 /* met and its map `to`, the maps expected or the function `key` */   \
  X(DEPENDENCY_BROKEN, DEOPTIMIZATION)           /* group, on map `from` or on `key`; is_running, compiler */

// An event's numbers and truths. Two events that agree in these, and in their maps, key and subject, are repeats.
#define EVENT_FACTS(X)                                                                                                 \
  X(uint32_t, index) X(uint32_t, count) X(uint32_t, limit) X(uint32_t, site_line)                                      \
  X(uint32_t, old_length) X(uint32_t, length) X(uint32_t, old_capacity) X(uint32_t, capacity)                          \
  X(uint8_t, old_representation) X(uint8_t, representation) X(bool, was_const) X(bool, is_const)                       \
  X(uint8_t, old_elements_kind) X(uint8_t, elements_kind)                                                              \
  X(uint8_t, counter) /* Of slack tracking, after this object. */                                                      \
  X(uint8_t, level)   /* An IntegrityLevel. */                                                                         \
  X(bool, is_traced)  /* --trace-migration reports it. */                                                              \
  X(uint8_t, old_state) X(uint8_t, state) X(uint8_t, cause) /* CacheStates, and a MegamorphicCause. */                 \
  X(bool, was_asked)  /* The program had the function optimised. */                                                    \
  X(uint8_t, compiler) X(uint32_t, call_line) /* A Compiler, and where the function was called; or 0. */               \
  X(uint8_t, reason) X(uint8_t, group) X(bool, is_running) /* A DeoptReason, and a DependencyGroup. */
// clang-format on

#define AS_EVENT_KIND(name, family) EVENT_##name,
typedef enum { EVENTS(AS_EVENT_KIND) EVENT_KIND_COUNT } EventKind;

#define AS_EVENT_MEMBER(Type, name) Type name;

typedef struct {
  EventKind kind;
  Object *object;
  Map *from;
  Map *to;
  Key key;
  Value value;
  const void *subject;
  const void *site;
  Map *expected[4];  // As many as a cache holds. The rest are NULL.
  EVENT_FACTS(AS_EVENT_MEMBER)
} Event;

#define AS_EVENT_FAMILY(name, family) FAMILY_##family,

static inline EventFamily event_family(const Event *event) {
  static const uint8_t families[] = {EVENTS(AS_EVENT_FAMILY)};
  return families[event->kind];
}

// The bytes are V8's, in the model's profile.
// clang-format off
#define COSTS(X)                                                                                                       \
  X(BYTES, "bytes allocated") X(BOXES, "boxes allocated") X(MAPS, "maps made") X(SLOTS_COPIED, "slots copied")         \
  X(STORES_COPIED, "stores copied") X(CACHE_MISSES, "cache misses") X(HASH_LOOKUPS, "hash lookups")                    \
  X(PROTOTYPE_STEPS, "prototype steps")
// clang-format on

#define AS_COST(name, words) COST_##name,
typedef enum { COSTS(AS_COST) COST_COUNT } Cost;

typedef uint64_t LineCosts[COST_COUNT];

#endif
