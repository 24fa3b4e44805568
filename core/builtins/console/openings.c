// What stands before an object's braces: its class, or the whole of a function, an error, a RegExp or a wrapper.
#include "builtins/console/console.h"
#include "builtins/date/calendar.h"
#include "builtins/regexp/regexps.h"

static String *as_name(Value value) { return is_string(value) && as_string(value)->length ? as_string(value) : NULL; }

static String *name_of(Vm *vm, Object *object) {
  return object ? as_name(peek_property(vm, object, vm->heap.names.name)) : NULL;
}

// What it was made as, for when its prototypes do not say.
static String *maker_of(Vm *vm, const Object *object) {
  String *name = name_of(vm, object->map->constructor);
  return name ? name : name_string(vm, is_callable(object_value(object)) ? "Function" : "Object");
}

static String *describe_by_prototype(Printer *printer, Object *object) {
  Printer inner = printer_new(printer->vm);
  inner.max_depth = -1;
  print_name(&inner, "%S <", maker_of(inner.vm, object));
  if (printer->depth > printer->max_depth) {
    text_add(&inner.text, "Complex prototype");
  } else {
    print_value(&inner, object_value(object->map->prototype));
  }
  text_add_char(&inner.text, '>');
  printer->has_failed |= inner.has_failed;
  return string_from_text(&inner.vm->heap, &inner.text);
}

static bool has_indices(const Object *object) {
  return object->cell.type == CELL_ARRAY || type_of_object(object) == JS_TYPED_ARRAY_TYPE ||
         is_string(unwrapped(object_value(object)));
}

Subject subject_of(Printer *printer, Object *object) {
  Vm *vm = printer->vm;
  Subject subject = {object, constructor_name_of(vm, object), NULL, NULL};
  if (!subject.constructor && object->map->prototype) subject.constructor = describe_by_prototype(printer, object);

  // A tag that will be listed as a property is not shown twice.
  Key key = vm->heap.names.symbol_toStringTag;
  Value tag = printer_check(printer, vm_get(vm, object_value(object), key));
  Lookup own;
  if (!lookup_own(&vm->model, object, key, &own) || (!printer->shows_hidden && (own.attributes & DONT_ENUM))) {
    subject.tag = as_name(tag);
  }
  unsigned filter = KEYS_STRINGS | KEYS_SYMBOLS | (printer->shows_hidden ? 0 : KEYS_ENUMERABLE_ONLY);
  subject.keys = object_own_keys(&vm->model, object, filter | (has_indices(object) ? KEYS_WITHOUT_INDICES : 0));
  return subject;
}

static void print_tag(Printer *printer, const Subject *subject) {
  Vm *vm = printer->vm;
  if (subject->tag && !(subject->constructor && string_equals(&vm->heap, subject->constructor, subject->tag))) {
    print_name(printer, " [%S]", subject->tag);
  }
}

static int32_t index_of(Vm *vm, String *string, String *part) {
  return string_index_of(vm, string_view(&vm->heap, string), string_flat(&vm->heap, part), 0);
}

void print_class_of(Printer *printer, const Subject *subject, int64_t size) {
  Vm *vm = printer->vm;
  String *name = string_flat(&vm->heap, subject->constructor ? subject->constructor : maker_of(vm, subject->object));
  print_name(printer, subject->constructor ? "%S" : "[%S", name);
  if (size >= 0) text_format(&printer->text, "(%l)", size);
  if (!subject->constructor) text_add(&printer->text, ": null prototype]");

  // The tag is left out if it is one of the words of the name, as Map is of TreeMap.
  int32_t at = subject->tag ? index_of(vm, name, subject->tag) : -1;
  uint32_t end = at < 0 ? 0 : at + subject->tag->length;
  if (at < 0 || (end < name->length && (uint32_t)string_at(name, end) - 'A' >= 26)) print_tag(printer, subject);
}

static bool constructor_is(Vm *vm, const Subject *subject, const char *name) {
  return subject->constructor && is_named(vm, string_value(subject->constructor), name);
}

bool subject_is_plain(Printer *printer, const Subject *subject, const char *constructor) {
  return !subject->tag && constructor_is(printer->vm, subject, constructor);
}

// Async functions and generators are ordinary closures that refuse to run, so only their source tells.
static const char *flavor_of(const Vm *vm, const Object *function) {
  if (function->cell.type != CELL_CLOSURE) return "";
  Span span = function_code((const Function *)function)->info->source;
  const char *source = vm->loaded.program->source.text + span.start;
  bool is_async = span.end - span.start > strlen("async ") && memcmp(source, "async ", strlen("async ")) == 0;
  if (is_async) source += strlen("async ");
  if (strncmp(source, "function", strlen("function")) == 0) source += strlen("function");
  bool is_generator = source[*source == ' '] == '*';
  return is_generator ? (is_async ? "AsyncGenerator" : "Generator") : is_async ? "Async" : "";
}

static void print_function(Printer *printer, const Subject *subject) {
  Vm *vm = printer->vm;
  Object *object = subject->object;
  String *name = name_of(vm, object);
  bool is_special = subject->constructor && !constructor_is(vm, subject, "Function");
  if (object->cell.type == CELL_CLOSURE && (object->cell.flags & FUNCTION_IS_CLASS)) {
    String *parent = name_of(vm, object->map->prototype);
    print_name(printer, name ? "[class %S" : "[class (anonymous)", name);
    if (is_special) print_name(printer, " [%S]", subject->constructor);
    print_tag(printer, subject);
    print_name(printer, parent ? " extends %S]" : subject->constructor ? "]" : " extends [null prototype]]", parent);
    return;
  }
  text_format(&printer->text, "[%sFunction%s", flavor_of(vm, object), subject->constructor ? "" : " (null prototype)");
  print_name(printer, name ? ": %S]" : " (anonymous)]", name);
  if (is_special) print_name(printer, " %S", subject->constructor);
  print_tag(printer, subject);
}

