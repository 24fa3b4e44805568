// Invariant: each of a node's four children is the head of a list, and they stand in the order of evaluation.
//
// Patterns are made of the same nodes as literals. `this`, `new.target`, private names and home objects are names.
// Runs of one operator are flat lists, so that a long one needs no deep recursion.
#ifndef SHAPELAB_LANG_TREE_H
#define SHAPELAB_LANG_TREE_H

#include "lang/compiler.h"

typedef enum {
  NODE_CONSTANT,        // op: a ConstantType; number or name
  NODE_NAME,            // name, variable (none for a global)
  NODE_REGEXP,          // name: its source; op: its flags
  NODE_ARRAY,           // items
  NODE_OBJECT,          // items: entries and spreads; name: its home object's
  NODE_ENTRY,           // op: an EntryKind; entry_key, value
  NODE_SPREAD,          // operand
  NODE_FUNCTION,        // function
  NODE_CLASS,           // class
  NODE_TEMPLATE,        // items: strings and expressions by turns
  NODE_TEMPLATE_PARTS,  // items: cooked strings; value: raw ones
  NODE_MEMBER,          // object, key; for a private method or accessor, brand and setter
  NODE_SUPER,           // object: the home object; receiver
  NODE_CALL,            // callee, arguments
  NODE_NEW,             // callee, arguments
  NODE_SUPER_CALL,      // callee: the constructor; arguments, receiver, and new.target followed by the initializer
  NODE_RUNTIME_CALL,    // number: which; arguments
  NODE_OPTIONAL_CHAIN,  // operand
  NODE_UNARY,           // op, operand
  NODE_UPDATE,          // op, target
  NODE_ARITHMETIC,      // left, right: a list of operations applied in turn
  NODE_OPERATION,       // op, operand
  NODE_COMPARISON,      // op, left, right; also `in` and `instanceof`
  NODE_LOGICAL,         // op, items
  NODE_SEQUENCE,        // items
  NODE_CONDITIONAL,     // test, then, otherwise
  NODE_ASSIGN,          // op, target, value; also a declarator, a parameter and a default in a pattern
  NODE_UNSUPPORTED,     // name: what it is; items
  // Statements
  NODE_EXPRESSION,   // operand
  NODE_DECLARATION,  // op: a VariableKind; items: assignments, whose value may be missing
  NODE_HOISTED,      // target, value: a function declaration; for one in a sloppy block, `hoisted`
  NODE_FIELD,        // entry_key, value, receiver
  NODE_BLOCK,        // body, scope
  NODE_IF,           // test, then, otherwise
  NODE_FOR,          // start, condition, update, body, scope; also `while`
  NODE_DO,           // condition, body
  NODE_FOR_EACH,     // op: TOKEN_IN or TOKEN_OF; target: maybe a declaration; value, body, scope
  NODE_SWITCH,       // test, body: the cases; scope
  NODE_CASE,         // test (none for the default), body
  NODE_LABELED,      // name, body
  NODE_JUMP,         // op: TOKEN_BREAK or TOKEN_CONTINUE; destination
  NODE_RETURN,       // operand
  NODE_THROW,        // operand
  NODE_TRY,          // guarded, handler, finalizer
  NODE_CATCH,        // target, body, scope
} NodeKind;

typedef enum { ENTRY_VALUE, ENTRY_GETTER, ENTRY_SETTER, ENTRY_METHOD, ENTRY_PROTOTYPE, ENTRY_FIELD } EntryKind;

enum {
  IS_PARENTHESIZED = 1 << 0,
  IS_OPTIONAL = 1 << 1,  // A member or call after ?., or a name after typeof.
  IS_POSTFIX = 1 << 2,
  IS_COMPUTED = 1 << 3,  // An entry with a key in brackets.
  IS_STATIC = 1 << 4,
  IS_SHORTHAND = 1 << 5,   // An entry, or the default in `{a = 1}`.
  IS_OVERRIDDEN = 1 << 6,  // An entry whose key comes again.
  IS_CONSTANT = 1 << 7,    // A literal that V8 builds wholly from its boilerplate.
  IS_SILENT = 1 << 9,      // A statement that makes no step.
  HAS_TRAILING_COMMA = 1 << 10,
  IS_NESTED = 1 << 11,  // A pattern in another.
  IS_ASYNC = 1 << 12,   // These two are for an entry that is a method.
  IS_GENERATOR = 1 << 13,
};

typedef struct Scope Scope;
typedef struct Function Function;
typedef struct Class Class;

