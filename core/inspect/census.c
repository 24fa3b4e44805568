#include "inspect/census.h"

#include "inspect/phrase.h"
#include "inspect/properties.h"
#include "inspect/variables.h"

static void grow(Inspector *inspector, Index *index) {
  Index old = *index;
  *index = (Index){.room = old.room ? old.room * 4 : 64};
  index->slots = memory_allocate(&inspector->scratch, index->room * sizeof *index->slots);
  for (uint32_t i = 0; i < old.room; i++) {
    if (old.slots[i].key) *index_slot(inspector, index, old.slots[i].key) = old.slots[i].number;
  }
  memory_free(&inspector->scratch, old.slots);
}

uint32_t *index_slot(Inspector *inspector, Index *index, uintptr_t key) {
  if (index->count * 2 >= index->room) grow(inspector, index);
  uint32_t at = (uint32_t)(key * 0x9E3779B97F4A7C15U >> 32);
  while (index->slots[at &= index->room - 1].key && index->slots[at].key != key) at++;
  index->count += !index->slots[at].key;
  index->slots[at].key = key;
  return &index->slots[at].number;
}

MapTally *tally_of(Census *census, Map *map) {
  Memory *scratch = &census->inspector->scratch;
  uint32_t *number = index_slot(census->inspector, &census->map_index, (uintptr_t)map);
  if (!*number) {
    MapTally *tally = memory_allocate(scratch, sizeof *tally);
    tally->map = map;
    *LIST_ADD(scratch, census->maps) = tally;
    *number = census->maps.count;
  }
  return census->maps.items[*number - 1];
}

typedef struct {
  Census *census;
  uint8_t *seen;  // A bit for each id.
  Index seen_contexts;
  Found path;               // To whatever is met next.
  LIST(Object *) unlisted;  // Counted, but not yet looked inside.
  bool is_in_unlisted;
} Walk;

static void meet(Walk *walk, Value value) {
  if (!is_object(value)) return;
  Census *census = walk->census;
  Object *object = as_object(value);
  uint8_t bit = 1 << object->id % 8;
  if (walk->seen[object->id / 8] & bit) return;
  walk->seen[object->id / 8] |= bit;
  // Through the global object or a built-in function lies the whole library.
  if ((object->cell.type == CELL_NATIVE && !is_proxy(value)) || object == census->inspector->vm.roots.global) return;
  walk->path.object = object;
  if (!walk->path.tally || walk->path.tally->map != object->map) walk->path.tally = tally_of(census, object->map);
  bool is_first = !walk->path.tally->objects++;
  if (!is_first && census->objects.count >= MAX_LISTED) {
    *LIST_ADD(&census->inspector->scratch, walk->unlisted) = object;
    return;
  }
  if (walk->is_in_unlisted) walk->path.reach = BY_UNLISTED;
  if (is_first || object->cell.type == CELL_CLOSURE)
    *LIST_ADD(&census->inspector->scratch, census->landmarks) = census->objects.count;
  // LIST_ADD clears the new item, which for 100,000 objects is half the work.
  bool has_room = census->objects.count < census->objects.room;
  *(has_room ? &census->objects.items[census->objects.count++]
             : LIST_ADD(&census->inspector->scratch, census->objects)) = walk->path;
}

static void meet_property(Walk *walk, Key key, Value value) {
  walk->path.key = key;
  meet(walk, value);
}

static void meet_entries(Walk *walk, const Table *table) {
  for (Property entry = {0}; next_entry(table, &entry);) {
    meet_property(walk, entry.key, entry.value);
    meet(walk, entry.key);
  }
}

static void meet_captured(Walk *walk, const FixedArray *context) {
  enum { SMALL_CONTEXT = 8 };  // A closure's own is quicker to read again than to remember.
  for (const FixedArray *own = context; context && context->length;) {
    bool is_remembered = context != own || context->length > SMALL_CONTEXT;
    if (is_remembered && (*index_slot(walk->census->inspector, &walk->seen_contexts, (uintptr_t)context))++) return;
    for (uint32_t i = CONTEXT_FIRST_SLOT; i < context->length; i++) meet(walk, context->items[i]);
    context = outer_context(context);
  }
}

