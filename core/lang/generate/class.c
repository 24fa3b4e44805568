#include "lang/generate/emitter.h"

static void call_initializer(Emitter *emitter, Node *initializer, Register receiver) {
  Register mark = emitter->next_register;
  Register function = generate(emitter, initializer, ANY_REGISTER);
  emit_call(emitter, new_register(emitter), function, call_site(emitter, initializer), receiver, NO_REGISTER);
  emitter->next_register = mark;
}

// V8 loads the initializer from the constructor. Ours is in a variable, but the load is made for the sake of its site,
// which %DebugPrint lists. Line 0 keeps it out of the views.
void initialize_instance(Emitter *emitter, Node *initializer, Register receiver) {
  const Function *constructor = emitter->function;
  if (constructor->class->field_count && constructor->kind != FUNCTION_ARROW) {
    uint32_t line = emitter->line;
    emitter->line = 0;
    int32_t site =
        new_site(emitter, SITE_GET_NAMED, name_format(emitter->compiler, "<class fields>"), constructor->span);
    emitter->line = line;
    EMIT(emitter, OP_GET_NAMED, new_register(emitter), CALLEE_REGISTER, site);
  }
  call_initializer(emitter, initializer, receiver);
}

void generate_field(Emitter *emitter, Node *field) {
  Node *key_node = field->entry_key;
  Register key = NO_REGISTER;
  if (key_node->kind == NODE_NAME) {
    key = generate(emitter, key_node, ANY_REGISTER);
  } else if (!key_name(key_node)) {
    key = generate_key(emitter, field);
  }
  Register value = field->value ? generate_named(emitter, field->value, key, PREFIX_NONE)
                                : load_constant(emitter, ANY_REGISTER, CONSTANT_UNDEFINED);
  define_property(emitter, field, generate(emitter, field->receiver, ANY_REGISTER), key, value);
}

static void create_private_name(Emitter *emitter, const Node *name, Name *description, bool is_brand) {
  Register symbol = new_register(emitter);
  EMIT(emitter, OP_NEW_PRIVATE_NAME, symbol, string_constant(emitter->compiler, description), is_brand);
  initialize(emitter, name->variable, symbol);
  emitter->next_register = symbol;
}

static void generate_member(Emitter *emitter, Node *member, Register owner) {
  Register mark = emitter->next_register;
  const Node *key = member->entry_key;
  if (member->op == ENTRY_FIELD) {
    if (member->value) initialize(emitter, member->value->variable, generate_key(emitter, member));
  } else if (is_private_name(key)) {
    Variable *variable = member->op == ENTRY_SETTER ? key->variable->setter->variable : key->variable;
    initialize(emitter, variable, generate(emitter, member->value, ANY_REGISTER));
  } else {
    define_entry(emitter, member, owner, true);
  }
  emitter->next_register = mark;
}

void generate_class(Emitter *emitter, Node *node, Register result, Register name) {
  const Class *class = node->class;
  Register mark = emitter->next_register;
  bool was_strict = emitter->is_strict;
  emitter->is_strict = true;
  enter_scope(emitter, class->scope);
  for (const Node *member = class->members; member; member = member->next) {
    if (member->op == ENTRY_FIELD && !member->value)
      create_private_name(emitter, member->entry_key, member->name, false);
  }
  if (class->brand) {
    Name *description = class->binding ? class->binding->name : name_format(emitter->compiler, "anonymous");
    create_private_name(emitter, class->brand, description, true);
  }

  Register prototype = new_register(emitter);
  Register parent = class->heritage ? generate(emitter, class->heritage, ANY_REGISTER)
                                    : load_constant(emitter, ANY_REGISTER, CONSTANT_HOLE);
  generate(emitter, class->constructor, result);
  if (name != NO_REGISTER) EMIT(emitter, OP_NAME_FUNCTION, result, name, PREFIX_NONE);
  if (class->heritage) locate(emitter, class->heritage);
  EMIT(emitter, OP_NEW_CLASS, prototype, result, parent);
  initialize(emitter, class->prototype->variable, prototype);
  initialize(emitter, class->self->variable, result);
  bool has_computed_method = false;
  for (Node *member = class->members; member; member = member->next) {
    has_computed_method |= (member->flags & (IS_COMPUTED | IS_STATIC)) == IS_COMPUTED && member->op != ENTRY_FIELD;
    generate_member(emitter, member, member->flags & IS_STATIC ? result : prototype);
  }
  locate(emitter, node);
  EMIT(emitter, OP_FINISH_CLASS, result, has_computed_method);

  if (class->initializer) {
    initialize(emitter, class->initializer->variable, generate(emitter, class->instance_fields, ANY_REGISTER));
  }
  if (class->binding) initialize(emitter, class->binding->variable, result);
  if (class->static_fields) call_initializer(emitter, class->static_fields, result);
  leave_scope(emitter);
  emitter->is_strict = was_strict;
  emitter->next_register = mark;
}
