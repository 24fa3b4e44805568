// Reading and writing what can be assigned: variables, properties, private members and `super.x`.
#include "lang/generate/generator.h"

static bool is_super(const Node *member) { return member->object->kind == NODE_SUPER; }

Reference prepare_reference(Generator *generator, Node *target, uint32_t assigned_later, bool initializes) {
  Reference reference = {target, initializes, NO_REGISTER, NO_REGISTER, NO_REGISTER};
  if (target->kind == NODE_CALL) {
    generate(generator, target, NO_RESULT);
    emit_throw(generator, REFERENCE_ERROR, "Invalid left-hand side in assignment", NULL);
  }
  if (target->kind != NODE_MEMBER) return reference;
  Node *object = target->object;
  reference.object = reference.receiver =
      hold(generator, is_super(target) ? object->receiver : object, assigned_later | target->key->assigned);
  if (target->flags & IS_OPTIONAL)
    emit_jump_if(generator, OP_JUMP_NULLISH, reference.object, true, generator->chain_end);
  if (!(key_name(target->key) || target->brand)) reference.key = hold(generator, target->key, assigned_later);
  if (is_super(target)) {
    reference.object = new_register(generator);
    EMIT(generator, OP_GET_PROTOTYPE, reference.object, generate(generator, object->object, reference.object));
  }
  return reference;
}

// A static private method belongs to the class alone. Any other belongs to the objects that have the class's brand.
static void check_brand(Generator *generator, const Node *member, Register object) {
  Register brand = generate(generator, member->brand, ANY_REGISTER);
  locate(generator, member);
  if (!member->key->variable->is_static) {
    int32_t site = new_site(generator, SITE_GET_KEYED, NULL, member->span);
    EMIT(generator, OP_GET_KEYED, new_register(generator), object, brand, site);
    return;
  }
  Label same = 0;
  EMIT(generator, OP_JUMP_STRICT_EQUAL, object, brand, true);
  emit_target(generator, &same);
  const Variable *first = member->brand->variable->scope->first;
  emit_throw(generator, TYPE_ERROR,
             first->kind == VARIABLE_CONST ? "Receiver must be class %s" : "Receiver must be class anonymous",
             first->name);
  bind(generator, &same);
}

static void call_accessor(Generator *generator, const Reference *reference, Node *accessor, Register result,
                          Register value) {
  Register function = generate(generator, accessor, ANY_REGISTER);
  locate(generator, reference->node);
  emit_call(generator, result, function, call_site(generator, reference->node), reference->object, value);
}

static void load_private_method(Generator *generator, const Reference *reference, Register result) {
  Node *key = reference->node->key;
  check_brand(generator, reference->node, reference->object);
  if (has_entry_kind(key->variable, ENTRY_METHOD)) {
    generate(generator, key, result);
  } else if (has_entry_kind(key->variable, ENTRY_GETTER)) {
    call_accessor(generator, reference, key, result, NO_REGISTER);
  } else {
    emit_throw(generator, TYPE_ERROR, "'%s' was defined without a getter", key->name);
  }
}

static void store_private_method(Generator *generator, const Reference *reference, Register value) {
  const Node *member = reference->node;
  check_brand(generator, member, reference->object);
  if (member->setter) {
    call_accessor(generator, reference, member->setter, new_register(generator), value);
  } else {
    bool is_method = has_entry_kind(member->key->variable, ENTRY_METHOD);
    emit_throw(generator, TYPE_ERROR,
               is_method ? "Private method '%s' is not writable" : "'%s' was defined without a setter",
               member->key->name);
  }
}

void generate_private_in(Generator *generator, Node *node, Register result) {
  Register object = generate(generator, node->right, ANY_REGISTER);
  Register key = generate(generator, node->brand ? node->brand : node->left, ANY_REGISTER);
  locate(generator, node);
  Name *message =
      name_format(generator->compiler, "Cannot use 'in' operator to search for '%s' in %%v", node->left->name->chars);
  emit_require(generator, object, REQUIRE_OBJECT, message);
  if (!node->brand || !node->left->variable->is_static) {
    EMIT(generator, OP_HAS_KEYED, result, object, key, new_site(generator, SITE_HAS_KEYED, NULL, node->span));
    return;
  }
  Label same = 0;
  Register answer = load_constant(generator, ANY_REGISTER, CONSTANT_TRUE);
  EMIT(generator, OP_JUMP_STRICT_EQUAL, object, key, true);
  emit_target(generator, &same);
  load_constant(generator, answer, CONSTANT_FALSE);
  bind(generator, &same);
  move_to(generator, result, answer);
}

