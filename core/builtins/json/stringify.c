// JSON.stringify.
#include "builtins/array/array_like.h"
#include "builtins/object/keys.h"
#include "builtins/string/strings.h"

enum { MAX_GAP_LENGTH = 10 };

typedef struct Writer Writer;

// An object that is being written, and the key that led to it.
typedef struct Level {
  Writer *writer;
  const struct Level *outer;
  Value object;
  Key key;
  uint32_t depth;
} Level;

struct Writer {
  Builder builder;
  Value replacer;  // A function, or undefined.
  FixedArray *allowed_keys;
  String *gap;
  bool met_cycle;
};

static NEVER_INLINE void write_char(Writer *writer, char c) {
  Builder *builder = &writer->builder;
  if (has_narrow_room(builder, 1)) {
    *narrow_end(builder) = c;
    builder->length++;
  } else {
    append_code_point(builder, c);
  }
}

ALWAYS_INLINE bool is_plain(uint32_t unit) { return unit >= ' ' && unit != '"' && unit != '\\'; }

static NEVER_INLINE void write_escape(Writer *writer, uint32_t unit) {
  write_char(writer, '\\');
  for (const JsonEscape *escape = json_escapes; escape < json_escapes + JSON_ESCAPE_COUNT; escape++) {
    if ((uint32_t)escape->character != unit) continue;
    write_char(writer, escape->letter);
    return;
  }
  write_char(writer, 'u');
  for (int shift = 12; shift >= 0; shift -= 4) write_char(writer, "0123456789abcdef"[unit >> shift & 15]);
}

// https://tc39.es/ecma262/#sec-quotejsonstring
static FLATTEN NEVER_INLINE void write_quoted(Writer *writer, Value value) {
  Builder *builder = &writer->builder;
  const String *string = string_flat(&builder->vm->heap, as_string(value));
  write_char(writer, '"');
  for (uint32_t done = 0; done < string->length && !builder->is_too_long;) {
    // Most strings are copied here in one go.
    uint32_t room = string_is_wide(string) || !builder->narrow_room ? 0 : builder->narrow_room - builder->length;
    uint32_t count = 0;
    if (room > string->length - done) room = string->length - done;
    for (uint8_t *to = narrow_end(builder), *from = string_bytes(string) + done; count < room && is_plain(from[count]);
         count++)
      to[count] = from[count];
    builder->length += count;
    done += count;
    if (done == string->length) break;
    uint32_t code_point = code_point_at(string, done);
    done += 1 + (code_point >= FIRST_ASTRAL);
    if (is_plain(code_point) && !is_surrogate(code_point)) {
      append_code_point(builder, code_point);
    } else {
      write_escape(writer, code_point);
    }
  }
  write_char(writer, '"');
}

static void write_line_break(Writer *writer, uint32_t depth) {
  write_char(writer, '\n');
  while (depth--) append_string(&writer->builder, writer->gap);
}

static void describe_step(Vm *vm, Text *text, const Level *level) {
  const char *format = level->key == vm->heap.names.empty ? "<anonymous>" : "property '%k'";
  vm_format(vm, text, is_array(level->outer->object) ? "index %k" : format, level->key);
}

static void describe_object(Vm *vm, Text *text, const Level *level) {
  String *name = constructor_name_of(vm, as_object(level->object));
  vm_format(vm, text, name ? "object with constructor '%S'" : "object with constructor 'Object'", name);
}

// V8 names the first two steps of the circle, and its last two.
static bool throw_circular(Writer *writer, const Level *start, const Level *closing) {
  enum { FIRST_STEPS = 2 };
  Vm *vm = writer->builder.vm;
  Text text = text_new(vm->heap.memory);
  describe_object(vm, &text, start);
  for (uint32_t depth = start->depth + 1; depth < closing->depth; depth++) {
    text_add(&text, "\n    |     ");
    if (depth > start->depth + FIRST_STEPS && depth + 1 < closing->depth) {
      text_add(&text, "...");
      depth = closing->depth - 2;
      continue;
    }
    const Level *step = closing;
    while (step->depth > depth) step = step->outer;
    describe_step(vm, &text, step);
    text_add(&text, " -> ");
    describe_object(vm, &text, step);
  }
  text_add(&text, "\n    --- ");
  describe_step(vm, &text, closing);
  vm_type_error(vm, "Converting circular structure to JSON\n    --> starting at %S closes the circle",
                string_from_text(&vm->heap, &text));
  writer->met_cycle = true;
  return false;
}

