// Array and object literals: a description from which the vm builds V8's boilerplate, and then code to fill it in.
#include "lang/generate/emitter.h"

static int32_t describe_literal(Emitter *emitter, LiteralType type, const Node *items, uint32_t line);

static bool is_static_entry(const Node *item) { return item->kind != NODE_SPREAD && !(item->flags & IS_COMPUTED); }
static bool sets_prototype(const Node *item) { return item->kind == NODE_ENTRY && item->op == ENTRY_PROTOTYPE; }
static bool sets_null_prototype(const Node *item) {
  return sets_prototype(item) && is_constant(item->value, CONSTANT_NULL);
}

// For each item of the static part, the one whose value the boilerplate holds in its place; or NULL if it has no place.
static const Node **choose_values(Emitter *emitter, LiteralType type, const Node *items) {
  bool merges = type == LITERAL_OBJECT && emitter->compiler->options->merges_repeated_keys;
  size_t count = 0;
  for (const Node *item = items; item; item = item->next, count++) {
    if (merges && item->name && !sets_prototype(item)) item->name->node = (Node *)item;
  }
  const Node **chosen = (const Node **)scratch_allocate(emitter->compiler, count * sizeof(Node *));
  count = 0;
  for (const Node *item = items; item; item = item->next, count++) {
    if (sets_prototype(item)) continue;
    bool is_merged = merges && item->name;
    chosen[count] = is_merged ? item->name->node : item;
    if (is_merged) item->name->node = NULL;
  }
  return chosen;
}

static LiteralItem describe_item(Emitter *emitter, const Node *item) {
  bool is_entry = item->kind == NODE_ENTRY;
  const Node *value = !is_entry ? item : item->value;
  LiteralItem described = {is_entry ? key_constant(emitter, item->entry_key) : NO_INDEX, ITEM_COMPUTED, NO_INDEX};
  if (value->kind == NODE_CONSTANT) {
    described.type = ITEM_CONSTANT;
    described.value = constant_of(emitter, value);
  } else if (is_compile_time_value(value)) {
    described.type = ITEM_LITERAL;
    described.value = describe_literal(emitter, value->kind == NODE_ARRAY ? LITERAL_ARRAY : LITERAL_OBJECT,
                                       value->items, line_of(emitter, value->position));
  }
  return described;
}

static int32_t describe_literal(Emitter *emitter, LiteralType type, const Node *items, uint32_t line) {
  Program *program = emitter->program;
  LiteralInfo info = {.type = type, .line = line, .first_item = program->items.count};
  const Node **chosen = choose_values(emitter, type, items);
  bool is_static_part = true;
  size_t at = 0;
  for (const Node *item = items; item; item = item->next, at++) {
    is_static_part = is_static_part && is_static_entry(item);
    info.has_null_prototype |= sets_null_prototype(item);
    if (is_static_part ? !chosen[at] : sets_prototype(item)) continue;
    // The vm takes off the static part's index keys. V8 counts none of the later ones either.
    double index;
    info.entry_count += is_static_part || type != LITERAL_OBJECT || !item->name || !name_is_index(item->name, &index);
    info.item_count += is_static_part;
    if (is_static_part) (void)LIST_ADD(emitter->compiler->memory, program->items);
  }
  int32_t literal = (int32_t)program->literals.count;
  *LIST_ADD(emitter->compiler->memory, program->literals) = info;
  uint32_t index = info.first_item;
  for (const Node *item = items; item && is_static_entry(item); item = item->next, chosen++) {
    if (!*chosen) continue;
    LiteralItem described = describe_item(emitter, *chosen);
    program->items.items[index++] = described;
  }
  return literal;
}

void generate_template_parts(Emitter *emitter, const Node *parts, Register result) {
  NodeList strings = {0};
  list_add(&strings, parts->items);
  list_add(&strings, parts->value);
  EMIT(emitter, OP_TEMPLATE_OBJECT, result, describe_literal(emitter, LITERAL_TEMPLATE, strings.first, emitter->line));
}

static int32_t spread_site(Emitter *emitter, const char *name, Span span) {
  return new_site(emitter, SITE_GET_NAMED, name_format(emitter->compiler, "%s", name), span);
}

