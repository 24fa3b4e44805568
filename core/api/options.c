// The command's options, read here for the native command, the package's command and the widget alike.
#include "api/engine.h"

static const char help[] =
    "usage: shapelab [OPTIONS] FILE\n"
    "       shapelab build LESSONS_DIR OUT_DIR   (in the npm package)\n"
    "\n"
    "Runs a .js or .ts file, or standard input for -, on an engine with V8's object model.\n"
    "\n"
    "  --profile=NAME          %s\n"
    "  --max-steps=N           end the run after N steps\n"
    "  --step-calls            count the start of each call as a step too\n"
    "  --seed=N                give Math.random the same numbers on every run\n"
    "  --explain               say what each line did to the objects, and what is worth fixing\n"
    "  --json                  print the output, the events and the last snapshot as JSON\n"
    "  --language=js|ts        whatever the file's name says\n"
    "  --use-define-for-class-fields=true|false\n"
    "                          TypeScript's option\n"
    "  --trace-generalization, --trace-migration, --trace-deopt\n"
    "                          as in V8\n"
    "  --allow-natives-syntax  accepted; natives such as %%DebugPrint always work\n"
    "  --help, --version\n";

typedef struct {
  const char *name;
  uint8_t member;  // The offset of the bool that it sets.
  bool value;
} Switch;

#define SETS(member) offsetof(ShapelabOptions, member)

static const Switch switches[] = {
    {"--explain", SETS(explains), true},
    {"--step-calls", SETS(steps_at_calls), true},
    {"--json", SETS(prints_json), true},
    {"--language=js", SETS(is_typescript), false},
    {"--language=ts", SETS(is_typescript), true},
    {"--use-define-for-class-fields=true", SETS(assigns_class_fields), false},
    {"--use-define-for-class-fields=false", SETS(assigns_class_fields), true},
    {"--trace-generalization", SETS(traces_generalization), true},
    {"--trace-migration", SETS(traces_migration), true},
    {"--trace-deopt", SETS(traces_deopt), true},
};

static void write_chars(const ShapelabHost *host, ShapelabStream stream, const char *chars) {
  host->write(host->data, stream, chars, strlen(chars));
}

// Such as "node22, node24 and chrome".
static const char *list_profiles(Memory *memory, const char *after_first, const char *before_last) {
  Text list = text_new(memory);
  text_format(&list, "%s%s", profiles[0].name, after_first);
  for (int i = 1; i < PROFILE_COUNT; i++)
    text_format(&list, "%s%s", i + 1 < PROFILE_COUNT ? ", " : before_last, profiles[i].name);
  return list.bytes;
}

static void write_help(const ShapelabHost *host) {
  Memory memory = {.out_of_memory = host->out_of_memory, .host = host->data};
  Text text = text_new(&memory);
  text_format(&text, help, list_profiles(&memory, " (the default)", " or "));
  write_chars(host, SHAPELAB_STDOUT, text.bytes);
  memory_free_all(&memory);
}

int refuse_usage(const ShapelabHost *host, const char *format, const char *word) {
  Memory memory = {.out_of_memory = host->out_of_memory, .host = host->data};
  Text text = text_new(&memory);
  text_add(&text, "shapelab: ");
  text_format(&text, format, word, list_profiles(&memory, "", " and "));
  text_add(&text, "\nTry shapelab --help.\n");
  write_chars(host, SHAPELAB_STDERR, text.bytes);
  memory_free_all(&memory);
  return SHAPELAB_EXIT_USAGE;
}

static const char *after(const char *word, const char *prefix) {
  size_t length = strlen(prefix);
  return strncmp(word, prefix, length) ? NULL : word + length;
}

// False for anything but a count that a double holds exactly.
static bool parse_count(const char *digits, uint64_t *count) {
  *count = 0;
  for (const char *digit = digits; *digit; digit++) {
    *count = *count * 10 + (*digit - '0');
    if (*digit < '0' || *digit > '9' || *count >> 53) return false;
  }
  return *digits;
}

// Gives NULL, or the format of a complaint about the word.
static const char *apply_option(const char *word, ShapelabOptions *options) {
  const char *value;
  if ((value = after(word, "--profile="))) {
    options->profile = value;
    return profile_named(value) ? NULL : "%s: the profiles are %s.";
  }
  if ((value = after(word, "--max-steps="))) {
    return parse_count(value, &options->max_steps) && options->max_steps ? NULL : "%s: give a whole number, 1 or more.";
  }
  if ((value = after(word, "--seed=")))
    return parse_count(value, &options->seed) ? NULL : "%s: give a whole number, 0 or more.";
  for (const Switch *row = switches; row < switches + COUNT_OF(switches); row++) {
    if (strcmp(word, row->name) != 0) continue;
    ((bool *)options)[row->member] = row->value;
    return NULL;
  }
  if (!strcmp(word, "--profile") || !strcmp(word, "--max-steps") || !strcmp(word, "--seed"))
    return "%s takes its value after an = sign.";
  return strcmp(word, "--allow-natives-syntax") ? "there is no option %s." : NULL;
}

// .ts, .mts or .cts, in either case.
static bool names_typescript(const char *path) {
  enum { LOWER_CASE = 'a' - 'A' };
  const char *extension = strrchr(path, '.');
  if (!extension) return false;
  char first = (char)(*++extension | LOWER_CASE);
  extension += first == 'm' || first == 'c';
  return strlen(extension) == 2 && (extension[0] | LOWER_CASE) == 't' && (extension[1] | LOWER_CASE) == 's';
}

int shapelab_parse_options(const ShapelabHost *host, int count, char *const words[], ShapelabOptions *options) {
  bool has_language = false;
  bool takes_options = true;
  for (int i = 0; i < count; i++) {
    const char *word = words[i];
    const char *complaint = NULL;
    if (!takes_options || word[0] != '-' || !word[1]) {
      if (options->file_name) {
        complaint = strcmp(options->file_name, "build") ? "%s: give one file only."
                                                        : "only the npm package's command can build a course.";
      }
      options->file_name = word;
    } else if (!strcmp(word, "--")) {
      takes_options = false;
    } else if (!strcmp(word, "--help") || !strcmp(word, "-h")) {
      write_help(host);
      return SHAPELAB_EXIT_SUCCESS;
    } else if (!strcmp(word, "--version")) {
      write_chars(host, SHAPELAB_STDOUT, "shapelab " SHAPELAB_VERSION "\n");
      return SHAPELAB_EXIT_SUCCESS;
    } else {
      has_language |= after(word, "--language=") != NULL;
      complaint = apply_option(word, options);
    }
    if (complaint) return refuse_usage(host, complaint, word);
  }
  if (!options->file_name) return refuse_usage(host, "give a file to run, or - for standard input.", "");
  if (!has_language) options->is_typescript = names_typescript(options->file_name);
  options->records |= options->explains || options->prints_json;
  return SHAPELAB_PROCEED;
}
