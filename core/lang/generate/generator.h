// Invariant: code that cannot be reached emits nothing: no instruction, site, step or function.
//
// Registers are a stack. A variable is read where it lives, and is copied only if a later operand may assign it.
#ifndef SHAPELAB_LANG_GENERATE_GENERATOR_H
#define SHAPELAB_LANG_GENERATE_GENERATOR_H

#include "lang/generate/v8_length.h"
#include "lang/scope.h"

typedef int32_t Register;

// In place of a register for a result.
enum { ANY_REGISTER = -1, NO_RESULT = -2 };

// The last jump to it that waits for its address; each such jump holds the one before. It starts as 0.
typedef uint32_t Label;

typedef struct Exit Exit;

// Where a `break` or `continue` goes; or, with no statement, code that must run on any way out.
typedef struct Control {
  struct Control *outer;
  const Node *statement;
  TokenType jump;
  Label label;
  Register way;  // Which exit is being taken. The register after it holds the value returned or thrown.
  Exit *exits;
  int32_t exit_count;
} Control;

typedef struct {
  Compiler *compiler;
  Program *program;
  LIST(uint32_t) line_starts;
  Function *function;
  Function *last_queued;
  Scope *scope;
  Control *controls;
  Label *chain_end;  // Where ?. goes.
  Register next_register;
  Register register_count;
  bool is_reachable;
  bool is_strict;
  uint32_t position;  // Of the instructions to come.
  uint32_t line;
  Span statements;  // See FunctionInfo.
  Name *subject;    // These two are the next one's.
  Word head_flags;
  V8Length v8;
} Generator;

// What an assignment writes, with its object and key already evaluated.
typedef struct {
  Node *node;
  bool initializes;
  Register object;
  Register key;
  Register receiver;  // For `super`.
} Reference;

typedef struct {
  Register object;
  Register next;
  Register done;  // NO_REGISTER where nothing needs to know.
  int32_t done_site;
  int32_t value_site;
  int32_t return_site;
  int32_t close_site;
} Iterator;

void generate_program(Compiler *compiler, Function *scripts);

// emit.c
// Writes the operands before the first j or *. Jumps and lists follow by their own functions.
#define EMIT(generator, ...) EMIT_PADDED(generator, __VA_ARGS__, 0, 0, 0, 0, 0)
#define EMIT_PADDED(generator, opcode, first, second, third, fourth, ...) \
  emit(generator, opcode, first, second, third, fourth)
void emit(Generator *generator, Opcode opcode, Word first, Word second, Word third, Word fourth);
void emit_word(Generator *generator, Word word);
void emit_target(Generator *generator, Label *label);
void emit_jump(Generator *generator, Label *label);
void emit_jump_if(Generator *generator, Opcode opcode, Register value, bool sense, Label *label);
void emit_jump_same(Generator *generator, Register value, int32_t constant, bool sense, Label *label);
void emit_throw(Generator *generator, ErrorType type, const char *format, const Name *detail);
void emit_require(Generator *generator, Register value, Requirement requirement, Name *message);
void emit_refusal(Generator *generator, const char *what);
void emit_step(Generator *generator, const Node *statement);
void bind(Generator *generator, Label *label);
void start_handler(Generator *generator, Span guarded, Register exception);
static inline uint32_t here(const Generator *generator) { return generator->program->code.count; }
static inline void add_v8_bytes(Generator *generator, uint32_t bytes) {
  generator->v8.length += generator->is_reachable ? bytes : 0;
}
uint32_t line_of(const Generator *generator, uint32_t offset);
void locate(Generator *generator, const Node *node);
Register new_register(Generator *generator);
Register place_for(Generator *generator, Register target);                // A register, even for ANY_REGISTER.
Register move_to(Generator *generator, Register target, Register value);  // Gives where the value now is.
Register load_constant(Generator *generator, Register target, int32_t constant);
int32_t constant_of(Generator *generator, const Node *constant);
int32_t key_constant(Generator *generator, const Node *key);  // An index becomes a number.
int32_t new_site(Generator *generator, SiteKind kind, Name *name, Span span);
int32_t member_site(Generator *generator, SiteKind kind, const Node *member);
int32_t global_site(Generator *generator, SiteKind kind, const Node *name, bool is_typeof);

