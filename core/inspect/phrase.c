#include "inspect/phrase.h"
#include "regexp/regexp.h"

enum { MAX_SHOWN_UNITS = 32 };

const String *function_name(const Object *function) {
  return function && is_callable(object_value(function)) ? ((const Function *)function)->name : NULL;
}

static void add_character(Text *text, uint32_t c) {
  if (c == '\n') {
    text_add(text, "\\n");
  } else if (c < ' ' || (c >= 0x7F && c < 0xA0) || is_lead_surrogate(c) || is_trail_surrogate(c)) {
    text_format(text, "\\u{%x}", c);
  } else {
    text_add_code_point(text, c == '`' ? MARK_BACKTICK : c);
  }
}

// Reads a rope without flattening it.
static uint16_t unit_at(const String *string, uint32_t index) {
  while (string->cell.type == CELL_ROPE) string = string_part_at(string, &index);
  return string_at(string, index);
}

static void add_string(Text *text, const String *string) {
  if (!string) return;
  while (string->cell.type == CELL_ROPE && !string_is_slice(string) &&
         ((Rope *)string)->left->length > MAX_SHOWN_UNITS + 1) {
    string = ((Rope *)string)->left;
  }
  uint32_t at = 0;
  while (at < string->length && at < MAX_SHOWN_UNITS) {
    uint32_t c = unit_at(string, at++);
    if (is_lead_surrogate(c) && at < string->length && is_trail_surrogate(unit_at(string, at))) {
      c = join_surrogates(c, unit_at(string, at++));
    }
    add_character(text, c);
  }
  if (at < string->length) text_add(text, "…");
}

// On one line, however it was laid out.
static void add_source(Text *text, const char *source, const Span *span) {
  const char *at = source + span->start;
  const char *end = source + span->end;
  bool follows_space = false;
  for (int shown = 0; at < end && shown < MAX_SHOWN_UNITS;) {
    uint32_t c = utf8_next(&at, end);
    if (follows_space && is_white_space(c)) continue;
    follows_space = is_white_space(c);
    add_character(text, follows_space ? ' ' : c);
    shown++;
  }
  if (at < end) text_add(text, "…");
}

// A loop or a pattern has sites that the source does not spell out. Those go by their property's name.
static void add_site(Inspector *inspector, Text *text, const Site *site) {
  const Program *program = inspector->vm.loaded.program;
  const SiteInfo *info = site->info;
  if (site_family(info->kind) == SITES_NAMED) {
    const Constant *name = &program->constants.items[info->name];
    uint32_t length = info->span.end - info->span.start;
    if (length <= name->length || length > MAX_SHOWN_UNITS ||
        memcmp(program->source.text + info->span.end - name->length, name->chars, name->length) != 0) {
      say(inspector, text, ".%K", site->name);
      return;
    }
  }
  add_source(text, program->source.text, &info->span);
}

static void add_key(Inspector *inspector, Text *text, Key key) {
  if (key_is_index(key)) {
    text_format(text, "%u", (uint32_t)key);
  } else if (is_symbol(key)) {
    const Symbol *symbol = as_symbol(key);
    say(inspector, text, symbol->kind == SYMBOL_PRIVATE_NAME ? "%S" : "Symbol(%S)", symbol->description);
  } else {
    say(inspector, text, as_string(key)->length ? "%S" : "\"\"", as_string(key));
  }
}