Register load_reference(Generator *generator, const Reference *reference, Register target) {
  const Node *node = reference->node;
  if (node->kind == NODE_NAME) return load_variable(generator, node, target);
  Register result = place_for(generator, target);
  if (node->kind != NODE_MEMBER) return result;
  locate(generator, node);
  if (node->brand) {
    load_private_method(generator, reference, result);
  } else if (is_super(node) && reference->key == NO_REGISTER) {
    EMIT(generator, OP_GET_SUPER_NAMED, result, reference->object, reference->receiver,
         member_site(generator, SITE_GET_NAMED, node));
  } else if (is_super(node)) {
    EMIT(generator, OP_GET_SUPER, result, reference->object, reference->key, reference->receiver);
  } else if (reference->key == NO_REGISTER) {
    EMIT(generator, OP_GET_NAMED, result, reference->object, member_site(generator, SITE_GET_NAMED, node));
  } else {
    EMIT(generator, OP_GET_KEYED, result, reference->object, reference->key,
         member_site(generator, SITE_GET_KEYED, node));
  }
  return result;
}

void store_reference(Generator *generator, const Reference *reference, Register value) {
  Node *node = reference->node;
  if (node->kind == NODE_NAME) {
    store_variable(generator, node, value, reference->initializes);
  } else if (is_pattern(node)) {
    generate_pattern(generator, node, value, NULL, reference->initializes);
  } else if (node->kind != NODE_MEMBER) {
    return;
  } else if (node->brand) {
    store_private_method(generator, reference, value);
  } else if (is_super(node)) {
    Register key = reference->key == NO_REGISTER ? generate(generator, node->key, ANY_REGISTER) : reference->key;
    EMIT(generator, OP_SET_SUPER, value, reference->object, key, reference->receiver);
  } else if (reference->key == NO_REGISTER) {
    EMIT(generator, OP_SET_NAMED, reference->object, value, member_site(generator, SITE_SET_NAMED, node));
  } else {
    EMIT(generator, OP_SET_KEYED, reference->object, reference->key, value,
         member_site(generator, SITE_SET_KEYED, node));
  }
}

// Whether its code writes its result only as it ends, so that it can go straight to a variable that it also reads.
static bool writes_last(const Node *node) {
  switch (node->kind) {
    case NODE_CONDITIONAL: return writes_last(node->then) && writes_last(node->otherwise);
    case NODE_CONSTANT:
    case NODE_NAME:
    case NODE_FUNCTION:
    case NODE_MEMBER:
    case NODE_CALL:
    case NODE_NEW:
    case NODE_UNARY:
    case NODE_ARITHMETIC:
    case NODE_COMPARISON: return true;
    default: return false;
  }
}

static Register generate_logical_assignment(Generator *generator, Node *node, const Reference *reference,
                                            Register target) {
  Label end = 0;
  Register result = load_reference(generator, reference, place_for(generator, target));
  emit_short_circuit(generator, node->op, result, &end);
  generate(generator, node->value, result);
  locate(generator, node);
  store_reference(generator, reference, result);
  bind(generator, &end);
  return result;
}

Register generate_assignment(Generator *generator, Node *node, Register target, bool initializes) {
  Node *value = node->value;
  if (is_pattern(node->target)) {
    Register source = hold(generator, value, node->target->assigned);
    generate_pattern(generator, node->target, source, value, initializes);
    return move_to(generator, target, source);
  }
  Reference reference = prepare_reference(generator, node->target, value->assigned, initializes);
  if (is_logical(node->op)) return generate_logical_assignment(generator, node, &reference, target);
  Register result = direct_register(node->target, initializes);
  if (node->op == TOKEN_ASSIGN) {
    result = generate(generator, value, initializes || writes_last(value) ? result : ANY_REGISTER);
    const Variable *variable = node->target->kind == NODE_NAME && !initializes ? node->target->variable : NULL;
    if (variable && variable->is_captured && variable->kind == VARIABLE_LET)
      add_v8_bytes(generator, V8_HOLE_CHECK_BEFORE_STORE);
  } else {
    if (result != ANY_REGISTER && !is_constant(value, CONSTANT_NUMBER)) add_v8_bytes(generator, V8_MOVE);
    bool is_name = node->target->kind == NODE_NAME;
    Register left =
        is_name ? hold(generator, node->target, value->assigned) : load_reference(generator, &reference, ANY_REGISTER);
    result = place_for(generator, result);
    generate_operation(generator, node, result, left, value);
  }
  locate(generator, node);
  store_reference(generator, &reference, result);
  return move_to(generator, target, result);
}

Register generate_update(Generator *generator, Node *node, Register target) {
  bool gives_old = node->flags & IS_POSTFIX && target != NO_RESULT;
  Register old = gives_old ? place_for(generator, target) : NO_REGISTER;
  Reference reference = prepare_reference(generator, node->target, 0, false);
  Register value = load_reference(generator, &reference, ANY_REGISTER);
  locate(generator, node);
  if (gives_old) EMIT(generator, OP_TO_NUMBER, old, value);
  Register updated = place_for(generator, direct_register(node->target, false));
  EMIT(generator, node->op == TOKEN_INCREMENT ? OP_INCREMENT : OP_DECREMENT, updated, gives_old ? old : value);
  store_reference(generator, &reference, updated);
  return gives_old ? old : move_to(generator, target, updated);
}
