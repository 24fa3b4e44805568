// Alternatives, groups, quantifiers and back-references.
#include "regexp/parser.h"

#include <string.h>

int32_t pattern_peek(const PatternParser *parser, uint32_t ahead) {
  return parser->at + ahead < parser->characters.count ? parser->characters.items[parser->at + ahead] : END_OF_PATTERN;
}

int32_t pattern_take(PatternParser *parser) {
  if (parser->shop.work > MAX_PATTERN_WORK) pattern_fail(parser, PATTERN_TOO_LARGE);
  int32_t character = pattern_peek(parser, 0);
  parser->at += character != END_OF_PATTERN;
  return character;
}

bool pattern_accept(PatternParser *parser, const char *ascii) {
  uint32_t length = 0;
  for (; ascii[length]; length++) {
    if (pattern_peek(parser, length) != ascii[length]) return false;
  }
  parser->at += length;
  return true;
}

bool is_one_of(int32_t character, const char *ascii) {
  return character > 0 && character < 0x80 && strchr(ascii, character);
}

void pattern_fail(PatternParser *parser, const char *error) {
  if (!parser->error) parser->error = error;
  parser->characters.count = 0;
}

bool pattern_descend(PatternParser *parser) {
  _Static_assert(MAX_PATTERN_NESTING == 250, "the message states the limit");
  if (parser->nesting == MAX_PATTERN_NESTING) pattern_fail(parser, "Nested too deeply: the limit is 250 levels");
  parser->nesting += !parser->error;
  return !parser->error;
}

Term *term_new(PatternParser *parser, TermKind kind) {
  Term *term = memory_allocate(parser->shop.memory, sizeof *term);
  term->kind = kind;
  term->is_backward = parser->is_backward;
  term->can_be_empty = kind != TERM_SET && kind != TERM_CHOICE;
  term->name = text_new(parser->shop.memory);
  term->made_before = parser->last_made;
  return parser->last_made = term;
}

void sequence_add(Term *sequence, Term *last, Term *term) {
  Term **link = last && !sequence->is_backward ? &last->next : &sequence->children;
  term->next = *link;
  *link = term;
  sequence->can_be_empty &= term->can_be_empty;
}

// What \2 and \k mean depends on groups that may come later.
static void count_groups(PatternParser *parser) {
  uint32_t class_depth = 0;
  for (int32_t character; (character = pattern_take(parser)) != END_OF_PATTERN;) {
    if (character == '\\') pattern_take(parser);
    if (character == '[' && (parser->has_sets || !class_depth)) class_depth++;
    if (character == ']' && class_depth) class_depth--;
    if (character != '(' || class_depth) continue;
    bool is_named = pattern_accept(parser, "?<") && !is_one_of(pattern_peek(parser, 0), "=!");
    parser->has_named_groups |= is_named;
    parser->group_total +=
        is_named || (parser->characters.items[parser->at - 1] == '(' && pattern_peek(parser, 0) != '?');
  }
  parser->at = 0;
}

// Or 0.
static int32_t group_named(PatternParser *parser, const Text *name) {
  enum { BYTES_PER_WORK = 4 };
  const Text *names = &parser->compilation->names;
  parser->shop.work += names->length / BYTES_PER_WORK;
  int32_t group = 1;
  for (size_t at = 0; at < names->length; at += strlen(names->bytes + at) + 1, group++) {
    if (strcmp(names->bytes + at, text_chars(name)) == 0) return group;
  }
  return 0;
}

static Term *parse_choice(PatternParser *parser);

static Term *parse_group_body(PatternParser *parser) {
  if (!pattern_descend(parser)) return term_new(parser, TERM_SEQUENCE);
  Term *body = parse_choice(parser);
  parser->nesting--;
  if (!pattern_accept(parser, ")")) pattern_fail(parser, "Unterminated group");
  return body;
}

static Term *parse_look(PatternParser *parser, bool is_behind) {
  bool was_backward = parser->is_backward;
  parser->is_backward = is_behind;
  Term *look = term_new(parser, TERM_LOOK);
  look->is_negated = pattern_take(parser) == '!';
  look->children = parse_group_body(parser);
  parser->is_backward = was_backward;
  return look;
}

