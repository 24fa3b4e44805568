// Array and object literals: a description from which the vm builds V8's boilerplate, and then code to fill it in.
#include "lang/generate/generator.h"

static int32_t describe_literal(Generator *generator, LiteralType type, const Node *items, uint32_t line);

static bool is_static_entry(const Node *item) { return item->kind != NODE_SPREAD && !(item->flags & IS_COMPUTED); }
static bool sets_prototype(const Node *item) { return item->kind == NODE_ENTRY && item->op == ENTRY_PROTOTYPE; }
static bool sets_null_prototype(const Node *item) {
  return sets_prototype(item) && is_constant(item->value, CONSTANT_NULL);
}

static bool has_place(const Node *item) { return !sets_prototype(item) && !(item->flags & IS_MERGED); }

static LiteralItem describe_item(Generator *generator, const Node *item) {
  bool is_entry = item->kind == NODE_ENTRY;
  const Node *value = !is_entry ? item : item->partner ? item->partner->value : item->value;
  LiteralItem described = {is_entry ? key_constant(generator, item->entry_key) : NO_INDEX, ITEM_COMPUTED, NO_INDEX};
  if (value->kind == NODE_CONSTANT) {
    described.type = ITEM_CONSTANT;
    described.value = constant_of(generator, value);
  } else if (is_compile_time_value(value)) {
    described.type = ITEM_LITERAL;
    described.value = describe_literal(generator, value->kind == NODE_ARRAY ? LITERAL_ARRAY : LITERAL_OBJECT,
                                       value->items, line_of(generator, value->position));
  }
  return described;
}

static int32_t describe_literal(Generator *generator, LiteralType type, const Node *items, uint32_t line) {
  Program *program = generator->program;
  LiteralInfo info = {.type = type, .line = line, .first_item = program->items.count};
  bool is_static_part = true;
  for (const Node *item = items; item; item = item->next) {
    is_static_part = is_static_part && is_static_entry(item);
    info.has_null_prototype |= sets_null_prototype(item);
    if (!has_place(item)) continue;
    // The vm takes off the static part's index keys. V8 counts none of the later ones either.
    double index;
    info.entry_count += is_static_part || type != LITERAL_OBJECT || !item->name || !name_is_index(item->name, &index);
    info.item_count += is_static_part;
    if (is_static_part) (void)LIST_ADD(generator->compiler->memory, program->items);
  }
  int32_t literal = (int32_t)program->literals.count;
  *LIST_ADD(generator->compiler->memory, program->literals) = info;
  uint32_t index = info.first_item;
  for (const Node *item = items; item && is_static_entry(item); item = item->next) {
    if (!has_place(item)) continue;
    LiteralItem described = describe_item(generator, item);
    program->items.items[index++] = described;
  }
  return literal;
}

void generate_template_parts(Generator *generator, const Node *parts, Register result) {
  NodeList strings = {0};
  list_add(&strings, parts->items);
  list_add(&strings, parts->value);
  EMIT(generator, OP_TEMPLATE_OBJECT, result,
       describe_literal(generator, LITERAL_TEMPLATE, strings.first, generator->line));
}

static int32_t spread_site(Generator *generator, const char *name, Span span) {
  return new_site(generator, SITE_GET_NAMED, name_format(generator->compiler, "%s", name), span);
}

void generate_array(Generator *generator, Node *items, Register result) {
  Register mark = generator->next_register;
  Node *item = items;
  if (item && item->kind == NODE_SPREAD) {
    Register iterable = generate(generator, item->operand, ANY_REGISTER);
    locate_iterable(generator, item->operand);
    EMIT(generator, OP_SPREAD_ARRAY, result, iterable);
    // V8 reads the length to know where the next item goes.
    if (item->next)
      EMIT(generator, OP_GET_NAMED, new_register(generator), result, spread_site(generator, "length", item->span));
    item = item->next;
  } else {
    int32_t literal = describe_literal(generator, LITERAL_ARRAY, items, generator->line);
    EMIT(generator, OP_NEW_ARRAY, result, literal);
    for (Word index = 0; item && item->kind != NODE_SPREAD; item = item->next, index++) {
      if (is_compile_time_value(item)) continue;
      EMIT(generator, OP_INIT_ELEMENT, result, index, generate(generator, item, ANY_REGISTER));
      generator->next_register = mark;
    }
    generator->program->literals.items[literal].has_spread = item != NULL;
  }
  for (; item; item = item->next) {
    generator->next_register = mark;
    if (item->kind == NODE_SPREAD) {
      Iterator iterator =
          open_iterator(generator, generate(generator, item->operand, ANY_REGISTER), item->operand, item);
      iterator.value_site = spread_site(generator, "value", item->span);
      spread_site(generator, "value", (Span){0});  // V8 has a slot here that nothing uses.
      iterator.done_site = spread_site(generator, "done", item->span);
      append_remaining(generator, &iterator, result, item);
    } else {
      EMIT(generator, OP_APPEND, result, generate(generator, item, ANY_REGISTER));
    }
  }
  generator->next_register = mark;
}

// Takes one new register.
Register generate_key(Generator *generator, Node *entry) {
  Register key = new_register(generator);
  if (!(entry->flags & IS_COMPUTED)) return load_constant(generator, key, key_constant(generator, entry->entry_key));
  EMIT(generator, OP_TO_KEY, key, generate(generator, entry->entry_key, ANY_REGISTER));
  generator->next_register = key + 1;
  return key;
}

