// JSON.parse. As in V8, an array or object is built only once all its values are known, and depth costs no C stack.
#include "builtins/array/array_like.h"
#include "builtins/json/scanner.h"
#include "builtins/object/keys.h"
#include "builtins/string/strings.h"

// An array or object whose end has not come yet. Its values, or its keys and values in turn, wait on the stack.
typedef struct {
  uint32_t first;
  bool is_object;
} Container;

enum { RECENT_PATHS = 16 };

// Where adding an object's keys to a root has led.
typedef struct {
  Map *root;
  Map *map;
} Path;

typedef struct {
  JsonScanner scanner;
  Path recent_paths[RECENT_PATHS];
  LIST(Value) stack;
  LIST(Container) open;
} Parser;

static Value build_array(Model *model, const Value *values, uint32_t count) {
  ElementsKind kind = PACKED_SMI_ELEMENTS;
  for (uint32_t i = 0; i < count && kind != PACKED_ELEMENTS; i++) kind = kind_widened(model, kind, values[i]);
  return object_value(array_from_values(model, kind, values, count));
}

// Would adding these keys and values follow the path to its end, and widen nothing on the way?
static FLATTEN bool follows(const Map *map, const Value *pairs, uint32_t count) {
  if (map->descriptor_count * 2U != count || map->is_deprecated || !map->back_pointer) return false;
  for (uint32_t i = 0; i < count; i += 2) {
    const Descriptor *field = map_descriptor(map, i / 2);
    if (field->key != pairs[i] || !representation_holds(field->representation, field->value, pairs[i + 1]))
      return false;
  }
  return true;
}

// What V8 counts before it picks an object's root and its kind of elements.
typedef struct {
  uint32_t named;
  Key first_name;
  uint32_t indexed;
  uint32_t capacity;
  bool is_sparse;
} Keys;

static FLATTEN Keys count_keys(const Value *pairs, uint32_t count) {
  Keys keys = {0};
  for (uint32_t i = 0; i < count; i += 2) {
    if (!key_is_index(pairs[i])) {
      if (keys.named++ == 0) keys.first_name = pairs[i];
      continue;
    }
    keys.indexed++;
    if (pairs[i] >= keys.capacity) keys.capacity = pairs[i] + 1;
  }
  keys.is_sparse = keys.indexed && dictionary_is_smaller(keys.indexed, keys.capacity);
  return keys;
}

// An object that starts like the element before it, and is no longer, stays in that one's tree.
static Map *choose_root(Parser *parser, uint32_t first, const Keys *keys) {
  Model *model = &parser->scanner.vm->model;
  const Container *parent = parser->open.count ? &parser->open.items[parser->open.count - 1] : NULL;
  Value sibling = parent && !parent->is_object && parent->first < first ? parser->stack.items[first - 1] : VALUE_NULL;
  if (keys->named && is_instance(sibling, JS_OBJECT_TYPE) && !map_is_detached(as_object(sibling)->map)) {
    Map *map = map_update(model, as_object(sibling)->map);
    if (map->descriptor_count >= keys->named && map_descriptor(map, 0)->key == keys->first_name &&
        kind_has_dictionary(map->elements_kind) == keys->is_sparse) {
      return map_for_literal(model, map->inobject);
    }
  }
  return keys->named < LITERAL_ROOT_COUNT ? map_for_literal(model, keys->named) : model->roots.large_literal_map;
}

static void add_properties(Model *model, Object *object, const Value *pairs, uint32_t count, const Keys *keys) {
  if (keys->is_sparse) {
    Event why = {.kind = EVENT_SPARSE_BY_DENSITY,
                 .index = keys->capacity - 1,
                 .capacity = keys->capacity,
                 .count = keys->indexed};
    elements_normalize(model, object, &why)->is_pinned = true;  // Until it has them all.
  } else if (keys->indexed) {
    elements_resize(model, object, keys->capacity);
  }
  for (uint32_t i = 0; i < count; i += 2) {
    Lookup repeated;
    if (lookup_own(model, object, pairs[i], &repeated)) {
      property_write(model, &repeated, pairs[i + 1]);
    } else {
      property_add(model, object, pairs[i], pairs[i + 1], 0, ADDED_IN_BULK);
    }
  }
  if (keys->is_sparse) object->element_dictionary->is_pinned = object->element_dictionary->max_index >= PINNING_INDEX;
}

