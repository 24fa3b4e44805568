#include "lang/tree.h"
#include "regexp/regexp.h"

// Keeps the descriptions of a long chain's calls from growing with its square.
enum { MAX_DESCRIBED_DEPTH = 32 };

Node *node_new(Compiler *compiler, NodeKind kind, Span span) {
  Node *node = SCRATCH_NEW(compiler, Node);
  node->kind = kind;
  node->span = span;
  node->position = span.start;
  return node;
}

Node *node_pair(Compiler *compiler, NodeKind kind, int op, Span span, Node *first, Node *second) {
  Node *node = node_new(compiler, kind, span);
  node->op = op;
  node->left = first;
  node->right = second;
  return node;
}

Node *node_name(Compiler *compiler, Name *name, Span span) {
  Node *node = node_new(compiler, NODE_NAME, span);
  node->name = name;
  return node;
}

Node *node_constant(Compiler *compiler, ConstantType type, Span span) {
  return node_pair(compiler, NODE_CONSTANT, type, span, NULL, NULL);
}

Node *node_string(Compiler *compiler, Name *string, Span span) {
  Node *node = node_constant(compiler, CONSTANT_STRING, span);
  node->name = string;
  return node;
}

Node *node_number(Compiler *compiler, double number, Span span) {
  Node *node = node_constant(compiler, CONSTANT_NUMBER, span);
  node->number = number;
  return node;
}

void list_add(NodeList *list, Node *nodes) {
  *(list->last ? &list->last->next : &list->first) = nodes;
  for (; nodes; nodes = nodes->next) list->last = nodes;
}

bool constant_is_truthy(const Node *constant) {
  if (constant->op == CONSTANT_NUMBER) return constant->number < 0 || constant->number > 0;
  return constant->op == CONSTANT_STRING ? constant->name->length > 0 : constant->op == CONSTANT_TRUE;
}

Name *key_name(const Node *key) {
  double index;
  if (!is_constant(key, CONSTANT_STRING) || name_is_index(key->name, &index)) return NULL;
  // To the vm, a site with this name reads Symbol.iterator.
  return key->name->token == TOKEN_ITERATOR ? NULL : key->name;
}

Function *anonymous_function(const Node *value) {
  if (value->kind == NODE_CLASS) return value->class->binding ? NULL : value->class->constructor->function;
  return value->kind == NODE_FUNCTION && !value->function->own_name ? value->function : NULL;
}

static void describe(Compiler *compiler, const Node *node, int depth);

static void describe_list(Compiler *compiler, const Node *first, const char *separator, int depth) {
  for (const Node *item = first; item; item = item->next) {
    describe(compiler, item, depth);
    if (item->next) text_add(&compiler->text, separator);
  }
}

static void describe_operator(Compiler *compiler, const char *format, const Node *node) {
  text_format(&compiler->text, format, compiler->words[node->op]->chars);
}

static void describe_constant(Compiler *compiler, const Node *node) {
  static const char *const words[] = {[CONSTANT_UNDEFINED] = "undefined",
                                      [CONSTANT_NULL] = "null",
                                      [CONSTANT_FALSE] = "false",
                                      [CONSTANT_TRUE] = "true"};
  if (node->op == CONSTANT_STRING) {
    text_format(&compiler->text, "\"%s\"", node->name->chars);
  } else if (node->op == CONSTANT_NUMBER) {
    text_format(&compiler->text, "%g", node->number);
  } else if (node->op != CONSTANT_HOLE) {
    text_add(&compiler->text, words[node->op]);
  }
}

static void describe_member(Compiler *compiler, const Node *node, int depth) {
  Text *text = &compiler->text;
  describe(compiler, node->object, depth);
  if (node->flags & IS_OPTIONAL) text_add_char(text, '?');
  if (is_constant(node->key, CONSTANT_STRING)) {
    text_format(text, ".%s", node->key->name->chars);
    return;
  }
  text_add(text, node->flags & IS_OPTIONAL ? ".[" : "[");
  describe(compiler, node->key, depth);
  text_add_char(text, ']');
}

