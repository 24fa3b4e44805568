// Invariant: an instruction is a head word followed by one word for each letter of its row in OPCODES.
//
//   head:  | source line (20 bits) | flags, mostly the vm's (4 bits) | opcode (8 bits) |
//
// A frame's registers:
//   +--------+---------+------+----------------+--------------------------+
//   | callee | context | this | parameters ... | locals, temporaries ...  |
//   +--------+---------+------+----------------+--------------------------+
// A missing argument is undefined. Every other register starts with junk, and must be written before it is read.
// An instruction reads all its operands before it writes its result, and writes nothing if it throws.
#ifndef SHAPELAB_LANG_BYTECODE_H
#define SHAPELAB_LANG_BYTECODE_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Word;

enum { OPCODE_MASK = 0xFF, LINE_SHIFT = 12, MAX_LINES = (1 << 20) - 1 };
enum { HEAD_FORWARDS = 1 << 8 };    // A default constructor's spread, which does not iterate.
enum { HEAD_LATER_CASE = 1 << 8 };  // A switch's comparison after its first. In V8 12.4 they share one feedback slot.
enum { CALLEE_REGISTER, CONTEXT_REGISTER, THIS_REGISTER, FIRST_PARAMETER_REGISTER };
enum { NO_REGISTER = -1 };

// Operand letters:
//   r  a register                         k  an index in Program.constants     i  a plain number
//   j  an index in Program.code           s  an index in Program.sites         f  an index in Program.functions
//   l  an index in Program.literals       v  a script variable's slot
//   *  a count, and then that many registers
//
// Each binary operator and comparison is followed by its _K twin, whose right operand is a constant.
// A conditional jump is taken when its test equals its `sense` operand, 0 or 1.
#define BINARY(X, name) X(name, "rrr") X(name##_K, "rrk")        // result, left, right
#define COMPARISON(X, name) X(name, "rrij") X(name##_K, "rkij")  // left, right, sense, target

// clang-format off
#define ARITHMETIC_OPCODES(X) \
  BINARY(X, ADD) BINARY(X, SUBTRACT) BINARY(X, MULTIPLY) BINARY(X, DIVIDE) BINARY(X, REMAINDER) BINARY(X, POWER)
#define BITWISE_OPCODES(X)                                 \
  BINARY(X, BIT_AND) BINARY(X, BIT_OR) BINARY(X, BIT_XOR) \
  BINARY(X, SHIFT_LEFT) BINARY(X, SHIFT_RIGHT) BINARY(X, SHIFT_RIGHT_UNSIGNED)
#define ORDERING_OPCODES(X) \
  COMPARISON(X, JUMP_LESS) COMPARISON(X, JUMP_LESS_EQUAL) COMPARISON(X, JUMP_GREATER) COMPARISON(X, JUMP_GREATER_EQUAL)
#define EQUALITY_OPCODES(X) COMPARISON(X, JUMP_EQUAL) COMPARISON(X, JUMP_STRICT_EQUAL)

#define BINARY_OPCODES(X) ARITHMETIC_OPCODES(X) BITWISE_OPCODES(X)
#define COMPARISON_OPCODES(X) ORDERING_OPCODES(X) EQUALITY_OPCODES(X)
#define UNARY_OPCODES(X) X(INCREMENT, "rr") X(DECREMENT, "rr") X(NEGATE, "rr") X(BIT_NOT, "rr")

