// Classes in brackets: the plain kind, and the v flag's, which nest, intersect, subtract and hold strings.
#include <string.h>

#include "regexp/parser.h"
#include "regexp/unicode.h"

#define UNTERMINATED "Unterminated character class"
#define INVALID_CLASS "Invalid character class"
#define INVALID_OPERATION "Invalid set operation in character class"
#define INVALID_CHARACTER "Invalid character in character class"

void add_other_cases(PatternParser *parser, Term *term) {
  const Compilation *compilation = parser->compilation;
  if (compilation->flags & REGEXP_IGNORE_CASE && !compilation->is_only_checked) {
    set_close_over_case(&parser->shop, &term->set, parser->is_unicode);
  }
}

void add_ranges(PatternParser *parser, Term *term, const char *pairs) {
  for (const char *end = pairs + strlen(pairs); pairs < end;) {
    uint32_t first = utf8_next(&pairs, end);
    set_add_range(&parser->shop, &term->set, first, utf8_next(&pairs, end));
  }
}

static void add_range(PatternParser *parser, Term *term, int32_t first, int32_t last) {
  if (first > last) pattern_fail(parser, "Range out of order in character class");
  if (!parser->error) set_add_range(&parser->shop, &term->set, first, last);
}

Term *term_for_range(PatternParser *parser, int32_t first, int32_t last) {
  Term *term = term_new(parser, TERM_SET);
  add_range(parser, term, first, last);
  add_other_cases(parser, term);
  return term;
}

static bool strings_are_same(PatternParser *parser, const Term *first, const Term *second) {
  if (first->min != second->min) return false;
  // Each character is a set of all its cases, so the lowest of them tells.
  for (first = first->children, second = second->children; first; first = first->next, second = second->next) {
    parser->shop.work++;
    if (first->set.items[0] != second->set.items[0]) return false;
  }
  return true;
}

// The link to an equal string, or else to where this one belongs.
static Term **place_of_string(PatternParser *parser, Term *class, const Term *string) {
  Term **link = &class->children;
  for (; *link && (*link)->min >= string->min && !strings_are_same(parser, *link, string); link = &(*link)->next) {
    parser->shop.work++;
  }
  return link;
}

static bool has_string(PatternParser *parser, Term *class, const Term *string) {
  const Term *found = *place_of_string(parser, class, string);
  return found && found->min == string->min;
}

static void add_string(PatternParser *parser, Term *class, Term *string) {
  if (has_string(parser, class, string)) return;
  Term **link = place_of_string(parser, class, string);
  string->next = *link;
  *link = string;
}

// The operand is used up.
static void combine(PatternParser *parser, Term *class, SetOperation operation, Term *operand) {
  if (parser->error) return;
  set_combine(&parser->shop, &class->set, operation, &operand->set);
  set_clear(&parser->shop, &operand->set);
  if (operation == SET_UNITE) {
    class->may_have_strings |= operand->may_have_strings;
    for (Term *string; (string = operand->children) && parser->shop.work <= MAX_PATTERN_WORK;) {
      operand->children = string->next;
      add_string(parser, class, string);
    }
    return;
  }
  if (operation == SET_INTERSECT) class->may_have_strings &= operand->may_have_strings;
  for (Term **link = &class->children; *link && parser->shop.work <= MAX_PATTERN_WORK;) {
    if (has_string(parser, operand, *link) == (operation == SET_INTERSECT)) {
      link = &(*link)->next;
    } else {
      *link = (*link)->next;
    }
  }
}

static bool class_continues(PatternParser *parser) {
  if (pattern_peek(parser, 0) == END_OF_PATTERN) pattern_fail(parser, UNTERMINATED);
  return !parser->error && !pattern_accept(parser, "]");
}

// A character; or, for \d and its kin, which it adds to the class, NO_CHARACTER.
enum { NO_CHARACTER = -2 };
static int32_t read_class_atom(PatternParser *parser, Term *class) {
  if (!pattern_accept(parser, "\\")) return pattern_take(parser);
  Term *escape = parse_class_escape(parser, INSIDE_CLASS);
  if (!escape) return read_character_escape(parser, INSIDE_CLASS);
  combine(parser, class, SET_UNITE, escape);
  return NO_CHARACTER;
}

static void read_plain_class(PatternParser *parser, Term *class) {
  while (class_continues(parser)) {
    int32_t first = read_class_atom(parser, class);
    int32_t last = first;
    bool is_range =
        pattern_peek(parser, 1) != ']' && pattern_peek(parser, 1) != END_OF_PATTERN && pattern_accept(parser, "-");
    if (is_range) last = read_class_atom(parser, class);
    if (first != NO_CHARACTER && last != NO_CHARACTER) {
      add_range(parser, class, first, last);
    } else if (is_range) {
      if (parser->is_unicode) pattern_fail(parser, INVALID_CLASS);
      int32_t other = first == NO_CHARACTER ? last : first;
      add_range(parser, class, '-', '-');
      if (other != NO_CHARACTER) add_range(parser, class, other, other);
    }
  }
  add_other_cases(parser, class);
}

