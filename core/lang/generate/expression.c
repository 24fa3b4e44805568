// Operators and tests.
#include "lang/generate/emitter.h"

Register hold(Emitter *emitter, Node *node, uint32_t assigned_later) {
  Register first_temporary = emitter->next_register;
  Register value = generate(emitter, node, ANY_REGISTER);
  if (value >= first_temporary) return value;
  bool may_change = node->kind == NODE_NAME ? assigned_later & node->variable->bit : assigned_later;
  return may_change ? move_to(emitter, new_register(emitter), value) : value;
}

// Gives NO_INDEX unless it is a constant or the global `undefined`.
static int32_t constant_operand(Emitter *emitter, const Node *node) {
  if (node->kind == NODE_CONSTANT) return constant_of(emitter, node);
  bool is_undefined = node->kind == NODE_NAME && !node->variable && node->name->token == TOKEN_UNDEFINED;
  bool is_void = node->kind == NODE_UNARY && node->op == TOKEN_VOID && node->operand->kind == NODE_CONSTANT;
  return is_undefined || is_void ? CONSTANT_UNDEFINED : NO_INDEX;
}

void generate_operation(Emitter *emitter, const Node *operation, Register result, Register left, Node *right) {
  Register mark = emitter->next_register;
  int32_t constant = constant_operand(emitter, right);
  Word operand = constant == NO_INDEX ? generate(emitter, right, ANY_REGISTER) : constant;
  locate(emitter, operation);
  EMIT(emitter, with_constant_if(opcode_of_operator(operation->op), constant != NO_INDEX), result, left, operand);
  emitter->next_register = mark;
}

static bool commutes(TokenType op) { return token_is(op, IS_COMMUTATIVE); }

static void generate_arithmetic(Emitter *emitter, Node *node, Register result) {
  const Node *operation = node->right;
  Node *first = node->left;
  Node *second = operation->operand;
  if (is_constant(first, CONSTANT_NUMBER) && commutes(operation->op)) {
    first = second;
    second = node->left;
  }
  Register partial = operation->next ? new_register(emitter) : result;
  Register left = hold(emitter, first, second->assigned);
  for (; operation->next; operation = operation->next, second = operation->operand, left = partial) {
    generate_operation(emitter, operation, partial, left, second);
  }
  generate_operation(emitter, operation, result, left, second);
}

static bool is_typeof(const Node *node) { return node->kind == NODE_UNARY && node->op == TOKEN_TYPEOF; }

static void generate_comparison(Emitter *emitter, Node *node, bool sense, Label *label) {
  TokenType op = node->op;
  Node *left = node->left;
  Node *right = node->right;
  if (op == TOKEN_NOT_EQUAL || op == TOKEN_STRICT_NOT_EQUAL) {
    op = op == TOKEN_NOT_EQUAL ? TOKEN_EQUAL : TOKEN_STRICT_EQUAL;
    sense = !sense;
  }
  if (token_is(op, IS_EQUALITY) && constant_operand(emitter, left) != NO_INDEX) {
    left = right;
    right = node->left;
  }
  Register value = hold(emitter, left, right->assigned);
  int32_t constant = constant_operand(emitter, right);
  bool is_nullish = constant == CONSTANT_UNDEFINED || constant == CONSTANT_NULL;
  bool is_oddball = is_nullish || constant == CONSTANT_FALSE || constant == CONSTANT_TRUE;
  if (op == TOKEN_EQUAL && is_nullish) {
    emit_jump_if(emitter, OP_JUMP_NULLISH, value, sense, label);
  } else if ((op == TOKEN_STRICT_EQUAL && is_oddball) ||
             (token_is(op, IS_EQUALITY) && is_typeof(left) && is_constant(right, CONSTANT_STRING))) {
    emit_jump_same(emitter, value, constant, sense, label);
  } else {
    Word operand = constant == NO_INDEX ? generate(emitter, right, ANY_REGISTER) : constant;
    locate(emitter, node);
    EMIT(emitter, with_constant_if(opcode_of_operator(op), constant != NO_INDEX), value, operand, sense);
    emit_target(emitter, label);
  }
}

static bool is_jump(const Node *node) {
  return node->kind == NODE_COMPARISON ? !is_word(node->op) : node->kind == NODE_UNARY && node->op == TOKEN_NOT;
}

void generate_test(Emitter *emitter, Node *node, bool sense, Label *label) {
  Register mark = emitter->next_register;
  if (node->kind == NODE_CONSTANT) {
    if (constant_is_truthy(node) == sense) emit_jump(emitter, label);
  } else if (node->kind == NODE_LOGICAL && node->op != TOKEN_NULLISH) {
    bool decisive = node->op == TOKEN_OR;
    Label decided = 0;
    Node *item = node->items;
    for (; item->next; item = item->next) generate_test(emitter, item, decisive, decisive == sense ? label : &decided);
    generate_test(emitter, item, sense, label);
    bind(emitter, &decided);
  } else if (!is_jump(node)) {
    emit_jump_if(emitter, OP_JUMP_TRUTHY, generate(emitter, node, ANY_REGISTER), sense, label);
  } else if (node->kind == NODE_UNARY) {
    generate_test(emitter, node->operand, !sense, label);
  } else {
    generate_comparison(emitter, node, sense, label);
  }
  emitter->next_register = mark;
}

