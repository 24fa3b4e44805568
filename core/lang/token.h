// Invariant: all that is known of a type of token stands in its row. The order of the rows means nothing.
#ifndef SHAPELAB_LANG_TOKEN_H
#define SHAPELAB_LANG_TOKEN_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  // Punctuators
  IS_ARITHMETIC = 1 << 0,
  IS_COMMUTATIVE = 1 << 1,  // Whatever its operands are, as `+` is not.
  IS_LOGICAL = 1 << 2,
  IS_RELATIONAL = 1 << 3,
  IS_EQUALITY = 1 << 4,
  IS_ASSIGNMENT = 1 << 5,
  IS_OPENER = 1 << 6,
  IS_CLOSER = 1 << 7,
  IS_SEPARATOR = 1 << 8,
  IS_CONNECTOR = 1 << 9,
  IS_PREFIX = 1 << 10,
  // Words
  IS_KEYWORD = 1 << 11,
  IS_IDENTIFIER = 1 << 12,
  IS_STRICT_RESERVED = 1 << 13,
  IS_MODIFIER = 1 << 14,  // These three are TypeScript's.
  IS_TYPE_OPERATOR = 1 << 15,
  IS_TYPE_DECLARER = 1 << 16,
  // The rest
  IS_LITERAL = 1 << 17,
  IS_TEMPLATE = 1 << 18,

  IS_INFIX = IS_ARITHMETIC | IS_LOGICAL | IS_RELATIONAL | IS_EQUALITY | IS_ASSIGNMENT,
  IS_PUNCTUATOR = IS_INFIX | IS_OPENER | IS_CLOSER | IS_SEPARATOR | IS_CONNECTOR | IS_PREFIX,
  IS_WORD = IS_KEYWORD | IS_IDENTIFIER,
} TokenTraits;

// clang-format off
#define PUNCTUATORS(X)                                                                                                 \
  X(PLUS, "+", IS_ARITHMETIC) X(MINUS, "-", IS_ARITHMETIC) X(STAR, "*", IS_ARITHMETIC | IS_COMMUTATIVE)                \
  X(SLASH, "/", IS_ARITHMETIC) X(PERCENT, "%", IS_ARITHMETIC) X(POWER, "**", IS_ARITHMETIC)                            \
  X(AMPERSAND, "&", IS_ARITHMETIC | IS_COMMUTATIVE) X(BAR, "|", IS_ARITHMETIC | IS_COMMUTATIVE)                        \
  X(CARET, "^", IS_ARITHMETIC | IS_COMMUTATIVE) X(SHIFT_LEFT, "<<", IS_ARITHMETIC)                                     \
  X(SHIFT_RIGHT, ">>", IS_ARITHMETIC) X(SHIFT_UNSIGNED, ">>>", IS_ARITHMETIC) X(AND, "&&", IS_LOGICAL)                 \
  X(OR, "||", IS_LOGICAL) X(NULLISH, "??", IS_LOGICAL) X(LESS, "<", IS_RELATIONAL) X(LESS_EQUAL, "<=", IS_RELATIONAL)  \
  X(GREATER, ">", IS_RELATIONAL) X(GREATER_EQUAL, ">=", IS_RELATIONAL) X(EQUAL, "==", IS_EQUALITY)                     \
  X(STRICT_EQUAL, "===", IS_EQUALITY) X(NOT_EQUAL, "!=", IS_EQUALITY) X(STRICT_NOT_EQUAL, "!==", IS_EQUALITY)          \
  X(PLUS_ASSIGN, "+=", IS_ASSIGNMENT) X(MINUS_ASSIGN, "-=", IS_ASSIGNMENT) X(STAR_ASSIGN, "*=", IS_ASSIGNMENT)         \
  X(SLASH_ASSIGN, "/=", IS_ASSIGNMENT) X(PERCENT_ASSIGN, "%=", IS_ASSIGNMENT) X(POWER_ASSIGN, "**=", IS_ASSIGNMENT)    \
  X(AMPERSAND_ASSIGN, "&=", IS_ASSIGNMENT) X(BAR_ASSIGN, "|=", IS_ASSIGNMENT) X(CARET_ASSIGN, "^=", IS_ASSIGNMENT)     \
  X(SHIFT_LEFT_ASSIGN, "<<=", IS_ASSIGNMENT) X(SHIFT_RIGHT_ASSIGN, ">>=", IS_ASSIGNMENT)                               \
  X(SHIFT_UNSIGNED_ASSIGN, ">>>=", IS_ASSIGNMENT) X(AND_ASSIGN, "&&=", IS_ASSIGNMENT)                                  \
  X(OR_ASSIGN, "||=", IS_ASSIGNMENT) X(NULLISH_ASSIGN, "?\?=", IS_ASSIGNMENT) X(ASSIGN, "=", IS_ASSIGNMENT)            \
  X(OPEN_PAREN, "(", IS_OPENER) X(CLOSE_PAREN, ")", IS_CLOSER) X(OPEN_BRACKET, "[", IS_OPENER)                         \
  X(CLOSE_BRACKET, "]", IS_CLOSER) X(OPEN_BRACE, "{", IS_OPENER) X(CLOSE_BRACE, "}", IS_CLOSER)                        \
  X(SEMICOLON, ";", IS_SEPARATOR) X(COMMA, ",", IS_SEPARATOR) X(COLON, ":", IS_SEPARATOR) X(DOT, ".", IS_CONNECTOR)    \
  X(ELLIPSIS, "...", IS_CONNECTOR) X(QUESTION, "?", IS_CONNECTOR) X(QUESTION_DOT, "?.", IS_CONNECTOR)                  \
  X(ARROW, "=>", IS_CONNECTOR) X(INCREMENT, "++", IS_PREFIX) X(DECREMENT, "--", IS_PREFIX) X(NOT, "!", IS_PREFIX)      \
  X(TILDE, "~", IS_PREFIX) X(AT, "@", IS_PREFIX)

