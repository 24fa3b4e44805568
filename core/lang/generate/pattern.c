// Destructuring, and the iterator protocol that it shares with loops and spreads.
#include "lang/generate/emitter.h"

static int32_t named_site(Emitter *emitter, const char *name, const Node *place) {
  return new_site(emitter, SITE_GET_NAMED, name_format(emitter->compiler, name), place->span);
}

static void require_result(Emitter *emitter, Register result) {
  emit_require(emitter, result, REQUIRE_OBJECT, name_format(emitter->compiler, "Iterator result %%v is not an object"));
}

void locate_iterable(Emitter *emitter, const Node *source) {
  locate(emitter, source);
  emitter->subject = describe_node(emitter->compiler, source);
}

static Name *not_iterable_message(Compiler *compiler, const Node *source) {
  if (!source) return name_format(compiler, "%%t is not iterable (cannot read property Symbol(Symbol.iterator))");
  if (source->kind != NODE_CALL)
    return name_format(compiler, "%s is not iterable", describe_node(compiler, source)->chars);
  return name_format(compiler, "%s is not a function or its return value is not iterable",
                     describe_node(compiler, source->callee)->chars);
}

Iterator open_iterator(Emitter *emitter, Register iterable, const Node *source, const Node *place) {
  Compiler *compiler = emitter->compiler;
  Iterator iterator = {
      new_register(emitter), new_register(emitter), NO_REGISTER, NO_INDEX, NO_INDEX, NO_INDEX, NO_INDEX};
  bool is_named = source && (!is_pattern(place) || (source->kind != NODE_MEMBER && source->kind != NODE_CALL));
  Name *message = not_iterable_message(compiler, is_named ? source : NULL);
  locate(emitter, source ? source : place);
  emit_require(emitter, iterable, REQUIRE_NOT_NULLISH, message);
  EMIT(emitter, OP_GET_NAMED, iterator.next, iterable, named_site(emitter, "@@iterator", place));
  // A message that shows the value needs a test of the value, which then fails.
  Label has_method = 0;
  if (!is_named) emit_jump_if(emitter, OP_JUMP_NULLISH, iterator.next, false, &has_method);
  emit_require(emitter, is_named ? iterator.next : iterable, REQUIRE_CALLABLE, message);
  bind(emitter, &has_method);
  emit_call(emitter, iterator.object, iterator.next, call_site(emitter, place), iterable, NO_REGISTER);
  emit_require(emitter, iterator.object, REQUIRE_OBJECT,
               name_format(compiler, "Result of the Symbol.iterator method is not an object"));
  EMIT(emitter, OP_GET_NAMED, iterator.next, iterator.object, named_site(emitter, "next", place));

  return iterator;
}

// With a value, it either jumps or runs on. An iterator that throws is not closed, so it is done while it is asked.
void step_iterator(Emitter *emitter, Iterator *iterator, Register value, const Node *place, Label *when_value,
                   Label *when_done) {
  Register result = new_register(emitter);
  int32_t call = call_site(emitter, place);
  if (iterator->value_site == NO_INDEX) {
    iterator->done_site = named_site(emitter, "done", place);
    iterator->value_site = named_site(emitter, "value", place);
  }
  EMIT(emitter, OP_ITERATE, value, iterator->object, iterator->next, iterator->value_site);
  emit_target(emitter, when_value);
  emit_target(emitter, when_done);
  if (iterator->done != NO_REGISTER) load_constant(emitter, iterator->done, CONSTANT_TRUE);
  emit_call(emitter, result, iterator->next, call, iterator->object, NO_REGISTER);
  require_result(emitter, result);
  Register done = new_register(emitter);
  EMIT(emitter, OP_GET_NAMED, done, result, iterator->done_site);
  emit_jump_if(emitter, OP_JUMP_TRUTHY, done, true, when_done);
  EMIT(emitter, OP_GET_NAMED, value, result, iterator->value_site);
  if (iterator->done != NO_REGISTER) load_constant(emitter, iterator->done, CONSTANT_FALSE);

  emitter->next_register = result;
}

