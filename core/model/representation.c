// What a field can hold, and widening it in place.
#include "model/transitions.h"

static Representation representation_of(Value value) {
  if (is_smi(value)) return REP_SMI;
  if (is_double(value)) return REP_DOUBLE;
  return value == VALUE_PLACEHOLDER ? REP_NONE : REP_HEAP_OBJECT;
}

static bool is_numeric(Representation representation) {
  return representation == REP_SMI || representation == REP_DOUBLE;
}

static Representation representation_union(Representation a, Representation b) {
  if (a == REP_NONE || a == b) return b;
  if (b == REP_NONE) return a;
  return is_numeric(a) && is_numeric(b) ? REP_DOUBLE : REP_TAGGED;
}

// A slot can be read as Tagged whatever it holds, but a Double needs a box put in every object.
bool representation_changes_in_place(Representation from, Representation to) { return to != REP_DOUBLE || from == to; }

// V8: Object::OptimalRepresentation, Object::OptimalType.
Descriptor field_for_value(const Map *map, Key key, Value value, Attributes attributes) {
  Descriptor field = {key, FIELD_TYPE_ANY, .attributes = attributes, .representation = REP_TAGGED, .is_const = true};
  if (map_changes_kind(map)) return field;
  field.representation = representation_of(value);
  if (value == VALUE_PLACEHOLDER) field.value = FIELD_TYPE_NONE;
  if (is_object(value) && as_object(value)->map->is_stable) field.value = cell_value(as_object(value)->map);
  return field;
}

bool field_can_hold(const Descriptor *field, Value value) {
  return value == VALUE_PLACEHOLDER || representation_holds(field->representation, field->value, value);
}

Descriptor field_merged(Descriptor field, const Descriptor *other) {
  field.is_const &= other->is_const;
  field.representation = representation_union(field.representation, other->representation);
  if (field.value == FIELD_TYPE_NONE) {
    field.value = other->value;
  } else if (other->value != FIELD_TYPE_NONE && other->value != field.value) {
    field.value = FIELD_TYPE_ANY;
  }
  return field;
}

static void rewrite_field(Map *map, unsigned index, const Descriptor *wanted) {
  Descriptor *field = map_descriptor(map, index);
  field->is_const = wanted->is_const;
  field->representation = wanted->representation;
  field->value = wanted->value;
  for (unsigned i = 0; i < map->transition_count; i++) rewrite_field(map_child(map, i), index, wanted);
}

void field_generalize(Model *model, Map *map, unsigned descriptor, const Descriptor *wanted) {
  Descriptor old = *map_descriptor(map, descriptor);
  Descriptor merged = field_merged(old, wanted);
  bool loses_const = merged.is_const != old.is_const;
  bool is_wider = merged.representation != old.representation;
  if (!loses_const && !is_wider && merged.value == old.value) return;

  Map *owner = map_field_owner(map, descriptor);
  rewrite_field(owner, descriptor, &merged);
  if (loses_const) prototype_changed(model, owner);
  // The boxes can now be shared, so a cached store must stop writing into them.
  if (is_wider && old.representation == REP_DOUBLE) model_new_epoch(model);
  if (loses_const || is_wider) emit_generalized(model, owner, &old, &merged, 0);
  if (loses_const) map_break_dependency(model, owner, DEPENDS_FIELD_CONST);
  if (is_wider) map_break_dependency(model, owner, DEPENDS_FIELD_REPRESENTATION);
  if (merged.value != old.value) map_break_dependency(model, owner, DEPENDS_FIELD_TYPE);
}

void emit_generalized(Model *model, Map *owner, const Descriptor *old, const Descriptor *now, unsigned new_maps) {
  EMIT(model, FIELD_GENERALIZED, .to = owner, .key = old->key, .old_representation = old->representation,
       .representation = now->representation, .was_const = old->is_const, .is_const = now->is_const, .count = new_maps);
}
