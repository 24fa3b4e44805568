// Reading and writing what can be assigned: variables, properties, private members and `super.x`.
#include "lang/generate/emitter.h"

static bool is_super(const Node *member) { return member->object->kind == NODE_SUPER; }

Reference prepare_reference(Emitter *emitter, Node *target, uint32_t assigned_later, bool initializes) {
  Reference reference = {target, initializes, NO_REGISTER, NO_REGISTER, NO_REGISTER};
  if (target->kind == NODE_CALL) {
    generate(emitter, target, NO_RESULT);
    emit_throw(emitter, REFERENCE_ERROR, "Invalid left-hand side in assignment", NULL);
  }
  if (target->kind != NODE_MEMBER) return reference;
  Node *object = target->object;
  reference.object = reference.receiver =
      hold(emitter, is_super(target) ? object->receiver : object, assigned_later | target->key->assigned);
  if (target->flags & IS_OPTIONAL) emit_jump_if(emitter, OP_JUMP_NULLISH, reference.object, true, emitter->chain_end);
  if (!(key_name(target->key) || target->brand)) reference.key = hold(emitter, target->key, assigned_later);
  if (is_super(target)) {
    reference.object = new_register(emitter);
    EMIT(emitter, OP_GET_PROTOTYPE, reference.object, generate(emitter, object->object, reference.object));
  }
  return reference;
}

static int32_t keyed_load_site(Emitter *emitter, const Node *member) {
  int32_t site = member_site(emitter, SITE_GET_KEYED, member);
  const Variable *key = member->key->kind == NODE_NAME ? member->key->variable : NULL;
  const Control *loop = emitter->controls;
  while (loop && loop->for_in_key != key) loop = loop->outer;
  if (key && loop) emitter->program->sites.items[site].for_in_state = loop->for_in_state;
  return site;
}

// A static private method belongs to the class alone. Any other belongs to the objects that have the class's brand.
static void check_brand(Emitter *emitter, const Node *member, Register object) {
  Register brand = generate(emitter, member->brand, ANY_REGISTER);
  locate(emitter, member);
  if (!member->key->variable->is_static) {
    int32_t site = new_site(emitter, SITE_GET_KEYED, NULL, member->span);
    EMIT(emitter, OP_GET_KEYED, new_register(emitter), object, brand, site);
    return;
  }
  Label same = 0;
  EMIT(emitter, OP_JUMP_STRICT_EQUAL, object, brand, true);
  emit_target(emitter, &same);
  const Variable *first = member->brand->variable->scope->first;
  emit_throw(emitter, TYPE_ERROR,
             first->kind == VARIABLE_CONST ? "Receiver must be class %s" : "Receiver must be class anonymous",
             first->name);
  bind(emitter, &same);
}

static void call_accessor(Emitter *emitter, const Reference *reference, Node *accessor, Register result,
                          Register value) {
  Register function = generate(emitter, accessor, ANY_REGISTER);
  locate(emitter, reference->node);
  emit_call(emitter, result, function, call_site(emitter, reference->node), reference->object, value);
}

static void load_private_method(Emitter *emitter, const Reference *reference, Register result) {
  Node *key = reference->node->key;
  check_brand(emitter, reference->node, reference->object);
  if (has_entry_kind(key->variable, ENTRY_METHOD)) {
    generate(emitter, key, result);
  } else if (has_entry_kind(key->variable, ENTRY_GETTER)) {
    call_accessor(emitter, reference, key, result, NO_REGISTER);
  } else {
    emit_throw(emitter, TYPE_ERROR, "'%s' was defined without a getter", key->name);
  }
}

static void store_private_method(Emitter *emitter, const Reference *reference, Register value) {
  const Node *member = reference->node;
  check_brand(emitter, member, reference->object);
  if (member->setter) {
    call_accessor(emitter, reference, member->setter, new_register(emitter), value);
  } else {
    bool is_method = has_entry_kind(member->key->variable, ENTRY_METHOD);
    emit_throw(emitter, TYPE_ERROR,
               is_method ? "Private method '%s' is not writable" : "'%s' was defined without a setter",
               member->key->name);
  }
}

void generate_private_in(Emitter *emitter, Node *node, Register result) {
  Register object = generate(emitter, node->right, ANY_REGISTER);
  Register key = generate(emitter, node->brand ? node->brand : node->left, ANY_REGISTER);
  locate(emitter, node);
  Name *message =
      name_format(emitter->compiler, "Cannot use 'in' operator to search for '%s' in %%v", node->left->name->chars);
  emit_require(emitter, object, REQUIRE_OBJECT, message);
  if (!node->brand || !node->left->variable->is_static) {
    EMIT(emitter, OP_HAS_KEYED, result, object, key, new_site(emitter, SITE_HAS_KEYED, NULL, node->span));
    return;
  }
  Label same = 0;
  Register answer = load_constant(emitter, ANY_REGISTER, CONSTANT_TRUE);
  EMIT(emitter, OP_JUMP_STRICT_EQUAL, object, key, true);
  emit_target(emitter, &same);
  load_constant(emitter, answer, CONSTANT_FALSE);
  bind(emitter, &same);
  move_to(emitter, result, answer);
}