void close_iterator(Emitter *emitter, Iterator *iterator, const Node *place) {
  Label end = 0;
  uint32_t v8_length = emitter->v8.length + V8_ITERATOR_CLOSE;
  Register method = new_register(emitter);
  if (iterator->return_site == NO_INDEX) {
    iterator->return_site = named_site(emitter, "return", place);
    iterator->close_site = call_site(emitter, place);
  }
  if (iterator->done != NO_REGISTER) emit_jump_if(emitter, OP_JUMP_TRUTHY, iterator->done, true, &end);
  EMIT(emitter, OP_GET_NAMED, method, iterator->object, iterator->return_site);
  emit_jump_if(emitter, OP_JUMP_NULLISH, method, true, &end);
  emit_call(emitter, method, method, iterator->close_site, iterator->object, NO_REGISTER);
  require_result(emitter, method);
  bind(emitter, &end);
  emitter->next_register = method;
  emitter->v8.length = v8_length;
}

// The first error is the one that counts.
void close_iterator_on_throw(Emitter *emitter, Iterator *iterator, const Node *place, Span guarded) {
  Label end = 0;
  uint32_t v8_length = emitter->v8.length;
  Register exception = new_register(emitter);
  emit_jump(emitter, &end);
  start_handler(emitter, guarded, exception);
  uint32_t start = here(emitter);
  close_iterator(emitter, iterator, place);
  start_handler(emitter, (Span){start, here(emitter)}, new_register(emitter));
  EMIT(emitter, OP_RETHROW, exception);
  emitter->v8.length = v8_length;

  bind(emitter, &end);
}

void append_remaining(Emitter *emitter, Iterator *iterator, Register array, const Node *place) {
  Label has_value = 0;
  Label done = 0;
  Register value = new_register(emitter);
  LoopHead head = start_loop(emitter);
  step_iterator(emitter, iterator, value, place, &has_value, &done);
  bind(emitter, &has_value);
  EMIT(emitter, OP_APPEND, array, value);
  emit_loop(emitter, head);
  bind(emitter, &done);
}

static Node *element_target(Node *element) {
  return element->kind == NODE_ASSIGN || element->kind == NODE_SPREAD ? element->target : element;
}

static Reference prepare_element(Emitter *emitter, Node *element, bool initializes) {
  return prepare_reference(emitter, element_target(element), UINT32_MAX, initializes);
}

static Register element_register(Emitter *emitter, const Reference *reference) {
  return place_for(emitter, reference->initializes ? direct_register(reference->node, true) : ANY_REGISTER);
}

static void finish_element(Emitter *emitter, Node *element, const Reference *reference, Register value) {
  if (element->kind == NODE_ASSIGN) {
    Label present = 0;
    emit_jump_same(emitter, value, CONSTANT_UNDEFINED, false, &present);
    generate(emitter, element->value, value);
    bind(emitter, &present);
  }
  locate(emitter, element);
  store_reference(emitter, reference, value);
}

void store_element(Emitter *emitter, Node *element, Register value, bool initializes) {
  Register mark = emitter->next_register;
  Reference reference = prepare_element(emitter, element, initializes);
  finish_element(emitter, element, &reference, value);
  emitter->next_register = mark;
}

static void take_element(Emitter *emitter, Iterator *iterator, const Node *element, Register value, bool is_first) {
  Label exhausted = 0;
  Label end = 0;
  bool is_rest = element->kind == NODE_SPREAD;
  locate(emitter, element);
  if (is_rest) generate_array(emitter, NULL, value);
  if (!is_first) emit_jump_if(emitter, OP_JUMP_TRUTHY, iterator->done, true, &exhausted);
  if (is_rest) {
    append_remaining(emitter, iterator, value, element);
  } else {
    step_iterator(emitter, iterator, value, element, &end, &exhausted);
    emit_jump(emitter, &end);
  }
  bind(emitter, &exhausted);
  load_constant(emitter, iterator->done, CONSTANT_TRUE);
  if (!is_rest) load_constant(emitter, value, CONSTANT_UNDEFINED);
  bind(emitter, &end);
}