static void look_inside(Walk *walk, const Object *object) {
  walk->path.reach = BY_PROPERTY;
  const Map *map = object->map;
  if (map->is_dictionary) meet_entries(walk, object->dictionary);
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    const Descriptor *descriptor = map_descriptor(map, i);
    bool holds_objects = descriptor->representation == REP_HEAP_OBJECT || descriptor->representation == REP_TAGGED;
    if (holds_objects && !descriptor->is_accessor)
      meet_property(walk, descriptor->key, *object_field(object, descriptor->field));
  }
  ElementsKind kind = kind_of(object);
  if (kind_has_dictionary(kind)) {
    meet_entries(walk, &object->element_dictionary->table);
  } else if (!kind_is_smi(kind) && !kind_is_double(kind)) {
    for (uint32_t i = 0; i < object->elements->length; i++) meet_property(walk, i, object->elements->items[i]);
  }
  if (object->cell.type == CELL_CLOSURE) {
    const Function *function = (const Function *)object;
    meet_property(walk, walk->census->inspector->vm.heap.names.prototype, function->prototype);
    walk->path.reach = BY_CLOSURE;
    meet_captured(walk, function->context);
  } else if (is_proxy(object_value(object))) {
    walk->path.reach = BY_PROXY_TARGET;
    meet(walk, proxy_parts(object)[PROXY_TARGET]);
    walk->path.reach = BY_PROXY_HANDLER;
    meet(walk, proxy_parts(object)[PROXY_HANDLER]);
  } else if (type_of_object(object) == JS_MAP_TYPE || type_of_object(object) == JS_SET_TYPE) {
    walk->path.reach = BY_COLLECTION;
    meet_entries(walk, as_pointer(((const Wrapper *)object)->value));
  }
}

static void meet_variables(Walk *walk, const Frame *frame) {
  Variables variables = variables_of(walk->census->inspector, frame);
  for (uint32_t i = 0; i < variables.count; i++) {
    walk->path.variable = variables.items[i].name;
    meet(walk, variables.items[i].value);
  }
}

void census_take(Census *census) {
  Vm *vm = &census->inspector->vm;
  Walk walk = {.census = census, .seen = memory_allocate(&census->inspector->scratch, vm->heap.next_id / 8 + 1)};
  // The top level comes first, so that an object keeps its name while it is passed around.
  meet_variables(&walk, script_frame(vm));
  walk.path.reach = BY_VARIABLE;
  for (const Frame *frame = vm->frame; frame > script_frame(vm); frame--) {
    if (frame_is_shown(vm, frame)) meet_variables(&walk, frame);
  }
  for (uint32_t i = 0; i < census->objects.count; i++) {
    walk.path.holder = i;
    walk.is_in_unlisted = false;
    look_inside(&walk, census->objects.items[i].object);
    for (walk.is_in_unlisted = true; walk.unlisted.count;)
      look_inside(&walk, walk.unlisted.items[--walk.unlisted.count]);
  }
}

Found *census_find(const Census *census, uint32_t id) {
  for (uint32_t i = 0; i < census->objects.count; i++) {
    if (census->objects.items[i].object->id == id) return &census->objects.items[i];
  }
  return NULL;
}

const ShapelabRequest *request_for(const Census *census, ShapelabRequestKind kind, uint32_t id) {
  for (size_t i = 0; i < census->request_count; i++) {
    if (census->requests[i].kind == kind && census->requests[i].id == id) return &census->requests[i];
  }
  return NULL;
}

const char *path_of(const Census *census, const Found *found) {
  static const char *const UNKEYED_STEPS[] = {
      [BY_COLLECTION] = "[[entry]]",      [BY_CLOSURE] = "[[captured]]", [BY_PROXY_TARGET] = "[[target]]",
      [BY_PROXY_HANDLER] = "[[handler]]", [BY_UNLISTED] = "…",
  };
  Inspector *inspector = census->inspector;
  const char *path = "";
  for (int steps = 0; !is_in_variable(found); found = &census->objects.items[found->holder], steps++) {
    if (steps == MAX_PATH_STEPS) path = phrase(inspector, "…%s", path + (*path == '.'));
    if (steps >= MAX_PATH_STEPS) continue;
    if (found->reach != BY_PROPERTY) {
      path = phrase(inspector, "%s%s", UNKEYED_STEPS[found->reach], path);
    } else {
      bool is_name = is_string(found->key) || key_is_private(found->key);
      path = phrase(inspector, is_name ? ".%K%s" : "[%K]%s", found->key, path);
    }
  }
  return phrase(inspector, "%s%s", found->variable, path);
}
