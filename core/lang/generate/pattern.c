// Destructuring, and the iterator protocol that it shares with loops and spreads.
#include "lang/generate/generator.h"

static int32_t named_site(Generator *generator, const char *name, const Node *place) {
  return new_site(generator, SITE_GET_NAMED, name_format(generator->compiler, name), place->span);
}

static void require_result(Generator *generator, Register result) {
  emit_require(generator, result, REQUIRE_OBJECT,
               name_format(generator->compiler, "Iterator result %%v is not an object"));
}

void locate_iterable(Generator *generator, const Node *source) {
  locate(generator, source);
  generator->subject = describe_node(generator->compiler, source);
}

static Name *not_iterable_message(Compiler *compiler, const Node *source) {
  if (!source) return name_format(compiler, "%%t is not iterable (cannot read property Symbol(Symbol.iterator))");
  if (source->kind != NODE_CALL)
    return name_format(compiler, "%s is not iterable", describe_node(compiler, source)->chars);
  return name_format(compiler, "%s is not a function or its return value is not iterable",
                     describe_node(compiler, source->callee)->chars);
}

Iterator open_iterator(Generator *generator, Register iterable, const Node *source, const Node *place) {
  Compiler *compiler = generator->compiler;
  Iterator iterator = {
      new_register(generator), new_register(generator), NO_REGISTER, NO_INDEX, NO_INDEX, NO_INDEX, NO_INDEX};
  bool is_named = source && (!is_pattern(place) || (source->kind != NODE_MEMBER && source->kind != NODE_CALL));
  Name *message = not_iterable_message(compiler, is_named ? source : NULL);
  locate(generator, source ? source : place);
  emit_require(generator, iterable, REQUIRE_NOT_NULLISH, message);
  EMIT(generator, OP_GET_NAMED, iterator.next, iterable, named_site(generator, "@@iterator", place));
  // A message that shows the value needs a test of the value, which then fails.
  Label has_method = 0;
  if (!is_named) emit_jump_if(generator, OP_JUMP_NULLISH, iterator.next, false, &has_method);
  emit_require(generator, is_named ? iterator.next : iterable, REQUIRE_CALLABLE, message);
  bind(generator, &has_method);
  emit_call(generator, iterator.object, iterator.next, call_site(generator, place), iterable, NO_REGISTER);
  emit_require(generator, iterator.object, REQUIRE_OBJECT,
               name_format(compiler, "Result of the Symbol.iterator method is not an object"));
  EMIT(generator, OP_GET_NAMED, iterator.next, iterator.object, named_site(generator, "next", place));

  return iterator;
}

// With a value, it either jumps or runs on. An iterator that throws is not closed, so it is done while it is asked.
void step_iterator(Generator *generator, Iterator *iterator, Register value, const Node *place, Label *when_value,
                   Label *when_done) {
  Register result = new_register(generator);
  int32_t call = call_site(generator, place);
  if (iterator->value_site == NO_INDEX) {
    iterator->done_site = named_site(generator, "done", place);
    iterator->value_site = named_site(generator, "value", place);
  }
  EMIT(generator, OP_ITERATE, value, iterator->object, iterator->next, iterator->value_site);
  emit_target(generator, when_value);
  emit_target(generator, when_done);
  if (iterator->done != NO_REGISTER) load_constant(generator, iterator->done, CONSTANT_TRUE);
  emit_call(generator, result, iterator->next, call, iterator->object, NO_REGISTER);
  require_result(generator, result);
  Register done = new_register(generator);
  EMIT(generator, OP_GET_NAMED, done, result, iterator->done_site);
  emit_jump_if(generator, OP_JUMP_TRUTHY, done, true, when_done);
  EMIT(generator, OP_GET_NAMED, value, result, iterator->value_site);
  if (iterator->done != NO_REGISTER) load_constant(generator, iterator->done, CONSTANT_FALSE);

  generator->next_register = result;
}

void close_iterator(Generator *generator, Iterator *iterator, const Node *place) {
  Label end = 0;
  uint32_t v8_length = generator->v8.length + V8_ITERATOR_CLOSE;
  Register method = new_register(generator);
  if (iterator->return_site == NO_INDEX) {
    iterator->return_site = named_site(generator, "return", place);
    iterator->close_site = call_site(generator, place);
  }
  if (iterator->done != NO_REGISTER) emit_jump_if(generator, OP_JUMP_TRUTHY, iterator->done, true, &end);
  EMIT(generator, OP_GET_NAMED, method, iterator->object, iterator->return_site);
  emit_jump_if(generator, OP_JUMP_NULLISH, method, true, &end);
  emit_call(generator, method, method, iterator->close_site, iterator->object, NO_REGISTER);
  require_result(generator, method);
  bind(generator, &end);
  generator->next_register = method;
  generator->v8.length = v8_length;
}

// The first error is the one that counts.
void close_iterator_on_throw(Generator *generator, Iterator *iterator, const Node *place, Span guarded) {
  Label end = 0;
  uint32_t v8_length = generator->v8.length;
  Register exception = new_register(generator);
  emit_jump(generator, &end);
  start_handler(generator, guarded, exception);
  uint32_t start = here(generator);
  close_iterator(generator, iterator, place);
  start_handler(generator, (Span){start, here(generator)}, new_register(generator));
  EMIT(generator, OP_RETHROW, exception);
  generator->v8.length = v8_length;

  bind(generator, &end);
}

void append_remaining(Generator *generator, Iterator *iterator, Register array, const Node *place) {
  Label has_value = 0;
  Label done = 0;
  Register value = new_register(generator);
  LoopHead head = start_loop(generator);
  step_iterator(generator, iterator, value, place, &has_value, &done);
  bind(generator, &has_value);
  EMIT(generator, OP_APPEND, array, value);
  emit_loop(generator, head);
  bind(generator, &done);
}