static void generate_array_pattern(Emitter *emitter, Node *pattern, Register iterable, const Node *source,
                                   bool initializes) {
  Iterator iterator = open_iterator(emitter, iterable, source, pattern);
  iterator.done = load_constant(emitter, ANY_REGISTER, CONSTANT_FALSE);
  // V8 numbers these two first.
  iterator.value_site = named_site(emitter, "value", pattern);
  iterator.done_site = named_site(emitter, "done", pattern);
  uint32_t start = here(emitter);
  for (Node *element = pattern->items; element; element = element->next) {
    Reference reference = prepare_element(emitter, element, initializes);
    Register value = element_register(emitter, &reference);
    take_element(emitter, &iterator, element, value, element == pattern->items);
    finish_element(emitter, element, &reference, value);
    emitter->next_register = iterator.done + 1;
  }
  Span guarded = {start, here(emitter)};
  close_iterator(emitter, &iterator, pattern);
  close_iterator_on_throw(emitter, &iterator, pattern, guarded);
}

static void require_object_source(Emitter *emitter, const Node *pattern, Register object, const Node *source) {
  Compiler *compiler = emitter->compiler;
  const Node *first = pattern->items;
  const Name *key = first && first->kind == NODE_ENTRY ? first->name : NULL;
  if (key && pattern->flags & IS_NESTED) return;  // The load says what is wrong.
  const char *described = source ? describe_node(compiler, source)->chars : "%t";
  locate(emitter, key ? first : pattern);
  emit_require(
      emitter, object, REQUIRE_NOT_NULLISH,
      key ? name_format(compiler, "Cannot destructure property '%s' of '%s' as it is %%v.", key->chars, described)
          : name_format(compiler, "Cannot destructure '%s' as it is %%v.", described));
}

static void generate_object_pattern(Emitter *emitter, Node *pattern, Register object, const Node *source,
                                    bool initializes) {
  require_object_source(emitter, pattern, object, source);
  bool has_rest = false;
  for (const Node *entry = pattern->items; entry; entry = entry->next) has_rest = entry->kind == NODE_SPREAD;
  Register first_key = emitter->next_register;
  for (Node *entry = pattern->items; entry; entry = entry->next) {
    Register mark = emitter->next_register;
    bool is_rest = entry->kind == NODE_SPREAD;
    Name *name = is_rest || entry->flags & IS_COMPUTED ? NULL : key_name(entry->entry_key);
    Register key = is_rest || (name && !has_rest) ? NO_REGISTER : generate_key(emitter, entry);
    Node *element = is_rest ? entry : entry->value;
    Reference reference = prepare_element(emitter, element, initializes);
    Register value = element_register(emitter, &reference);
    locate(emitter, entry);
    if (is_rest && entry == pattern->items && emitter->compiler->options->clones_lone_rest) {
      EMIT(emitter, OP_CLONE_OBJECT, value, object, new_site(emitter, SITE_CLONE, NULL, entry->span));
    } else if (is_rest) {
      EMIT(emitter, OP_NEW_EMPTY_OBJECT, value);
      EMIT(emitter, OP_COPY_PROPERTIES, value, object);
      emit_word(emitter, mark - first_key);
      for (Register taken = first_key; taken < mark; taken++) emit_word(emitter, taken);
    } else if (name) {
      EMIT(emitter, OP_GET_NAMED, value, object, new_site(emitter, SITE_GET_NAMED, name, entry->span));
    } else {
      EMIT(emitter, OP_GET_KEYED, value, object, key, new_site(emitter, SITE_GET_KEYED, NULL, entry->span));
    }
    finish_element(emitter, element, &reference, value);
    emitter->next_register = mark + (has_rest && !is_rest);
  }
}

void generate_pattern(Emitter *emitter, Node *pattern, Register value, const Node *source, bool initializes) {
  Register mark = emitter->next_register;
  (pattern->kind == NODE_ARRAY ? generate_array_pattern : generate_object_pattern)(emitter, pattern, value, source,
                                                                                   initializes);
  emitter->next_register = mark;
}
