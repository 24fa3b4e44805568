#include "lang/token.h"

#include <stddef.h>

#define AS_TOKEN_INFO(name, spelling, traits) {spelling, traits},
const TokenInfo token_infos[TOKEN_COUNT] = {TOKENS(AS_TOKEN_INFO)};

TokenType operator_of_assignment(TokenType assignment) {
  switch (assignment) {
    case TOKEN_PLUS_ASSIGN: return TOKEN_PLUS;
    case TOKEN_MINUS_ASSIGN: return TOKEN_MINUS;
    case TOKEN_STAR_ASSIGN: return TOKEN_STAR;
    case TOKEN_SLASH_ASSIGN: return TOKEN_SLASH;
    case TOKEN_PERCENT_ASSIGN: return TOKEN_PERCENT;
    case TOKEN_POWER_ASSIGN: return TOKEN_POWER;
    case TOKEN_AMPERSAND_ASSIGN: return TOKEN_AMPERSAND;
    case TOKEN_BAR_ASSIGN: return TOKEN_BAR;
    case TOKEN_CARET_ASSIGN: return TOKEN_CARET;
    case TOKEN_SHIFT_LEFT_ASSIGN: return TOKEN_SHIFT_LEFT;
    case TOKEN_SHIFT_RIGHT_ASSIGN: return TOKEN_SHIFT_RIGHT;
    case TOKEN_SHIFT_UNSIGNED_ASSIGN: return TOKEN_SHIFT_UNSIGNED;
    case TOKEN_AND_ASSIGN: return TOKEN_AND;
    case TOKEN_OR_ASSIGN: return TOKEN_OR;
    case TOKEN_NULLISH_ASSIGN: return TOKEN_NULLISH;
    default: return assignment;
  }
}
