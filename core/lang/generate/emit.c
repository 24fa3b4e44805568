// Writing instructions, and the tables that go with them.
#include "lang/generate/generator.h"

#define AS_OPERANDS(name, operands) operands,
const char *const opcode_operands[OPCODE_COUNT] = {OPCODES(AS_OPERANDS)};

#define PROGRAM_ADD(generator, list) LIST_ADD((generator)->compiler->memory, (generator)->program->list)

uint32_t line_of(const Generator *generator, uint32_t offset) {
  if (generator->compiler->file->is_hidden) return 0;
  uint32_t low = 0;
  for (uint32_t high = generator->line_starts.count; low < high;) {
    uint32_t middle = (low + high) / 2;
    if (generator->line_starts.items[middle] <= offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

void locate(Generator *generator, const Node *node) {
  generator->position = node->position;
  generator->line = line_of(generator, node->position);
}

void emit_word(Generator *generator, Word word) {
  if (generator->is_reachable) *PROGRAM_ADD(generator, code) = word;
}

static bool can_throw(Opcode opcode) {
  return opcode > OP_STEP && opcode != OP_JUMP && !is_between(opcode, OP_JUMP_TRUTHY, OP_JUMP_SAME);
}

void emit(Generator *generator, Opcode opcode, Word first, Word second, Word third, Word fourth) {
  Name *subject = generator->subject;
  Word flags = generator->head_flags;
  generator->subject = NULL;
  generator->head_flags = 0;
  if (!generator->is_reachable) return;
  if (can_throw(opcode)) {
    int32_t name = subject ? string_constant(generator->compiler, subject) : NO_INDEX;
    *PROGRAM_ADD(generator, positions) = (Position){here(generator), generator->position, name};
  }
  const Word operands[] = {first, second, third, fourth};
  v8_count(&generator->v8, generator->program, opcode, operands);
  emit_word(generator, (Word)(generator->line << LINE_SHIFT | flags | opcode));
  const char *letters = opcode_operands[opcode];
  for (size_t i = 0; i < COUNT_OF(operands) && letters[i] && letters[i] != 'j' && letters[i] != '*'; i++) {
    emit_word(generator, operands[i]);
  }
  if (is_between(opcode, OP_RETURN, OP_RETHROW)) generator->is_reachable = false;
}

void emit_target(Generator *generator, Label *label) {
  if (!generator->is_reachable) return;
  emit_word(generator, (Word)*label);
  *label = here(generator) - 1;
}

void bind(Generator *generator, Label *label) {
  if (!*label) return;
  Word *code = generator->program->code.items;
  for (Label use = *label, earlier; use; use = earlier) {
    earlier = code[use];
    code[use] = (Word)here(generator);
  }
  *label = 0;
  generator->is_reachable = true;
  v8_forget(&generator->v8);
}

void emit_jump(Generator *generator, Label *label) {
  EMIT(generator, OP_JUMP);
  emit_target(generator, label);
  generator->is_reachable = false;
}

void emit_jump_if(Generator *generator, Opcode opcode, Register value, bool sense, Label *label) {
  EMIT(generator, opcode, value, sense);
  emit_target(generator, label);
}

void emit_jump_same(Generator *generator, Register value, int32_t constant, bool sense, Label *label) {
  EMIT(generator, OP_JUMP_SAME, value, constant, sense);
  emit_target(generator, label);
}

LoopHead start_loop(Generator *generator) {
  v8_forget(&generator->v8);
  return (LoopHead){here(generator), generator->v8.length};
}

void emit_loop(Generator *generator, LoopHead head) {
  EMIT(generator, OP_LOOP);
  emit_word(generator, (Word)head.code);
  emit_word(generator, (Word)(generator->v8.length - head.v8_offset));
  generator->is_reachable = false;
}

void start_handler(Generator *generator, Span guarded, Register exception) {
  if (guarded.start == guarded.end) return;
  *PROGRAM_ADD(generator, handlers) = (Handler){guarded, here(generator), exception};
  generator->is_reachable = true;
}

// What follows stays reachable, as it is for V8, which finds these errors only when it runs.
void emit_throw(Generator *generator, ErrorType type, const char *format, const Name *detail) {
  Name *message = name_format(generator->compiler, format, detail ? detail->chars : "");
  EMIT(generator, OP_THROW_ERROR, type, string_constant(generator->compiler, message));
}

void emit_require(Generator *generator, Register value, Requirement requirement, Name *message) {
  EMIT(generator, OP_REQUIRE, value, requirement, string_constant(generator->compiler, message));
}

void emit_refusal(Generator *generator, const char *what) {
  EMIT(generator, OP_REFUSE, string_constant(generator->compiler, name_format(generator->compiler, REFUSAL, what)));
}

void emit_step(Generator *generator, const Node *statement) {
  if (!generator->compiler->options->has_steps || !generator->is_reachable || statement->flags & IS_SILENT) return;
  uint32_t line = line_of(generator, statement->span.start);
  if (!line) return;
  generator->line = line;
  EMIT(generator, OP_STEP, (Word)generator->program->steps.count);
  *PROGRAM_ADD(generator, steps) = (StepInfo){statement->span, line, line_of(generator, statement->span.end)};
  generator->statements.end = here(generator);
}

Register new_register(Generator *generator) {
  if (generator->next_register == generator->register_count) generator->register_count++;
  return generator->next_register++;
}

Register place_for(Generator *generator, Register target) { return target < 0 ? new_register(generator) : target; }

Register move_to(Generator *generator, Register target, Register value) {
  if (target < 0 || target == value) return value;
  EMIT(generator, OP_MOVE, target, value);
  return target;
}

Register load_constant(Generator *generator, Register target, int32_t constant) {
  Register result = place_for(generator, target);
  EMIT(generator, OP_LOAD, result, constant);
  return result;
}

int32_t constant_of(Generator *generator, const Node *constant) {
  if (constant->op == CONSTANT_STRING) return string_constant(generator->compiler, constant->name);
  return constant->op == CONSTANT_NUMBER ? number_constant(generator->compiler, constant->number) : constant->op;
}

int32_t key_constant(Generator *generator, const Node *key) {
  double index;
  return name_is_index(key->name, &index) ? number_constant(generator->compiler, index) : constant_of(generator, key);
}

int32_t new_site(Generator *generator, SiteKind kind, Name *name, Span span) {
  if (!generator->is_reachable) return NO_INDEX;
  *PROGRAM_ADD(generator, sites) = (SiteInfo){
      .kind = kind,
      .function = generator->function->index,
      .name = name ? string_constant(generator->compiler, name) : NO_INDEX,
      .is_strict = generator->is_strict,
      .line = span.end ? generator->line : 0,
      .span = span,
  };
  return (int32_t)generator->program->sites.count - 1;
}

// V8: FeedbackSlotCache.
static int32_t *shared_site(Generator *generator, SiteKind kind, int32_t number, Name *name) {
  bool is_strict_store = generator->is_strict && (kind == SITE_SET_NAMED || kind == SITE_SET_GLOBAL);
  uint32_t owner = (uint32_t)generator->function->index << 5 | kind << 1 | is_strict_store;
  return &name_tuple(generator->compiler, owner, number, string_constant(generator->compiler, name))->index;
}

int32_t member_site(Generator *generator, SiteKind kind, const Node *member) {
  Name *name = key_name(member->key);
  const Node *object = member->object;
  if (!name || object->kind != NODE_NAME || is_this(object)) return new_site(generator, kind, name, member->span);

  const Variable *variable = object->variable;
  bool is_global = !variable || variable->scope->function->file != generator->function->file;
  int32_t *site = shared_site(generator, kind, is_global ? GLOBAL_NUMBER : variable->v8_number, name);
  if (*site == NO_INDEX) *site = new_site(generator, kind, name, member->span);
  return *site;
}

int32_t global_site(Generator *generator, SiteKind kind, const Node *name, bool is_typeof) {
  int32_t *site = shared_site(generator, kind, is_typeof, name->name);
  if (*site == NO_INDEX) *site = new_site(generator, kind, name->name, name->span);
  return *site;
}
