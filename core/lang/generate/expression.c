// Operators and tests.
#include "lang/generate/generator.h"

Register hold(Generator *generator, Node *node, uint32_t assigned_later) {
  Register first_temporary = generator->next_register;
  Register value = generate(generator, node, ANY_REGISTER);
  if (value >= first_temporary) return value;
  bool may_change = node->kind == NODE_NAME ? assigned_later & node->variable->bit : assigned_later;
  return may_change ? move_to(generator, new_register(generator), value) : value;
}

// Gives NO_INDEX unless it is a constant or the global `undefined`.
static int32_t constant_operand(Generator *generator, const Node *node) {
  if (node->kind == NODE_CONSTANT) return constant_of(generator, node);
  bool is_undefined = node->kind == NODE_NAME && !node->variable && node->name->token == TOKEN_UNDEFINED;
  bool is_void = node->kind == NODE_UNARY && node->op == TOKEN_VOID && node->operand->kind == NODE_CONSTANT;
  return is_undefined || is_void ? CONSTANT_UNDEFINED : NO_INDEX;
}

void generate_operation(Generator *generator, const Node *operation, Register result, Register left, Node *right) {
  Register mark = generator->next_register;
  int32_t constant = constant_operand(generator, right);
  Word operand = constant == NO_INDEX ? generate(generator, right, ANY_REGISTER) : constant;
  locate(generator, operation);
  EMIT(generator, OP_ADD + 2 * operation->op + (constant != NO_INDEX), result, left, operand);
  generator->next_register = mark;
}

static bool commutes(TokenType op) { return op == TOKEN_STAR || is_between(op, TOKEN_AMPERSAND, TOKEN_CARET); }

static void generate_arithmetic(Generator *generator, Node *node, Register result) {
  const Node *operation = node->right;
  Node *first = node->left;
  Node *second = operation->operand;
  if (is_constant(first, CONSTANT_NUMBER) && commutes(operation->op)) {
    first = second;
    second = node->left;
  }
  Register partial = operation->next ? new_register(generator) : result;
  Register left = hold(generator, first, second->assigned);
  for (; operation->next; operation = operation->next, second = operation->operand, left = partial) {
    generate_operation(generator, operation, partial, left, second);
  }
  generate_operation(generator, operation, result, left, second);
}

static bool is_typeof(const Node *node) { return node->kind == NODE_UNARY && node->op == TOKEN_TYPEOF; }

static void generate_comparison(Generator *generator, Node *node, bool sense, Label *label) {
  TokenType op = node->op;
  Node *left = node->left;
  Node *right = node->right;
  if (op >= TOKEN_NOT_EQUAL) {
    op -= TOKEN_NOT_EQUAL - TOKEN_EQUAL;
    sense = !sense;
  }
  if (op >= TOKEN_EQUAL && constant_operand(generator, left) != NO_INDEX) {
    left = right;
    right = node->left;
  }
  Register value = hold(generator, left, right->assigned);
  int32_t constant = constant_operand(generator, right);
  bool is_oddball = is_between(constant, CONSTANT_UNDEFINED, CONSTANT_TRUE);
  if (op == TOKEN_EQUAL && is_oddball && constant <= CONSTANT_NULL) {
    emit_jump_if(generator, OP_JUMP_NULLISH, value, sense, label);
  } else if ((op == TOKEN_STRICT_EQUAL && is_oddball) ||
             (op >= TOKEN_EQUAL && is_typeof(left) && is_constant(right, CONSTANT_STRING))) {
    emit_jump_same(generator, value, constant, sense, label);
  } else {
    Word operand = constant == NO_INDEX ? generate(generator, right, ANY_REGISTER) : constant;
    locate(generator, node);
    EMIT(generator, OP_JUMP_LESS + 2 * (op - TOKEN_LESS) + (constant != NO_INDEX), value, operand, sense);
    emit_target(generator, label);
  }
}

static bool is_jump(const Node *node) {
  return node->kind == NODE_COMPARISON ? !is_word(node->op) : node->kind == NODE_UNARY && node->op == TOKEN_NOT;
}

void generate_test(Generator *generator, Node *node, bool sense, Label *label) {
  Register mark = generator->next_register;
  if (node->kind == NODE_CONSTANT) {
    if (constant_is_truthy(node) == sense) emit_jump(generator, label);
  } else if (node->kind == NODE_LOGICAL && node->op != TOKEN_NULLISH) {
    bool decisive = node->op == TOKEN_OR;
    Label decided = 0;
    Node *item = node->items;
    for (; item->next; item = item->next)
      generate_test(generator, item, decisive, decisive == sense ? label : &decided);
    generate_test(generator, item, sense, label);
    bind(generator, &decided);
  } else if (!is_jump(node)) {
    emit_jump_if(generator, OP_JUMP_TRUTHY, generate(generator, node, ANY_REGISTER), sense, label);
  } else if (node->kind == NODE_UNARY) {
    generate_test(generator, node->operand, !sense, label);
  } else {
    generate_comparison(generator, node, sense, label);
  }
  generator->next_register = mark;
}