void generate_array(Emitter *emitter, Node *items, Register result) {
  Register mark = emitter->next_register;
  Node *item = items;
  if (item && item->kind == NODE_SPREAD) {
    Register iterable = generate(emitter, item->operand, ANY_REGISTER);
    locate_iterable(emitter, item->operand);
    EMIT(emitter, OP_SPREAD_ARRAY, result, iterable);
    // V8 reads the length to know where the next item goes.
    if (item->next)
      EMIT(emitter, OP_GET_NAMED, new_register(emitter), result, spread_site(emitter, "length", item->span));
    item = item->next;
  } else {
    int32_t literal = describe_literal(emitter, LITERAL_ARRAY, items, emitter->line);
    EMIT(emitter, OP_NEW_ARRAY, result, literal);
    for (Word index = 0; item && item->kind != NODE_SPREAD; item = item->next, index++) {
      if (is_compile_time_value(item)) continue;
      EMIT(emitter, OP_INIT_ELEMENT, result, index, generate(emitter, item, ANY_REGISTER));
      emitter->next_register = mark;
    }
    emitter->program->literals.items[literal].has_spread = item != NULL;
  }
  for (; item; item = item->next) {
    emitter->next_register = mark;
    if (item->kind == NODE_SPREAD) {
      Iterator iterator = open_iterator(emitter, generate(emitter, item->operand, ANY_REGISTER), item->operand, item);
      iterator.value_site = spread_site(emitter, "value", item->span);
      spread_site(emitter, "value", (Span){0});  // V8 has a slot here that nothing uses.
      iterator.done_site = spread_site(emitter, "done", item->span);
      append_remaining(emitter, &iterator, result, item);
    } else {
      EMIT(emitter, OP_APPEND, result, generate(emitter, item, ANY_REGISTER));
    }
  }
  emitter->next_register = mark;
}

// Takes one new register.
Register generate_key(Emitter *emitter, Node *entry) {
  Register key = new_register(emitter);
  if (!(entry->flags & IS_COMPUTED)) return load_constant(emitter, key, key_constant(emitter, entry->entry_key));
  EMIT(emitter, OP_TO_KEY, key, generate(emitter, entry->entry_key, ANY_REGISTER));
  emitter->next_register = key + 1;
  return key;
}

// A function with no name yet takes that of its computed key.
Register generate_named(Emitter *emitter, Node *value, Register key, NamePrefix prefix) {
  const Function *function = anonymous_function(value);
  if (!function || function->name) return generate(emitter, value, ANY_REGISTER);
  Register result = new_register(emitter);
  if (value->kind == NODE_CLASS) {
    generate_class(emitter, value, result, key);
  } else {
    EMIT(emitter, OP_NAME_FUNCTION, generate(emitter, value, result), key, prefix);
  }
  return result;
}

// With no register for its key, the key is a name.
void define_property(Emitter *emitter, const Node *entry, Register object, Register key, Register value) {
  locate(emitter, entry);
  if (key == NO_REGISTER) {
    EMIT(emitter, OP_DEFINE_NAMED, object, value,
         new_site(emitter, SITE_DEFINE_NAMED, entry->entry_key->name, entry->span));
  } else {
    EMIT(emitter, OP_DEFINE_KEYED, object, key, value, new_site(emitter, SITE_DEFINE_KEYED, NULL, entry->span));
  }
}

static void emit_accessors(Emitter *emitter, Register object, Register key, const Register halves[2],
                           bool is_enumerable) {
  Register none = halves[0] == NO_REGISTER || halves[1] == NO_REGISTER
                      ? load_constant(emitter, ANY_REGISTER, CONSTANT_NULL)
                      : NO_REGISTER;
  EMIT(emitter, OP_DEFINE_ACCESSOR, object, key, halves[0] == NO_REGISTER ? none : halves[0],
       halves[1] == NO_REGISTER ? none : halves[1]);
  emit_word(emitter, is_enumerable);
}