#define OPCODES(X)                                                                                                    \
  X(MOVE, "rr")                  /* to, from */                                                                       \
  X(LOAD, "rk")                                                                                                       \
  X(STEP, "i")                   /* Ends the step Program.steps[i]. */                                                \
  /* Operators */                                                                                                     \
  BINARY_OPCODES(X) COMPARISON_OPCODES(X) UNARY_OPCODES(X)                                                            \
  X(TO_NUMBER, "rr")                                                                                                  \
  X(TO_STRING, "rr")                                                                                                  \
  X(TO_KEY, "rr")                /* ToPropertyKey, where it must happen once or early. Numbers stay numbers. */       \
  X(TYPE_OF, "rr")                                                                                                    \
  X(INSTANCE_OF, "rrrs")         /* result, value, constructor, site */                                               \
  /* Control */                                                                                                       \
  X(JUMP, "j")                   /* Forwards only. */                                                                 \
  X(LOOP, "ji")                  /* Backwards. target, the loop's length in V8's bytecode */                          \
  X(JUMP_TRUTHY, "rij")          /* value, sense, target */                                                           \
  X(JUMP_NULLISH, "rij")                                                                                              \
  X(JUMP_SAME, "rkij")           /* Is it this very undefined, null, boolean, hole or Smi? Takes no feedback. */      \
  X(RETURN, "ri")                /* value, its offset in V8's bytecode. After `new`, a non-object gives `this`. */    \
  /* Loops. ITERATE steps a built-in iterator with no result object, and jumps. For any other it falls through, */    \
  /* to code that calls `next` and reads `done` and `value`. */                                                       \
  X(ITERATE, "rrrsjj")           /* value, iterator, next, the site that reads `value`, target with one, when done */ \
  X(FOR_IN_START, "rr")          /* the first of FOR_IN_REGISTERS registers, object (which may be nullish) */         \
  X(FOR_IN_NEXT, "rrj")          /* key, those registers, target when done */                                         \
  /* An array literal's items */                                                                                      \
  X(INIT_ELEMENT, "rir")         /* array, index, value: fills in an item that is no constant */                      \
  /* Errors */                                                                                                        \
  X(THROW, "r")                                                                                                       \
  X(RETHROW, "r")                /* As THROW, but the error keeps the place where it was first thrown. */             \
  X(THROW_ERROR, "ik")           /* ErrorType, message */                                                             \
  X(REQUIRE, "rik")              /* value, Requirement, a constant for its message */                                 \
  X(REFUSE, "k")                 /* Ends the run with this message. No handler sees it. */                            \
  /* Variables. The hole marks one that is not yet initialised: GET_ and SET_ throw on it, INIT_ does not. */          \
  X(GET_SCRIPT, "rv") X(SET_SCRIPT, "vr") X(INIT_SCRIPT, "vr")                                                        \
  X(GET_CONTEXT, "rrii")         /* result, context, parents to skip, slot */                                         \
  X(SET_CONTEXT, "rrii")         /* value, context, parents to skip, slot */                                          \
  X(INIT_CONTEXT, "rrii")                                                                                             \
  X(NEW_CONTEXT, "rri")          /* result, parent, index in Program.scopes. Its slots hold the hole. */              \
  X(COPY_CONTEXT, "r")           /* For the next turn of a loop. */                                                   \
  X(GET_GLOBAL, "rsi")           /* result, site, whether an absent name is undefined (for typeof) */                 \
  X(SET_GLOBAL, "rs")                                                                                                 \
  X(DECLARE_GLOBAL, "kr")        /* name, a function or (for var) the hole */                                         \
  X(DELETE_GLOBAL, "rk")                                                                                              \
  /* Properties. A key may be a private name: then getting or setting an absent one throws, as does defining twice. */ \
  X(GET_NAMED, "rrs")            /* result, object, site */                                                           \
  X(SET_NAMED, "rrs")            /* object, value, site */                                                            \
  X(DEFINE_NAMED, "rrs")         /* object, value, site: a literal's entry or a class field */                        \
  X(GET_KEYED, "rrrs")           /* result, object, key, site */                                                      \
  X(HAS_KEYED, "rrrs")                                                                                                \
  X(SET_KEYED, "rrrs")           /* object, key, value, site */                                                       \
  X(DEFINE_KEYED, "rrrs")                                                                                             \
  X(DELETE, "rrr")               /* result, object, key */                                                            \
  X(DEFINE_ACCESSOR, "rrrri")    /* object, key, getter or null, setter or null, whether enumerable */                \
  X(DEFINE_METHOD, "rrr")        /* class or its prototype, key, function */                                          \
  X(GET_PROTOTYPE, "rr")         /* Of a home object or a derived constructor. */                                     \
  X(GET_SUPER, "rrrr")           /* result, where the lookup starts, key, this */                                     \
  X(GET_SUPER_NAMED, "rrrs")     /* result, where the lookup starts, this, site */                                    \
  X(SET_SUPER, "rrrr")           /* value, where the lookup starts, key, this */                                      \
  X(NEW_PRIVATE_NAME, "rki")     /* result, "#name" or the class's name, whether it is a brand */                     \
  /* Literals */                                                                                                      \
  X(NEW_OBJECT, "rl")                                                                                                 \
  X(NEW_EMPTY_OBJECT, "r")       /* A literal whose static part is empty. */                                          \
  X(CLONE_OBJECT, "rrs")         /* result, the source of a leading spread, site */                                   \
  X(COPY_PROPERTIES, "rr*")      /* target, source, keys to leave out: a later spread, or a rest pattern */           \
  X(SET_PROTOTYPE, "rr")         /* object, the value of `__proto__:` */                                              \
  X(NEW_ARRAY, "rl")             /* The items before the first spread, if any. */                                     \
  X(SPREAD_ARRAY, "rr")          /* result, the iterable of a leading spread */                                       \
  X(APPEND, "rr")                /* array, a value or (for an elision) the hole */                                    \
  X(NEW_REGEXP, "rki")           /* result, source, flags */                                                          \
  X(TEMPLATE_OBJECT, "rl")                                                                                            \
  /* Functions and classes */                                                                                         \
  X(NEW_FUNCTION, "rfr")         /* result, function, context */                                                      \
  X(NAME_FUNCTION, "rri")        /* function, computed key, NamePrefix */                                             \
  X(NEW_CLASS, "rrr")            /* result: the prototype; the constructor; the superclass or the hole */             \
  X(FINISH_CLASS, "ri")          /* constructor, whether a method of its prototype has a computed key */              \
  X(GATHER_ARGUMENTS, "rr")      /* `arguments`, rest array; either may be NO_REGISTER. Must come first. */           \
  X(ALIAS_ARGUMENTS, "rrii")     /* arguments, context, parameter index, slot. For each one, in a sloppy function. */ \
  X(GET_NEW_TARGET, "r")         /* Must come before any call. */                                                     \
  X(COERCE_THIS, "")             /* In a sloppy function that uses `this`. */                                         \
  X(CALL, "rrsr*")               /* result, callee, site, this, arguments */                                          \
  X(CALL_PLAIN, "rrs*")          /* result, callee, site, arguments */                                                \
  X(CONSTRUCT, "rrsr*")          /* result, callee, site, new.target, arguments */                                    \
  X(CALL_SPREAD, "rrsr*")        /* As CALL, and the last argument is an iterable to spread. */                        \
  X(CONSTRUCT_SPREAD, "rrsr*")                                                                                        \
  X(CALL_RUNTIME, "ri*")         /* result, index in CompileOptions.runtime_functions, arguments */                   \
  /* The vm's own. */                                                                                                 \
  X(RESUME_NATIVE, "") X(RESUME_ARRAY_ITERATION, "") X(LEAVE, "")