static void generate_boolean(Emitter *emitter, Node *node, Register result) {
  enum { V8_SAVES = 1 };  // V8 stores the outcome, where a test jumps.
  Label when_false = 0;
  Label end = 0;
  uint32_t start = emitter->v8.length;
  generate_test(emitter, node, false, &when_false);
  uint32_t v8_length = emitter->v8.length - (emitter->v8.length > start ? V8_SAVES : 0);
  load_constant(emitter, result, CONSTANT_TRUE);
  emit_jump(emitter, &end);
  bind(emitter, &when_false);
  load_constant(emitter, result, CONSTANT_FALSE);
  bind(emitter, &end);
  v8_join(&emitter->v8, v8_length, result);
}

void emit_short_circuit(Emitter *emitter, TokenType op, Register value, Label *label) {
  emit_jump_if(emitter, op == TOKEN_NULLISH ? OP_JUMP_NULLISH : OP_JUMP_TRUTHY, value, op == TOKEN_OR, label);
}

static void generate_logical(Emitter *emitter, Node *node, Register result, bool is_wanted) {
  Label end = 0;
  Node *item = node->items;
  for (; item->next; item = item->next) {
    if (item->kind == NODE_CONSTANT) {
      bool decides =
          node->op == TOKEN_NULLISH ? item->op != CONSTANT_NULL : constant_is_truthy(item) == (node->op == TOKEN_OR);
      if (decides) break;
    } else if (node->op != TOKEN_NULLISH && !is_wanted) {
      generate_test(emitter, item, node->op == TOKEN_OR, &end);
    } else {
      emit_short_circuit(emitter, node->op, generate(emitter, item, result), &end);
    }
  }
  generate(emitter, item, is_wanted ? result : NO_RESULT);
  bind(emitter, &end);
}

static void generate_conditional(Emitter *emitter, Node *node, Register target) {
  Label otherwise = 0;
  Label end = 0;
  generate_test(emitter, node->test, false, &otherwise);
  generate(emitter, node->then, target);
  v8_drop_result(&emitter->v8);
  emit_jump(emitter, &end);
  bind(emitter, &otherwise);
  generate(emitter, node->otherwise, target);
  bind(emitter, &end);
  if (target >= 0) v8_join(&emitter->v8, emitter->v8.length, target);
}

static void generate_delete(Emitter *emitter, Node *node, Register result) {
  Node *operand = node->operand;
  Label *outer = emitter->chain_end;
  Label skipped = 0;
  Label end = 0;
  if (operand->kind == NODE_OPTIONAL_CHAIN) {
    emitter->chain_end = &skipped;
    operand = operand->operand;
  }
  if (operand->kind == NODE_MEMBER) {
    Reference member = prepare_reference(emitter, operand, 0, false);
    Register key = member.key == NO_REGISTER ? generate(emitter, operand->key, ANY_REGISTER) : member.key;
    locate(emitter, node);
    if (operand->object->kind == NODE_SUPER)
      emit_throw(emitter, REFERENCE_ERROR, "Unsupported reference to 'super'", NULL);
    EMIT(emitter, OP_DELETE, result, member.object, key);
  } else if (operand->kind != NODE_NAME || is_this(operand) || operand->name->token == TOKEN_NEW_TARGET) {
    generate(emitter, operand, NO_RESULT);
    load_constant(emitter, result, CONSTANT_TRUE);
  } else if (operand->variable && operand->variable->storage != IN_GLOBAL) {
    load_constant(emitter, result, CONSTANT_FALSE);
  } else {
    EMIT(emitter, OP_DELETE_GLOBAL, result, string_constant(emitter->compiler, operand->name));
  }
  emitter->chain_end = outer;
  if (!skipped) return;
  emit_jump(emitter, &end);
  bind(emitter, &skipped);
  load_constant(emitter, result, CONSTANT_TRUE);
  bind(emitter, &end);
}

static void generate_unary(Emitter *emitter, Node *node, Register result) {
  TokenType op = node->op;
  if (op == TOKEN_DELETE) {
    generate_delete(emitter, node, result);
  } else if (op == TOKEN_VOID) {
    generate(emitter, node->operand, NO_RESULT);
    load_constant(emitter, result, CONSTANT_UNDEFINED);
  } else {
    if (op == TOKEN_TYPEOF && node->operand->kind == NODE_NAME) node->operand->flags |= IS_OPTIONAL;
    Register value = generate(emitter, node->operand, ANY_REGISTER);
    locate(emitter, node);
    EMIT(emitter,
         op == TOKEN_TYPEOF  ? OP_TYPE_OF
         : op == TOKEN_PLUS  ? OP_TO_NUMBER
         : op == TOKEN_MINUS ? OP_NEGATE
                             : OP_BIT_NOT,
         result, value);
  }
}

