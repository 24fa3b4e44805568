// Lists what an object holds: its items and then its properties.
#include "builtins/console/console.h"

struct Ancestor {
  const Ancestor *outer;
  const Object *object;
};

// From 1, or 0 if it has not been met inside itself.
static uint32_t cycle_number(const Printer *printer, const Object *object) {
  uint32_t number = printer->cycles.count;
  while (number && printer->cycles.array->items[number - 1] != object_value(object)) number--;
  return number;
}

static void start_entry(Printer *printer) { text_add_char(&printer->text, ENTRY_MARK); }

static void print_count(Printer *printer, const char *format, uint32_t count) {
  start_entry(printer);
  text_format(&printer->text, format, count, count > 1 ? "s" : "");
}

static void print_more_items(Printer *printer, uint32_t count) {
  if (count) print_count(printer, "... %u more item%s", count);
}

static void print_content(Printer *printer, const Lookup *lookup) {
  if (lookup->state != PROPERTY_ACCESSOR) {
    print_value(printer, vm_read(printer->vm, lookup, object_value(lookup->holder)));
    return;
  }
  bool gets = is_object(property_accessors(lookup)->getter);
  bool sets = is_object(property_accessors(lookup)->setter);
  text_add(&printer->text, gets ? (sets ? "[Getter/Setter]" : "[Getter]") : sets ? "[Setter]" : "undefined");
}

static void print_property(Printer *printer, Object *object, Key key) {
  Lookup lookup;
  if (!lookup_chain(&printer->vm->model, object, key, &lookup)) return;
  start_entry(printer);
  if (is_symbol(key) || (lookup.attributes & DONT_ENUM)) {
    vm_format(printer->vm, &printer->text, "[%k]", key);
  } else {
    print_key(printer, key);
  }
  text_add(&printer->text, ": ");
  print_content(printer, &lookup);
}

// The first index from `index` on that holds an element, or `length`.
static uint32_t skip_holes(Printer *printer, Object *array, uint32_t index, uint32_t length) {
  if (kind_of(array) != DICTIONARY_ELEMENTS) {
    Lookup lookup;
    while (index < length && !lookup_own(&printer->vm->model, array, index, &lookup) && printer_spend(printer)) index++;
    return index;
  }
  TableCursor cursor = {0};
  for (TableEntry *entry; (entry = table_next(&array->element_dictionary->table, &cursor)) && printer_spend(printer);) {
    if (entry->key >= index && entry->key < length) length = (uint32_t)entry->key;
  }
  return length;
}

static void print_elements(Printer *printer, Object *array, uint32_t length) {
  uint32_t index = 0;
  for (uint32_t shown = 0; index < length && shown < printer->max_items; shown++) {
    Lookup lookup;
    if (lookup_own(&printer->vm->model, array, index, &lookup)) {
      start_entry(printer);
      print_content(printer, &lookup);
      index++;
    } else {
      uint32_t next = skip_holes(printer, array, index, length);
      print_count(printer, "<%u empty item%s>", next - index);
      index = next;
    }
  }
  print_more_items(printer, length - index);
}

static void print_collection(Printer *printer, const Object *collection) {
  const Table *table = table_of(object_value(collection));
  TableCursor cursor = {0};
  uint32_t shown = 0;
  for (const TableEntry *entry; shown < printer->max_items && (entry = table_next(table, &cursor)); shown++) {
    Value value = unboxed(entry->value);
    start_entry(printer);
    print_value(printer, unboxed(entry->key));
    if (type_of_object(collection) == JS_SET_TYPE) continue;
    text_add(&printer->text, " => ");
    print_value(printer, value);
  }
  print_more_items(printer, table->count > shown ? table->count - shown : 0);
}

// Its brackets do not count as a level.
static void print_pair(Printer *printer, Object *pair) {
  Listing listing = {.start = printer->text.length, .closing = ']'};
  text_add_char(&printer->text, '[');
  for (Key i = 0; i < 2; i++) {
    start_entry(printer);
    print_value(printer, peek_property(printer->vm, pair, i));
  }
  print_listing(printer, &listing);
}

// It steps a copy, so the iterator stays where it is.
static void print_iterator(Printer *printer, const Iterator *iterator) {
  Iterator *copy = (Iterator *)object_copy(&printer->vm->model, &iterator->object);
  uint32_t count = 0;
  for (Value item; (item = printer->vm->step_iterator(printer->vm, copy)) != VALUE_HOLE && printer_spend(printer);) {
    if (count++ >= printer->max_items) continue;
    start_entry(printer);
    if (as_smi(iterator->kind) == ITERATE_ENTRIES) {
      print_pair(printer, as_object(item));
    } else {
      print_value(printer, item);
    }
  }
  print_more_items(printer, count > printer->max_items ? count - printer->max_items : 0);
}

static void print_buffer(Printer *printer, const ByteArray *data) {
  Text *text = &printer->text;
  start_entry(printer);
  text_add(text, "[Uint8Contents]: <");
  uint32_t i = 0;
  for (; i < data->length && i < printer->max_items; i++) {
    text_format(text, i ? " %x%x" : "%x%x", data->bytes[i] / 16, data->bytes[i] % 16);
  }
  if (i < data->length) text_format(text, " ... %u more byte%s", data->length - i, data->length - i > 1 ? "s" : "");
  text_format(text, ">%s[byteLength]: %u", (char[]){ENTRY_MARK, 0}, data->length);
}

