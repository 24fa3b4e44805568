// shapelab: a JavaScript engine with V8's object model, which can be paused at any step and looked at.
//
// Invariant: a run depends only on its source, its options, its clock and its time zone, and looking at it never
// changes it. Engines share nothing. All text is UTF-8. The JSON that these functions give is described in
// wasm/snapshot.ts; it belongs to the engine, and lasts until the next call on that engine.
#ifndef SHAPELAB_H
#define SHAPELAB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Shapelab Shapelab;

typedef enum { SHAPELAB_STDOUT = 1, SHAPELAB_STDERR } ShapelabStream;

#define SHAPELAB_OUT_OF_MEMORY "The engine ran out of memory."

#define SHAPELAB_UTC_NAME "Coordinated Universal Time"
enum { SHAPELAB_ZONE_NAME_SIZE = 64 };

// All that an engine can reach outside itself. Each function is passed `data`.
typedef struct {
  void *data;
  void (*write)(void *data, ShapelabStream stream, const char *bytes, size_t length);
  double (*clock)(void *data);        // Milliseconds since 1970.
  void (*out_of_memory)(void *data);  // Must not return. After a longjmp, free the engine if you have one.
  // Or NULL. Called where shapelab_run would return, were a built-in not on the C stack. The engine can be looked at
  // meanwhile. Gives the step to go on to. If that step is not ahead, the engine is SHAPELAB_FROZEN.
  uint64_t (*pause)(void *data);
  // Or NULL, and then built-ins nest only 400 deep. Calls `body` on a stack that has room for 100 levels more.
  void (*deepen)(void *data, void (*body)(void *argument), void *argument);
  // Or NULL for UTC. Gives the milliseconds that local time is ahead of UTC at a time. If `name` is not NULL, writes
  // the zone's name there, in at most SHAPELAB_ZONE_NAME_SIZE bytes with its zero.
  double (*time_zone)(void *data, double time, char *name);
} ShapelabHost;

// All zeros is a plain run of JavaScript as Node 22.
typedef struct {
  const char *file_name;  // For error reports.
  const char *profile;
  uint64_t max_steps;   // 0 for no limit.
  size_t setup_length;  // Bytes at the start of the source that are a hidden script, with no lines and no steps.
  size_t check_length;  // The same, at its end.
  bool is_typescript;
  bool assigns_class_fields;  // TypeScript's `useDefineForClassFields: false`.
  bool records;               // Count steps and keep events, as pausing at a step and snapshots need.
  bool explains;              // These two are for shapelab_main.
  bool prints_json;
  bool traces_generalization;
  bool traces_migration;
  bool traces_deopt;
  bool steps_at_calls;  // The start of each call is a step too.
  uint64_t seed;        // Of Math.random.
} ShapelabOptions;

typedef enum {
  SHAPELAB_PAUSED,  // At the step asked for, or at the end of a slice. It can go on.
  SHAPELAB_FROZEN,  // Under a built-in, where the host did not `pause` and go on. It can only be looked at.
  SHAPELAB_FINISHED,
  SHAPELAB_FAILED,  // By a syntax error, an uncaught exception, an unsupported feature or a limit.
} ShapelabStatus;

// Copies and compiles the source. A fault in it shows as SHAPELAB_FAILED. Gives NULL for an unknown profile.
Shapelab *shapelab_new(const ShapelabHost *host, const ShapelabOptions *options, const char *source, size_t length);
void shapelab_free(Shapelab *engine);

#define SHAPELAB_NO_PAUSE UINT64_MAX

// Runs for one slice, a millisecond or so, and no further than the end of `step`.
ShapelabStatus shapelab_run(Shapelab *engine, uint64_t step);
uint64_t shapelab_steps(const Shapelab *engine);

// An Outcome, without its console: what the program prints goes to the host.
const char *shapelab_outcome(Shapelab *engine);

typedef enum {
  SHAPELAB_OPEN_OBJECT,  // Show object `id` by itself, from element or property `argument` on.
  SHAPELAB_OPEN_MAP,     // Show more of what is folded around map `id`.
  SHAPELAB_COMPARE,      // Say why the maps of objects `id` and `argument` differ.
} ShapelabRequestKind;

typedef struct {
  ShapelabRequestKind kind;
  uint32_t id;
  uint32_t argument;
} ShapelabRequest;

// A Snapshot of the present state, without its console.
const char *shapelab_snapshot(Shapelab *engine, const ShapelabRequest *requests, size_t count);

// The Bits of a value's `word`, or of "n" followed by a number. Flips the bit at position `flip`, unless it is
// negative.
const char *shapelab_bits(Shapelab *engine, const char *word, int flip);

// For a host that saves an engine by copying memory: the blocks whose content does not matter at present.
void shapelab_list_idle_memory(const Shapelab *engine, void (*visit)(const void *start, size_t size));

typedef enum { SHAPELAB_PROFILE_NAME, SHAPELAB_PROFILE_LABEL, SHAPELAB_PROFILE_V8_VERSION } ShapelabProfilePart;

// Such as "node22", "Node 22" or "12.4.254.21". NULL past the last profile.
const char *shapelab_profile(size_t index, ShapelabProfilePart part);

enum { SHAPELAB_EXIT_SUCCESS, SHAPELAB_EXIT_FAILURE, SHAPELAB_EXIT_USAGE, SHAPELAB_PROCEED };

// Reads the command's arguments into `options`. Gives SHAPELAB_PROCEED, or prints something and gives an exit status.
int shapelab_parse_options(const ShapelabHost *host, int count, char *const words[], ShapelabOptions *options);

// Reads up to `room` more bytes of a file, or of standard input for "-". Gives their count, or -1 if it cannot.
typedef long ShapelabReader(void *data, const char *path, char *bytes, size_t room);

// The whole `shapelab` command, given the arguments after its name. Gives the exit status.
int shapelab_main(const ShapelabHost *host, ShapelabReader *read, int count, char *const words[]);

#endif
