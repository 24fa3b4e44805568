// Invariant: code that cannot be reached emits nothing: no instruction, site, step or function.
//
// Registers are a stack. A variable is read where it lives, and is copied only if a later operand may assign it.
#ifndef SHAPELAB_LANG_GENERATE_EMITTER_H
#define SHAPELAB_LANG_GENERATE_EMITTER_H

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
  const Variable *for_in_key;  // These two are for a for-in loop whose key is a local.
  Register for_in_state;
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
} Emitter;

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
#define EMIT(emitter, ...) EMIT_PADDED(emitter, __VA_ARGS__, 0, 0, 0, 0, 0)
#define EMIT_PADDED(emitter, opcode, first, second, third, fourth, ...) \
  emit(emitter, opcode, first, second, third, fourth)
void emit(Emitter *emitter, Opcode opcode, Word first, Word second, Word third, Word fourth);
void emit_word(Emitter *emitter, Word word);
void emit_target(Emitter *emitter, Label *label);
void emit_jump(Emitter *emitter, Label *label);
void emit_jump_if(Emitter *emitter, Opcode opcode, Register value, bool sense, Label *label);
void emit_jump_same(Emitter *emitter, Register value, int32_t constant, bool sense, Label *label);
void emit_throw(Emitter *emitter, ErrorType type, const char *format, const Name *detail);
void emit_require(Emitter *emitter, Register value, Requirement requirement, Name *message);
void emit_refusal(Emitter *emitter, const char *what);
void emit_step(Emitter *emitter, const Node *statement);
void bind(Emitter *emitter, Label *label);
void start_handler(Emitter *emitter, Span guarded, Register exception);
static inline uint32_t here(const Emitter *emitter) { return emitter->program->code.count; }
static inline void add_v8_bytes(Emitter *emitter, uint32_t bytes) {
  emitter->v8.length += emitter->is_reachable ? bytes : 0;
}
uint32_t line_of(const Emitter *emitter, uint32_t offset);
void locate(Emitter *emitter, const Node *node);
Register new_register(Emitter *emitter);
Register place_for(Emitter *emitter, Register target);                // A register, even for ANY_REGISTER.
Register move_to(Emitter *emitter, Register target, Register value);  // Gives where the value now is.
Register load_constant(Emitter *emitter, Register target, int32_t constant);
int32_t constant_of(Emitter *emitter, const Node *constant);
int32_t key_constant(Emitter *emitter, const Node *key);  // An index becomes a number.
int32_t new_site(Emitter *emitter, SiteKind kind, Name *name, Span span);
int32_t member_site(Emitter *emitter, SiteKind kind, const Node *member);
int32_t global_site(Emitter *emitter, SiteKind kind, const Node *name, bool is_typeof);

// variable.c
void enter_scope(Emitter *emitter, Scope *scope);
void renew_context(Emitter *emitter);
void leave_scope(Emitter *emitter);
void hoist_functions(Emitter *emitter, Node *statements);
Register load_variable(Emitter *emitter, const Node *name, Register target);
Register load_this(Emitter *emitter, Variable *receiver, Register target);
void bind_this(Emitter *emitter, Variable *receiver, Register value);
void store_variable(Emitter *emitter, const Node *name, Register value, bool initializes);
void initialize(Emitter *emitter, Variable *variable, Register value);
Register direct_register(const Node *target, bool initializes);  // Where its value can be made; or ANY_REGISTER.

// expression.c
Register generate(Emitter *emitter, Node *node, Register target);
Register hold(Emitter *emitter, Node *node, uint32_t assigned_later);
void generate_test(Emitter *emitter, Node *node, bool sense, Label *label);  // Jumps if its truth is `sense`.
void generate_operation(Emitter *emitter, const Node *operation, Register result, Register left, Node *right);
void emit_short_circuit(Emitter *emitter, TokenType op, Register value, Label *label);
void generate_chain(Emitter *emitter, Node *chain, Register result, Register receiver);

// call.c
void generate_call(Emitter *emitter, Node *call, Register result);
Register generate_callee(Emitter *emitter, Node *callee, Register target, Register *receiver, uint32_t assigned_later);
void emit_call(Emitter *emitter, Register result, Register callee, int32_t site, Register receiver, Register argument);
int32_t call_site(Emitter *emitter, const Node *callee);

// assignment.c
Reference prepare_reference(Emitter *emitter, Node *target, uint32_t assigned_later, bool initializes);
Register load_reference(Emitter *emitter, const Reference *reference, Register target);
void store_reference(Emitter *emitter, const Reference *reference, Register value);
Register generate_assignment(Emitter *emitter, Node *node, Register target, bool initializes);
Register generate_update(Emitter *emitter, Node *node, Register target);
void generate_private_in(Emitter *emitter, Node *node, Register result);

// pattern.c
void generate_pattern(Emitter *emitter, Node *pattern, Register value, const Node *source, bool initializes);
void store_element(Emitter *emitter, Node *element, Register value, bool initializes);  // May overwrite `value`.
Iterator open_iterator(Emitter *emitter, Register iterable, const Node *source, const Node *place);
void step_iterator(Emitter *emitter, Iterator *iterator, Register value, const Node *place, Label *when_value,
                   Label *when_done);
void close_iterator(Emitter *emitter, Iterator *iterator, const Node *place);
void close_iterator_on_throw(Emitter *emitter, Iterator *iterator, const Node *place, Span guarded);
void append_remaining(Emitter *emitter, Iterator *iterator, Register array, const Node *place);
void locate_iterable(Emitter *emitter, const Node *source);

// literal.c
void generate_array(Emitter *emitter, Node *items, Register result);
void generate_object(Emitter *emitter, Node *object, Register result);
void generate_template_parts(Emitter *emitter, const Node *parts, Register result);
Register generate_key(Emitter *emitter, Node *entry);
Register generate_named(Emitter *emitter, Node *value, Register key, NamePrefix prefix);
void define_entry(Emitter *emitter, Node *entry, Register object, bool is_in_class);
void define_property(Emitter *emitter, const Node *entry, Register object, Register key, Register value);

// class.c
void generate_class(Emitter *emitter, Node *node, Register result, Register name);
void generate_field(Emitter *emitter, Node *field);
void initialize_instance(Emitter *emitter, Node *initializer, Register receiver);

// function.c
void generate_closure(Emitter *emitter, Function *function, Register result);
void emit_return(Emitter *emitter, Register value);

// statement.c
void generate_statements(Emitter *emitter, Node *statements);
void generate_statement(Emitter *emitter, Node *statement);
void generate_condition(Emitter *emitter, const Node *statement, Node *test, Label *when_false);

// control.c
void push_control(Emitter *emitter, Control *control, const Node *statement, TokenType jump);
void pop_control(Emitter *emitter, Control *control);  // Its jumps land here.
Control *next_control(const Emitter *emitter, const Node *destination,
                      TokenType jump);  // The first that a jump meets.
void generate_exit(Emitter *emitter, const Node *destination, TokenType jump, Register value);
void generate_loop(Emitter *emitter, Node *loop);
void generate_for_each(Emitter *emitter, Node *loop);
void generate_try(Emitter *emitter, Node *node);

typedef struct {
  uint32_t code;
  uint32_t v8_offset;
} LoopHead;

LoopHead start_loop(Emitter *emitter);
void emit_loop(Emitter *emitter, LoopHead head);

#endif