struct Node {
  uint8_t kind;
  uint8_t op;
  uint16_t flags;
  Span span;          // For a compound statement, of its head.
  uint32_t position;  // Where V8 points when it fails.
  uint32_t assigned;  // The bits of the variables that it may assign.
  // clang-format off
  union {
    Node *children[4];
    struct {
      union { Node *items, *operand, *left, *object, *callee, *target, *test, *start, *guarded, *entry_key; };
      union { Node *right, *key, *value, *arguments, *then, *condition, *handler; };
      union { Node *receiver, *brand, *otherwise, *update, *finalizer, *hoisted; };
      union { Node *body, *setter, *new_target; };
    };
  };
  // clang-format on
  Node *next;
  Name *name;
  union {
    double number;
    Variable *variable;
    Scope *scope;
    Function *function;
    Class *class;
    Node *destination;  // The statement that a jump leaves or continues.
    Node *partner;      // From the first entry with a key, the later accessors, last first.
  };
};

typedef struct {
  Node *first;
  Node *last;
} NodeList;

typedef struct NodeLink {
  Node *node;
  struct NodeLink *next;
} NodeLink;

struct Function {
  FunctionKind kind;
  bool is_strict;
  bool is_async;
  bool is_generator;
  bool is_initializer;  // It holds a class's fields and static blocks.
  bool has_complex_parameters;
  const SourceFile *file;
  Function *next_script;  // For a script: the one that runs after it.
  Span span;
  Name *name;
  Name *own_name;  // A function expression can call itself by this.
  Name *inferred_name;
  Name *home;    // Where `super.x` is allowed.
  Class *class;  // For a constructor and the arrows in it.
  Node *parameters;
  Node *body;
  NodeLink *hoisted;  // Its `var` declarations and the functions in its sloppy blocks.
  NodeLink *last_hoisted;
  NodeList parameter_properties;
  uint32_t expected_properties;
  // Found with the scopes:
  Scope *scope;
  Scope *body_scope;  // Only with complex parameters.
  Variable *receiver;
  Variable *new_target;
  Variable *arguments;
  Node *initializer;  // The name of what defines a base class's fields.
  Function *next_to_generate;
  int32_t index;
};

// The NODE_NAMEs are the variables of its scope.
struct Class {
  Node *binding;  // Or NULL.
  Node *prototype;
  Node *self;
  Node *brand;        // Only with private methods or accessors.
  Node *initializer;  // Only with fields or a brand.
  Node *heritage;
  Node *constructor;
  Node *members;          // Entries. A field's value is the name that holds its computed key.
  Node *instance_fields;  // Functions.
  Node *static_fields;
  uint32_t field_count;  // Of each instance.
  Scope *scope;
};

Node *node_new(Compiler *compiler, NodeKind kind, Span span);
Node *node_pair(Compiler *compiler, NodeKind kind, int op, Span span, Node *first, Node *second);
Node *node_name(Compiler *compiler, Name *name, Span span);
Node *node_constant(Compiler *compiler, ConstantType type, Span span);
Node *node_string(Compiler *compiler, Name *string, Span span);
Node *node_number(Compiler *compiler, double number, Span span);
void list_add(NodeList *list, Node *nodes);  // Adds a node and those after it, if any.

static inline bool is_constant(const Node *node, ConstantType type) {
  return node->kind == NODE_CONSTANT && node->op == type;
}
static inline bool is_compile_time_value(const Node *node) {
  return node->kind == NODE_CONSTANT || node->flags & IS_CONSTANT;
}
static inline bool is_private_name(const Node *node) { return node->kind == NODE_NAME && node->name->chars[0] == '#'; }
static inline bool is_this(const Node *node) { return node->kind == NODE_NAME && node->name->token == TOKEN_THIS; }
// Of an arithmetic operator, or of a comparison other than `!=` and `!==`.
Opcode opcode_of_operator(TokenType op);

static inline bool is_pattern(const Node *node) { return node->kind == NODE_ARRAY || node->kind == NODE_OBJECT; }
static inline bool is_accessor(const Node *entry) { return entry->op == ENTRY_GETTER || entry->op == ENTRY_SETTER; }
static inline FunctionKind constructor_kind(const Class *class) {
  return class->heritage ? FUNCTION_DERIVED_CONSTRUCTOR : FUNCTION_BASE_CONSTRUCTOR;
}

bool constant_is_truthy(const Node *constant);

// The string of a key that V8 treats as a name, or NULL.
Name *key_name(const Node *key);

// The function, or the class's constructor, if it has no name of its own and so takes that of what it is assigned to.
Function *anonymous_function(const Node *value);

// How V8 names an expression in a message, such as "a.b(...).c".
Name *describe_node(Compiler *compiler, const Node *node);

#endif
