// Loading a Program: its constants become values, and each operand becomes a distance.
#include "text/sorted.h"
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"

// In a row's letters, only the last can be `*`. The padding gives a row with none a last letter too.
#define AS_SHAPE(name, operands) {LENGTH_##name, ("  " operands)[sizeof(operands)] == '*'},

unsigned instruction_length(const Word *pc) {
  static const struct {
    uint8_t length;
    bool ends_in_count;  // Of registers that follow.
  } shapes[] = {OPCODES(AS_SHAPE)};
  unsigned length = shapes[opcode_of(pc)].length;
  return shapes[opcode_of(pc)].ends_in_count ? length + pc[length - 1] : length;
}

static Value constant_value(Heap *heap, const Constant *constant) {
  switch (constant->type) {
    case CONSTANT_UNDEFINED: return VALUE_UNDEFINED;
    case CONSTANT_NULL: return VALUE_NULL;
    case CONSTANT_FALSE: return VALUE_FALSE;
    case CONSTANT_TRUE: return VALUE_TRUE;
    case CONSTANT_HOLE: return VALUE_HOLE;
    case CONSTANT_NUMBER: return number_value(heap, constant->number);
    default: return string_value(string_intern(heap, string_from_utf8(heap, constant->chars, constant->length)));
  }
}

static void *take(uintptr_t *cursor, size_t count, size_t size) {
  void *part = (void *)*cursor;
  *cursor += (count * size + 7) & ~(size_t)7;
  return part;
}

// Gives the end of the last part.
static uintptr_t lay_out(LoadedProgram *loaded, uintptr_t cursor) {
  const Program *program = loaded->program;
  loaded->code = take(&cursor, program->code.count, sizeof(Word));
  loaded->constants = take(&cursor, program->constants.count, sizeof(Value));
  loaded->variables = take(&cursor, program->script_slots, sizeof(ScriptVariable));
  loaded->functions = take(&cursor, program->functions.count, sizeof(Code));
  loaded->literals = take(&cursor, program->literals.count, sizeof(Literal));
  loaded->sites = take(&cursor, program->sites.count, sizeof(Site));
  return cursor;
}

static void adopt_literal(LoadedProgram *loaded, int32_t index, Code *code, uint32_t line) {
  const LiteralInfo *info = &loaded->program->literals.items[index];
  loaded->literals[index] = (Literal){info, code, .allocation.line = line};
  for (uint32_t i = 0; i < info->item_count; i++) {
    const LiteralItem *item = &loaded->program->items.items[info->first_item + i];
    if (item->type != ITEM_LITERAL) continue;
    loaded->literals[index].has_nested = true;
    adopt_literal(loaded, item->value, code, line);
  }
}

static void link_instruction(LoadedProgram *loaded, Code *code, Word *pc) {
  Word *operand = pc + 1;
  for (const char *letter = opcode_operands[opcode_of(pc)]; *letter; letter++, operand++) {
    void *target = NULL;
    switch (*letter) {
      case 'r': *operand *= (Word)sizeof(Value); break;
      case 'k': target = &loaded->constants[*operand]; break;
      case 'j': target = &loaded->code[*operand]; break;
      case 's': target = &loaded->sites[*operand]; break;
      case 'f': target = &loaded->functions[*operand]; break;
      case 'v': target = &loaded->variables[*operand]; break;
      case 'l':
        target = &loaded->literals[*operand];
        adopt_literal(loaded, *operand, code, line_of(pc));
        break;
      case '*':
        for (Word i = 1; i <= *operand; i++) operand[i] *= (Word)sizeof(Value);
        break;
      default: break;
    }
    if (target) *operand = (Word)((char *)target - (char *)pc);
  }
}

static void load_function(Vm *vm, Code *code, const FunctionInfo *info) {
  bool is_sloppy = info->kind == FUNCTION_NORMAL && !info->is_strict;
  code->info = info;
  code->start = vm->loaded.code + info->code.start;
  code->register_count = info->register_count;
  if (info->kind != FUNCTION_SCRIPT && info->register_count > vm->loaded.largest_frame)
    vm->loaded.largest_frame = info->register_count;
  code->parameter_count = info->parameter_count;
  code->name = as_string(info->name == NO_INDEX ? vm->heap.names.empty : vm->loaded.constants[info->name]);
  code->function_map = is_sloppy ? vm->roots.sloppy_function_map : vm->roots.function_maps[info->kind];
  EACH_INSTRUCTION(pc, code) link_instruction(&vm->loaded, code, pc);
  code_start_cold(code);
}

// Sites that would compute the same handlers share rows of the stub cache.
static SiteKind stub_kind_of(SiteKind kind) {
  if (kind == SITE_GET_KEYED) return SITE_GET_NAMED;
  return kind == SITE_SET_KEYED ? SITE_SET_NAMED : kind;
}

