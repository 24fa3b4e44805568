#include "builtins/library.h"

Value *table_slot(Vm *vm, Table *table, Value key, Value initial) {
  TableEntry *entry = table_find(&vm->heap, table, key);
  return &(entry ? entry : table_add(&vm->heap, table, key, initial))->value;
}

Table *library_table(Vm *vm, LibraryTable which) {
  Value *table = table_slot(vm, vm->roots.library_state->dictionary, smi_value(which), VALUE_UNDEFINED);
  if (*table == VALUE_UNDEFINED) *table = cell_value(table_new(&vm->heap, sizeof(Table), 0));
  return as_pointer(*table);
}

Value *library_slot(Vm *vm, LibraryTable which, Value key, Value initial) {
  return table_slot(vm, library_table(vm, which), key, initial);
}

void drop_garbage_now(Vm *vm, HeapMark *mark, Builder *builder) {
  Value *root = vm->frame->top++;
  *root = builder && builder->buffer ? string_value(builder->buffer) : VALUE_UNDEFINED;
  heap_collect_since(&vm->heap, mark);
  if (builder && builder->buffer) builder->buffer = as_string(*root);
  vm->frame->top = root;
}

bool is_among(const char *ascii, uint32_t code_point) {
  while (*ascii && (uint32_t)*ascii != code_point) ascii++;
  return *ascii;
}

bool spans_hold(const Span *spans, size_t count, uint32_t code_point) {
  while (count && (code_point < spans->start || code_point >= spans->end)) spans++, count--;
  return count;
}

String *name_string(Vm *vm, const char *name) { return as_string(name_key(&vm->heap, name)); }

bool is_named(Vm *vm, Value value, const char *name) {
  return is_string(value) && string_equals(&vm->heap, as_string(value), name_string(vm, name));
}

Function *named_native(Vm *vm, const Native *native, const char *name) {
  return native_new(vm, native, name_string(vm, name));
}

Value formatted_string(Vm *vm, const char *format, Value first, Value second) {
  Text text = text_new(vm->heap.memory);
  vm_format(vm, &text, format, first, second);
  vm->work_left -= (int64_t)text.length;
  if (text.length <= MAX_STRING_LENGTH) return string_value(string_from_text(&vm->heap, &text));
  text_free(&text);
  return vm_string_result(vm, NULL);
}

Value get_named(Vm *vm, Value target, const char *name) { return vm_get(vm, target, name_key(&vm->heap, name)); }

Value peek_property(Vm *vm, Object *object, Key key) {
  Lookup lookup;
  bool is_data = lookup_chain(&vm->model, object, key, &lookup) && lookup.state != PROPERTY_ACCESSOR;
  return is_data ? vm_read(vm, &lookup, object_value(object)) : VALUE_UNDEFINED;
}

Value peek_named(Vm *vm, Object *object, const char *name) {
  return peek_property(vm, object, name_key(&vm->heap, name));
}

String *constructor_name_of(Vm *vm, Object *object) {
  for (Object *holder = object; holder; holder = holder->map->prototype) {
    Lookup lookup;
    if (!lookup_own(&vm->model, holder, vm->heap.names.constructor, &lookup) || lookup.state != PROPERTY_DATA) continue;
    Value constructor = property_read(&vm->model, &lookup);
    if (!is_callable(constructor)) continue;
    Value name = peek_property(vm, as_object(constructor), vm->heap.names.name);
    if (!is_string(name) || !as_string(name)->length) continue;
    for (const Object *above = object; (above = above->map->prototype);) {
      if (as_function(constructor)->prototype == object_value(above)) return as_string(name);
    }
  }
  return NULL;
}