static void print_data_view(Printer *printer, const TypedArray *view) {
  print_count(printer, "[byteLength]: %u", view->length);
  print_count(printer, "[byteOffset]: %u", view->byte_offset);
  print_count(printer, "[buffer]: ", 0);
  print_value(printer, object_value(view->buffer));
}

// The number of items that it lists, or -1 if it is not shown with one.
static int64_t size_of(const Object *object) {
  switch (type_of_object(object)) {
    case JS_ARRAY_TYPE: return ((const Array *)object)->length;
    case JS_TYPED_ARRAY_TYPE: return ((const TypedArray *)object)->length;
    case JS_MAP_TYPE:
    case JS_SET_TYPE: return table_of(object_value(object))->count;
    default: return -1;
  }
}

static void print_items(Printer *printer, Object *object) {
  switch (type_of_object(object)) {
    case JS_ARRAY_TYPE:
    case JS_TYPED_ARRAY_TYPE: print_elements(printer, object, size_of(object)); break;
    case JS_MAP_TYPE:
    case JS_SET_TYPE: print_collection(printer, object); break;
    case JS_MAP_ITERATOR_TYPE:
    case JS_SET_ITERATOR_TYPE: print_iterator(printer, (Iterator *)object); break;
    case JS_WEAK_MAP_TYPE:
    case JS_WEAK_SET_TYPE: print_count(printer, "<items unknown>", 0); break;
    case JS_ARRAY_BUFFER_TYPE: print_buffer(printer, as_pointer(((Wrapper *)object)->value)); break;
    case JS_DATA_VIEW_TYPE: print_data_view(printer, (TypedArray *)object); break;
    default: break;
  }
}

static bool is_iterator(InstanceType type) { return type == JS_MAP_ITERATOR_TYPE || type == JS_SET_ITERATOR_TYPE; }

static bool has_items(const Object *object) {
  InstanceType type = type_of_object(object);
  return size_of(object) > 0 || is_iterator(type) || type == JS_WEAK_MAP_TYPE || type == JS_WEAK_SET_TYPE ||
         type == JS_ARRAY_BUFFER_TYPE || type == JS_DATA_VIEW_TYPE;
}

static void print_opening(Printer *printer, const Subject *subject) {
  InstanceType type = type_of_object(subject->object);
  if (is_iterator(type)) {
    bool lists_pairs = as_smi(((Iterator *)subject->object)->kind) == ITERATE_ENTRIES;
    text_format(&printer->text, "[%s %s] ", type == JS_MAP_ITERATOR_TYPE ? "Map" : "Set",
                lists_pairs ? "Entries" : "Iterator");
  } else if (type == JS_ARGUMENTS_TYPE) {
    text_add(&printer->text, "[Arguments] ");
  } else if (!subject_is_plain(printer, subject, type == JS_ARRAY_TYPE ? "Array" : "Object")) {
    print_class_of(printer, subject, size_of(subject->object));
    text_add_char(&printer->text, ' ');
  }
}

static void print_entries(Printer *printer, const Subject *subject, Listing *listing) {
  Ancestor self = {printer->ancestors, subject->object};
  printer->ancestors = &self;
  printer->latest_depth = ++printer->depth;
  printer->indentation += INDENT;
  print_items(printer, subject->object);
  for (uint32_t i = 0; i < subject->keys->length && printer_spend(printer); i++) {
    print_property(printer, subject->object, subject->keys->items[i]);
  }
  listing->cycle_number = cycle_number(printer, subject->object);
  printer->indentation -= INDENT;
  print_listing(printer, listing);
  printer->depth--;
  printer->ancestors = self.outer;
}

void print_object(Printer *printer, Object *object) {
  Text *text = &printer->text;
  for (const Ancestor *ancestor = printer->ancestors; ancestor; ancestor = ancestor->outer) {
    if (ancestor->object != object) continue;
    if (!cycle_number(printer, object)) value_list_add(&printer->vm->heap, &printer->cycles, object_value(object));
    text_format(text, "[Circular *%u]", cycle_number(printer, object));
    return;
  }
  Subject subject = subject_of(printer, object);
  bool is_list = object->cell.type == CELL_ARRAY || type_of_object(object) == JS_TYPED_ARRAY_TYPE;
  Listing listing = {.start = text->length, .array = is_list ? object : NULL, .closing = is_list ? ']' : '}'};
  listing.has_summary = print_summary(printer, &subject);
  bool is_deep_regexp = type_of_object(object) == JS_REG_EXP_TYPE && printer->depth > printer->max_depth;
  if (listing.has_summary && (!subject.keys->length || is_deep_regexp)) return;
  if (listing.has_summary) {
    text_add_char(text, ' ');
  } else {
    print_opening(printer, &subject);
  }
  text_add_char(text, is_list ? '[' : '{');

  if (!subject.keys->length && !has_items(object)) {
    text_add_char(text, listing.closing);
  } else if (printer->depth <= printer->max_depth) {
    print_entries(printer, &subject, &listing);
  } else {
    text_truncate(text, listing.start);
    if (subject.constructor) text_add_char(text, '[');
    print_class_of(printer, &subject, -1);
    if (subject.constructor) text_add_char(text, ']');
  }
}