// clang-format on

#define AS_OPCODE(name, operands) OP_##name,
typedef enum { OPCODES(AS_OPCODE) OPCODE_COUNT } Opcode;

// Of a binary operator or a comparison: itself, or its _K twin, which BINARY and COMPARISON put next.
static inline Opcode with_constant_if(Opcode opcode, bool has_constant) { return opcode + has_constant; }

// The operand letters of each opcode.
extern const char *const opcode_operands[OPCODE_COUNT];

enum { FOR_IN_REGISTERS = 4 };

// clang-format off
#define ERROR_TYPES(X)                                                                                   \
  X(ERROR, Error) X(EVAL_ERROR, EvalError) X(RANGE_ERROR, RangeError) X(REFERENCE_ERROR, ReferenceError) \
  X(SYNTAX_ERROR, SyntaxError) X(TYPE_ERROR, TypeError) X(URI_ERROR, URIError) X(AGGREGATE_ERROR, AggregateError)
// clang-format on

#define AS_ERROR_TYPE(type, name) type,
typedef enum { ERROR_TYPES(AS_ERROR_TYPE) ERROR_TYPE_COUNT } ErrorType;

// In a message, "%t" and "%v" stand for the value tested, as in vm_format.
typedef enum {
  REQUIRE_INITIALIZED,    // Not the hole, or a ReferenceError with this message.
  REQUIRE_UNINITIALIZED,  // The hole, or a ReferenceError with this message.
  REQUIRE_OBJECT,         // The rest throw a TypeError with this message.
  REQUIRE_NOT_NULLISH,
  REQUIRE_CALLABLE,
} Requirement;

typedef enum { PREFIX_NONE, PREFIX_GET, PREFIX_SET } NamePrefix;

#endif
