#include "inspect/template.h"

#include <assert.h>

#include "inspect/names.h"
#include "inspect/phrase.h"
#include "inspect/variables.h"

// clang-format off
#define HOLES(X)                                                                                                \
  X(object) X(neighbour) X(key) X(value) X(from) X(to) X(root) X(site) X(function) X(premise)                   \
  X(index) X(count) X(limit) X(counter) X(old_length) X(length) X(old_capacity) X(capacity) X(site_line)        \
  X(old_representation) X(representation) X(old_elements_kind) X(elements_kind) X(level) X(reason)       \
  X(compiler) X(evidence)
// clang-format on

#define AS_HOLE(name) HOLE_##name,
#define AS_HOLE_NAME(name) #name,
typedef enum { HOLES(AS_HOLE) UNKNOWN_HOLE } Hole;

static bool starts_with_word(const char *text, const char *word) {
  return strcspn(text, " }") == strlen(word) && strncmp(text, word, strlen(word)) == 0;
}

static Hole hole_named(const char *text) {
  static const char *const names[] = {HOLES(AS_HOLE_NAME)};
  Hole hole = 0;
  while (hole < UNKNOWN_HOLE && !starts_with_word(text, names[hole])) hole++;
  return hole;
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
  if (group == DEPENDS_INITIAL_MAP)
    return phrase(inspector, "`%S.prototype` not being replaced", as_function(key)->name);
  if (!map) return has_key ? phrase(inspector, "`%K` keeping its value", key) : "no prototype having elements";
  const char *field = has_key ? phrase(inspector, "`%K` in %M", key, map) : phrase(inspector, "a field of %M", map);
  switch (group) {
    case DEPENDS_FIELD_CONST: return phrase(inspector, "%s staying const", field);
    case DEPENDS_FIELD_REPRESENTATION: return phrase(inspector, "%s keeping its representation", field);
    case DEPENDS_FIELD_TYPE: return phrase(inspector, "%s holding objects of one map", field);
    case DEPENDS_TRANSITION: return phrase(inspector, "%M not being deprecated", map);
    default: return phrase(inspector, map_is_prototype(map) ? "a prototype not changing" : "no object leaving %M", map);
  }
}

// `form` is what is left of the hole: nothing, or what the number counts, in the plural.
static void add_number(Inspector *inspector, Text *text, uint32_t number, const char *form) {
  int length = (int)strcspn(form, "}");
  say(inspector, text, length ? "%n %.*s%~" : "%n", number, length - 1, form);
}

static void add_kind(Text *text, ElementsKind kind) { text_format(text, "`%s`", kind_names[kind]); }