#define KEYWORDS(X)                                                                                                    \
  X(NULL, "null", IS_KEYWORD) X(FALSE, "false", IS_KEYWORD) X(TRUE, "true", IS_KEYWORD) X(BREAK, "break", IS_KEYWORD)  \
  X(CASE, "case", IS_KEYWORD) X(CATCH, "catch", IS_KEYWORD) X(CLASS, "class", IS_KEYWORD)                              \
  X(CONST, "const", IS_KEYWORD) X(CONTINUE, "continue", IS_KEYWORD) X(DEBUGGER, "debugger", IS_KEYWORD)                \
  X(DEFAULT, "default", IS_KEYWORD) X(DELETE, "delete", IS_KEYWORD) X(DO, "do", IS_KEYWORD)                            \
  X(ELSE, "else", IS_KEYWORD) X(ENUM, "enum", IS_KEYWORD) X(EXPORT, "export", IS_KEYWORD)                              \
  X(EXTENDS, "extends", IS_KEYWORD) X(FINALLY, "finally", IS_KEYWORD) X(FOR, "for", IS_KEYWORD)                        \
  X(FUNCTION, "function", IS_KEYWORD) X(IF, "if", IS_KEYWORD) X(IMPORT, "import", IS_KEYWORD) X(IN, "in", IS_KEYWORD)  \
  X(INSTANCEOF, "instanceof", IS_KEYWORD) X(NEW, "new", IS_KEYWORD) X(RETURN, "return", IS_KEYWORD)                    \
  X(SUPER, "super", IS_KEYWORD) X(SWITCH, "switch", IS_KEYWORD) X(THIS, "this", IS_KEYWORD)                            \
  X(THROW, "throw", IS_KEYWORD) X(TRY, "try", IS_KEYWORD) X(TYPEOF, "typeof", IS_KEYWORD) X(VAR, "var", IS_KEYWORD)    \
  X(VOID, "void", IS_KEYWORD) X(WHILE, "while", IS_KEYWORD) X(WITH, "with", IS_KEYWORD)

