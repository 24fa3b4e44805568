// Compiling a pattern into the heap, once for all the RegExps that have it.
#include "builtins/regexp/regexps.h"

enum { MAX_CACHED_BYTES = 4 << 20 };

// https://tc39.es/ecma262/#sec-escaperegexppattern
static Value escaped_source(Vm *vm, String *flat) {
  if (flat->length == 0) return name_key(&vm->heap, "(?:)");
  Builder builder = {.vm = vm};
  bool is_in_class = false;
  bool is_escaped = false;
  for (uint32_t i = 0; i < flat->length; i++) {
    uint32_t unit = string_at(flat, i);
    const char *letters = unit == '\n'     ? "n"
                          : unit == '\r'   ? "r"
                          : unit == 0x2028 ? "u2028"
                          : unit == 0x2029 ? "u2029"
                                           : NULL;
    if (!is_escaped && (letters || (unit == '/' && !is_in_class))) append_code_point(&builder, '\\');
    if (!is_escaped && (unit == '[' || unit == ']')) is_in_class = unit == '[';
    if (letters) append_ascii(&builder, letters);
    if (!letters) append_code_point(&builder, unit);
    is_escaped = !is_escaped && unit == '\\';
  }
  return builder.length == flat->length ? string_value(flat) : builder_result(&builder);
}

static Value group_names(Heap *heap, const Text *names) {
  ValueList list = {0};
  int32_t group = 1;
  for (size_t at = 0; at < names->length; at += strlen(names->bytes + at) + 1, group++) {
    if (!names->bytes[at]) continue;
    value_list_add(heap, &list, name_key(heap, names->bytes + at));
    value_list_add(heap, &list, smi_value(group));
  }
  return list.count ? cell_value(value_list_finish(heap, &list)) : VALUE_UNDEFINED;
}

static Value pattern_new(Vm *vm, String *flat, const Compilation *compilation) {
  Value source = escaped_source(vm, flat);
  if (is_exception(source)) return source;
  ByteArray *code = byte_array_new(&vm->heap, compilation->code->size);
  memcpy(code->bytes, compilation->code, code->length);
  FixedArray *pattern = fixed_array_new(&vm->heap, PATTERN_SIZE);
  pattern->items[PATTERN_CODE] = cell_value(code);
  pattern->items[PATTERN_SOURCE] = source;
  pattern->items[PATTERN_NAMES] = group_names(&vm->heap, &compilation->names);
  pattern->items[PATTERN_NEXT] = VALUE_UNDEFINED;
  return cell_value(pattern);
}

static Value compile_pattern(Vm *vm, String *flat, uint32_t flags) {
  Memory *memory = vm->heap.memory;
  if (!vm_spend(vm, flat->length)) return VALUE_EXCEPTION;
  Text source = text_new(memory);
  text_add_string(&source, flat);
  Compilation compilation = {.source = text_chars(&source), .length = source.length, .flags = flags};
  PatternStatus status = regexp_compile(memory, &compilation);
  text_free(&source);
  Value pattern = VALUE_EXCEPTION;
  if (status == PATTERN_VALID) {
    pattern = pattern_new(vm, flat, &compilation);
  } else if (status == PATTERN_UNSUPPORTED) {
    vm_refuse(vm, "%s not supported yet", compilation.message.bytes);
  } else {
    vm_throw_error(vm, SYNTAX_ERROR, "%.*s", (int)compilation.message.length, compilation.message.bytes);
  }
  compilation_free(memory, &compilation);
  return vm_spend(vm, compilation.work) ? pattern : VALUE_EXCEPTION;
}

static void add_to_cache(Vm *vm, Table *cache, String *flat, Value pattern) {
  vm->cached_pattern_bytes += code_of_pattern(pattern)->size + flat->length;
  if (vm->cached_pattern_bytes > MAX_CACHED_BYTES && cache->count > 0) {
    table_clear(&vm->heap, cache);
    vm->cached_pattern_bytes = 0;
  }
  Value *first = table_slot(vm, cache, string_value(flat), VALUE_UNDEFINED);
  ((FixedArray *)as_pointer(pattern))->items[PATTERN_NEXT] = *first;
  *first = pattern;
}

bool regexp_set_pattern(Vm *vm, RegExp *regexp, String *source, uint32_t flags) {
  String *flat = string_flat(&vm->heap, source);
  Table *cache = library_table(vm, TABLE_PATTERNS);
  const TableEntry *entry = table_find(&vm->heap, cache, string_value(flat));
  Value pattern = entry ? entry->value : VALUE_UNDEFINED;
  while (pattern != VALUE_UNDEFINED && code_of_pattern(pattern)->flags != flags)
    pattern = pattern_part(pattern, PATTERN_NEXT);
  if (pattern == VALUE_UNDEFINED) {
    if (is_exception(pattern = compile_pattern(vm, flat, flags))) return false;
    add_to_cache(vm, cache, flat, pattern);
  }
  regexp->source = pattern_part(pattern, PATTERN_SOURCE);
  regexp->flags = smi_value((int32_t)flags);
  regexp->pattern = pattern;
  return true;
}