// A function with no name yet takes that of its computed key.
Register generate_named(Generator *generator, Node *value, Register key, NamePrefix prefix) {
  const Function *function = anonymous_function(value);
  if (!function || function->name) return generate(generator, value, ANY_REGISTER);
  Register result = new_register(generator);
  if (value->kind == NODE_CLASS) {
    generate_class(generator, value, result, key);
  } else {
    EMIT(generator, OP_NAME_FUNCTION, generate(generator, value, result), key, prefix);
  }
  return result;
}

// With no register for its key, the key is a name.
void define_property(Generator *generator, const Node *entry, Register object, Register key, Register value) {
  locate(generator, entry);
  if (key == NO_REGISTER) {
    EMIT(generator, OP_DEFINE_NAMED, object, value,
         new_site(generator, SITE_DEFINE_NAMED, entry->entry_key->name, entry->span));
  } else {
    EMIT(generator, OP_DEFINE_KEYED, object, key, value, new_site(generator, SITE_DEFINE_KEYED, NULL, entry->span));
  }
}

static void emit_accessors(Generator *generator, Register object, Register key, const Register halves[2],
                           bool is_enumerable) {
  Register none = halves[0] == NO_REGISTER || halves[1] == NO_REGISTER
                      ? load_constant(generator, ANY_REGISTER, CONSTANT_NULL)
                      : NO_REGISTER;
  EMIT(generator, OP_DEFINE_ACCESSOR, object, key, halves[0] == NO_REGISTER ? none : halves[0],
       halves[1] == NO_REGISTER ? none : halves[1]);
  emit_word(generator, is_enumerable);
}

// A class's method, or an entry after a literal's static part.
void define_entry(Generator *generator, Node *entry, Register object, bool is_in_class) {
  Register key = generate_key(generator, entry);
  NamePrefix prefix = !is_accessor(entry) ? PREFIX_NONE : entry->op == ENTRY_GETTER ? PREFIX_GET : PREFIX_SET;
  Register value = generate_named(generator, entry->value, key, prefix);
  locate(generator, entry);
  if (is_accessor(entry)) {
    Register halves[] = {NO_REGISTER, NO_REGISTER};
    halves[entry->op - ENTRY_GETTER] = value;
    emit_accessors(generator, object, key, halves, !is_in_class);
  } else if (is_in_class) {
    EMIT(generator, OP_DEFINE_METHOD, object, key, value);
  } else {
    EMIT(generator, OP_DEFINE_KEYED, object, key, value,
         new_site(generator, SITE_DEFINE_IN_LITERAL, NULL, entry->span));
  }
  generator->next_register = key;
}

static void define_accessor_pair(Generator *generator, Node *first, Register object) {
  Register key = generate_key(generator, first);
  Register halves[] = {NO_REGISTER, NO_REGISTER};
  for (Node *entry = first->partner;; entry = entry->partner) {
    if (!entry) entry = first;
    Register *half = &halves[entry->op - ENTRY_GETTER];
    if (*half == NO_REGISTER) *half = generate(generator, entry->value, ANY_REGISTER);
    if (entry == first) break;
  }
  emit_accessors(generator, object, key, halves, true);
  generator->next_register = key;
}

static void fill_entry(Generator *generator, Node *entry, Register object, bool is_clone) {
  Register mark = generator->next_register;
  if (entry->kind == NODE_SPREAD) {
    Register source = generate(generator, entry->operand, ANY_REGISTER);
    locate(generator, entry);
    EMIT(generator, OP_COPY_PROPERTIES, object, source);
    emit_word(generator, 0);
  } else if (sets_prototype(entry)) {
    if (is_clone || !sets_null_prototype(entry)) {
      EMIT(generator, OP_SET_PROTOTYPE, object, generate(generator, entry->value, ANY_REGISTER));
    }
  } else if (is_accessor(entry) || (!is_clone && is_compile_time_value(entry->value))) {
    return;
  } else if (entry->flags & IS_OVERRIDDEN) {
    generate(generator, entry->value, NO_RESULT);
  } else {
    Register key = key_name(entry->entry_key) ? NO_REGISTER : generate_key(generator, entry);
    define_property(generator, entry, object, key, generate(generator, entry->value, ANY_REGISTER));
  }
  generator->next_register = mark;
}

// V8: BytecodeGenerator::VisitObjectLiteral.
void generate_object(Generator *generator, Node *object, Register result) {
  Node *first = object->items;
  bool is_clone = first && first->kind == NODE_SPREAD;
  if (object->scope) enter_scope(generator, object->scope);
  if (is_clone) {
    Register source = generate(generator, first->operand, ANY_REGISTER);
    locate(generator, first);
    EMIT(generator, OP_CLONE_OBJECT, result, source, new_site(generator, SITE_CLONE, NULL, first->span));
    first = first->next;
  } else {
    int32_t literal = describe_literal(generator, LITERAL_OBJECT, first, generator->line);
    const LiteralInfo *info = &generator->program->literals.items[literal];
    EMIT(generator, info->item_count || info->has_null_prototype ? OP_NEW_OBJECT : OP_NEW_EMPTY_OBJECT, result,
         literal);
  }
  if (object->scope) initialize(generator, object->scope->first, result);

  Node *rest = first;
  for (; rest && is_static_entry(rest); rest = rest->next) fill_entry(generator, rest, result, is_clone);
  for (Node *entry = first; entry != rest; entry = entry->next) {
    if (is_accessor(entry) && !(entry->flags & IS_OVERRIDDEN)) define_accessor_pair(generator, entry, result);
  }
  for (; rest; rest = rest->next) {
    if (rest->kind == NODE_SPREAD || sets_prototype(rest)) {
      fill_entry(generator, rest, result, is_clone);
    } else {
      define_entry(generator, rest, result, false);
    }
  }
  if (object->scope) leave_scope(generator);
}
