#include "lang/generate/generator.h"

static void call_initializer(Generator *generator, Node *initializer, Register receiver) {
  Register mark = generator->next_register;
  Register function = generate(generator, initializer, ANY_REGISTER);
  emit_call(generator, new_register(generator), function, call_site(generator, initializer), receiver, NO_REGISTER);
  generator->next_register = mark;
}

// V8 loads the initializer from the constructor. Ours is in a variable, but the load is made for the sake of its site,
// which %DebugPrint lists. Line 0 keeps it out of the views.
void initialize_instance(Generator *generator, Node *initializer, Register receiver) {
  const Function *constructor = generator->function;
  if (constructor->class->field_count && constructor->kind != FUNCTION_ARROW) {
    uint32_t line = generator->line;
    generator->line = 0;
    int32_t site =
        new_site(generator, SITE_GET_NAMED, name_format(generator->compiler, "<class fields>"), constructor->span);
    generator->line = line;
    EMIT(generator, OP_GET_NAMED, new_register(generator), CALLEE_REGISTER, site);
  }
  call_initializer(generator, initializer, receiver);
}

void generate_field(Generator *generator, Node *field) {
  Node *key_node = field->entry_key;
  Register key = NO_REGISTER;
  if (key_node->kind == NODE_NAME) {
    key = generate(generator, key_node, ANY_REGISTER);
  } else if (!key_name(key_node)) {
    key = generate_key(generator, field);
  }
  Register value = field->value ? generate_named(generator, field->value, key, PREFIX_NONE)
                                : load_constant(generator, ANY_REGISTER, CONSTANT_UNDEFINED);
  define_property(generator, field, generate(generator, field->receiver, ANY_REGISTER), key, value);
}

static void create_private_name(Generator *generator, const Node *name, Name *description, bool is_brand) {
  Register symbol = new_register(generator);
  EMIT(generator, OP_NEW_PRIVATE_NAME, symbol, string_constant(generator->compiler, description), is_brand);
  initialize(generator, name->variable, symbol);
  generator->next_register = symbol;
}

static void generate_member(Generator *generator, Node *member, Register owner) {
  Register mark = generator->next_register;
  const Node *key = member->entry_key;
  if (member->op == ENTRY_FIELD) {
    if (member->value) initialize(generator, member->value->variable, generate_key(generator, member));
  } else if (is_private_name(key)) {
    Variable *variable = member->op == ENTRY_SETTER ? key->variable->setter->variable : key->variable;
    initialize(generator, variable, generate(generator, member->value, ANY_REGISTER));
  } else {
    define_entry(generator, member, owner, true);
  }
  generator->next_register = mark;
}

void generate_class(Generator *generator, Node *node, Register result, Register name) {
  const Class *class = node->class;
  Register mark = generator->next_register;
  bool was_strict = generator->is_strict;
  generator->is_strict = true;
  enter_scope(generator, class->scope);
  for (const Node *member = class->members; member; member = member->next) {
    if (member->op == ENTRY_FIELD && !member->value)
      create_private_name(generator, member->entry_key, member->name, false);
  }
  if (class->brand) {
    Name *description = class->binding ? class->binding->name : name_format(generator->compiler, "anonymous");
    create_private_name(generator, class->brand, description, true);
  }

  Register prototype = new_register(generator);
  Register parent = class->heritage ? generate(generator, class->heritage, ANY_REGISTER)
                                    : load_constant(generator, ANY_REGISTER, CONSTANT_HOLE);
  generate(generator, class->constructor, result);
  if (name != NO_REGISTER) EMIT(generator, OP_NAME_FUNCTION, result, name, PREFIX_NONE);
  if (class->heritage) locate(generator, class->heritage);
  EMIT(generator, OP_NEW_CLASS, prototype, result, parent);
  initialize(generator, class->prototype->variable, prototype);
  initialize(generator, class->self->variable, result);
  bool has_computed_method = false;
  for (Node *member = class->members; member; member = member->next) {
    has_computed_method |= (member->flags & (IS_COMPUTED | IS_STATIC)) == IS_COMPUTED && member->op != ENTRY_FIELD;
    generate_member(generator, member, member->flags & IS_STATIC ? result : prototype);
  }
  locate(generator, node);
  EMIT(generator, OP_FINISH_CLASS, result, has_computed_method);

  if (class->initializer) {
    initialize(generator, class->initializer->variable, generate(generator, class->instance_fields, ANY_REGISTER));
  }
  if (class->binding) initialize(generator, class->binding->variable, result);
  if (class->static_fields) call_initializer(generator, class->static_fields, result);
  leave_scope(generator);
  generator->is_strict = was_strict;
  generator->next_register = mark;
}