static Node *element_target(Node *element) {
  return element->kind == NODE_ASSIGN || element->kind == NODE_SPREAD ? element->target : element;
}

static Reference prepare_element(Generator *generator, Node *element, bool initializes) {
  return prepare_reference(generator, element_target(element), UINT32_MAX, initializes);
}

static Register element_register(Generator *generator, const Reference *reference) {
  return place_for(generator, reference->initializes ? direct_register(reference->node, true) : ANY_REGISTER);
}

static void finish_element(Generator *generator, Node *element, const Reference *reference, Register value) {
  if (element->kind == NODE_ASSIGN) {
    Label present = 0;
    emit_jump_same(generator, value, CONSTANT_UNDEFINED, false, &present);
    generate(generator, element->value, value);
    bind(generator, &present);
  }
  locate(generator, element);
  store_reference(generator, reference, value);
}

void store_element(Generator *generator, Node *element, Register value, bool initializes) {
  Register mark = generator->next_register;
  Reference reference = prepare_element(generator, element, initializes);
  finish_element(generator, element, &reference, value);
  generator->next_register = mark;
}

static void take_element(Generator *generator, Iterator *iterator, const Node *element, Register value, bool is_first) {
  Label exhausted = 0;
  Label end = 0;
  bool is_rest = element->kind == NODE_SPREAD;
  locate(generator, element);
  if (is_rest) generate_array(generator, NULL, value);
  if (!is_first) emit_jump_if(generator, OP_JUMP_TRUTHY, iterator->done, true, &exhausted);
  if (is_rest) {
    append_remaining(generator, iterator, value, element);
  } else {
    step_iterator(generator, iterator, value, element, &end, &exhausted);
    emit_jump(generator, &end);
  }
  bind(generator, &exhausted);
  load_constant(generator, iterator->done, CONSTANT_TRUE);
  if (!is_rest) load_constant(generator, value, CONSTANT_UNDEFINED);
  bind(generator, &end);
}

static void generate_array_pattern(Generator *generator, Node *pattern, Register iterable, const Node *source,
                                   bool initializes) {
  Iterator iterator = open_iterator(generator, iterable, source, pattern);
  iterator.done = load_constant(generator, ANY_REGISTER, CONSTANT_FALSE);
  // V8 numbers these two first.
  iterator.value_site = named_site(generator, "value", pattern);
  iterator.done_site = named_site(generator, "done", pattern);
  uint32_t start = here(generator);
  for (Node *element = pattern->items; element; element = element->next) {
    Reference reference = prepare_element(generator, element, initializes);
    Register value = element_register(generator, &reference);
    take_element(generator, &iterator, element, value, element == pattern->items);
    finish_element(generator, element, &reference, value);
    generator->next_register = iterator.done + 1;
  }
  Span guarded = {start, here(generator)};
  close_iterator(generator, &iterator, pattern);
  close_iterator_on_throw(generator, &iterator, pattern, guarded);
}

static void require_object_source(Generator *generator, const Node *pattern, Register object, const Node *source) {
  Compiler *compiler = generator->compiler;
  const Node *first = pattern->items;
  const Name *key = first && first->kind == NODE_ENTRY ? first->name : NULL;
  if (key && pattern->flags & IS_NESTED) return;  // The load says what is wrong.
  const char *described = source ? describe_node(compiler, source)->chars : "%t";
  locate(generator, key ? first : pattern);
  emit_require(
      generator, object, REQUIRE_NOT_NULLISH,
      key ? name_format(compiler, "Cannot destructure property '%s' of '%s' as it is %%v.", key->chars, described)
          : name_format(compiler, "Cannot destructure '%s' as it is %%v.", described));
}

static void generate_object_pattern(Generator *generator, Node *pattern, Register object, const Node *source,
                                    bool initializes) {
  require_object_source(generator, pattern, object, source);
  bool has_rest = false;
  for (const Node *entry = pattern->items; entry; entry = entry->next) has_rest = entry->kind == NODE_SPREAD;
  Register first_key = generator->next_register;
  for (Node *entry = pattern->items; entry; entry = entry->next) {
    Register mark = generator->next_register;
    bool is_rest = entry->kind == NODE_SPREAD;
    Name *name = is_rest || entry->flags & IS_COMPUTED ? NULL : key_name(entry->entry_key);
    Register key = is_rest || (name && !has_rest) ? NO_REGISTER : generate_key(generator, entry);
    Node *element = is_rest ? entry : entry->value;
    Reference reference = prepare_element(generator, element, initializes);
    Register value = element_register(generator, &reference);
    locate(generator, entry);
    if (is_rest) {
      EMIT(generator, OP_NEW_EMPTY_OBJECT, value);
      EMIT(generator, OP_COPY_PROPERTIES, value, object);
      emit_word(generator, mark - first_key);
      for (Register taken = first_key; taken < mark; taken++) emit_word(generator, taken);
    } else if (name) {
      EMIT(generator, OP_GET_NAMED, value, object, new_site(generator, SITE_GET_NAMED, name, entry->span));
    } else {
      EMIT(generator, OP_GET_KEYED, value, object, key, new_site(generator, SITE_GET_KEYED, NULL, entry->span));
    }
    finish_element(generator, element, &reference, value);
    generator->next_register = mark + (has_rest && !is_rest);
  }
}

void generate_pattern(Generator *generator, Node *pattern, Register value, const Node *source, bool initializes) {
  Register mark = generator->next_register;
  (pattern->kind == NODE_ARRAY ? generate_array_pattern : generate_object_pattern)(generator, pattern, value, source,
                                                                                   initializes);
  generator->next_register = mark;
}