// A wrapped number or string goes through its valueOf or toString.
static NEVER_INLINE Value convert_wrapper(Vm *vm, Value value) {
  Value primitive = unwrapped(value);
  if (is_number(primitive)) return vm_to_number(vm, value);
  if (!is_string(primitive)) return is_boolean(primitive) ? primitive : value;
  return string_result(vm_to_string(vm, value));
}

// The first steps of https://tc39.es/ecma262/#sec-serializejsonproperty
// `value` is the hole if it has not been read. Gives undefined for what JSON leaves out.
static FLATTEN NEVER_INLINE Value prepare(Writer *writer, Value holder, Key key, Value value) {
  Vm *vm = writer->builder.vm;
  if (value == VALUE_HOLE) value = vm_get(vm, holder, key);
  if (is_object(value)) {
    Value method = vm_get(vm, value, vm->heap.names.toJSON);
    if (is_exception(method)) return method;
    if (is_callable(method)) value = vm_call(vm, method, value, 1, &(Value){key_to_value(&vm->heap, key)});
  }
  if (writer->replacer != VALUE_UNDEFINED && !is_exception(value)) {
    Value arguments[] = {key_to_value(&vm->heap, key), value};
    value = vm_call(vm, writer->replacer, holder, COUNT_OF(arguments), arguments);
  }
  if (is_instance(value, JS_PRIMITIVE_WRAPPER_TYPE)) return convert_wrapper(vm, value);
  return is_symbol(value) || is_callable(value) ? VALUE_UNDEFINED : value;
}

static bool write_value(Writer *writer, const Level *outer, Key key, Value value);

// https://tc39.es/ecma262/#sec-serializejsonarray
static bool write_array(Writer *writer, const Level *level) {
  Vm *vm = writer->builder.vm;
  Object *array = as_object(level->object);
  int64_t length = length_of(vm, array);
  if (length == THREW) return false;
  if (length > MAX_STRING_LENGTH) return !is_exception(vm_string_result(vm, NULL));
  write_char(writer, '[');
  HeapMark mark = heap_mark(&vm->heap);
  for (uint32_t i = 0; i < length; i++) {
    drop_garbage(vm, &mark, &writer->builder);
    bool is_direct = is_array(level->object) && kind_has_flat_store(kind_of(array)) && i < ((Array *)array)->length;
    Value item = prepare(writer, level->object, i, is_direct ? unboxed(array->elements->items[i]) : VALUE_HOLE);
    if (i) write_char(writer, ',');
    if (writer->gap) write_line_break(writer, level->depth);
    if (is_exception(item) || !write_value(writer, level, i, item)) return false;
  }
  if (length && writer->gap) write_line_break(writer, level->depth - 1);
  write_char(writer, ']');
  return true;
}

// https://tc39.es/ecma262/#sec-serializejsonobject
static bool write_object(Writer *writer, const Level *level) {
  Vm *vm = writer->builder.vm;
  KeyWalk walk = {.keys = writer->allowed_keys};
  if (!reserve_keys(vm, as_object(level->object))) return false;
  if (!walk.keys && !key_walk_start(vm, as_object(level->object), KEYS_STRINGS | KEYS_ENUMERABLE_ONLY, &walk))
    return false;
  bool is_empty = true;
  write_char(writer, '{');
  HeapMark mark = heap_mark(&vm->heap);
  while (key_walk_next(&walk)) {
    drop_garbage(vm, &mark, &writer->builder);
    Value value = prepare(writer, level->object, walk.key, walk.value);
    if (is_exception(value) || (value == VALUE_UNDEFINED && !vm_spend(vm, 1))) return false;
    if (value == VALUE_UNDEFINED) continue;
    if (!is_empty) write_char(writer, ',');
    is_empty = false;
    if (writer->gap) write_line_break(writer, level->depth);
    write_quoted(writer, key_to_value(&vm->heap, walk.key));
    write_char(writer, ':');
    if (writer->gap) write_char(writer, ' ');
    if (!write_value(writer, level, walk.key, value)) return false;
  }
  if (!is_empty && writer->gap) write_line_break(writer, level->depth - 1);
  write_char(writer, '}');
  return true;
}