Register load_reference(Emitter *emitter, const Reference *reference, Register target) {
  const Node *node = reference->node;
  if (node->kind == NODE_NAME) return load_variable(emitter, node, target);
  Register result = place_for(emitter, target);
  if (node->kind != NODE_MEMBER) return result;
  locate(emitter, node);
  if (node->brand) {
    load_private_method(emitter, reference, result);
  } else if (is_super(node) && reference->key == NO_REGISTER) {
    EMIT(emitter, OP_GET_SUPER_NAMED, result, reference->object, reference->receiver,
         member_site(emitter, SITE_GET_NAMED, node));
  } else if (is_super(node)) {
    EMIT(emitter, OP_GET_SUPER, result, reference->object, reference->key, reference->receiver);
  } else if (reference->key == NO_REGISTER) {
    EMIT(emitter, OP_GET_NAMED, result, reference->object, member_site(emitter, SITE_GET_NAMED, node));
  } else {
    EMIT(emitter, OP_GET_KEYED, result, reference->object, reference->key, keyed_load_site(emitter, node));
  }
  return result;
}

void store_reference(Emitter *emitter, const Reference *reference, Register value) {
  Node *node = reference->node;
  if (node->kind == NODE_NAME) {
    store_variable(emitter, node, value, reference->initializes);
  } else if (is_pattern(node)) {
    generate_pattern(emitter, node, value, NULL, reference->initializes);
  } else if (node->kind != NODE_MEMBER) {
    return;
  } else if (node->brand) {
    store_private_method(emitter, reference, value);
  } else if (is_super(node)) {
    Register key = reference->key == NO_REGISTER ? generate(emitter, node->key, ANY_REGISTER) : reference->key;
    EMIT(emitter, OP_SET_SUPER, value, reference->object, key, reference->receiver);
  } else if (reference->key == NO_REGISTER) {
    EMIT(emitter, OP_SET_NAMED, reference->object, value, member_site(emitter, SITE_SET_NAMED, node));
  } else {
    EMIT(emitter, OP_SET_KEYED, reference->object, reference->key, value, member_site(emitter, SITE_SET_KEYED, node));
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

static Register generate_logical_assignment(Emitter *emitter, Node *node, const Reference *reference, Register target) {
  Label end = 0;
  Register result = load_reference(emitter, reference, place_for(emitter, target));
  emit_short_circuit(emitter, node->op, result, &end);
  generate(emitter, node->value, result);
  locate(emitter, node);
  store_reference(emitter, reference, result);
  bind(emitter, &end);
  return result;
}

Register generate_assignment(Emitter *emitter, Node *node, Register target, bool initializes) {
  Node *value = node->value;
  if (is_pattern(node->target)) {
    Register source = hold(emitter, value, node->target->assigned);
    generate_pattern(emitter, node->target, source, value, initializes);
    return move_to(emitter, target, source);
  }
  Reference reference = prepare_reference(emitter, node->target, value->assigned, initializes);
  if (is_logical(node->op)) return generate_logical_assignment(emitter, node, &reference, target);
  Register result = direct_register(node->target, initializes);
  if (node->op == TOKEN_ASSIGN) {
    result = generate(emitter, value, initializes || writes_last(value) ? result : ANY_REGISTER);
    const Variable *variable = node->target->kind == NODE_NAME && !initializes ? node->target->variable : NULL;
    if (variable && variable->is_captured && variable->kind == VARIABLE_LET)
      add_v8_bytes(emitter, V8_HOLE_CHECK_BEFORE_STORE);
  } else {
    if (result != ANY_REGISTER && !is_constant(value, CONSTANT_NUMBER)) add_v8_bytes(emitter, V8_MOVE);
    bool is_name = node->target->kind == NODE_NAME;
    Register left =
        is_name ? hold(emitter, node->target, value->assigned) : load_reference(emitter, &reference, ANY_REGISTER);
    result = place_for(emitter, result);
    generate_operation(emitter, node, result, left, value);
  }
  locate(emitter, node);
  store_reference(emitter, &reference, result);
  return move_to(emitter, target, result);
}

Register generate_update(Emitter *emitter, Node *node, Register target) {
  bool gives_old = node->flags & IS_POSTFIX && target != NO_RESULT;
  Register old = gives_old ? place_for(emitter, target) : NO_REGISTER;
  Reference reference = prepare_reference(emitter, node->target, 0, false);
  Register value = load_reference(emitter, &reference, ANY_REGISTER);
  locate(emitter, node);
  if (gives_old) EMIT(emitter, OP_TO_NUMBER, old, value);
  Register updated = place_for(emitter, direct_register(node->target, false));
  EMIT(emitter, node->op == TOKEN_INCREMENT ? OP_INCREMENT : OP_DECREMENT, updated, gives_old ? old : value);
  store_reference(emitter, &reference, updated);
  return gives_old ? old : move_to(emitter, target, updated);
}
