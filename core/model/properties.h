// Invariant: these functions serve names and indices alike, in every mode and kind. They do what they are told:
// whether the language allows it (a read-only property, a non-extensible object) is for the caller to check.
//
// A Lookup holds until its holder next changes.
#ifndef SHAPELAB_MODEL_PROPERTIES_H
#define SHAPELAB_MODEL_PROPERTIES_H

#include "model/object.h"

typedef enum {
  PROPERTY_ABSENT,
  PROPERTY_DATA,
  PROPERTY_ACCESSOR,
  PROPERTY_INTRINSIC,
  // Not found, and not to be looked for further up: only the holder's own internal methods can say. So for any public
  // key of an opaque object, and a numeric key that is no element of a typed array.
  PROPERTY_EXOTIC,
} PropertyState;

typedef struct {
  PropertyState state;
  Attributes attributes;
  Object *holder;
  Key key;
  Value *slot;        // NULL for an element of a typed array or a string.
  TableEntry *entry;  // In a dictionary.
  int descriptor;     // In fast mode; otherwise -1.
} Lookup;

// Both give whether the property was found. They change no object, count nothing and allocate nothing.
bool lookup_own(Model *model, Object *object, Key key, Lookup *lookup);
bool lookup_chain(Model *model, Object *object, Key key, Lookup *lookup);

Value property_read(Model *model, const Lookup *data);
static inline AccessorPair *property_accessors(const Lookup *accessor) { return as_pointer(*accessor->slot); }
static inline Intrinsic property_intrinsic(const Lookup *intrinsic) { return as_smi(*intrinsic->slot); }

// How a property is being added. Keyed stores give up on fast mode much sooner. V8: StoreOrigin.
// JSON.parse adds in bulk: it lets a HeapObject field of one map take a HeapNumber. V8: JSDataObjectBuilder.
typedef enum { ADDED_BY_NAME, ADDED_BY_KEY, ADDED_IN_BULK } Addition;

void property_add(Model *model, Object *object, Key key, Value value, Attributes attributes, Addition addition);
void property_write(Model *model, const Lookup *data, Value value);  // A typed array takes only numbers.
void property_delete(Model *model, const Lookup *lookup);

// Makes any existing property a data property with these attributes.
void property_reconfigure(Model *model, const Lookup *lookup, Value value, Attributes attributes);
// Adds or replaces. A null getter or setter keeps the one that is there.
void property_define_accessor(Model *model, Object *object, Key key, Value getter, Value setter, Attributes attributes);
// Changes an intrinsic's attributes, and keeps it one.
void property_restrict_intrinsic(Model *model, const Lookup *intrinsic, Attributes attributes);

AccessorPair *accessor_pair_new(Model *model, Value getter, Value setter);

// The elements of a typed array, or the characters of a string's wrapper.
uint32_t implicit_element_count(const Object *object);

// own_keys.c

enum { KEYS_STRINGS = 1, KEYS_SYMBOLS = 2, KEYS_ENUMERABLE_ONLY = 4, KEYS_WITHOUT_INDICES = 8 };

enum { KEYS_AS_ADDED = 16 };  // For a fast-mode object: symbols stay among the strings, as a clone copies them.

// Keys, not Values, in the language's order: indices count as strings, and private names are left out.
FixedArray *object_own_keys(Model *model, Object *object, unsigned filter);

// The enumerable string keys of a fast-mode map, cached on it. Do not write to them. V8: the enum cache.
FixedArray *map_enum_keys(Model *model, Map *map);

#endif