// V8: CallPrinter.
static void describe(Compiler *compiler, const Node *node, int depth) {
  static const char unknown[] = "(intermediate value)";
  Text *text = &compiler->text;
  const char *end = ")";
  switch (++depth > MAX_DESCRIBED_DEPTH ? NODE_UNSUPPORTED : node->kind) {
    case NODE_CONSTANT: describe_constant(compiler, node); return;
    case NODE_REGEXP:
      text_format(text, "/%s/", node->name->chars);
      text_add_regexp_flags(text, node->op);
      return;
    case NODE_NAME: text_add(text, node->name->chars); return;
    case NODE_MEMBER: describe_member(compiler, node, depth); return;
    case NODE_OPTIONAL_CHAIN:
    case NODE_ASSIGN: describe(compiler, node->operand, depth); return;
    case NODE_CALL:
      describe(compiler, node->callee, depth);
      end = "(...)";
      break;
    case NODE_ARRAY:
      text_add_char(text, '[');
      describe_list(compiler, node->items, ",", depth);
      end = "]";
      break;
    case NODE_OBJECT:
      text_add_char(text, '{');
      for (const Node *entry = node->items; entry; entry = entry->next) text_add(text, unknown);
      end = "}";
      break;
    case NODE_CONDITIONAL: text_format(text, "%s%s%s", unknown, unknown, unknown); return;
    case NODE_SPREAD:
      text_add(text, "(...");
      describe(compiler, node->operand, depth);
      break;
    case NODE_UNARY:
    case NODE_UPDATE:
      describe_operator(compiler, node->flags & IS_POSTFIX ? "(" : is_word(node->op) ? "(%s " : "(%s", node);
      describe(compiler, node->operand, depth);
      if (node->flags & IS_POSTFIX) describe_operator(compiler, "%s", node);
      break;
    case NODE_OPERATION:
      describe_operator(compiler, " %s ", node);
      describe(compiler, node->operand, depth);
      return;
    case NODE_ARITHMETIC:
    case NODE_COMPARISON:
      text_add_char(text, '(');
      describe(compiler, node->left, depth);
      if (node->kind == NODE_COMPARISON) describe_operator(compiler, " %s ", node);
      describe_list(compiler, node->right, "", depth);
      break;
    case NODE_LOGICAL:
    case NODE_SEQUENCE:
      text_add_char(text, '(');
      for (const Node *item = node->items; item; item = item->next) {
        describe(compiler, item, depth);
        if (item->next) describe_operator(compiler, " %s ", node);
      }
      break;
    default: end = unknown;
  }
  text_add(text, end);
}

Name *describe_node(Compiler *compiler, const Node *node) {
  describe(compiler, node, 0);
  return name_from_text(compiler);
}

Opcode opcode_of_operator(TokenType op) {
  static const uint8_t opcodes[TOKEN_COUNT] = {
      [TOKEN_PLUS] = OP_ADD,
      [TOKEN_MINUS] = OP_SUBTRACT,
      [TOKEN_STAR] = OP_MULTIPLY,
      [TOKEN_SLASH] = OP_DIVIDE,
      [TOKEN_PERCENT] = OP_REMAINDER,
      [TOKEN_POWER] = OP_POWER,
      [TOKEN_AMPERSAND] = OP_BIT_AND,
      [TOKEN_BAR] = OP_BIT_OR,
      [TOKEN_CARET] = OP_BIT_XOR,
      [TOKEN_SHIFT_LEFT] = OP_SHIFT_LEFT,
      [TOKEN_SHIFT_RIGHT] = OP_SHIFT_RIGHT,
      [TOKEN_SHIFT_UNSIGNED] = OP_SHIFT_RIGHT_UNSIGNED,
      [TOKEN_LESS] = OP_JUMP_LESS,
      [TOKEN_LESS_EQUAL] = OP_JUMP_LESS_EQUAL,
      [TOKEN_GREATER] = OP_JUMP_GREATER,
      [TOKEN_GREATER_EQUAL] = OP_JUMP_GREATER_EQUAL,
      [TOKEN_EQUAL] = OP_JUMP_EQUAL,
      [TOKEN_STRICT_EQUAL] = OP_JUMP_STRICT_EQUAL,
  };
  return opcodes[op];
}