// A class's method, or an entry after a literal's static part.
void define_entry(Emitter *emitter, Node *entry, Register object, bool is_in_class) {
  Register key = generate_key(emitter, entry);
  NamePrefix prefix = !is_accessor(entry) ? PREFIX_NONE : entry->op == ENTRY_GETTER ? PREFIX_GET : PREFIX_SET;
  Register value = generate_named(emitter, entry->value, key, prefix);
  locate(emitter, entry);
  if (is_accessor(entry)) {
    Register halves[] = {NO_REGISTER, NO_REGISTER};
    halves[entry->op == ENTRY_SETTER] = value;
    emit_accessors(emitter, object, key, halves, !is_in_class);
  } else if (is_in_class) {
    EMIT(emitter, OP_DEFINE_METHOD, object, key, value);
  } else {
    EMIT(emitter, OP_DEFINE_KEYED, object, key, value, new_site(emitter, SITE_DEFINE_IN_LITERAL, NULL, entry->span));
  }
  emitter->next_register = key;
}

static void define_accessor_pair(Emitter *emitter, Node *first, Register object) {
  Register key = generate_key(emitter, first);
  Register halves[] = {NO_REGISTER, NO_REGISTER};
  for (Node *entry = first->partner;; entry = entry->partner) {
    if (!entry) entry = first;
    Register *half = &halves[entry->op == ENTRY_SETTER];
    if (*half == NO_REGISTER) *half = generate(emitter, entry->value, ANY_REGISTER);
    if (entry == first) break;
  }
  emit_accessors(emitter, object, key, halves, true);
  emitter->next_register = key;
}

static void fill_entry(Emitter *emitter, Node *entry, Register object, bool is_clone) {
  Register mark = emitter->next_register;
  if (entry->kind == NODE_SPREAD) {
    Register source = generate(emitter, entry->operand, ANY_REGISTER);
    locate(emitter, entry);
    EMIT(emitter, OP_COPY_PROPERTIES, object, source);
    emit_word(emitter, 0);
  } else if (sets_prototype(entry)) {
    if (is_clone || !sets_null_prototype(entry)) {
      EMIT(emitter, OP_SET_PROTOTYPE, object, generate(emitter, entry->value, ANY_REGISTER));
    }
  } else if (is_accessor(entry) || (!is_clone && is_compile_time_value(entry->value))) {
    return;
  } else if (entry->flags & IS_OVERRIDDEN) {
    generate(emitter, entry->value, NO_RESULT);
  } else {
    Register key = key_name(entry->entry_key) ? NO_REGISTER : generate_key(emitter, entry);
    define_property(emitter, entry, object, key, generate(emitter, entry->value, ANY_REGISTER));
  }
  emitter->next_register = mark;
}

// V8: BytecodeGenerator::VisitObjectLiteral.
void generate_object(Emitter *emitter, Node *object, Register result) {
  Node *first = object->items;
  bool is_clone = first && first->kind == NODE_SPREAD;
  if (object->scope) enter_scope(emitter, object->scope);
  if (is_clone) {
    Register source = generate(emitter, first->operand, ANY_REGISTER);
    locate(emitter, first);
    EMIT(emitter, OP_CLONE_OBJECT, result, source, new_site(emitter, SITE_CLONE, NULL, first->span));
    first = first->next;
  } else {
    int32_t literal = describe_literal(emitter, LITERAL_OBJECT, first, emitter->line);
    const LiteralInfo *info = &emitter->program->literals.items[literal];
    EMIT(emitter, info->item_count || info->has_null_prototype ? OP_NEW_OBJECT : OP_NEW_EMPTY_OBJECT, result, literal);
  }
  if (object->scope) initialize(emitter, object->scope->first, result);

  Node *rest = first;
  for (; rest && is_static_entry(rest); rest = rest->next) fill_entry(emitter, rest, result, is_clone);
  for (Node *entry = first; entry != rest; entry = entry->next) {
    if (is_accessor(entry) && !(entry->flags & IS_OVERRIDDEN)) define_accessor_pair(emitter, entry, result);
  }
  for (; rest; rest = rest->next) {
    if (rest->kind == NODE_SPREAD || sets_prototype(rest)) {
      fill_entry(emitter, rest, result, is_clone);
    } else {
      define_entry(emitter, rest, result, false);
    }
  }
  if (object->scope) leave_scope(emitter);
}
