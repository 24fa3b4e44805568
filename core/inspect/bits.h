// A value's bits as V8 has them in the profile: the tagged word, and the double of a number that is no Smi.
//
// The host names a value by a word: "p" for a pointer, "n" and a number, or the two halves of a double in hexadecimal,
// after "d" for a HeapNumber's and after "r" for a raw one.
#ifndef SHAPELAB_INSPECT_BITS_H
#define SHAPELAB_INSPECT_BITS_H

#include "inspect/inspector.h"

// Of an unboxed value. In scratch memory.
const char *word_of(Inspector *inspector, Value value, bool is_raw);

// Adds the word's Bits to `out`, with the bit at position `flip` flipped, unless that is negative.
void add_bits(Inspector *inspector, const char *word, int flip);

#endif
