// Invariant: token types stand in runs (operators, words, identifiers), so a range test tells a token's class.
#ifndef SHAPELAB_LANG_TOKEN_H
#define SHAPELAB_LANG_TOKEN_H

#include <stdbool.h>

// clang-format off
// Arithmetic and comparisons are in the order of their opcodes, and assignments in the order of their operators.
#define PUNCTUATORS(X)                                                                                                \
  X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(POWER, "**") X(AMPERSAND, "&") X(BAR, "|")  \
  X(CARET, "^") X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") X(SHIFT_UNSIGNED, ">>>")                                     \
  X(AND, "&&") X(OR, "||") X(NULLISH, "??")                                                                           \
  X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") X(GREATER_EQUAL, ">=") X(EQUAL, "==") X(STRICT_EQUAL, "===")       \
  X(NOT_EQUAL, "!=") X(STRICT_NOT_EQUAL, "!==")                                                                       \
  X(PLUS_ASSIGN, "+=") X(MINUS_ASSIGN, "-=") X(STAR_ASSIGN, "*=") X(SLASH_ASSIGN, "/=") X(PERCENT_ASSIGN, "%=")       \
  X(POWER_ASSIGN, "**=") X(AMPERSAND_ASSIGN, "&=") X(BAR_ASSIGN, "|=") X(CARET_ASSIGN, "^=")                          \
  X(SHIFT_LEFT_ASSIGN, "<<=") X(SHIFT_RIGHT_ASSIGN, ">>=") X(SHIFT_UNSIGNED_ASSIGN, ">>>=")                           \
  X(AND_ASSIGN, "&&=") X(OR_ASSIGN, "||=") X(NULLISH_ASSIGN, "?\?=") X(ASSIGN, "=")                                   \
  X(OPEN_PAREN, "(") X(CLOSE_PAREN, ")") X(OPEN_BRACKET, "[") X(CLOSE_BRACKET, "]") X(OPEN_BRACE, "{")                \
  X(CLOSE_BRACE, "}") X(SEMICOLON, ";") X(COMMA, ",") X(COLON, ":") X(DOT, ".") X(ELLIPSIS, "...") X(QUESTION, "?")   \
  X(QUESTION_DOT, "?.") X(ARROW, "=>") X(INCREMENT, "++") X(DECREMENT, "--") X(NOT, "!") X(TILDE, "~") X(AT, "@")

#define KEYWORDS(X)                                                                                                   \
  X(NULL, "null") X(FALSE, "false") X(TRUE, "true") X(BREAK, "break") X(CASE, "case") X(CATCH, "catch")               \
  X(CLASS, "class") X(CONST, "const") X(CONTINUE, "continue") X(DEBUGGER, "debugger") X(DEFAULT, "default")           \
  X(DELETE, "delete") X(DO, "do") X(ELSE, "else") X(ENUM, "enum") X(EXPORT, "export") X(EXTENDS, "extends")           \
  X(FINALLY, "finally") X(FOR, "for") X(FUNCTION, "function") X(IF, "if") X(IMPORT, "import") X(IN, "in")             \
  X(INSTANCEOF, "instanceof") X(NEW, "new") X(RETURN, "return") X(SUPER, "super") X(SWITCH, "switch") X(THIS, "this") \
  X(THROW, "throw") X(TRY, "try") X(TYPEOF, "typeof") X(VAR, "var") X(VOID, "void") X(WHILE, "while") X(WITH, "with")

// Identifiers that mean something in some places. IMPLEMENTS to PUBLIC are reserved in strict code, and PRIVATE to
// DECLARE are TypeScript's modifiers.
#define CONTEXTUAL_WORDS(X)                                                                                           \
  X(IMPLEMENTS, "implements") X(INTERFACE, "interface") X(LET, "let") X(PACKAGE, "package") X(YIELD, "yield")         \
  X(STATIC, "static") X(PRIVATE, "private") X(PROTECTED, "protected") X(PUBLIC, "public") X(READONLY, "readonly")     \
  X(OVERRIDE, "override") X(ABSTRACT, "abstract") X(DECLARE, "declare") X(ACCESSOR, "accessor")                       \
  X(ASYNC, "async") X(AWAIT, "await") X(GET, "get") X(SET, "set") X(OF, "of") X(AS, "as") X(FROM, "from")             \
  X(TARGET, "target") X(SATISFIES, "satisfies") X(TYPE, "type") X(NAMESPACE, "namespace") X(MODULE, "module")         \
  X(GLOBAL, "global") X(IS, "is") X(ASSERTS, "asserts") X(KEYOF, "keyof") X(UNIQUE, "unique") X(INFER, "infer")       \
  X(USING, "using") X(EVAL, "eval") X(ARGUMENTS, "arguments") X(UNDEFINED, "undefined") X(NAN, "NaN")                 \
  X(INFINITY, "Infinity") X(CONSTRUCTOR, "constructor") X(PROTOTYPE, "prototype") X(PROTO, "__proto__")               \
  X(NEW_TARGET, ".new.target") X(CALLEE, ".callee") X(ITERATOR, "@@iterator")

#define AS_TOKEN(name, spelling) TOKEN_##name,
typedef enum {
  PUNCTUATORS(AS_TOKEN)
  KEYWORDS(AS_TOKEN)
  CONTEXTUAL_WORDS(AS_TOKEN)
  TOKEN_IDENTIFIER,
  TOKEN_ESCAPED_KEYWORD,
  TOKEN_STRING,
  TOKEN_NUMBER,
  TOKEN_BIGINT,
  TOKEN_PRIVATE_NAME,
  TOKEN_TEMPLATE,       // A part that ends with ${
  TOKEN_TEMPLATE_END,
  TOKEN_END,
} TokenType;
// clang-format on

enum { SPELLED_TOKENS = TOKEN_IDENTIFIER };

static inline bool is_between(unsigned type, unsigned first, unsigned last) { return type - first <= last - first; }
static inline bool is_identifier(TokenType type) { return is_between(type, TOKEN_IMPLEMENTS, TOKEN_IDENTIFIER); }
static inline bool is_word(TokenType type) { return is_between(type, TOKEN_NULL, TOKEN_ESCAPED_KEYWORD); }
static inline bool is_template(TokenType type) { return is_between(type, TOKEN_TEMPLATE, TOKEN_TEMPLATE_END); }
static inline bool is_logical(TokenType type) { return is_between(type, TOKEN_AND, TOKEN_NULLISH); }

#endif