static void generate_boolean(Generator *generator, Node *node, Register result) {
  enum { V8_SAVES = 1 };  // V8 stores the outcome, where a test jumps.
  Label when_false = 0;
  Label end = 0;
  uint32_t start = generator->v8.length;
  generate_test(generator, node, false, &when_false);
  uint32_t v8_length = generator->v8.length - (generator->v8.length > start ? V8_SAVES : 0);
  load_constant(generator, result, CONSTANT_TRUE);
  emit_jump(generator, &end);
  bind(generator, &when_false);
  load_constant(generator, result, CONSTANT_FALSE);
  bind(generator, &end);
  v8_join(&generator->v8, v8_length, result);
}

void emit_short_circuit(Generator *generator, TokenType op, Register value, Label *label) {
  emit_jump_if(generator, op == TOKEN_NULLISH ? OP_JUMP_NULLISH : OP_JUMP_TRUTHY, value, op == TOKEN_OR, label);
}

static void generate_logical(Generator *generator, Node *node, Register result, bool is_wanted) {
  Label end = 0;
  Node *item = node->items;
  for (; item->next; item = item->next) {
    if (item->kind == NODE_CONSTANT) {
      bool decides =
          node->op == TOKEN_NULLISH ? item->op != CONSTANT_NULL : constant_is_truthy(item) == (node->op == TOKEN_OR);
      if (decides) break;
    } else if (node->op != TOKEN_NULLISH && !is_wanted) {
      generate_test(generator, item, node->op == TOKEN_OR, &end);
    } else {
      emit_short_circuit(generator, node->op, generate(generator, item, result), &end);
    }
  }
  generate(generator, item, is_wanted ? result : NO_RESULT);
  bind(generator, &end);
}

static void generate_conditional(Generator *generator, Node *node, Register target) {
  Label otherwise = 0;
  Label end = 0;
  generate_test(generator, node->test, false, &otherwise);
  generate(generator, node->then, target);
  v8_drop_result(&generator->v8);
  emit_jump(generator, &end);
  bind(generator, &otherwise);
  generate(generator, node->otherwise, target);
  bind(generator, &end);
  if (target >= 0) v8_join(&generator->v8, generator->v8.length, target);
}

static void generate_delete(Generator *generator, Node *node, Register result) {
  Node *operand = node->operand;
  Label *outer = generator->chain_end;
  Label skipped = 0;
  Label end = 0;
  if (operand->kind == NODE_OPTIONAL_CHAIN) {
    generator->chain_end = &skipped;
    operand = operand->operand;
  }
  if (operand->kind == NODE_MEMBER) {
    Reference member = prepare_reference(generator, operand, 0, false);
    Register key = member.key == NO_REGISTER ? generate(generator, operand->key, ANY_REGISTER) : member.key;
    locate(generator, node);
    if (operand->object->kind == NODE_SUPER)
      emit_throw(generator, REFERENCE_ERROR, "Unsupported reference to 'super'", NULL);
    EMIT(generator, OP_DELETE, result, member.object, key);
  } else if (operand->kind != NODE_NAME || is_this(operand) || operand->name->token == TOKEN_NEW_TARGET) {
    generate(generator, operand, NO_RESULT);
    load_constant(generator, result, CONSTANT_TRUE);
  } else if (operand->variable && operand->variable->storage != IN_GLOBAL) {
    load_constant(generator, result, CONSTANT_FALSE);
  } else {
    EMIT(generator, OP_DELETE_GLOBAL, result, string_constant(generator->compiler, operand->name));
  }
  generator->chain_end = outer;
  if (!skipped) return;
  emit_jump(generator, &end);
  bind(generator, &skipped);
  load_constant(generator, result, CONSTANT_TRUE);
  bind(generator, &end);
}

static void generate_unary(Generator *generator, Node *node, Register result) {
  TokenType op = node->op;
  if (op == TOKEN_DELETE) {
    generate_delete(generator, node, result);
  } else if (op == TOKEN_VOID) {
    generate(generator, node->operand, NO_RESULT);
    load_constant(generator, result, CONSTANT_UNDEFINED);
  } else {
    if (op == TOKEN_TYPEOF && node->operand->kind == NODE_NAME) node->operand->flags |= IS_OPTIONAL;
    Register value = generate(generator, node->operand, ANY_REGISTER);
    locate(generator, node);
    EMIT(generator,
         op == TOKEN_TYPEOF  ? OP_TYPE_OF
         : op == TOKEN_PLUS  ? OP_TO_NUMBER
         : op == TOKEN_MINUS ? OP_NEGATE
                             : OP_BIT_NOT,
         result, value);
  }
}