static void print_wrapper(Printer *printer, const Subject *subject, Value primitive) {
  const char *type = primitive_names[primitive_type_of(primitive)];
  text_format(&printer->text, "[%s", type);
  if (!constructor_is(printer->vm, subject, type)) {
    print_name(printer, subject->constructor ? " (%S)" : " (null prototype)", subject->constructor);
  }
  text_add(&printer->text, ": ");
  print_value(printer, primitive);
  text_add_char(&printer->text, ']');
  print_tag(printer, subject);
}

// Strikes out what the stack already says, and adds the two hidden properties that it does not.
static void choose_error_keys(Printer *printer, Subject *subject, String *stack) {
  Vm *vm = printer->vm;
  const Names *names = &vm->heap.names;
  Key hidden[] = {name_key(&vm->heap, "cause"), name_key(&vm->heap, "errors")};
  if (!lookup_chain(&vm->model, subject->object, hidden[0], &(Lookup){0})) hidden[0] = VALUE_HOLE;
  if (!is_array(peek_property(vm, subject->object, hidden[1]))) hidden[1] = VALUE_HOLE;
  ValueList keys = {0};
  for (uint32_t i = 0; i < subject->keys->length; i++) {
    Key key = subject->keys->items[i];
    if (!printer->shows_hidden && (key == names->name || key == names->message || key == names->stack)) {
      Value value = peek_property(vm, subject->object, key);
      if (!is_string(value) || index_of(vm, stack, as_string(value)) >= 0) continue;
    }
    if (key == hidden[0] || key == hidden[1]) hidden[key == hidden[1]] = VALUE_HOLE;
    value_list_add(&vm->heap, &keys, key);
  }
  for (size_t i = 0; i < COUNT_OF(hidden); i++) {
    if (hidden[i] != VALUE_HOLE) value_list_add(&vm->heap, &keys, hidden[i]);
  }
  subject->keys = value_list_finish(&vm->heap, &keys);
}

// A subclass that sets no name of its own is still shown by its class.
static String *with_class_name(Printer *printer, const Subject *subject, String *stack) {
  Vm *vm = printer->vm;
  Heap *heap = &vm->heap;
  String *suffix = name_string(vm, "Error");
  String *name = name_of(vm, subject->object);
  if (!name) name = suffix;
  uint32_t length = name->length;
  bool is_usual = length >= suffix->length && index_of(vm, stack, name) == 0 &&
                  string_equals(heap, string_slice(heap, name, length - suffix->length, length), suffix) &&
                  (length == stack->length || string_at(stack, length) == ':' || string_at(stack, length) == '\n');
  if (!is_usual) return stack;
  Printer inner = printer_new(vm);
  print_class_of(&inner, subject, -1);
  if (index_of(vm, string_from_utf8(heap, inner.text.bytes, inner.text.length), name) < 0) {
    print_name(&inner, " [%S]", name);
  }
  text_add_string(&inner.text, string_slice(heap, stack, length, stack->length));
  return string_from_text(heap, &inner.text);
}

static void print_error(Printer *printer, Subject *subject) {
  Vm *vm = printer->vm;
  Value error = object_value(subject->object);
  Value text = printer_check(printer, vm_get(vm, error, vm->heap.names.stack));
  if (!as_name(text) && !printer->has_failed) text = printer_check(printer, error_to_string(vm, error));
  if (printer->has_failed) return;
  String *stack = string_flat(&vm->heap, as_string(text));
  choose_error_keys(printer, subject, stack);
  bool lists_calls = index_of(vm, stack, name_string(vm, "\n    at")) >= 0;
  if (!lists_calls) text_add_char(&printer->text, '[');
  print_indented(printer, with_class_name(printer, subject, stack));
  if (!lists_calls) text_add_char(&printer->text, ']');
}

static bool is_error(const Vm *vm, const Object *object) {
  const Object *prototype = prototype_of_class(vm->roots.error_constructors[ERROR]);
  const Object *above = object->map->prototype;
  while (above && above != prototype) above = above->map->prototype;
  return above || type_of_object(object) == JS_ERROR_TYPE;
}

// A Date or a RegExp is shown with its class only if that is not the usual one.
static void print_unusual_class(Printer *printer, const Subject *subject, const char *usual) {
  if (subject_is_plain(printer, subject, usual)) return;
  print_class_of(printer, subject, -1);
  text_add_char(&printer->text, ' ');
}

static void print_date(Printer *printer, const Subject *subject) {
  print_unusual_class(printer, subject, "Date");
  text_add_date(printer->vm, &printer->text, time_of_date(subject->object), AS_ISO);
}

static void print_regexp(Printer *printer, const Subject *subject) {
  print_unusual_class(printer, subject, "RegExp");
  Value text = printer_check(printer, regexp_to_text(printer->vm, (const RegExp *)subject->object));
  if (!printer->has_failed) print_name(printer, "%S", as_string(text));
}

bool print_summary(Printer *printer, Subject *subject) {
  Value value = object_value(subject->object);
  if (is_callable(value)) {
    print_function(printer, subject);
  } else if (is_instance(value, JS_DATE_TYPE)) {
    print_date(printer, subject);
  } else if (is_regexp(value)) {
    print_regexp(printer, subject);
  } else if (is_error(printer->vm, subject->object)) {
    print_error(printer, subject);
  } else if (!is_object(unwrapped(value))) {
    print_wrapper(printer, subject, unwrapped(value));
  } else {
    return false;
  }
  return true;
}