// generate_variable.c
void enter_scope(Generator *generator, Scope *scope);
void renew_context(Generator *generator);
void leave_scope(Generator *generator);
void hoist_functions(Generator *generator, Node *statements);
Register load_variable(Generator *generator, const Node *name, Register target);
Register load_this(Generator *generator, Variable *receiver, Register target);
void bind_this(Generator *generator, Variable *receiver, Register value);
void store_variable(Generator *generator, const Node *name, Register value, bool initializes);
void initialize(Generator *generator, Variable *variable, Register value);
Register direct_register(const Node *target, bool initializes);  // Where its value can be made; or ANY_REGISTER.

// generate_expression.c
Register generate(Generator *generator, Node *node, Register target);
Register hold(Generator *generator, Node *node, uint32_t assigned_later);
void generate_test(Generator *generator, Node *node, bool sense, Label *label);  // Jumps if its truth is `sense`.
void generate_operation(Generator *generator, const Node *operation, Register result, Register left, Node *right);
void emit_short_circuit(Generator *generator, TokenType op, Register value, Label *label);
void generate_chain(Generator *generator, Node *chain, Register result, Register receiver);

// generate_call.c
void generate_call(Generator *generator, Node *call, Register result);
Register generate_callee(Generator *generator, Node *callee, Register target, Register *receiver,
                         uint32_t assigned_later);
void emit_call(Generator *generator, Register result, Register callee, int32_t site, Register receiver,
               Register argument);
int32_t call_site(Generator *generator, const Node *callee);

// generate_assignment.c
Reference prepare_reference(Generator *generator, Node *target, uint32_t assigned_later, bool initializes);
Register load_reference(Generator *generator, const Reference *reference, Register target);
void store_reference(Generator *generator, const Reference *reference, Register value);
Register generate_assignment(Generator *generator, Node *node, Register target, bool initializes);
Register generate_update(Generator *generator, Node *node, Register target);
void generate_private_in(Generator *generator, Node *node, Register result);

// generate_pattern.c
void generate_pattern(Generator *generator, Node *pattern, Register value, const Node *source, bool initializes);
void store_element(Generator *generator, Node *element, Register value, bool initializes);  // May overwrite `value`.
Iterator open_iterator(Generator *generator, Register iterable, const Node *source, const Node *place);
void step_iterator(Generator *generator, Iterator *iterator, Register value, const Node *place, Label *when_value,
                   Label *when_done);
void close_iterator(Generator *generator, Iterator *iterator, const Node *place);
void close_iterator_on_throw(Generator *generator, Iterator *iterator, const Node *place, Span guarded);
void append_remaining(Generator *generator, Iterator *iterator, Register array, const Node *place);
void locate_iterable(Generator *generator, const Node *source);

// generate_literal.c
void generate_array(Generator *generator, Node *items, Register result);
void generate_object(Generator *generator, Node *object, Register result);
void generate_template_parts(Generator *generator, const Node *parts, Register result);
Register generate_key(Generator *generator, Node *entry);
Register generate_named(Generator *generator, Node *value, Register key, NamePrefix prefix);
void define_entry(Generator *generator, Node *entry, Register object, bool is_in_class);
void define_property(Generator *generator, const Node *entry, Register object, Register key, Register value);

// generate_class.c
void generate_class(Generator *generator, Node *node, Register result, Register name);
void generate_field(Generator *generator, Node *field);
void initialize_instance(Generator *generator, Node *initializer, Register receiver);

// generate_function.c
void generate_closure(Generator *generator, Function *function, Register result);
void emit_return(Generator *generator, Register value);

// generate_statement.c
void generate_statements(Generator *generator, Node *statements);
void generate_statement(Generator *generator, Node *statement);
void generate_condition(Generator *generator, const Node *statement, Node *test, Label *when_false);

// generate_control.c
void push_control(Generator *generator, Control *control, const Node *statement, TokenType jump);
void pop_control(Generator *generator, Control *control);  // Its jumps land here.
Control *next_control(const Generator *generator, const Node *destination,
                      TokenType jump);  // The first that a jump meets.
void generate_exit(Generator *generator, const Node *destination, TokenType jump, Register value);
void generate_loop(Generator *generator, Node *loop);
void generate_for_each(Generator *generator, Node *loop);
void generate_try(Generator *generator, Node *node);

typedef struct {
  uint32_t code;
  uint32_t v8_offset;
} LoopHead;

LoopHead start_loop(Generator *generator);
void emit_loop(Generator *generator, LoopHead head);

#endif