// V8: JsonParser::BuildJsonObject.
static Value build_object(Parser *parser, uint32_t first) {
  Model *model = &parser->scanner.vm->model;
  const Value *pairs = parser->stack.items + first;
  uint32_t count = parser->stack.count - first;
  Keys keys = count_keys(pairs, count);
  Map *root = choose_root(parser, first, &keys);
  Path *path = &parser->recent_paths[keys.named ? (key_hash(keys.first_name) + keys.named) % RECENT_PATHS : 0];
  bool is_known = path->root == root && follows(path->map, pairs, count);
  Object *object = object_new(model, is_known ? path->map : root);
  EMIT(model, CREATED, .object = object, .to = object->map);
  if (is_known) {
    for (uint32_t i = 0; i < keys.named; i++) {
      object_slots(object)[i] = field_slot(model, map_descriptor(path->map, i)->representation, pairs[i * 2 + 1]);
    }
  } else {
    add_properties(model, object, pairs, count, &keys);
    if (!keys.indexed) *path = (Path){root, object->map};
  }
  return object_value(object);
}

static FLATTEN NEVER_INLINE void push(Parser *parser, Value value) {
  Vm *vm = parser->scanner.vm;
  if (parser->stack.count < parser->stack.room) {
    parser->stack.items[parser->stack.count++] = value;
  } else {
    *LIST_ADD(vm->heap.memory, parser->stack) = value;
  }
}

static NEVER_INLINE Value close_container(Parser *parser) {
  Container container = parser->open.items[--parser->open.count];
  Model *model = &parser->scanner.vm->model;
  Value value = container.is_object
                    ? build_object(parser, container.first)
                    : build_array(model, parser->stack.items + container.first, parser->stack.count - container.first);
  parser->stack.count = container.first;
  parser->scanner.at++;
  return value;
}

// Reads `"key":`.
static NEVER_INLINE Value read_key(Parser *parser, const char *problem) {
  JsonScanner *scanner = &parser->scanner;
  Key key = json_peek(scanner) == '"' ? json_scan_key(scanner) : json_fail(scanner, problem);
  if (is_exception(key)) return key;
  if (json_peek(scanner) != ':') return json_fail(scanner, "Expected ':' after property name in");
  scanner->at++;
  push(parser, key);
  return VALUE_HOLE;
}

// These two give a finished value, or the hole when another value must come next.
static Value start_value(Parser *parser) {
  JsonScanner *scanner = &parser->scanner;
  char opening = json_peek(scanner);
  if (opening != '{' && opening != '[') return json_scan_primitive(scanner);
  scanner->at++;
  *LIST_ADD(scanner->vm->heap.memory, parser->open) = (Container){parser->stack.count, opening == '{'};
  if (json_peek(scanner) == (opening == '{' ? '}' : ']')) return close_container(parser);
  return opening == '{' ? read_key(parser, "Expected property name or '}' in") : VALUE_HOLE;
}

static Value continue_container(Parser *parser, Value value) {
  JsonScanner *scanner = &parser->scanner;
  bool in_object = parser->open.items[parser->open.count - 1].is_object;
  char next = json_peek(scanner);
  push(parser, value);
  if (next == (in_object ? '}' : ']')) return close_container(parser);
  if (next != ',') {
    return json_fail(scanner, in_object ? "Expected ',' or '}' after property value in"
                                        : "Expected ',' or ']' after array element in");
  }
  scanner->at++;
  return in_object ? read_key(parser, "Expected double-quoted property name in") : VALUE_HOLE;
}

