// Random stores, deletes and migrations, with collections in between, must agree with a plain table of values and
// keep the model's invariants.
#include "model_fixture.h"

enum { OBJECTS = 6, NAMES = 24, INDICES = 8, KEYS = NAMES + INDICES, ROUNDS = 40, OPERATIONS = 400 };

static const uint32_t indices[INDICES] = {0, 1, 2, 5, 40, 900, 3000, 70000};

static uint32_t random_below(uint64_t *seed, uint32_t bound) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)(*seed >> 33) % bound;
}

static Key key_number(Model *model, uint32_t number) {
  return number < NAMES ? name_key(&model->heap, (char[]){(char)('a' + number), 0}) : indices[number - NAMES];
}

static bool is_same(Value actual, Value expected) {
  return is_number(expected) ? is_number(actual) && as_number(actual) == as_number(expected) : actual == expected;
}

static bool fields_fit_their_map(const Object *object) {
  const Map *map = object->map;
  if (map->object_size > object->cell.size) return false;
  if (map->field_count > map->inobject &&
      object->properties->length != map->field_count - map->inobject + (unsigned)map->unused)
    return false;
  for (unsigned i = 0; i < map->descriptor_count; i++) {
    const Descriptor *field = map_descriptor(map, i);
    if (field->is_accessor) continue;
    Value slot = *object_field(object, field->field);
    if (is_double(slot) || (field->representation == REP_DOUBLE && !is_box(slot))) return false;
    if (!representation_holds(field->representation, field->value, unboxed(slot))) return false;
  }
  return true;
}

static bool elements_fit_their_kind(const Object *object) {
  ElementsKind kind = kind_of(object);
  for (uint32_t i = 0; kind_is_fast(kind) && i < object->elements->length; i++) {
    Value slot = object->elements->items[i];
    bool is_inside = object->cell.type != CELL_ARRAY || i < ((const Array *)object)->length;
    if (slot == VALUE_HOLE ? is_inside && !kind_is_holey(kind) : !is_inside || !kind_holds(kind, unboxed(slot)))
      return false;
    if (slot != VALUE_HOLE && is_double(slot) != kind_is_double(kind)) return false;
  }
  return true;
}

static void run_round(Fixture *fixture, Model *model, uint64_t seed) {
  Value expected[OBJECTS][KEYS];
  for (int i = 0; i < OBJECTS; i++) {
    fixture->kept[i] =
        object_value(i < 4 ? object_new_plain(model) : &array_new(model, PACKED_SMI_ELEMENTS, 0, 0)->object);
    for (int key = 0; key < KEYS; key++) expected[i][key] = VALUE_HOLE;
  }
  uint32_t key_range = 3 + random_below(&seed, KEYS - 2);
  bool agrees = true;
  for (int turn = 0; turn < OPERATIONS; turn++) {
    uint32_t which = random_below(&seed, OBJECTS);
    uint32_t key = (random_below(&seed, key_range) + KEYS - 2) % KEYS;
    Object *object = as_object(fixture->kept[which]);
    uint32_t choice = random_below(&seed, 100);
    if (choice < 2) {
      remove_key(model, object, key_number(model, key));
      expected[which][key] = VALUE_HOLE;
    } else if (choice < 8) {
      if (object->map->is_deprecated) object_migrate(model, object);
    } else if (choice < 12) {
      heap_collect(&model->heap);
    } else {
      expected[which][key] = choice < 80 ? smi_value(turn) : choice < 95 ? double_value(turn + 0.5) : VALUE_NULL;
      put_key(model, object, key_number(model, key), expected[which][key]);
    }
    for (int i = 0; i < OBJECTS; i++) {
      object = as_object(fixture->kept[i]);
      agrees &= fields_fit_their_map(object) && (i != (int)which || elements_fit_their_kind(object));
      agrees &= is_same(get_key(model, object, key_number(model, key)), expected[i][key]);
    }
  }
  for (int i = 0; i < OBJECTS * KEYS; i++) {
    agrees &= is_same(get_key(model, as_object(fixture->kept[i / KEYS]), key_number(model, i % KEYS)),
                      expected[i / KEYS][i % KEYS]);
  }
  CHECK(agrees);
}

static void random_operations_agree(Fixture *fixture, Model *model) {
  for (uint64_t seed = 1; seed <= ROUNDS; seed++) run_round(fixture, model, seed);
  CHECK(fixture->events[EVENT_MIGRATED] > 0 && fixture->events[EVENT_SPARSE_BY_GAP] > 0);
}

int main(void) {
  for (int i = 0; i < PROFILE_COUNT; i++) with_model(profiles[i].name, random_operations_agree);
  return check_report();
}