static void load_site(Vm *vm, Site *site, const SiteInfo *info) {
  bool is_named = site_family(info->kind) == SITES_NAMED || site_family(info->kind) == SITES_GLOBAL;
  site->info = info;
  site->code = &vm->loaded.functions[info->function];
  site->name = is_named ? vm->loaded.constants[info->name] : VALUE_HOLE;
  if (is_named && strcmp(vm->loaded.program->constants.items[info->name].chars, "@@iterator") == 0) {
    site->name = vm->heap.names.symbol_iterator;
  }
  site->target = VALUE_HOLE;
  site->stub_kind = stub_kind_of(info->kind);
  site->allocation.line = info->line;
  *LIST_ADD(vm->heap.memory, site->code->sites) = site;
}

static void load_handlers(Vm *vm) {
  const Program *program = vm->loaded.program;
  if (program->handlers.count == 0) return;
  Code **owners = memory_allocate(vm->heap.memory, program->code.count * sizeof(Code *));
  for (uint32_t i = 0; i < program->functions.count; i++) {
    Span span = program->functions.items[i].code;
    for (uint32_t at = span.start; at < span.end; at++) owners[at] = &vm->loaded.functions[i];
  }
  for (const Handler *handler = program->handlers.items; handler < program->handlers.items + program->handlers.count;
       handler++) {
    *LIST_ADD(vm->heap.memory, owners[handler->target]->handlers) = *handler;
  }
  memory_free(vm->heap.memory, owners);
}

void load_program(Vm *vm, const Program *program) {
  LoadedProgram *loaded = &vm->loaded;
  loaded->program = program;
  lay_out(loaded, (uintptr_t)memory_allocate(vm->heap.memory, lay_out(loaded, 0)));
  loaded->global_changes = table_new(&vm->heap, sizeof(Table), 0);
  memcpy(loaded->code, program->code.items, program->code.count * sizeof(Word));
  for (uint32_t i = 0; i < program->constants.count; i++)
    loaded->constants[i] = constant_value(&vm->heap, &program->constants.items[i]);
  for (uint32_t i = 0; i < program->functions.count; i++)
    load_function(vm, &loaded->functions[i], &program->functions.items[i]);
  for (uint32_t i = 0; i < program->sites.count; i++) load_site(vm, &loaded->sites[i], &program->sites.items[i]);
  for (uint32_t i = 0; i < program->variables.count; i++) {
    const VariableInfo *info = &program->variables.items[i];
    if (info->storage != IN_SCRIPT) continue;
    loaded->variables[info->index] =
        (ScriptVariable){VALUE_HOLE, loaded->constants[info->name], .is_const = info->is_const};
  }
  load_handlers(vm);
}

static void trace_entry(Heap *heap, CacheEntry *entry) {
  heap_trace_pointer(heap, &entry->guard);
  heap_trace_pointer(heap, &entry->map);
  heap_trace_pointer(heap, &entry->holder);
  heap_trace(heap, &entry->value, 1);
}

static void trace_site(Heap *heap, Site *site) {
  heap_trace(heap, &site->name, 1);
  heap_trace(heap, &site->target, 1);
  for (unsigned i = 0; i < site->entry_count; i++) trace_entry(heap, site_entry(site, i));
}

void trace_loaded_program(Vm *vm) {
  Heap *heap = &vm->heap;
  LoadedProgram *loaded = &vm->loaded;
  const Program *program = loaded->program;
  heap_trace(heap, loaded->constants, program->constants.count);
  heap_trace_pointer(heap, &loaded->global_changes);
  for (uint32_t i = 0; i < program->script_slots; i++) heap_trace(heap, &loaded->variables[i].value, 2);
  for (uint32_t i = 0; i < program->sites.count; i++) trace_site(heap, &loaded->sites[i]);
  for (unsigned i = 0; vm->stub_cache && i < STUB_CACHE_SIZE; i++) {
    trace_entry(heap, &vm->stub_cache->rows[i].entry);
    heap_trace(heap, &vm->stub_cache->rows[i].name, 1);
  }
  for (uint32_t i = 0; i < program->literals.count; i++) heap_trace_pointer(heap, &loaded->literals[i].boilerplate);
  for (Code *code = loaded->functions; code < loaded->functions + program->functions.count; code++) {
    heap_trace_pointer(heap, &code->name);
    heap_trace_pointer(heap, &code->function_map);
    for (uint32_t i = 0; i < code->dependencies.count; i++) {
      heap_trace_pointer(heap, &code->dependencies.items[i].map);
      heap_trace(heap, &code->dependencies.items[i].key, 1);
    }
  }
}

Location locate_instruction(const LoadedProgram *loaded, const Word *pc) {
  const Program *program = loaded->program;
  uint32_t at = (uint32_t)(pc - loaded->code);
  uint32_t after = COUNT_UP_TO(Position, program->positions.items, program->positions.count, code, at);
  Location location = {.place = source_place(&program->source, line_of(pc)), .subject = NO_INDEX};
  if (opcode_of(pc) == OP_STEP) {
    location.offset = program->steps.items[pc[1]].span.start;
  } else if (after > 0) {
    const Position *position = &program->positions.items[after - 1];
    location.offset = position->offset;
    if (position->code == at) location.subject = position->subject;
  }
  return location;
}