static void generate_membership(Emitter *emitter, Node *node, Register result) {
  if (is_private_name(node->left)) {
    generate_private_in(emitter, node, result);
    return;
  }
  Register left = hold(emitter, node->left, node->right->assigned);
  Register right = generate(emitter, node->right, ANY_REGISTER);
  locate(emitter, node);
  if (node->op == TOKEN_IN) {
    EMIT(emitter, OP_HAS_KEYED, result, right, left, new_site(emitter, SITE_HAS_KEYED, NULL, node->span));
  } else {
    EMIT(emitter, OP_INSTANCE_OF, result, left, right, call_site(emitter, node->right));
  }
}

static void generate_template(Emitter *emitter, Node *node, Register result) {
  Register piece = new_register(emitter);
  bool is_first = true;
  bool is_string = true;
  for (Node *item = node->items; item; item = item->next, is_string = !is_string) {
    if (is_string && item->name->length == 0) continue;
    if (!is_string) {
      Register value = generate(emitter, item, ANY_REGISTER);
      locate(emitter, item);
      EMIT(emitter, OP_TO_STRING, is_first ? result : piece, value);
      emitter->next_register = piece + 1;
    }
    if (!is_first) {
      EMIT(emitter, is_string ? OP_ADD_K : OP_ADD, result, result, is_string ? constant_of(emitter, item) : piece);
    } else if (is_string) {
      generate(emitter, item, result);
    }
    is_first = false;
  }
}

// With a register for it, also gives the receiver for a call such as `(a?.b)()`.
void generate_chain(Emitter *emitter, Node *chain, Register result, Register receiver) {
  Label *outer = emitter->chain_end;
  Label skipped = 0;
  Label end = 0;
  emitter->chain_end = &skipped;
  Register object = NO_REGISTER;
  generate_callee(emitter, chain->operand, result, &object, 0);
  if (receiver != NO_REGISTER) move_to(emitter, receiver, object);
  emitter->chain_end = outer;
  emit_jump(emitter, &end);
  bind(emitter, &skipped);
  load_constant(emitter, result, CONSTANT_UNDEFINED);
  if (receiver != NO_REGISTER) move_to(emitter, receiver, result);
  bind(emitter, &end);
}

static void generate_into(Emitter *emitter, Node *node, Register result, bool is_wanted) {
  switch (node->kind) {
    case NODE_CONSTANT:
      if (is_wanted) load_constant(emitter, result, constant_of(emitter, node));
      break;
    case NODE_REGEXP:
      EMIT(emitter, OP_NEW_REGEXP, result, string_constant(emitter->compiler, node->name), node->op);
      break;
    case NODE_ARRAY: generate_array(emitter, node->items, result); break;
    case NODE_OBJECT: generate_object(emitter, node, result); break;
    case NODE_FUNCTION: generate_closure(emitter, node->function, result); break;
    case NODE_CLASS: generate_class(emitter, node, result, NO_REGISTER); break;
    case NODE_TEMPLATE: generate_template(emitter, node, result); break;
    case NODE_TEMPLATE_PARTS: generate_template_parts(emitter, node, result); break;
    case NODE_MEMBER: {
      Reference member = prepare_reference(emitter, node, 0, false);
      load_reference(emitter, &member, result);
      break;
    }
    case NODE_OPTIONAL_CHAIN: generate_chain(emitter, node, result, NO_REGISTER); break;
    case NODE_UNARY: (is_jump(node) ? generate_boolean : generate_unary)(emitter, node, result); break;
    case NODE_COMPARISON: (is_jump(node) ? generate_boolean : generate_membership)(emitter, node, result); break;
    case NODE_ARITHMETIC: generate_arithmetic(emitter, node, result); break;
    case NODE_LOGICAL: generate_logical(emitter, node, result, is_wanted); break;
    case NODE_CONDITIONAL: generate_conditional(emitter, node, is_wanted ? result : NO_RESULT); break;
    case NODE_SEQUENCE:
      for (Node *item = node->items; item; item = item->next)
        generate(emitter, item, is_wanted && !item->next ? result : NO_RESULT);
      break;
    case NODE_UNSUPPORTED:
      emit_refusal(emitter, node->name->token == TOKEN_AWAIT ? "`await` is" : node->name->chars);
      break;
    default: generate_call(emitter, node, result);
  }
}

// Only with ANY_REGISTER does a register stay taken. The result may then be a variable's own.
Register generate(Emitter *emitter, Node *node, Register target) {
  Register mark = emitter->next_register;
  Register result;
  locate(emitter, node);
  if (node->kind == NODE_NAME) {
    result = load_variable(emitter, node, target);
  } else if (node->kind == NODE_ASSIGN) {
    result = generate_assignment(emitter, node, target, false);
  } else if (node->kind == NODE_UPDATE) {
    result = generate_update(emitter, node, target);
  } else {
    result = place_for(emitter, target);
    generate_into(emitter, node, result, target != NO_RESULT);
  }
  if (target == NO_RESULT) v8_drop_result(&emitter->v8);
  emitter->next_register = target == ANY_REGISTER && result >= mark ? result + 1 : mark;
  return result;
}