static bool write_level(Vm *vm, void *argument) {
  const Level *level = argument;
  Value is_list = is_array_or_its_proxy(vm, level->object);
  if (is_exception(is_list)) return false;
  return is_list == VALUE_TRUE ? write_array(level->writer, level) : write_object(level->writer, level);
}

static bool write_value(Writer *writer, const Level *outer, Key key, Value value) {
  if (is_object(value)) {
    Level level = {writer, outer, value, key, outer ? outer->depth + 1 : 1};
    for (; outer; outer = outer->outer) {
      if (outer->object == value) return throw_circular(writer, outer, &level);
    }
    writer->builder.vm->work_left -= level.depth / 8;
    if (!vm_nest(writer->builder.vm, write_level, &level)) return false;
  } else if (is_string(value)) {
    write_quoted(writer, value);
  } else if (is_number(value) && is_finite(as_number(value))) {
    append_number(&writer->builder, as_number(value));
  } else {
    append_ascii(&writer->builder, value == VALUE_TRUE ? "true" : value == VALUE_FALSE ? "false" : "null");
  }
  return builder_spend(&writer->builder);
}

static FixedArray *read_allowed_keys(Vm *vm, Value list) {
  Table *seen = table_new(&vm->heap, sizeof(Table), 0);
  ValueList keys = {0};
  int64_t length = length_of(vm, as_object(list));
  if (length == THREW) return NULL;
  for (uint32_t i = 0; i < length; i++) {
    Value item = vm_get(vm, list, i);
    if (is_exception(item) || !vm_spend(vm, 1)) return NULL;
    if (!is_string(unwrapped(item)) && !is_number(unwrapped(item))) continue;
    Key key = vm_to_key(vm, item);
    if (is_exception(key)) return NULL;
    if (*table_slot(vm, seen, key, smi_value((int32_t)i)) == smi_value((int32_t)i))
      value_list_add(&vm->heap, &keys, key);
  }
  return value_list_finish(&vm->heap, &keys);
}

static String *gap_of(Heap *heap, Value space) {
  String *gap = is_string(space) ? string_flat(heap, as_string(space)) : as_string(name_key(heap, "          "));
  double length = is_string(space) ? gap->length : as_number(space);
  return length >= 1 ? string_slice(heap, gap, 0, length < MAX_GAP_LENGTH ? (uint32_t)length : MAX_GAP_LENGTH) : NULL;
}

Value json_text(Vm *vm, Value value, Value replacer, Value space, Value cycle_answer) {
  Writer writer = {.builder.vm = vm, .replacer = is_callable(replacer) ? replacer : VALUE_UNDEFINED};
  Value is_list = is_callable(replacer) ? VALUE_FALSE : is_array_or_its_proxy(vm, replacer);
  if (is_exception(is_list)) return is_list;
  if (is_list == VALUE_TRUE && !(writer.allowed_keys = read_allowed_keys(vm, replacer))) return VALUE_EXCEPTION;
  if (is_exception(space = convert_wrapper(vm, space))) return space;
  if (is_string(space) || is_number(space)) writer.gap = gap_of(&vm->heap, space);

  Key key = vm->heap.names.empty;
  value = prepare(&writer, is_callable(replacer) ? json_holder(vm, value) : VALUE_UNDEFINED, key, value);
  if (is_exception(value) || value == VALUE_UNDEFINED) return value;
  if (write_value(&writer, NULL, key, value)) return builder_result(&writer.builder);
  return writer.met_cycle ? cycle_answer : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-json.stringify
Value json_stringify(Vm *vm, Frame *call) {
  return json_text(vm, argument(call, 0), argument(call, 1), argument(call, 2), VALUE_EXCEPTION);
}
