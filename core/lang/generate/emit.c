// Writing instructions, and the tables that go with them.
#include "lang/generate/emitter.h"
#include "text/sorted.h"

#define AS_OPERANDS(name, operands) operands,
const char *const opcode_operands[OPCODE_COUNT] = {OPCODES(AS_OPERANDS)};

#define PROGRAM_ADD(emitter, list) LIST_ADD((emitter)->compiler->memory, (emitter)->program->list)

uint32_t line_of(const Emitter *emitter, uint32_t offset) {
  if (emitter->compiler->file->is_hidden) return 0;
  return count_keys_up_to(emitter->line_starts.items, emitter->line_starts.count, sizeof(uint32_t), 0, offset);
}

void locate(Emitter *emitter, const Node *node) {
  emitter->position = node->position;
  emitter->line = line_of(emitter, node->position);
}

void emit_word(Emitter *emitter, Word word) {
  if (emitter->is_reachable) *PROGRAM_ADD(emitter, code) = word;
}

static bool can_throw(Opcode opcode) {
  switch (opcode) {
    case OP_MOVE:
    case OP_LOAD:
    case OP_STEP:
    case OP_JUMP:
    case OP_JUMP_TRUTHY:
    case OP_JUMP_NULLISH:
    case OP_JUMP_SAME: return false;
    default: return true;
  }
}

void emit(Emitter *emitter, Opcode opcode, Word first, Word second, Word third, Word fourth) {
  Name *subject = emitter->subject;
  Word flags = emitter->head_flags;
  emitter->subject = NULL;
  emitter->head_flags = 0;
  if (!emitter->is_reachable) return;
  if (can_throw(opcode)) {
    int32_t name = subject ? string_constant(emitter->compiler, subject) : NO_INDEX;
    *PROGRAM_ADD(emitter, positions) = (Position){here(emitter), emitter->position, name};
  }
  const Word operands[] = {first, second, third, fourth};
  v8_count(&emitter->v8, emitter->program, opcode, operands);
  emit_word(emitter, (Word)(emitter->line << LINE_SHIFT | flags | opcode));
  const char *letters = opcode_operands[opcode];
  for (size_t i = 0; i < COUNT_OF(operands) && letters[i] && letters[i] != 'j' && letters[i] != '*'; i++) {
    emit_word(emitter, operands[i]);
  }
  if (opcode == OP_RETURN || opcode == OP_THROW || opcode == OP_RETHROW) emitter->is_reachable = false;
}

void emit_target(Emitter *emitter, Label *label) {
  if (!emitter->is_reachable) return;
  emit_word(emitter, (Word)*label);
  *label = here(emitter) - 1;
}

void bind(Emitter *emitter, Label *label) {
  if (!*label) return;
  Word *code = emitter->program->code.items;
  for (Label use = *label, earlier; use; use = earlier) {
    earlier = code[use];
    code[use] = (Word)here(emitter);
  }
  *label = 0;
  emitter->is_reachable = true;
  v8_forget(&emitter->v8);
}

void emit_jump(Emitter *emitter, Label *label) {
  EMIT(emitter, OP_JUMP);
  emit_target(emitter, label);
  emitter->is_reachable = false;
}

void emit_jump_if(Emitter *emitter, Opcode opcode, Register value, bool sense, Label *label) {
  EMIT(emitter, opcode, value, sense);
  emit_target(emitter, label);
}

void emit_jump_same(Emitter *emitter, Register value, int32_t constant, bool sense, Label *label) {
  EMIT(emitter, OP_JUMP_SAME, value, constant, sense);
  emit_target(emitter, label);
}

LoopHead start_loop(Emitter *emitter) {
  v8_forget(&emitter->v8);
  return (LoopHead){here(emitter), emitter->v8.length};
}

void emit_loop(Emitter *emitter, LoopHead head) {
  EMIT(emitter, OP_LOOP);
  emit_word(emitter, (Word)head.code);
  emit_word(emitter, (Word)(emitter->v8.length - head.v8_offset));
  emitter->is_reachable = false;
}

void start_handler(Emitter *emitter, Span guarded, Register exception) {
  if (guarded.start == guarded.end) return;
  *PROGRAM_ADD(emitter, handlers) = (Handler){guarded, here(emitter), exception};
  emitter->is_reachable = true;
}