static int32_t read_set_character(PatternParser *parser) {
  int32_t character = pattern_take(parser);
  if (character == '\\') return read_character_escape(parser, INSIDE_CLASS);
  if (character == END_OF_PATTERN) pattern_fail(parser, UNTERMINATED);
  if (is_one_of(character, "()[]{}/-|")) pattern_fail(parser, INVALID_CHARACTER);
  if (is_one_of(character, "&!#$%*+,.:;<=>?@^`~") && pattern_peek(parser, 0) == character) {
    pattern_fail(parser, INVALID_OPERATION);
  }
  return character;
}

// After \q.
static Term *parse_strings(PatternParser *parser) {
  Term *class = term_new(parser, TERM_SET);
  if (!pattern_accept(parser, "{")) pattern_fail(parser, "Invalid escape");
  do {
    Term *string = term_new(parser, TERM_SEQUENCE);
    for (Term *last = NULL; !parser->error && !is_one_of(pattern_peek(parser, 0), "|}"); string->min++) {
      int32_t character = read_set_character(parser);
      Term *term = term_for_range(parser, character, character);
      sequence_add(string, last, term);
      last = term;
    }
    class->may_have_strings |= string->min != 1;
    if (string->min == 1) {
      combine(parser, class, SET_UNITE, string->children);
    } else if (!parser->error) {
      add_string(parser, class, string);
    }
  } while (pattern_take(parser) == '|');
  return class;
}

static Term *parse_brackets(PatternParser *parser);

// `character` is set if the operand is just that, and so may start or end a range.
static Term *parse_operand(PatternParser *parser, int32_t *character) {
  *character = NO_CHARACTER;
  if (pattern_accept(parser, "[")) return parse_brackets(parser);
  if (pattern_accept(parser, "\\q")) return parse_strings(parser);
  if (pattern_accept(parser, "\\")) {
    Term *escape = parse_class_escape(parser, INSIDE_CLASS);
    if (escape) return escape;
    parser->at--;
  }
  *character = read_set_character(parser);
  return term_for_range(parser, *character, *character);
}

static bool sees_twice(const PatternParser *parser, int32_t character) {
  return pattern_peek(parser, 0) == character && pattern_peek(parser, 1) == character;
}

static void read_operations(PatternParser *parser, Term *class, SetOperation operation) {
  while (class_continues(parser)) {
    if (!pattern_accept(parser, operation == SET_INTERSECT ? "&&" : "--")) pattern_fail(parser, INVALID_OPERATION);
    if (operation == SET_INTERSECT && pattern_peek(parser, 0) == '&') pattern_fail(parser, INVALID_CHARACTER);
    combine(parser, class, operation, parse_operand(parser, &(int32_t){0}));
  }
}

static void read_set_expression(PatternParser *parser, Term *class) {
  for (bool is_first = true; class_continues(parser); is_first = false) {
    if (!is_first && sees_twice(parser, '-')) pattern_fail(parser, INVALID_OPERATION);
    int32_t first;
    int32_t last;
    combine(parser, class, SET_UNITE, parse_operand(parser, &first));
    if (is_first && (sees_twice(parser, '-') || sees_twice(parser, '&'))) {
      read_operations(parser, class, sees_twice(parser, '&') ? SET_INTERSECT : SET_SUBTRACT);
      return;
    }
    if (sees_twice(parser, '-') || !pattern_accept(parser, "-")) continue;
    if (first == NO_CHARACTER) pattern_fail(parser, INVALID_CLASS);
    parse_operand(parser, &last);
    if (last == NO_CHARACTER) pattern_fail(parser, INVALID_CLASS);
    combine(parser, class, SET_UNITE, term_for_range(parser, first, last));
  }
}

static Term *parse_brackets(PatternParser *parser) {
  Term *class = term_new(parser, TERM_SET);
  if (!pattern_descend(parser)) return class;
  bool is_negated = pattern_accept(parser, "^");
  (parser->has_sets ? read_set_expression : read_plain_class)(parser, class);
  parser->nesting--;
  if (is_negated && class->may_have_strings) pattern_fail(parser, "Negated character class may contain strings");
  if (is_negated) set_invert(&parser->shop, &class->set);
  return class;
}

Term *parse_character_class(PatternParser *parser) {
  Term *class = parse_brackets(parser);
  if (!class->children) return class;
  // The longest strings are tried first, then the single characters, and the empty string last.
  Term *choice = term_new(parser, TERM_CHOICE);
  choice->children = class->children;
  class->children = NULL;
  Term **link = &choice->children;
  while (*link && (*link)->min > 0) link = &(*link)->next;
  class->next = *link;
  choice->can_be_empty = *link != NULL;
  *link = class;
  return choice;
}