static void generate_membership(Generator *generator, Node *node, Register result) {
  if (is_private_name(node->left)) {
    generate_private_in(generator, node, result);
    return;
  }
  Register left = hold(generator, node->left, node->right->assigned);
  Register right = generate(generator, node->right, ANY_REGISTER);
  locate(generator, node);
  if (node->op == TOKEN_IN) {
    EMIT(generator, OP_HAS_KEYED, result, right, left, new_site(generator, SITE_HAS_KEYED, NULL, node->span));
  } else {
    EMIT(generator, OP_INSTANCE_OF, result, left, right);
  }
}

static void generate_template(Generator *generator, Node *node, Register result) {
  Register piece = new_register(generator);
  bool is_first = true;
  bool is_string = true;
  for (Node *item = node->items; item; item = item->next, is_string = !is_string) {
    if (is_string && item->name->length == 0) continue;
    if (!is_string) {
      Register value = generate(generator, item, ANY_REGISTER);
      locate(generator, item);
      EMIT(generator, OP_TO_STRING, is_first ? result : piece, value);
      generator->next_register = piece + 1;
    }
    if (!is_first) {
      EMIT(generator, is_string ? OP_ADD_K : OP_ADD, result, result, is_string ? constant_of(generator, item) : piece);
    } else if (is_string) {
      generate(generator, item, result);
    }
    is_first = false;
  }
}

// With a register for it, also gives the receiver for a call such as `(a?.b)()`.
void generate_chain(Generator *generator, Node *chain, Register result, Register receiver) {
  Label *outer = generator->chain_end;
  Label skipped = 0;
  Label end = 0;
  generator->chain_end = &skipped;
  Register object = NO_REGISTER;
  generate_callee(generator, chain->operand, result, &object, 0);
  if (receiver != NO_REGISTER) move_to(generator, receiver, object);
  generator->chain_end = outer;
  emit_jump(generator, &end);
  bind(generator, &skipped);
  load_constant(generator, result, CONSTANT_UNDEFINED);
  if (receiver != NO_REGISTER) move_to(generator, receiver, result);
  bind(generator, &end);
}

static void generate_into(Generator *generator, Node *node, Register result, bool is_wanted) {
  switch (node->kind) {
    case NODE_CONSTANT:
      if (is_wanted) load_constant(generator, result, constant_of(generator, node));
      break;
    case NODE_ARRAY: generate_array(generator, node->items, result); break;
    case NODE_OBJECT: generate_object(generator, node, result); break;
    case NODE_FUNCTION: generate_closure(generator, node->function, result); break;
    case NODE_CLASS: generate_class(generator, node, result, NO_REGISTER); break;
    case NODE_TEMPLATE: generate_template(generator, node, result); break;
    case NODE_TEMPLATE_PARTS: generate_template_parts(generator, node, result); break;
    case NODE_MEMBER: {
      Reference member = prepare_reference(generator, node, 0, false);
      load_reference(generator, &member, result);
      break;
    }
    case NODE_OPTIONAL_CHAIN: generate_chain(generator, node, result, NO_REGISTER); break;
    case NODE_UNARY: (is_jump(node) ? generate_boolean : generate_unary)(generator, node, result); break;
    case NODE_COMPARISON: (is_jump(node) ? generate_boolean : generate_membership)(generator, node, result); break;
    case NODE_ARITHMETIC: generate_arithmetic(generator, node, result); break;
    case NODE_LOGICAL: generate_logical(generator, node, result, is_wanted); break;
    case NODE_CONDITIONAL: generate_conditional(generator, node, is_wanted ? result : NO_RESULT); break;
    case NODE_SEQUENCE:
      for (Node *item = node->items; item; item = item->next)
        generate(generator, item, is_wanted && !item->next ? result : NO_RESULT);
      break;
    case NODE_UNSUPPORTED:
      emit_refusal(generator, node->name->token == TOKEN_AWAIT ? "`await` is" : node->name->chars);
      break;
    default: generate_call(generator, node, result);
  }
}

// Only with ANY_REGISTER does a register stay taken. The result may then be a variable's own.
Register generate(Generator *generator, Node *node, Register target) {
  Register mark = generator->next_register;
  Register result;
  locate(generator, node);
  if (node->kind == NODE_NAME) {
    result = load_variable(generator, node, target);
  } else if (node->kind == NODE_ASSIGN) {
    result = generate_assignment(generator, node, target, false);
  } else if (node->kind == NODE_UPDATE) {
    result = generate_update(generator, node, target);
  } else {
    result = place_for(generator, target);
    generate_into(generator, node, result, target != NO_RESULT);
  }
  if (target == NO_RESULT) v8_drop_result(&generator->v8);
  generator->next_register = target == ANY_REGISTER && result >= mark ? result + 1 : mark;
  return result;
}
