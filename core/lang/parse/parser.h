// Invariant: a parse function never gives NULL for a part that must be there, even after an error.
//
// The parser only builds the tree, so it can try one reading of an arrow or a type and go back. What needs the whole
// of a construct, such as whether a literal is a valid pattern, is checked when scopes are resolved.
#ifndef SHAPELAB_LANG_PARSE_PARSER_H
#define SHAPELAB_LANG_PARSE_PARSER_H

#include "lang/parse/lexer.h"
#include "lang/tree.h"

typedef struct Breakable Breakable;

typedef struct {
  Compiler *compiler;
  Token token;
  bool is_typescript;
  bool is_strict;
  Function *function;
  Breakable *breakables;
  Name *enum_name;    // While its members are read.
  uint32_t reread;    // Bytes given up after a wrong guess.
  uint32_t last_tag;  // The end of the last < that began an operand.
} Parser;

// What an expression stands in.
enum { ANYWHERE = 0, BEFORE_IN = 1, BEFORE_COLON = 2 };

// The first numbers of the parser's tuples in the name table.
enum { ARROW_ATTEMPT = -2, ENUM_MEMBER = -3 };

// Gives the script of the compiler's `file`.
Function *parse(Compiler *compiler, bool is_typescript);

// parser.c
static inline bool sees(const Parser *parser, TokenType type) { return parser->token.type == type; }
bool sees_on_line(const Parser *parser, TokenType type);
bool sees_pair(Parser *parser, TokenType first, TokenType second);  // On one line.
void advance(Parser *parser);
bool accept(Parser *parser, TokenType type);
bool accept_in_typescript(Parser *parser, TokenType type);
void expect(Parser *parser, TokenType type);
bool sees_statement_end(const Parser *parser);
void expect_semicolon(Parser *parser);
bool list_continues(Parser *parser, TokenType closer);  // Takes the closer, if it is there.
void expect_separator(Parser *parser, TokenType closer);
void fail_here(Parser *parser, const char *message);
void fail_span(Parser *parser, Span span, const char *message, const Name *detail);
void fail_at(Parser *parser, const Node *node, const char *message);
void fail_unexpected(Parser *parser);
void refuse_here(Parser *parser, const char *what);
bool descend(Parser *parser);  // As nesting_enter, at this token.
static inline void ascend(Parser *parser) { nesting_leave(parser->compiler); }
TokenType peek(Parser *parser);
TokenType peek_on_line(Parser *parser);  // TOKEN_END if a newline comes first.
// Ends a guess that began at `mark`. If it was wrong or met an error, goes back there and gives false.
bool keep_guess(Parser *parser, const Token *mark, bool was_right);
bool guess(Parser *parser, bool read(Parser *));       // Keeps what `read` takes, if it gives true.
bool look_ahead(Parser *parser, bool read(Parser *));  // Gives its answer, and keeps nothing.
Span span_from(const Parser *parser, uint32_t start);  // To the end of the last token taken.
Node *start_node(Parser *parser, NodeKind kind);
Node *finish_node(Parser *parser, Node *node);
Node *word_node(Parser *parser, TokenType word, Span span);
Node *copy_name(Parser *parser, const Node *name);
Node *parse_identifier(Parser *parser);

// parse_expression.c
Node *parse_expression(Parser *parser, int place);
Node *parse_assignment(Parser *parser, int place);
Node *make_assignment(Parser *parser, Node *target, Node *value);
Name *qualified_name(Compiler *compiler, const Name *owner, Name *key);  // "owner.key". Either may be NULL.

// parse_operand.c
Node *parse_postfix(Parser *parser, bool allows_calls);
Node *parse_arguments(Parser *parser);
Node *make_super_call(Parser *parser, Node *arguments, Span span);

// parse_native.c
Node *parse_runtime_call(Parser *parser);

// parse_literal.c
Node *parse_constant(Parser *parser);
Node *parse_template(Parser *parser, Node *tag, uint32_t start);
Node *parse_array(Parser *parser, bool is_binding);
Node *parse_object(Parser *parser, bool is_binding);
Node *parse_binding(Parser *parser);
Node *parse_default(Parser *parser, Node *target, int place);
bool starts_key(TokenType type);
Node *parse_entry_head(Parser *parser);  // Its modifiers and its key.

// parse_function.c
Function *function_new(Parser *parser, FunctionKind kind);
Node *function_node(Parser *parser, Function *function);
bool sees_function(Parser *parser);
Node *parse_function(Parser *parser, Node **declared_name);  // NULL for a TypeScript overload.
Node *parse_method(Parser *parser, const Node *entry, Name *home, Class *constructed);  // Likewise.
Node *parse_arrow(Parser *parser, int place);                                           // NULL if none starts here.
Node *parse_static_block(Parser *parser, Name *home);
Node *parse_body(Parser *parser, TokenType closer);

// parse_class.c
Node *parse_class(Parser *parser, bool needs_name);

// parse_statement.c
Node *parse_item(Parser *parser);  // A statement or a declaration. NULL if it is empty.
Node *parse_block(Parser *parser);
Node *make_declaration(Parser *parser, int kind, Node *declarators, Span span);
Node *make_statement(Parser *parser, Node *expression);

// parse_module.c
Node *parse_import(Parser *parser);
Node *parse_export(Parser *parser);

// parse_type.c. In JavaScript, these take nothing.
bool skip_annotation(Parser *parser);
void skip_type(Parser *parser);
void skip_type_parameters(Parser *parser);
bool skip_type_arguments(Parser *parser);  // After an expression, where < may also be an operator.
void skip_brackets(Parser *parser);
bool skip_modifier(Parser *parser);
bool skip_type_declaration(Parser *parser);

// parse_enum.c
Node *parse_enum(Parser *parser);
Node *enum_member(Parser *parser, Node *reference);  // What a name or `E.name` means in an enum's initializer.

#endif
