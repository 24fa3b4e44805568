#include <string.h>

#include "lang/generate/emitter.h"

// V8 has short calls for this many arguments. With more, it moves them all into a row.
enum { V8_SHORT_CALL = 2 };

typedef struct {
  Register *registers;
  uint32_t count;
  bool ends_in_spread;
} Arguments;

int32_t call_site(Emitter *emitter, const Node *callee) { return new_site(emitter, SITE_CALL, NULL, callee->span); }

void emit_call(Emitter *emitter, Register result, Register callee, int32_t site, Register receiver, Register argument) {
  EMIT(emitter, OP_CALL, result, callee, site, receiver);
  emit_word(emitter, argument != NO_REGISTER);
  if (argument != NO_REGISTER) emit_word(emitter, argument);
}

Register generate_callee(Emitter *emitter, Node *callee, Register target, Register *receiver, uint32_t assigned_later) {
  if (callee->kind == NODE_MEMBER) {
    Reference member = prepare_reference(emitter, callee, assigned_later, false);
    *receiver = member.receiver;
    return load_reference(emitter, &member, target);
  }
  if (callee->kind != NODE_OPTIONAL_CHAIN || callee->operand->kind != NODE_MEMBER) {
    return target == ANY_REGISTER ? hold(emitter, callee, assigned_later) : generate(emitter, callee, target);
  }
  Register result = place_for(emitter, target);
  generate_chain(emitter, callee, result, *receiver = new_register(emitter));
  return result;
}

// As in V8, a spread that is not last makes an array literal of all the arguments.
static Arguments generate_arguments(Emitter *emitter, const Node *call) {
  Arguments arguments = {0};
  bool has_inner_spread = false;
  for (const Node *item = call->arguments; item; item = item->next, arguments.count++) {
    arguments.ends_in_spread |= item->kind == NODE_SPREAD;
    has_inner_spread |= item->kind == NODE_SPREAD && item->next;
  }
  Register *next = arguments.registers = scratch_allocate(emitter->compiler, arguments.count * sizeof(Register));
  if (has_inner_spread) {
    arguments.count = 1;
    generate_array(emitter, call->arguments, *next = new_register(emitter));
    return arguments;
  }
  for (Node *item = call->arguments; item; item = item->next) {
    *next++ = hold(emitter, item->kind == NODE_SPREAD ? item->operand : item, item->next ? call->assigned : 0);
  }
  return arguments;
}

static void emit_arguments(Emitter *emitter, const Arguments *arguments, bool may_be_short) {
  if (!emitter->is_reachable) return;
  bool is_short = may_be_short && !arguments->ends_in_spread && arguments->count <= V8_SHORT_CALL;
  emit_word(emitter, (Word)arguments->count);
  for (uint32_t i = 0; i < arguments->count; i++) {
    emit_word(emitter, arguments->registers[i]);
    emitter->v8.length += is_short ? 1 : arguments->registers[i] < emitter->v8.first_temporary ? V8_MOVE : 0;
  }
}

// A default constructor is `constructor(...arguments) { super(...arguments); }`, under a name that no program can
// write.
static bool forwards_arguments(const Node *call) {
  const Node *spread = call->arguments && call->arguments->kind == NODE_SPREAD ? call->arguments->operand : NULL;
  return spread && spread->kind == NODE_NAME && strcmp(spread->name->chars, ".arguments") == 0;
}

static void generate_super_call(Emitter *emitter, Node *call, Register result) {
  Register parent = new_register(emitter);
  EMIT(emitter, OP_GET_PROTOTYPE, parent, generate(emitter, call->callee, ANY_REGISTER));
  Arguments arguments = generate_arguments(emitter, call);
  Register new_target = generate(emitter, call->new_target, ANY_REGISTER);
  locate(emitter, call);
  int32_t site = call_site(emitter, call);
  emitter->subject = emitter->compiler->words[TOKEN_SUPER];
  if (forwards_arguments(call)) emitter->head_flags = HEAD_FORWARDS;
  EMIT(emitter, arguments.ends_in_spread ? OP_CONSTRUCT_SPREAD : OP_CONSTRUCT, result, parent, site, new_target);
  emit_arguments(emitter, &arguments, false);
  bind_this(emitter, call->receiver->variable, result);
  if (call->new_target->next) initialize_instance(emitter, call->new_target->next, result);
}

void generate_call(Emitter *emitter, Node *call, Register result) {
  if (call->kind == NODE_SUPER_CALL) {
    generate_super_call(emitter, call, result);
    return;
  }
  if (call->kind == NODE_RUNTIME_CALL) {
    Arguments arguments = generate_arguments(emitter, call);
    locate(emitter, call);
    EMIT(emitter, OP_CALL_RUNTIME, result, (Word)call->number);
    emit_arguments(emitter, &arguments, false);
    return;
  }
  Register receiver = NO_REGISTER;
  Register callee = generate_callee(emitter, call->callee, ANY_REGISTER, &receiver, call->assigned);
  if (call->flags & IS_OPTIONAL) emit_jump_if(emitter, OP_JUMP_NULLISH, callee, true, emitter->chain_end);
  Arguments arguments = generate_arguments(emitter, call);
  Opcode opcode = arguments.ends_in_spread ? OP_CALL_SPREAD : receiver == NO_REGISTER ? OP_CALL_PLAIN : OP_CALL;
  if (call->kind == NODE_NEW) {
    opcode = arguments.ends_in_spread ? OP_CONSTRUCT_SPREAD : OP_CONSTRUCT;
    receiver = callee;
  } else if (arguments.ends_in_spread && receiver == NO_REGISTER) {
    receiver = load_constant(emitter, ANY_REGISTER, CONSTANT_UNDEFINED);
  }
  locate(emitter, call);
  int32_t site = call_site(emitter, call->callee);
  emitter->subject = describe_node(emitter->compiler, call->callee);
  EMIT(emitter, opcode, result, callee, site, receiver);
  emit_arguments(emitter, &arguments, call->kind == NODE_CALL);
}