static FLATTEN Value parse(Vm *vm, String *source) {
  Text chars = text_new(vm->heap.memory);
  text_add_narrowed(&chars, source);
  Parser parser = {.scanner = {.vm = vm, .source = source, .start = text_chars(&chars), .at = text_chars(&chars)}};
  push(&parser, VALUE_UNDEFINED);  // So that the stack has an address.
  Value value = VALUE_HOLE;
  while (!is_exception(value) && (value == VALUE_HOLE || parser.open.count)) {
    value = value == VALUE_HOLE ? start_value(&parser) : continue_container(&parser, value);
    // The two lists lie outside the heap, but count against its limit.
    uint64_t waiting = (uint64_t)(parser.stack.room + parser.open.room) * sizeof(Value);
    if (!vm_spend(vm, 1) || (!heap_has_room(&vm->heap, waiting) && !vm_reserve(vm, waiting))) value = VALUE_EXCEPTION;
  }
  if (!is_exception(value) && (json_peek(&parser.scanner), parser.scanner.at < chars.bytes + chars.length)) {
    value = json_fail(&parser.scanner, "Unexpected non-whitespace character after");
  }
  memory_free(vm->heap.memory, parser.stack.items);
  memory_free(vm->heap.memory, parser.open.items);
  text_free(&chars);
  return value;
}

static Value internalize(Vm *vm, Value holder, Key key, Value reviver);

typedef struct {
  Object *object;
  Value reviver;
} Revival;

static bool internalize_parts(Vm *vm, void *argument) {
  const Revival *revival = argument;
  Object *object = revival->object;
  Value answer = is_array_or_its_proxy(vm, object_value(object));
  bool is_list = answer == VALUE_TRUE;
  if (is_exception(answer) || !reserve_keys(vm, object)) return false;
  FixedArray *keys = is_list ? NULL : vm_own_keys(vm, object, KEYS_STRINGS | KEYS_ENUMERABLE_ONLY);
  if (!is_list && !keys) return false;
  int64_t count = is_list ? length_of(vm, object) : keys->length;
  if (count == THREW) return false;
  HeapMark mark = heap_mark(&vm->heap);
  for (uint32_t i = 0; i < count; i++) {
    drop_garbage(vm, &mark, NULL);
    Key key = is_list ? i : keys->items[i];
    Value part = internalize(vm, object_value(object), key, revival->reviver);
    if (is_exception(part) || !vm_spend(vm, 1)) return false;
    Value done = part == VALUE_UNDEFINED ? vm_delete(vm, object, key, FAIL_QUIETLY)
                                         : vm_create_data_property(vm, object, key, part, FAIL_QUIETLY);
    if (is_exception(done)) return false;
  }
  return true;
}

// https://tc39.es/ecma262/#sec-internalizejsonproperty
static Value internalize(Vm *vm, Value holder, Key key, Value reviver) {
  Value value = vm_get(vm, holder, key);
  if (is_exception(value)) return value;
  bool is_revived = !is_object(value) || vm_nest(vm, internalize_parts, &(Revival){as_object(value), reviver});
  Value arguments[] = {key_to_value(&vm->heap, key), value};
  return is_revived ? vm_call(vm, reviver, holder, COUNT_OF(arguments), arguments) : VALUE_EXCEPTION;
}

Value json_holder(Vm *vm, Value value) {
  Object *holder = object_new_plain(&vm->model);
  property_add(&vm->model, holder, vm->heap.names.empty, value, 0, ADDED_IN_BULK);
  return object_value(holder);
}

// https://tc39.es/ecma262/#sec-json.parse
Value json_parse(Vm *vm, Frame *call) {
  String *source = string_argument(vm, call, 0);
  if (!source || !spend_on_characters(vm, source->length)) return VALUE_EXCEPTION;
  Value value = parse(vm, source);
  if (is_exception(value) || !is_callable(argument(call, 1))) return value;
  return internalize(vm, json_holder(vm, value), vm->heap.names.empty, argument(call, 1));
}
