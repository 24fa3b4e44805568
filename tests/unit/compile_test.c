// What the compiler gives the vm. The lengths, sites, messages and columns are those of Node 22.
#include <string.h>

#include "check.h"
#include "lang/program.h"

typedef struct {
  Memory memory;
  SourceFile file;
  Program program;
  CompileError error;
  bool succeeded;
} Compiled;

static void compile_source(Compiled *result, const char *source) {
  result->file = (SourceFile){.span = {0, strlen(source)}};
  CompileOptions options = {.source = {source, &result->file, 1}, .math = &math_of_v8_12, .has_steps = true};
  memory_free_all(&result->memory);
  result->succeeded = compile(&result->memory, &options, &result->program, &result->error);
}

static bool has_text(const char *source, Span span, const char *text) {
  return span.end - span.start == strlen(text) && memcmp(source + span.start, text, strlen(text)) == 0;
}

static void steps_are_statements_and_tests(Compiled *result) {
  static const char source[] = "function f() {}\n;{ let a = 1; }\nif (a) b();\nwhile (a < 2) break;";
  static const char *const steps[] = {"let a = 1;", "if (a)", "b();", "if (a)", "a < 2", "break;", "a < 2"};
  compile_source(result, source);
  CHECK(result->program.steps.count == COUNT_OF(steps));
  for (size_t i = 0; i < COUNT_OF(steps); i++) CHECK(has_text(source, result->program.steps.items[i].span, steps[i]));
  CHECK(result->program.steps.items[2].line == 3);
}

