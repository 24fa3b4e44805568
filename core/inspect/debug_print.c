#include "inspect/debug_print.h"

#include "inspect/phrase.h"
#include "inspect/properties.h"

typedef struct {
  Vm *vm;
  Text text;
} Printer;

static void print(Printer *printer, const char *format, ...);

static void finish(Printer *printer) {
  VmHost *host = &printer->vm->host;
  if (printer->text.length) host->write(host->context, STREAM_OUT, printer->text.bytes, printer->text.length);
  text_free(&printer->text);
}

// Cells with no id of their own all print as this one.
enum { NO_ID = 0 };

static void print_address(Printer *printer, uint32_t id) { print(printer, "0x%x1", 0x10000000 + id); }

typedef struct {
  const char *title;
  const char *name;
} TypeWords;

#define AS_TYPE_WORDS(name, title, ...) {title, #name},
static const TypeWords instance_types[] = {INSTANCE_TYPES(AS_TYPE_WORDS)};

static void print_brief_map(Printer *printer, const Map *map) {
  print(printer, "%A <Map[%u](%s)>", map->id, map_instance_size(&printer->vm->model, map),
        kind_names[map->elements_kind]);
}

static void print_brief_object(Printer *printer, const Object *object) {
  Value value = object_value(object);
  const String *class_name = function_name(object->map->constructor);
  print_address(printer, object->id);
  if (is_proxy(value)) {
    print(printer, " <JSProxy>");
  } else if (is_array(value)) {
    print(printer, " <JSArray[%u]>", as_array(value)->length);
  } else if (is_callable(value)) {
    print(printer, " <JSFunction %S>", function_name(object));
  } else {
    print(printer, " <%S%s map = %A>", class_name, class_name ? "" : "Object", object->map->id);
  }
}