static void add_value(Inspector *inspector, Text *text, Value value) {
  value = unboxed(value);
  if (is_number(value)) {
    text_format(text, value == double_value(-0.0) ? "-0" : "%g", as_number(value));
  } else if (is_string(value)) {
    say(inspector, text, "\"%S\"", as_string(value));
  } else if (is_symbol(value)) {
    add_key(inspector, text, value);
  } else if (is_callable(value) && !is_proxy(value)) {
    say(inspector, text, "ƒ %S", as_function(value)->name);
  } else if (is_instance(value, JS_REG_EXP_TYPE)) {
    const RegExp *regexp = as_pointer(value);
    say(inspector, text, "/%S/", as_string(regexp->source));
    text_add_regexp_flags(text, as_smi(regexp->flags));
  } else if (is_array(value)) {
    say(inspector, text, "%C(%u)", as_object(value)->map, as_array(value)->length);
  } else if (is_object(value)) {
    say(inspector, text, "%C", as_object(value)->map);
  } else if (is_pointer(value)) {
    text_add(text, ((const Cell *)as_pointer(value))->type == CELL_FIXED_ARRAY ? "FixedArray" : "accessor");
  } else {
    text_add(text, oddball_name(value));
  }
}

static void add_map(Inspector *inspector, Text *text, const Map *map) {
  Map *const *nullish = inspector->vm.roots.nullish_maps;
  text_format(text, "%c%u%c", MARK_MAP, map->id, MARK_TEXT);
  if (map->number != NO_MAP_NUMBER) {
    text_format(text, "M%d", map->number);
  } else if (map == nullish[0] || map == nullish[1]) {
    text_add(text, map == nullish[0] ? "undefined" : "null");
  } else if (map->instance_type == JS_ARRAY_TYPE && map->field_count) {
    text_add(text, map->field_count == 1                                     ? "match indices"
                   : map->inobject > inspector->vm.roots.match_map->inobject ? "match result with indices"
                                                                             : "match result");
  } else if (map->instance_type == JS_ARRAY_TYPE) {
    const char *kind = kind_names[map->elements_kind];
    text_format(text, "%.*s array", (int)(strlen(kind) - strlen("_ELEMENTS")), kind);
  } else {
    say(inspector, text,
        map_is_prototype(map)  ? "prototype map"
        : map_is_callable(map) ? "function map"
        : map->line            ? "unshared map"
                               : "built-in %C",
        map);
  }
  text_add_char(text, MARK_END);
}

static void add_origin(Inspector *inspector, Text *text, const Map *map) {
  static const char *const plain_origins[] = {
      [ORIGIN_BUILT_IN] = "built in",
      [ORIGIN_CONSTRUCTOR] = "new %C",
      [ORIGIN_OBJECT_CREATE] = "Object.create",
      [ORIGIN_PREVENT_EXTENSIONS] = "preventExtensions",
      [ORIGIN_SEAL] = "seal",
      [ORIGIN_FREEZE] = "freeze",
      [ORIGIN_SET_PROTOTYPE] = "new prototype",
      [ORIGIN_NORMALIZED] = "dictionary mode",
      [ORIGIN_AS_PROTOTYPE] = "a prototype's own",
      [ORIGIN_MADE_FAST] = "made fast again",
  };
  bool is_edge = map->origin == ORIGIN_PROPERTY || map->origin == ORIGIN_ELEMENTS_KIND || origin_is_lock(map->origin);
  if (is_edge && (!map->back_pointer || map->number == NO_MAP_NUMBER)) {
    text_add(text, map_is_prototype(map) ? "a prototype's own" : map->line ? "outside any tree" : "built in");
    return;
  }
  switch (map->origin) {
    case ORIGIN_LITERAL: say(inspector, text, "literal with %n slot%~", map->inobject); return;
    case ORIGIN_ELEMENTS_KIND: text_add(text, kind_names[map->elements_kind]); return;
    case ORIGIN_PROPERTY: {
      const Descriptor *last = map_last_descriptor(map);
      say(inspector, text, "+%K %s", last->key,
          last->is_accessor ? "accessor" : representation_name(last->representation));
      if (last->attributes & ALL_ATTRIBUTES) text_format(text, " %s", attribute_letters(last->attributes));
      return;
    }
    default: say(inspector, text, plain_origins[map->origin], map);
  }
}

static void add_count(Text *text, uint64_t count) {
  if (count < 1000) {
    text_format(text, "%u", (uint32_t)count);
    return;
  }
  add_count(text, count / 1000);
  uint32_t rest = count % 1000;
  text_format(text, ",%u%u%u", rest / 100, rest / 10 % 10, rest % 10);
}

