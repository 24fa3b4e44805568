#include "inspect/template.h"

#include "inspect/phrase.h"
#include "inspect/variables.h"

// clang-format off
#define WORDS(X)                                                                                             \
  X(a) X(b) X(c) X(from) X(to) X(object) X(neighbour) X(key) X(value) X(site) X(root) X(premise) X(function) \
  X(representation) X(kind) X(line) X(level) X(deopt) X(class)
// clang-format on

#define AS_WORD_NAME(word) WORD_##word,
#define AS_WORD_TEXT(word) #word "\0"
typedef enum { WORDS(AS_WORD_NAME) WORD_OTHER } TemplateWord;

static size_t length_of_word(const char *word) { return strcspn(word, " }"); }

static TemplateWord look_up(const char *word) {
  size_t length = length_of_word(word);
  TemplateWord found = 0;
  for (const char *known = WORDS(AS_WORD_TEXT); *known; known += strlen(known) + 1, found++) {
    if (strlen(known) == length && strncmp(known, word, length) == 0) break;
  }
  return found;
}

// A variable that holds the object; or else, if `map` is given, any other object with that map.
static const char *variable_for(Inspector *inspector, const Object *object, const Map *map) {
  Vm *vm = &inspector->vm;
  const Frame *inner = vm->frame;
  while (inner > script_frame(vm) && !visible_code(inner)) inner--;
  Variables nearest = variables_of(inspector, inner);
  for (int pass = 0; pass < (inner == script_frame(vm) ? 1 : 2); pass++) {
    Variables variables = pass ? variables_of(inspector, script_frame(vm)) : nearest;
    for (uint32_t i = 0; i < variables.count; i++) {
      Value value = variables.items[i].value;
      if (!is_object(value)) continue;
      const char *name = variables.items[i].name;
      bool is_it = map ? as_object(value)->map == map : as_object(value) == object;
      bool is_its_prototype = !map && is_callable(value) && as_function(value)->prototype == object_value(object);
      if (!is_it && !is_its_prototype) continue;
      return phrase(inspector, "%s`%s%s`", is_shadowed(&variables.items[i], &nearest) ? "the outer " : "", name,
                    is_it ? "" : ".prototype");
    }
  }
  if (!object) return "any other object";
  return map_is_prototype(object->map) ? "the prototype" : is_array(object_value(object)) ? "the array" : "the object";
}

const char *describe_premise(Inspector *inspector, DependencyGroup group, const Map *map, Key key) {
  bool has_key = is_string(key) || is_symbol(key);
  if (!map) return has_key ? phrase(inspector, "`%K` keeping its value", key) : "no prototype having elements";
  const char *field = has_key ? phrase(inspector, "`%K` in %M", key, map) : phrase(inspector, "a field of %M", map);
  if (group <= DEPENDS_FIELD_TYPE) {
    return phrase(inspector, "%s %s", field,
                  word_at("staying const\0keeping its representation\0holding objects of one map", group));
  }
  if (group == DEPENDS_TRANSITION) return phrase(inspector, "%M not being deprecated", map);
  return phrase(inspector, map_is_prototype(map) ? "a prototype not changing" : "no object leaving %M", map);
}

static void add_number(Inspector *inspector, Text *text, uint32_t number, const char *form) {
  int length = (int)strcspn(form, "}");
  switch (look_up(form)) {
    case WORD_representation: text_add(text, representation_name(number)); break;
    case WORD_kind: text_format(text, "`%s`", kind_names[number]); break;
    case WORD_line: say(inspector, text, "%L", number); break;
    case WORD_level: text_add(text, word_at("non-extensible\0sealed\0frozen", number)); break;
    case WORD_deopt: text_add(text, deopt_reason_name(number)); break;
    default: say(inspector, text, length ? "%n %.*s%~" : "%n", number, length - 1, form);
  }
}

static void add_map(Inspector *inspector, Text *text, const Map *map, const char *form) {
  switch (look_up(form)) {
    case WORD_kind: add_number(inspector, text, map->elements_kind, form); break;
    case WORD_class: say(inspector, text, "`%C`", map); break;
    default: say(inspector, text, map ? "%M" : "a primitive", map);
  }
}

static void add_value(Inspector *inspector, Text *text, Value value) {
  bool looks_like_smi = is_double(value) && is_smi(number_value(&inspector->vm.heap, as_double(value)));
  say(inspector, text, is_object(value) ? "an object" : looks_like_smi ? "`%V` (whole, but no Smi)" : "`%V`", value);
}

static void add_function(Inspector *inspector, Text *text, const Code *code) {
  const FunctionInfo *info = code->info;
  if (code->name->length || info->inferred_name != NO_INDEX) {
    say(inspector, text, "`%F`", code);
  } else {
    say(inspector, text, info->kind == FUNCTION_SCRIPT ? "the top-level code" : "the function on %L", info->line);
  }
}

static void fill_hole(Inspector *inspector, Text *text, const Event *event, const char *hole) {
  const char *form = hole + length_of_word(hole);
  form += *form == ' ';
  TemplateWord word = look_up(hole);
  switch (word) {
    case WORD_object: text_add(text, variable_for(inspector, event->object, NULL)); break;
    case WORD_neighbour: text_add(text, variable_for(inspector, NULL, event->from)); break;
    case WORD_key: say(inspector, text, "`%K`", event->key); break;
    case WORD_value: add_value(inspector, text, event->value); break;
    case WORD_site: say(inspector, text, "`%Q`", event->subject); break;
    case WORD_root: say(inspector, text, "%M (%W)", map_root(event->to), map_root(event->to)); break;
    case WORD_premise: text_add(text, describe_premise(inspector, event->a, event->from, event->key)); break;
    case WORD_function: add_function(inspector, text, event->subject); break;
    case WORD_from:
    case WORD_to: add_map(inspector, text, word == WORD_to ? event->to : event->from, form); break;
    default: add_number(inspector, text, word == WORD_a ? event->a : word == WORD_b ? event->b : event->c, form);
  }
}

char *narrate(Inspector *inspector, const Event *event, const char *template) {
  Text text = text_new(&inspector->scratch);
  for (const char *at = template; *at; at++) {
    if (*at == '{') {
      fill_hole(inspector, &text, event, at + 1);
      at = strchr(at, '}');
    } else {
      text_add_char(&text, *at);
    }
  }
  return text.bytes;
}