static Term *parse_group(PatternParser *parser) {
  if (pattern_accept(parser, "?:")) return parse_group_body(parser);
  text_truncate(&parser->word, 0);
  if (pattern_accept(parser, "?")) {
    bool has_bracket = pattern_accept(parser, "<");
    if (is_one_of(pattern_peek(parser, 0), "=!")) return parse_look(parser, has_bracket);
    if (!has_bracket) pattern_fail(parser, "Invalid group");
    read_group_name(parser);
    if (group_named(parser, &parser->word)) pattern_fail(parser, "Duplicate capture group name");
  }
  if (parser->groups_so_far == MAX_GROUPS) pattern_fail(parser, "Too many captures");
  text_add_bytes(&parser->compilation->names, text_chars(&parser->word), parser->word.length + 1);
  Term *group = term_new(parser, TERM_GROUP);
  group->group = ++parser->groups_so_far;
  group->children = parse_group_body(parser);
  group->can_be_empty = group->children->can_be_empty;
  return group;
}

// After the backslash. It gives NULL, and takes nothing, for any other escape.
static Term *parse_back_reference(PatternParser *parser) {
  uint32_t start = parser->at;
  if ((parser->is_unicode || parser->has_named_groups) && pattern_accept(parser, "k")) {
    if (!pattern_accept(parser, "<")) pattern_fail(parser, "Invalid named reference");
    read_group_name(parser);
    Term *reference = term_new(parser, TERM_BACK_REFERENCE);
    text_add(&reference->name, text_chars(&parser->word));
    return reference;
  }
  if (!is_one_of(pattern_peek(parser, 0), "123456789")) return NULL;
  int32_t group = read_decimal(parser);
  if (group > parser->group_total) {
    if (parser->is_unicode) pattern_fail(parser, "Invalid escape");
    parser->at = start;
    return NULL;
  }
  Term *reference = term_new(parser, TERM_BACK_REFERENCE);
  reference->group = group;
  return reference;
}

// {2}, {2,} or {2,5}. It takes nothing if it finds anything else.
static bool read_interval(PatternParser *parser, int32_t *min, int32_t *max) {
  uint32_t start = parser->at;
  if (pattern_accept(parser, "{") && is_decimal_digit(pattern_peek(parser, 0))) {
    *min = *max = read_decimal(parser);
    if (pattern_accept(parser, ","))
      *max = is_decimal_digit(pattern_peek(parser, 0)) ? read_decimal(parser) : UNBOUNDED;
    if (pattern_accept(parser, "}")) return true;
  }
  parser->at = start;
  return false;
}

static Term *parse_dot(PatternParser *parser) {
  Term *dot = term_new(parser, TERM_SET);
  if (!(parser->compilation->flags & REGEXP_DOT_ALL)) add_ranges(parser, dot, "\n\n\r\r\u2028\u2029");
  set_invert(&parser->shop, &dot->set);
  return dot;
}

static Term *parse_atom(PatternParser *parser) {
  if (is_one_of(pattern_peek(parser, 0), "*+?") || read_interval(parser, &(int32_t){0}, &(int32_t){0})) {
    pattern_fail(parser, "Nothing to repeat");
  }
  int32_t character = pattern_take(parser);
  if (parser->is_unicode && is_one_of(character, "{}]")) pattern_fail(parser, "Lone quantifier brackets");
  Term *term = character == '('    ? parse_group(parser)
               : character == '['  ? parse_character_class(parser)
               : character == '.'  ? parse_dot(parser)
               : character == '\\' ? parse_back_reference(parser)
                                   : NULL;
  if (!term && character == '\\') term = parse_class_escape(parser, OUTSIDE_CLASS);
  parser->is_plain_text &= !term;
  if (term) return term;
  if (character == '\\') character = read_character_escape(parser, OUTSIDE_CLASS);
  return term_for_range(parser, character, character);
}