static void add_name(Text *text, const String *name, const char *fallback) {
  if (name && name->length) {
    add_string(text, name);
  } else {
    text_add(text, fallback);
  }
}

static void add_function(Inspector *inspector, Text *text, const Code *code) {
  int32_t inferred = code->info->inferred_name;
  add_name(text, inferred == NO_INDEX ? code->name : as_string(inspector->vm.loaded.constants[inferred]),
           code->info->kind == FUNCTION_SCRIPT ? "(top level)" : "(anonymous)");
}

const char *line_name(Inspector *inspector, uint32_t line) {
  const Source *source = &inspector->vm.loaded.program->source;
  Place place = source_place(source, line);
  Text text = text_new(&inspector->scratch);
  text_format(&text, "%u", place.line);
  if (place.file && source_shows_several_files(source)) {
    text_add(&text, " of ");
    const char *end = place.file->name + strlen(place.file->name);
    for (const char *at = place.file->name; at < end;) add_character(&text, utf8_next(&at, end));
  }
  return text.bytes;
}

static void add_line(Inspector *inspector, Text *text, uint32_t line) {
  if (line) {
    text_format(text, "%c%u%cline %s%c", MARK_LINE, line, MARK_TEXT, line_name(inspector, line), MARK_END);
  } else {
    text_add(text, "no line of this code");
  }
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller started the list.
static void add_directive(Text *text, char letter, va_list *arguments, void *context) {
  Inspector *inspector = context;
  switch (letter) {
    case 'S': add_string(text, va_arg(*arguments, String *)); break;
    case 'K': add_key(inspector, text, va_arg(*arguments, Key)); break;
    case 'V': add_value(inspector, text, va_arg(*arguments, Value)); break;
    case 'F': add_function(inspector, text, va_arg(*arguments, Code *)); break;
    case 'Q': add_site(inspector, text, va_arg(*arguments, Site *)); break;
    case 'M': add_map(inspector, text, va_arg(*arguments, Map *)); break;
    case 'W': add_origin(inspector, text, va_arg(*arguments, Map *)); break;
    case 'C': add_name(text, function_name(va_arg(*arguments, Map *)->constructor), "Object"); break;
    case 'n': add_count(text, inspector->last_count = va_arg(*arguments, uint32_t)); break;
    case 'N': add_count(text, inspector->last_count = va_arg(*arguments, uint64_t)); break;
    case '~': text_add(text, inspector->last_count == 1 ? "" : "s"); break;
    case 'L': add_line(inspector, text, va_arg(*arguments, uint32_t)); break;
    default: {
      uint32_t line = va_arg(*arguments, uint32_t);
      if (line) say(inspector, text, " (%L)", line);
    }
  }
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void say_list(Inspector *inspector, Text *text, const char *format, va_list *arguments) {
  text_format_list(text, format, arguments, add_directive, inspector);
}

void say(Inspector *inspector, Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_list(inspector, text, format, &arguments);
  va_end(arguments);
}

const char *phrase(Inspector *inspector, const char *format, ...) {
  Text text = text_new(&inspector->scratch);
  va_list arguments;
  va_start(arguments, format);
  say_list(inspector, &text, format, &arguments);
  va_end(arguments);
  return text_chars(&text);
}

void clip(Text *text, size_t length) {
  if (text->length <= length) return;
  while ((text->bytes[length] & 0xC0) == 0x80) length--;
  text_truncate(text, length);
  text_add(text, "…");
}

void add_plain(Text *text, const char *marked) {
  for (; *marked; marked++) {
    if (*marked == MARK_MAP || *marked == MARK_LINE) {
      marked = strchr(marked, MARK_TEXT);
    } else if (*marked != MARK_END) {
      text_add_char(text, *marked == MARK_BACKTICK ? '`' : *marked);
    }
  }
}