// A letter for each property site: Load, Store, Define, Keyed load, Has, keyed sTore.
static void sites_follow_v8(Compiled *result) {
  static const char *const cases[][2] = {
      {"function f(o) { return o.x + o.x + o['x']; }", "L"},
      {"function f(a, b) { return a.x + b.x; }", "LL"},
      {"function f(a) { let b = a; return a.x + b.x; }", "L"},
      {"function f() { return this.x + this.x; }", "LL"},
      {"function f(o) { o.x += o[0]; o[1] = 'x' in o; }", "LKSHT"},
      {"function f(o) { return { a: 1, b: [2], c: undefined, d: o }; }", "DD"},
      {"function f(o) { if (false) o.x; return; o.y; }", ""},
      {"function f(o) { for (const v of o); }", "LLLLL"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    char letters[16] = {0};
    compile_source(result, cases[i][0]);
    for (uint32_t site = 0, count = 0; site < result->program.sites.count; site++) {
      SiteKind kind = result->program.sites.items[site].kind;
      if (kind <= SITE_SET_KEYED) letters[count++] = "LSDKHT"[kind];
    }
    CHECK(strcmp(letters, cases[i][1]) == 0);
  }
}

static void lengths_follow_v8(Compiled *result) {
  static const struct {
    const char *source;
    uint32_t length;
  } cases[] = {
      {"function f(o) { return o.x; }", 5},
      {"function f(n) { let s = 0; for (let i = 0; i < n; i++) s += i; return s; }", 32},
      {"function f(a) { let s = 0; for (let i = 0; i < a.length; i++) s += a[i]; return s; }", 37},
      {"function f(a) { let s = 0; for (const p of a) s += p.x; return s; }", 128},
      {"function f(o) { let n = 0; for (const k in o) n += o[k]; return n; }", 51},
      {"function f(n) { const r = []; for (let i = 0; i < n; i++) r.push({ x: i, y: i * 2 }); return r; }", 54},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    compile_source(result, cases[i].source);
    CHECK(result->program.functions.items[1].v8_length == cases[i].length);
  }
}

static void slack_counts_stores_to_this(Compiled *result) {
  compile_source(result, "class A { a; #b; static c; m() {} constructor(k) { this.d = this[k] = 1; this.e += 1; } }");
  CHECK(result->program.functions.items[1].expected_properties == 4);
}

static void syntax_errors_follow_v8(Compiled *result) {
  static const struct {
    const char *source;
    uint32_t column;
    const char *message;
  } cases[] = {
      {"x = {a:1 b:2}", 10, "Unexpected identifier 'b'"},
      {"x = [1 2]", 8, "Unexpected number"},
      {"x = 0b12", 5, "Invalid or unexpected token"},
      {"x = /a", 5, "Invalid regular expression: missing /"},
      {"x = /a/gg", 8, "Invalid regular expression flags"},
      {"if (0) /a%s(/yg", 8, "Invalid regular expression: /a%s(/gy: Unterminated group"},
      {"const x", 7, "Missing initializer in const declaration"},
      {"let let", 5, "let is disallowed as a lexically bound name"},
      {"function (){}", 1, "Function statements require a function name"},
      {"function f(a,a){'use strict'}", 14, "Duplicate parameter name not allowed in this context"},
      {"class A{constructor(){}constructor(){}}", 24, "A class may only have one constructor"},
      {"class A{m(){super()}}", 13, "'super' keyword unexpected here"},
      {"x = {get a(b){}}", 11, "Getter must not have any formal parameters."},
      {"1++", 1, "Invalid left-hand side expression in postfix operation"},
      {"a ?? b || c", 8, "Unexpected token '||'"},
      {"break", 1, "Illegal break statement"},
      {"return 1", 1, "Illegal return statement"},
      {"try{} x", 5, "Missing catch or finally after try"},
      {"/* a", 1, "Invalid or unexpected token"},
      {"x = 1__0", 7, "Only one underscore is allowed as numeric separator"},
      {"x = 0_1", 6, "Numeric separator can not be used after leading 0."},
      {"-a ** 2", 1,
       "Unary operator used immediately before exponentiation expression. Parenthesis must be used to disambiguate "
       "operator precedence"},
      {"function f(a=1){'use strict'}", 17,
       "Illegal 'use strict' directive in function with non-simple parameter list"},
      {"x = {set a(){}}", 11, "Setter must have exactly one formal parameter."},
      {"let [a];", 5, "Missing initializer in destructuring declaration"},
      {"for (const a, b of c);", 12, "Missing initializer in const declaration"},
      {"a: a: b", 4, "Label 'a' has already been declared"},
      {"if (a) class B{}", 8, "Unexpected token 'class'"},
      {"while (a) function f(){}", 11,
       "In non-strict mode code, functions can only be declared at top level, inside a block, or as the body of an if "
       "statement."},
      {"if (a) let b", 8, "Lexical declaration cannot appear in a single-statement context"},
      {"x = a 'b'", 7, "Unexpected string"},
      {"var \\u0069f", 5, "Keyword must not contain escaped characters"},
      {"'use strict'; var static", 19, "Unexpected strict mode reserved word"},
      {"'use strict'; eval = 1", 15, "Unexpected eval or arguments in strict mode"},
      {"'use strict'; delete a", 22, "Delete of an unqualified identifier in strict mode."},
      {"class A{x = arguments}", 13,
       "'arguments' is not allowed in class field initializer or static initialization block"},
      {"class A{#x; m(){delete this.#x}}", 29, "Private fields can not be deleted"},
      {"x = {__proto__:1,__proto__:2}", 18, "Duplicate __proto__ fields are not allowed in object literals"},
      {"({...{a}} = b)", 6, "`...` must be followed by an assignable reference in assignment contexts"},
      {"try{}catch(e){let e}", 19, "Identifier 'e' has already been declared"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    compile_source(result, cases[i].source);
    bool is_right = !result->succeeded && result->error.span.start + 1 == cases[i].column &&
                    strcmp(text_chars(&result->error.message), cases[i].message) == 0;
    check_that(is_right, cases[i].source, __FILE__, __LINE__);
  }
}

static void compile_repeated(Compiled *result, const char *piece, const char *end) {
  enum { COUNT = 20000 };
  Memory memory = {0};
  Text source = text_new(&memory);
  for (int i = 0; i < COUNT; i++) text_add(&source, piece);
  text_add(&source, end);
  compile_source(result, text_chars(&source));
  memory_free_all(&memory);
}

static void long_is_not_deep(Compiled *result) {
  static const char *const flat[] = {"a + ", "a * b - ", "a && b || ", "a, ", "if (a) b; else "};
  static const char *const deep[] = {"(", "[", "{", "!", "a = ", "a => ", "a.", "a == ", "new ", "`${", "if (a) "};
  for (size_t i = 0; i < COUNT_OF(flat); i++) {
    compile_repeated(result, flat[i], "c");
    CHECK(result->succeeded);
  }
  for (size_t i = 0; i < COUNT_OF(deep); i++) {
    compile_repeated(result, deep[i], "c");
    CHECK(!result->succeeded && result->error.fault == COMPILE_LIMIT);
  }
}

int main(void) {
  Compiled result = {0};
  steps_are_statements_and_tests(&result);
  sites_follow_v8(&result);
  lengths_follow_v8(&result);
  slack_counts_stores_to_this(&result);
  syntax_errors_follow_v8(&result);
  long_is_not_deep(&result);
  memory_free_all(&result.memory);
  return check_report();
}