static Term *parse_repetition(PatternParser *parser) {
  int32_t first_group = parser->groups_so_far + 1;
  bool is_behind = pattern_peek(parser, 2) == '<';
  bool is_look = pattern_peek(parser, 0) == '(' && pattern_peek(parser, 1) == '?' &&
                 is_one_of(pattern_peek(parser, 2 + is_behind), "=!");
  Term *atom = parse_atom(parser);
  int32_t min = pattern_peek(parser, 0) == '+';
  int32_t max = pattern_peek(parser, 0) == '?' ? 1 : UNBOUNDED;
  if (is_one_of(pattern_peek(parser, 0), "*+?")) {
    pattern_take(parser);
  } else if (!read_interval(parser, &min, &max)) {
    if (parser->is_unicode && pattern_peek(parser, 0) == '{') pattern_fail(parser, "Incomplete quantifier");
    return atom;
  }
  if (min > max) pattern_fail(parser, "numbers out of order in {} quantifier");
  if (is_look && (is_behind || parser->is_unicode)) pattern_fail(parser, "Invalid quantifier");
  Term *repeat = term_new(parser, TERM_REPEAT);
  repeat->children = atom;
  repeat->min = min;
  repeat->max = max;
  repeat->is_lazy = pattern_accept(parser, "?");
  repeat->can_be_empty = min == 0 || atom->can_be_empty;
  repeat->group = first_group;
  repeat->group_end = parser->groups_so_far + 1;
  return repeat;
}

static Term *parse_term(PatternParser *parser) {
  if (pattern_accept(parser, "^")) return term_new(parser, TERM_START);
  if (pattern_accept(parser, "$")) return term_new(parser, TERM_END);
  bool is_negated = pattern_accept(parser, "\\B");
  if (!is_negated && !pattern_accept(parser, "\\b")) return parse_repetition(parser);
  Term *boundary = term_new(parser, TERM_WORD_BOUNDARY);
  boundary->is_negated = is_negated;
  return boundary;
}

static Term *parse_sequence(PatternParser *parser) {
  Term *sequence = term_new(parser, TERM_SEQUENCE);
  Term *last = NULL;
  while (pattern_peek(parser, 0) != END_OF_PATTERN && !is_one_of(pattern_peek(parser, 0), "|)")) {
    Term *term = parse_term(parser);
    parser->is_plain_text &= term->kind == TERM_SET;
    sequence_add(sequence, last, term);
    last = term;
  }
  return last && !sequence->children->next ? last : sequence;
}

static Term *parse_choice(PatternParser *parser) {
  Term *last = parse_sequence(parser);
  if (pattern_peek(parser, 0) != '|') return last;
  Term *choice = term_new(parser, TERM_CHOICE);
  choice->children = last;
  choice->can_be_empty = last->can_be_empty;
  parser->is_plain_text = false;
  while (pattern_accept(parser, "|")) {
    last = last->next = parse_sequence(parser);
    choice->can_be_empty |= last->can_be_empty;
  }
  return choice;
}

static void resolve_references(PatternParser *parser) {
  bool *is_referred_to = memory_allocate(parser->shop.memory, parser->group_total + 1);
  // The newest come first, so a group comes after the references within it.
  for (Term *term = parser->last_made; term && !parser->error; term = term->made_before) {
    if (term->kind == TERM_GROUP) term->is_referred_to = is_referred_to[term->group];
    if (term->kind != TERM_BACK_REFERENCE) continue;
    if (!term->group) term->group = group_named(parser, &term->name);
    if (!term->group) pattern_fail(parser, "Invalid named capture referenced");
    if (parser->shop.work > MAX_PATTERN_WORK) pattern_fail(parser, PATTERN_TOO_LARGE);
    is_referred_to[term->group] = true;
  }
  memory_free(parser->shop.memory, is_referred_to);
}

Term *parse_whole_pattern(PatternParser *parser) {
  count_groups(parser);
  parser->is_plain_text = parser->characters.count > 0;
  Term *root = parse_choice(parser);
  if (pattern_accept(parser, ")")) pattern_fail(parser, "Unmatched ')'");
  resolve_references(parser);
  return root;
}