// Identifiers that mean something in some places.
#define CONTEXTUAL_WORDS(X)                                                                                            \
  X(IMPLEMENTS, "implements", IS_IDENTIFIER | IS_STRICT_RESERVED)                                                      \
  X(INTERFACE, "interface", IS_IDENTIFIER | IS_STRICT_RESERVED | IS_TYPE_DECLARER)                                     \
  X(LET, "let", IS_IDENTIFIER | IS_STRICT_RESERVED) X(PACKAGE, "package", IS_IDENTIFIER | IS_STRICT_RESERVED)          \
  X(YIELD, "yield", IS_IDENTIFIER | IS_STRICT_RESERVED) X(STATIC, "static", IS_IDENTIFIER | IS_STRICT_RESERVED)        \
  X(PRIVATE, "private", IS_IDENTIFIER | IS_STRICT_RESERVED | IS_MODIFIER)                                              \
  X(PROTECTED, "protected", IS_IDENTIFIER | IS_STRICT_RESERVED | IS_MODIFIER)                                          \
  X(PUBLIC, "public", IS_IDENTIFIER | IS_STRICT_RESERVED | IS_MODIFIER)                                                \
  X(READONLY, "readonly", IS_IDENTIFIER | IS_MODIFIER) X(OVERRIDE, "override", IS_IDENTIFIER | IS_MODIFIER)            \
  X(ABSTRACT, "abstract", IS_IDENTIFIER | IS_MODIFIER)                                                                 \
  X(DECLARE, "declare", IS_IDENTIFIER | IS_MODIFIER | IS_TYPE_DECLARER) X(ACCESSOR, "accessor", IS_IDENTIFIER)         \
  X(ASYNC, "async", IS_IDENTIFIER) X(AWAIT, "await", IS_IDENTIFIER) X(GET, "get", IS_IDENTIFIER)                       \
  X(SET, "set", IS_IDENTIFIER) X(OF, "of", IS_IDENTIFIER) X(AS, "as", IS_IDENTIFIER) X(FROM, "from", IS_IDENTIFIER)    \
  X(TARGET, "target", IS_IDENTIFIER) X(SATISFIES, "satisfies", IS_IDENTIFIER)                                          \
  X(TYPE, "type", IS_IDENTIFIER | IS_TYPE_DECLARER) X(NAMESPACE, "namespace", IS_IDENTIFIER | IS_TYPE_DECLARER)        \
  X(MODULE, "module", IS_IDENTIFIER | IS_TYPE_DECLARER) X(GLOBAL, "global", IS_IDENTIFIER) X(IS, "is", IS_IDENTIFIER)  \
  X(ASSERTS, "asserts", IS_IDENTIFIER | IS_TYPE_OPERATOR) X(KEYOF, "keyof", IS_IDENTIFIER | IS_TYPE_OPERATOR)          \
  X(UNIQUE, "unique", IS_IDENTIFIER | IS_TYPE_OPERATOR) X(INFER, "infer", IS_IDENTIFIER | IS_TYPE_OPERATOR)            \
  X(USING, "using", IS_IDENTIFIER) X(EVAL, "eval", IS_IDENTIFIER) X(ARGUMENTS, "arguments", IS_IDENTIFIER)             \
  X(UNDEFINED, "undefined", IS_IDENTIFIER) X(NAN, "NaN", IS_IDENTIFIER) X(INFINITY, "Infinity", IS_IDENTIFIER)         \
  X(CONSTRUCTOR, "constructor", IS_IDENTIFIER) X(PROTOTYPE, "prototype", IS_IDENTIFIER)                                \
  X(PROTO, "__proto__", IS_IDENTIFIER) X(NEW_TARGET, ".new.target", IS_IDENTIFIER)                                     \
  X(CALLEE, ".callee", IS_IDENTIFIER) X(ITERATOR, "@@iterator", IS_IDENTIFIER)

// These have no one spelling. A TEMPLATE is a part that ends with ${.
#define OTHER_TOKENS(X)                                                                                                \
  X(IDENTIFIER, NULL, IS_IDENTIFIER) X(ESCAPED_KEYWORD, NULL, IS_KEYWORD) X(STRING, NULL, IS_LITERAL)                  \
  X(NUMBER, NULL, IS_LITERAL) X(BIGINT, NULL, IS_LITERAL) X(PRIVATE_NAME, NULL, 0) X(TEMPLATE, NULL, IS_TEMPLATE)      \
  X(TEMPLATE_END, NULL, IS_TEMPLATE) X(END, NULL, 0)
// clang-format on

#define TOKENS(X) PUNCTUATORS(X) KEYWORDS(X) CONTEXTUAL_WORDS(X) OTHER_TOKENS(X)

#define AS_TOKEN(name, spelling, traits) TOKEN_##name,
typedef enum { TOKENS(AS_TOKEN) TOKEN_COUNT } TokenType;

typedef struct {
  const char *spelling;
  uint32_t traits;
} TokenInfo;

extern const TokenInfo token_infos[TOKEN_COUNT];

// Has it any of these traits?
static inline bool token_is(TokenType type, uint32_t traits) { return token_infos[type].traits & traits; }

static inline bool is_identifier(TokenType type) { return token_is(type, IS_IDENTIFIER); }
static inline bool is_word(TokenType type) { return token_is(type, IS_WORD); }
static inline bool is_template(TokenType type) { return token_is(type, IS_TEMPLATE); }
static inline bool is_logical(TokenType type) { return token_is(type, IS_LOGICAL); }

// The `+` of `+=`. Of `=`, itself.
TokenType operator_of_assignment(TokenType assignment);

// For characters.
static inline bool is_between(unsigned c, unsigned first, unsigned last) { return c - first <= last - first; }

#endif