static void print_brief(Printer *printer, Value value) {
  value = unboxed(value);
  if (is_smi(value)) {
    print(printer, "%d", as_smi(value));
  } else if (is_object(value)) {
    print_brief_object(printer, as_object(value));
  } else if (is_double(value)) {
    print(printer, "%A <HeapNumber %D>", NO_ID, value);
  } else if (is_string(value)) {
    print(printer, "%A <String[%u]: #%S>", NO_ID, as_string(value)->length, as_string(value));
  } else if (is_symbol(value)) {
    print(printer, "%A <Symbol: %S>", as_symbol(value)->id, as_symbol(value)->description);
  } else if (is_pointer(value)) {
    print(printer, "%A <AccessorPair>", NO_ID);
  } else {
    print(printer, "%A <%s>", NO_ID,
          value == VALUE_HOLE          ? "the_hole_value"
          : value == VALUE_PLACEHOLDER ? "uninitialized_value"
                                       : oddball_name(value));
  }
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller started the list.
static void print_directive(Text *text, char letter, va_list *arguments, void *printer) {
  switch (letter) {
    case 'A': print_address(printer, va_arg(*arguments, uint32_t)); break;
    case 'V': print_brief(printer, va_arg(*arguments, Value)); break;
    case 'M': print_brief_map(printer, va_arg(*arguments, Map *)); break;
    case 'O': {
      const Object *object = va_arg(*arguments, Object *);
      print_brief(printer, object ? object_value(object) : VALUE_NULL);
      break;
    }
    case 'D': {
      double number = as_number(va_arg(*arguments, Value));
      text_format(text, number == 0 && signbit(number) ? "-0.0" : "%g", number);
      break;
    }
    default: {
      const String *string = va_arg(*arguments, String *);
      if (string) text_add_string(text, string);
    }
  }
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

// As text_format, with %A (an id's address), %V (a Value), %O (an Object * or NULL), %M (a Map *), %D (a Value's
// number) and %S (a String * or NULL).
static void print(Printer *printer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format_list(&printer->text, format, &arguments, print_directive, printer);
  va_end(arguments);
}

static void print_key(Printer *printer, Key key, bool is_described) {
  if (is_symbol(key)) {
    print(printer, "%V", key);
  } else if (key_is_index(key)) {
    print(printer, "%u", (uint32_t)key);
  } else {
    if (is_described) print(printer, "%A: [String] in OldSpace: #", NO_ID);
    print(printer, "%S", as_string(key));
  }
}

static void print_property(Printer *printer, const Object *object, const Property *property) {
  const Descriptor *descriptor = property->descriptor;
  print(printer, descriptor ? "\n    " : "\n   ");
  print_key(printer, property->key, descriptor);
  if (property->is_accessor && is_smi(property->value)) {
    print(printer, ": %A <AccessorInfo>", NO_ID);
  } else {
    print(printer, ": %V", property->value);
  }
  if (!descriptor) {
    print(printer, " (%s, dict_index: %u, attrs: [%s])", property->is_accessor ? "accessor" : "data",
          key_is_index(property->key) ? 0 : property->cursor.order, attribute_letters(property->attributes));
  } else if (property->is_accessor) {
    print(printer, " (const accessor descriptor), location: descriptor");
  } else {
    int backing_index = descriptor->field - object->map->inobject;
    print(printer, " (%sdata field %u), location: ", descriptor->is_const ? "const " : "", descriptor->field);
    print(printer, backing_index < 0 ? "in-object" : "properties[%d]", backing_index);
  }
}

static void print_store(Printer *printer, const Object *object) {
  enum { DICTIONARY_HEADER = 4, DICTIONARY_ENTRY = 3 };  // In slots. V8 prints a hash table's whole length.
  ElementsKind kind = kind_of(object);
  uint32_t length = kind_has_dictionary(kind)
                        ? DICTIONARY_HEADER + DICTIONARY_ENTRY * object->element_dictionary->v8_capacity
                        : element_capacity(object);
  if (kind_is_typed(kind)) length *= typed_element_sizes[kind - INT8_ELEMENTS];
  print(printer, "\n - elements: %A ", NO_ID);
  print(printer, kind_is_aliased(kind) ? "<Other heap object (SLOPPY_ARGUMENTS_ELEMENTS_TYPE)>" : "<%s[%u]>",
        store_name(object), length);
}

// A run of equal values takes one line.
static void print_element_runs(Printer *printer, const Object *object) {
  enum { INDEX_WIDTH = 12 };
  const Heap *heap = &printer->vm->heap;
  bool is_raw = kind_is_double(kind_of(object)) || kind_is_typed(kind_of(object));
  uint32_t capacity = element_capacity(object);
  for (uint32_t first = 0, end = 0; first < capacity; first = end) {
    Value value = element_at(heap, object, first);
    while (end < capacity && element_at(heap, object, end) == value) end++;
    Text range = text_new(heap->memory);
    text_format(&range, end - first > 1 ? "%u-%u" : "%u", first, end - 1);
    print(printer, "\n%.*s%s: ", range.length < INDEX_WIDTH ? INDEX_WIDTH - (int)range.length : 0, "            ",
          range.bytes);
    text_free(&range);
    print(printer, !is_raw ? "%V" : value == VALUE_HOLE ? "<the_hole>" : is_number(value) ? "%D" : "undefined", value);
  }
}

static void print_elements(Printer *printer, const Object *object) {
  bool is_dictionary = kind_has_dictionary(kind_of(object));
  if (!is_dictionary && !element_capacity(object)) return;
  print_store(printer, object);
  print(printer, " {");
  if (is_dictionary) {
    const ElementDictionary *dictionary = object->element_dictionary;
    print(printer, dictionary->is_pinned ? "\n   - requires_slow_elements" : "\n   - max_number_key: %u",
          dictionary->max_index);
    for (Property entry = {0}; next_entry(&dictionary->table, &entry);) print_property(printer, object, &entry);
  } else {
    print_element_runs(printer, object);
  }
  print(printer, "\n }");
}

static void print_feedback(Printer *printer, const Code *code) {
  if (code->tier == TIER_COLD) {
    print(printer, "\n - feedback vector: not available");
    return;
  }
  print(printer, "\n - feedback vector: %A: [FeedbackVector] in OldSpace\n - %soptimized code", NO_ID,
        code->tier == TIER_OPTIMIZED ? "" : "no ");
  for (uint32_t i = 0; i < code->sites.count; i++) {
    Site *site = code->sites.items[i];
    SiteKind kind = site->info->kind;
    if (!site_lists_maps(kind)) continue;
    bool is_store = kind == SITE_SET_NAMED || kind == SITE_SET_KEYED;
    const char *mode = site->info->is_strict ? "Strict" : "Sloppy";
    print(printer, "\n - slot #%u %s%s %s", i * 2, kind == SITE_SET_KEYED ? "StoreKeyed" : site_kind_name(kind),
          is_store ? mode : "", cache_state_name(site->state));
    for (unsigned j = 0; j < site->entry_count; j++) print(printer, "\n   [weak] %M", site_entry(site, j)->map);
  }
}

static void print_map(Printer *printer, const Map *map) {
  print(printer,
        "\n%A: [Map] in OldSpace\n - type: JS_%s_TYPE\n - instance size: %u\n - inobject properties: %u"
        "\n - unused property fields: %u\n - elements kind: %s",
        map->id, instance_types[map->instance_type == JS_NATIVE_TYPE ? JS_FUNCTION_TYPE : map->instance_type].name,
        map_instance_size(&printer->vm->model, map), map->inobject, map->unused, kind_names[map->elements_kind]);
  if (map->is_deprecated) print(printer, "\n - deprecated_map");
  if (map->is_stable) print(printer, "\n - stable_map");
  if (map->is_migration_target) print(printer, "\n - migration_target");
  if (map->is_dictionary) print(printer, "\n - dictionary_map");
  if (!map->is_extensible) print(printer, "\n - non-extensible");
  if (map_is_prototype(map)) print(printer, "\n - prototype_map");
  if (map->back_pointer) {
    print(printer, "\n - back pointer: %M", map->back_pointer);
  } else if (!map_is_prototype(map)) {
    print(printer, "\n - back pointer: %V", VALUE_UNDEFINED);
  }
  print(printer,
        "\n - instance descriptors %s#%u: %A <DescriptorArray[%u]>\n - prototype: %O\n - constructor: %O"
        "\n - construction counter: %u\n\n",
        map->owns_descriptors ? "(own) " : "", map->descriptor_count, map->descriptors->id, map->descriptors->count,
        map->prototype, map->constructor, map->counter);
}

static void print_object(Printer *printer, const Object *object) {
  enum { DICTIONARY_HEADER = 6, DICTIONARY_ENTRY = 3 };
  const Map *map = object->map;
  ElementsKind kind = kind_of(object);
  print(printer, "%A: [%s]\n - map: %M [%sProperties]\n - prototype: %O", object->id,
        instance_types[map->instance_type].title, map, map->is_dictionary ? "Dictionary" : "Fast", map->prototype);
  print_store(printer, object);
  print(printer, " [%s%s]", kind_names[kind],
        !kind_has_dictionary(kind) && store_is_shared(object->elements) ? " (COW)" : "");
  if (map->instance_type == JS_ARRAY_TYPE) {
    print(printer, "\n - length: %V", integer_value(&printer->vm->heap, ((const Array *)object)->length));
  } else if (kind_is_typed(kind)) {
    print(printer, "\n - length: %u", element_capacity(object));
  }
  uint32_t length =
      map->is_dictionary ? DICTIONARY_HEADER + DICTIONARY_ENTRY * object->dictionary->room : object->properties->length;
  print(printer, "\n - properties: %A <%s[%u]>\n - All own properties (excluding elements): {", NO_ID,
        map->is_dictionary ? "NameDictionary"
        : length           ? "PropertyArray"
                           : "FixedArray",
        length);
  bool has_any = false;
  for (Property property = {0}; next_property(object, &property); has_any = true) {
    print_property(printer, object, &property);
  }
  print(printer, has_any ? "\n }" : "}");
  print_elements(printer, object);
  if (object->cell.type == CELL_CLOSURE) print_feedback(printer, function_code((const Function *)object));
  print_map(printer, map);
}

static void print_proxy(Printer *printer, const Object *proxy) {
  const Value *parts = proxy_parts(proxy);
  uint32_t size = map_instance_size(&printer->vm->model, proxy->map);
  uint32_t map = map_root(proxy->map)->id;
  print(printer, "%A: [JSProxy]\n - map: %A <Map[%u](JS_PROXY_TYPE)>\n - target: %V\n - handler: %V", proxy->id, map,
        size, parts[PROXY_TARGET], parts[PROXY_HANDLER]);
  print(printer,
        "\n%A: [Map] in OldSpace\n - type: JS_PROXY_TYPE\n - instance size: %u\n - elements kind: HOLEY_ELEMENTS"
        "\n - dictionary_map\n - construction counter: 0\n\n",
        map, size);
}

static void print_primitive(Printer *printer, Value value) {
  TypeWords type = is_double(value)   ? (TypeWords){"HeapNumber", "HEAP_NUMBER"}
                   : is_string(value) ? (TypeWords){"String", "STRING"}
                   : is_symbol(value) ? (TypeWords){"Symbol", "SYMBOL"}
                                      : (TypeWords){"Oddball", "ODDBALL"};
  print(printer, "%A: [%s] in OldSpace\n - value: ", NO_ID, type.title);
  print(printer, is_double(value) ? "%D" : "%V", value);
  print(printer, "\n%A: [Map] in ReadOnlySpace\n - type: %s_TYPE\n - construction counter: 0\n\n", NO_ID, type.name);
}

void debug_print(Vm *vm, Value value) {
  Printer printer = {vm, text_new(vm->heap.memory)};
  print(&printer, "DebugPrint: ");
  if (is_smi(value)) {
    print(&printer, "Smi: 0x%x (%d)\n\n", as_smi(value), as_smi(value));
  } else if (is_proxy(value)) {
    print_proxy(&printer, as_object(value));
  } else if (is_object(value)) {
    print_object(&printer, as_object(value));
  } else {
    print_primitive(&printer, value);
  }
  finish(&printer);
}

#define AS_LETTER(name, words, letter) letter,

static char mnemonic(Representation representation) {
  static const char letters[] = {REPRESENTATIONS(AS_LETTER)};
  return letters[representation];
}

static void trace_name(Printer *printer, Key key) {
  if (is_symbol(key)) {
    print(printer, "{symbol %A}", as_symbol(key)->id);
  } else {
    print(printer, "%S", as_string(key));
  }
}

static void trace_generalization(Printer *printer, const Event *event) {
  print(printer, "[generalizing]");
  trace_name(printer, event->key);
  print(printer, ":%c{%s;%s}->%c{Any;%s} ", mnemonic(event->old_representation),
        event->old_representation == REP_NONE ? "None" : "Any", event->was_const ? "const" : "mutable",
        mnemonic(event->representation), event->is_const ? "const" : "mutable");
  print(printer, event->count ? "(+%u maps)" : "(field type generalization)", event->count);
  Place place = source_place(&printer->vm->loaded.program->source, printer->vm->model.line);
  print(printer, " [at %s:%u]\n", place.file ? place.file->name : "[hidden]", place.line);
}

static void trace_migration(Printer *printer, const Event *event) {
  print(printer, "[migrating]");
  for (unsigned i = 0; i < event->from->descriptor_count && i < event->to->descriptor_count; i++) {
    const Descriptor *old = map_descriptor(event->from, i);
    Representation now = map_descriptor(event->to, i)->representation;
    bool has_changed = old->representation != now;
    if (!has_changed && !printer->vm->model.profile->migration_trace_lists_all) continue;
    trace_name(printer, old->key);
    if (has_changed) print(printer, ":%c->%c ", mnemonic(old->representation), mnemonic(now));
  }
  if (event->from->elements_kind != event->to->elements_kind) {
    print(printer, "elements_kind[%u->%u]", event->from->elements_kind, event->to->elements_kind);
  }
  print(printer, "\n");
}

static void trace_deopt(Printer *printer, const Event *event) {
  static const char bailout[] = "[bailout (kind: deopt-%s, reason: %s): begin. deoptimizing %A <JSFunction %S>]\n";
  const String *name = ((const Code *)event->subject)->name;
  if (event->kind == EVENT_GUARD_FAILED) {
    print(printer, bailout, "eager", deopt_reason_name(event->reason), NO_ID, name);
    return;
  }
  print(printer,
        "[marking dependent code %A <Code %s> (%A <SharedFunctionInfo %S>) for deoptimization, "
        "reason: code dependencies]\n",
        NO_ID, event->compiler == COMPILER_MAGLEV ? "MAGLEV" : "TURBOFAN", NO_ID, name);
  if (event->is_running) print(printer, bailout, "lazy", "(unknown)", NO_ID, name);
}

void trace_event(Vm *vm, const ShapelabOptions *options, const Event *event) {
  Printer printer = {vm, text_new(vm->heap.memory)};
  EventKind kind = event->kind;
  if (options->traces_generalization && kind == EVENT_FIELD_GENERALIZED) trace_generalization(&printer, event);
  if (options->traces_migration && kind == EVENT_MIGRATED && event->is_traced) trace_migration(&printer, event);
  if (options->traces_deopt && event_family(event) == FAMILY_DEOPTIMIZATION) {
    trace_deopt(&printer, event);
  }
  finish(&printer);
}