static void add_map(Inspector *inspector, Text *text, const Map *map, const char *form) {
  if (starts_with_word(form, "kind")) {
    add_kind(text, map->elements_kind);
  } else {
    say(inspector, text, starts_with_word(form, "class") ? "`%C`" : map ? "%M" : "a primitive", map);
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

// A primitive has a map in a cache, but the reader knows it by its type.
static void add_expected(Inspector *inspector, Text *text, Map *const *expected, unsigned room) {
  static const char *const primitives[] = {[PRIMITIVE_STRING] = "a string",
                                           [PRIMITIVE_NUMBER] = "a number",
                                           [PRIMITIVE_BOOLEAN] = "a boolean",
                                           [PRIMITIVE_SYMBOL] = "a symbol"};
  for (unsigned i = 0; i < room && expected[i]; i++) {
    text_add(text, i == 0 ? "" : i + 1 < room && expected[i + 1] ? ", " : " or ");
    unsigned type = 0;
    while (type < COUNT_OF(primitives) && inspector->vm.roots.primitive_maps[type] != expected[i]) type++;
    say(inspector, text, type < COUNT_OF(primitives) ? primitives[type] : "%M", expected[i]);
  }
}

// What a failed guard expected, what it met and which call brought that, as far as they are known.
static void add_evidence(Inspector *inspector, Text *text, const Event *event) {
  bool has_met = event->value != VALUE_HOLE;
  if (!event->site && !has_met && !event->call_line) return;
  if (event->site) {
    say(inspector, text, has_met ? " `%Q` " : " It happened at `%Q`", event->site);
  } else {
    text_add(text, has_met ? " An operator " : " It happened");
  }
  if (event->expected[0]) {
    text_add(text, "expected ");
    add_expected(inspector, text, event->expected, COUNT_OF(event->expected));
    text_add(text, " and ");
  } else if (event->key != VALUE_HOLE) {
    bool is_sibling = is_callable(event->key) && is_callable(event->value) &&
                      as_function(event->key)->code == as_function(event->value)->code;
    say(inspector, text, is_sibling ? "expected another closure of the same function and " : "expected `%V` and ",
        event->key);
  }
  if (event->to) {
    say(inspector, text, "met %M", event->to);
  } else if (has_met) {
    say(inspector, text, is_object(event->value) && !is_callable(event->value) ? "met an object" : "met `%V`",
        event->value);
  }
  if (event->call_line)
    say(inspector, text, "%s in the call on %L", event->site || has_met ? "," : "", event->call_line);
  text_add_char(text, '.');
}

static void fill_hole(Inspector *inspector, Text *text, const Event *event, const char *hole) {
  static const char *const levels[] = {
      [LEVEL_NONEXTENSIBLE] = "non-extensible", [LEVEL_SEALED] = "sealed", [LEVEL_FROZEN] = "frozen"};
  const char *form = hole + strcspn(hole, " }");
  form += *form == ' ';
  switch (hole_named(hole)) {
    case HOLE_object: text_add(text, variable_for(inspector, event->object, NULL)); break;
    case HOLE_neighbour: text_add(text, variable_for(inspector, NULL, event->from)); break;
    case HOLE_key: say(inspector, text, "`%K`", event->key); break;
    case HOLE_value: add_value(inspector, text, event->value); break;
    case HOLE_from: add_map(inspector, text, event->from, form); break;
    case HOLE_to: add_map(inspector, text, event->to, form); break;
    case HOLE_root: say(inspector, text, "%M (%W)", map_root(event->to), map_root(event->to)); break;
    case HOLE_site: say(inspector, text, "`%Q`", event->subject); break;
    case HOLE_function: add_function(inspector, text, event->subject); break;
    case HOLE_premise: text_add(text, describe_premise(inspector, event->group, event->from, event->key)); break;
    case HOLE_index: add_number(inspector, text, event->index, form); break;
    case HOLE_count: add_number(inspector, text, event->count, form); break;
    case HOLE_limit: add_number(inspector, text, event->limit, form); break;
    case HOLE_counter: add_number(inspector, text, event->counter, form); break;
    case HOLE_old_length: add_number(inspector, text, event->old_length, form); break;
    case HOLE_length: add_number(inspector, text, event->length, form); break;
    case HOLE_old_capacity: add_number(inspector, text, event->old_capacity, form); break;
    case HOLE_capacity: add_number(inspector, text, event->capacity, form); break;
    case HOLE_site_line: say(inspector, text, "%L", event->site_line); break;
    case HOLE_old_representation: text_add(text, representation_name(event->old_representation)); break;
    case HOLE_representation: text_add(text, representation_name(event->representation)); break;
    case HOLE_old_elements_kind: add_kind(text, event->old_elements_kind); break;
    case HOLE_elements_kind: add_kind(text, event->elements_kind); break;
    case HOLE_level: text_add(text, levels[event->level]); break;
    case HOLE_reason: text_add(text, deopt_reason_name(event->reason)); break;
    case HOLE_compiler: text_add(text, compiler_name(event->compiler)); break;
    case HOLE_evidence: add_evidence(inspector, text, event); break;
    case UNKNOWN_HOLE: assert(!"A template has a hole with no name in HOLES.");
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
