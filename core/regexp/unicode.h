// Unicode's properties and cases. .tools/unicode.mjs writes the tables behind these when the engine is built.
#ifndef SHAPELAB_REGEXP_UNICODE_H
#define SHAPELAB_REGEXP_UNICODE_H

#include "regexp/sets.h"

enum { NO_PROPERTY = -1, PROPERTY_OF_STRINGS = -2 };

// For what stands between the braces of \p{…}, such as "Lu" or "Script=Greek".
int32_t property_named(Workshop *shop, const char *expression);
void set_toggle_property(Workshop *shop, CharSet *set, int32_t property);  // So an empty set gets its members.

// Simple case folding under the u and v flags, and else the upper case.
// https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch
uint32_t canonical_case(uint32_t code_point, bool is_unicode);
// Adds each character whose canonical case is that of a member.
void set_close_over_case(Workshop *shop, CharSet *set, bool is_unicode);

#endif
