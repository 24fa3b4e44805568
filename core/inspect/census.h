// Invariant: a census lists each object that the program's variables reach, once, nearest first. It is in scratch
// memory, and holds until the program next runs.
//
// A list of a full heap would be as large as the heap. So past MAX_LISTED, objects are only counted in their map's
// tally, but for the first of each map.
#ifndef SHAPELAB_INSPECT_CENSUS_H
#define SHAPELAB_INSPECT_CENSUS_H

#include "inspect/notes.h"

// Numbers under keys that are not 0. It starts as {0}.
typedef struct {
  struct {
    uintptr_t key;
    uint32_t number;
  } * slots;
  uint32_t count;
  uint32_t room;
} Index;

// Where the key's number is. A new key's is 0.
uint32_t *index_slot(Inspector *inspector, Index *index, uintptr_t key);

typedef enum {
  BY_TOP_LEVEL_VARIABLE,
  BY_VARIABLE,
  BY_PROPERTY,
  BY_COLLECTION,
  BY_CLOSURE,
  BY_PROXY_TARGET,
  BY_PROXY_HANDLER,
  BY_UNLISTED,
} Reach;

enum { MAX_LISTED = 500 * 1000 };

typedef struct MapTally MapTally;

typedef struct {
  Object *object;
  MapTally *tally;
  union {
    const char *variable;
    Key key;
  };
  uint32_t holder;  // The index of the object that leads to it, unless a variable does.
  uint8_t reach;
  bool has_card;
} Found;

static inline bool is_in_variable(const Found *found) {
  return found->reach == BY_TOP_LEVEL_VARIABLE || found->reach == BY_VARIABLE;
}

struct MapTally {
  Map *map;
  uint32_t objects;
  uint32_t cards;
  uint64_t made;  // Objects that the log saw arrive on it.
  // Its place in the tree that is drawn.
  MapTally *shown_parent;
  uint32_t skipped;
  uint32_t branches;
  bool is_in_tree;
  bool is_pinned;
  bool is_shown;
};

typedef struct {
  Inspector *inspector;
  const ShapelabRequest *requests;
  size_t request_count;
  Story story;
  LIST(Found) objects;
  LIST(uint32_t) landmarks;  // The indices of the closures, and of the first object of each map.
  LIST(MapTally *) maps;
  LIST(Found *) cards;  // In the order in which their objects were made.
  Index map_index;
} Census;

void census_take(Census *census);

MapTally *tally_of(Census *census, Map *map);
Found *census_find(const Census *census, uint32_t id);                                            // Or NULL.
const ShapelabRequest *request_for(const Census *census, ShapelabRequestKind kind, uint32_t id);  // Or NULL.

enum { MAX_PATH_STEPS = 4 };

// How the program reaches it, as a phrase: `list[0].next`. A longer path loses its middle.
const char *path_of(const Census *census, const Found *found);

#endif