// What follows stays reachable, as it is for V8, which finds these errors only when it runs.
void emit_throw(Emitter *emitter, ErrorType type, const char *format, const Name *detail) {
  Name *message = name_format(emitter->compiler, format, detail ? detail->chars : "");
  EMIT(emitter, OP_THROW_ERROR, type, string_constant(emitter->compiler, message));
}

void emit_require(Emitter *emitter, Register value, Requirement requirement, Name *message) {
  EMIT(emitter, OP_REQUIRE, value, requirement, string_constant(emitter->compiler, message));
}

void emit_refusal(Emitter *emitter, const char *what) {
  EMIT(emitter, OP_REFUSE, string_constant(emitter->compiler, name_format(emitter->compiler, REFUSAL, what)));
}

void emit_step(Emitter *emitter, const Node *statement) {
  if (!emitter->compiler->options->has_steps || !emitter->is_reachable || statement->flags & IS_SILENT) return;
  uint32_t line = line_of(emitter, statement->span.start);
  if (!line) return;
  emitter->line = line;
  EMIT(emitter, OP_STEP, (Word)emitter->program->steps.count);
  *PROGRAM_ADD(emitter, steps) = (StepInfo){statement->span, line, line_of(emitter, statement->span.end)};
  emitter->statements.end = here(emitter);
}

Register new_register(Emitter *emitter) {
  if (emitter->next_register == emitter->register_count) emitter->register_count++;
  return emitter->next_register++;
}

Register place_for(Emitter *emitter, Register target) { return target < 0 ? new_register(emitter) : target; }

Register move_to(Emitter *emitter, Register target, Register value) {
  if (target < 0 || target == value) return value;
  EMIT(emitter, OP_MOVE, target, value);
  return target;
}

Register load_constant(Emitter *emitter, Register target, int32_t constant) {
  Register result = place_for(emitter, target);
  EMIT(emitter, OP_LOAD, result, constant);
  return result;
}

int32_t constant_of(Emitter *emitter, const Node *constant) {
  if (constant->op == CONSTANT_STRING) return string_constant(emitter->compiler, constant->name);
  return constant->op == CONSTANT_NUMBER ? number_constant(emitter->compiler, constant->number) : constant->op;
}

int32_t key_constant(Emitter *emitter, const Node *key) {
  double index;
  return name_is_index(key->name, &index) ? number_constant(emitter->compiler, index) : constant_of(emitter, key);
}

int32_t new_site(Emitter *emitter, SiteKind kind, Name *name, Span span) {
  if (!emitter->is_reachable) return NO_INDEX;
  *PROGRAM_ADD(emitter, sites) = (SiteInfo){
      .kind = kind,
      .function = emitter->function->index,
      .name = name ? string_constant(emitter->compiler, name) : NO_INDEX,
      .is_strict = emitter->is_strict,
      .line = span.end ? emitter->line : 0,
      .span = span,
  };
  return (int32_t)emitter->program->sites.count - 1;
}

// V8: FeedbackSlotCache.
static int32_t *shared_site(Emitter *emitter, SiteKind kind, int32_t number, Name *name) {
  bool is_strict_store = emitter->is_strict && (kind == SITE_SET_NAMED || kind == SITE_SET_GLOBAL);
  uint32_t owner = (uint32_t)emitter->function->index << 5 | kind << 1 | is_strict_store;
  return &name_tuple(emitter->compiler, owner, number, string_constant(emitter->compiler, name))->index;
}

int32_t member_site(Emitter *emitter, SiteKind kind, const Node *member) {
  Name *name = key_name(member->key);
  const Node *object = member->object;
  if (!name || object->kind != NODE_NAME || is_this(object)) return new_site(emitter, kind, name, member->span);

  const Variable *variable = object->variable;
  bool is_global = !variable || variable->scope->function->file != emitter->function->file;
  int32_t *site = shared_site(emitter, kind, is_global ? GLOBAL_NUMBER : variable->v8_number, name);
  if (*site == NO_INDEX) *site = new_site(emitter, kind, name, member->span);
  return *site;
}

int32_t global_site(Emitter *emitter, SiteKind kind, const Node *name, bool is_typeof) {
  int32_t *site = shared_site(emitter, kind, is_typeof, name->name);
  if (*site == NO_INDEX) *site = new_site(emitter, kind, name->name, name->span);
  return *site;
}
