// Puts a listing on one line, in columns, or with a line for each entry. The limits and the formula are Node's.
#include "builtins/console/console.h"

enum {
  SEPARATOR_WIDTH = 2,  // ", "
  LINE_RESERVE = 10,    // Kept free on a line for whatever stands before the opening.
  LEVELS_ON_ONE_LINE = 3,
  FEWEST_IN_COLUMNS = 7,
  MOST_COLUMNS = 12,
};

static uint32_t width_of(uint32_t c) {
  static const Span empty[] = {{0, 0x20}, {0x7F, 0xA0}, {0x300, 0x370}, {0x200B, 0x2010}, {0xFE00, 0xFE10}};
  static const Span wide[] = {{0x1100, 0x1160}, {0x2705, 0x2706},   {0x274C, 0x274D},
                              {0x2E80, 0xA4C7}, {0xAC00, 0xD7A4},   {0xF900, 0xFB00},
                              {0xFF01, 0xFF61}, {0x1F300, 0x1FB00}, {0x20000, 0x40000}};
  return spans_hold(empty, COUNT_OF(empty), c) ? 0 : 1 + spans_hold(wide, COUNT_OF(wide), c);
}

Entries entries_take(Printer *printer, size_t start) {
  Entries entries = {.text = text_new(printer->text.memory)};
  text_add_bytes(&entries.text, printer->text.bytes + start, printer->text.length - start);
  text_add_char(&entries.text, ENTRY_MARK);
  text_truncate(&printer->text, start);
  printer->vm->work_left -= (int64_t)entries.text.length / CHARACTERS_PER_WORK;

  const char *end = entries.text.bytes + entries.text.length;
  for (const char *at = entries.text.bytes; at < end; at++) {
    Entry *entry = LIST_ADD(entries.text.memory, entries.list);
    entry->chars = at;
    while (*at != ENTRY_MARK) {
      uint32_t code_point = utf8_next(&at, end);
      entry->length += 1 + (code_point > UINT16_MAX);
      entry->width += code_point - ' ' < 0x5F ? 1 : width_of(code_point);
    }
    entry->size = (uint32_t)(at - entry->chars);
  }
  return entries;
}

void entries_free(Entries *entries) {
  memory_free(entries->text.memory, entries->list.items);
  text_free(&entries->text);
}

void print_repeated(Printer *printer, const char *chars, uint32_t count) {
  printer->vm->work_left -= count / CHARACTERS_PER_WORK;
  while (count--) text_add(&printer->text, chars);
}

void print_entry(Printer *printer, const Entry *entry) { text_add_bytes(&printer->text, entry->chars, entry->size); }

void print_line_break(Printer *printer, uint32_t indentation) {
  text_add_char(&printer->text, '\n');
  print_repeated(printer, " ", indentation);
}

// Aims at a block that looks square. `total` counts the entries, and `count` those that go in the columns.
static uint32_t choose_columns(const Printer *printer, const Entry *items, uint32_t count, uint32_t total) {
  const double character_height = 2.5;  // In widths.
  double sum = 0;
  uint32_t widest = 0;
  for (uint32_t i = 0; i < count; i++) {
    sum += items[i].width + SEPARATOR_WIDTH;
    if (items[i].width > widest) widest = items[i].width;
  }
  uint32_t cell = widest + SEPARATOR_WIDTH;
  bool is_even_enough = sum / cell > 5 || widest <= 6;
  if (cell * 3 + printer->indentation >= printer->line_length || !is_even_enough) return 1;
  double biased = cell - 3.0 - sqrt(cell - sum / total);
  if (biased < 1) biased = 1;
  uint32_t columns = (uint32_t)(sqrt(character_height * biased * count) / biased + 0.5);
  uint32_t fitting = (printer->line_length - printer->indentation) / cell;
  if (columns > fitting) columns = fitting;
  return columns < MOST_COLUMNS ? columns : MOST_COLUMNS;
}

static void print_columns(Printer *printer, const Entry *items, uint32_t count, uint32_t columns, bool aligns_right) {
  uint32_t widths[MOST_COLUMNS] = {0};
  for (uint32_t i = 0; i < count; i++) {
    if (items[i].width > widths[i % columns]) widths[i % columns] = items[i].width;
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t padding = widths[i % columns] - items[i].width;
    if (i % columns == 0) print_line_break(printer, printer->indentation + INDENT);
    if (aligns_right) print_repeated(printer, " ", padding);
    print_entry(printer, &items[i]);
    if (i + 1 == count) break;
    text_add_char(&printer->text, ',');
    if ((i + 1) % columns) print_repeated(printer, " ", aligns_right ? 1 : 1 + padding);
  }
}

// Gives how many entries it printed.
static uint32_t try_columns(Printer *printer, Object *array, const Entry *items, uint32_t total) {
  uint32_t count = total - (total > printer->max_items);  // "... more items" gets its own line.
  uint32_t columns = array && total >= FEWEST_IN_COLUMNS ? choose_columns(printer, items, count, total) : 1;
  if (columns <= 1) return 0;
  uint32_t numbers = 0;
  while (numbers < total && is_number(peek_property(printer->vm, array, numbers))) numbers++;
  print_columns(printer, items, count, columns, numbers == total);
  return count;
}

static bool fits_one_line(const Printer *printer, const Entries *entries, int64_t extra) {
  int64_t length = extra + printer->indentation + LINE_RESERVE - SEPARATOR_WIDTH;
  for (uint32_t i = 0; i < entries->list.count; i++) length += entries->list.items[i].length + SEPARATOR_WIDTH;
  return length <= printer->line_length && !memchr(entries->text.bytes, '\n', entries->text.length);
}

void print_listing(Printer *printer, const Listing *listing) {
  if (printer->has_failed) return;
  Text *text = &printer->text;
  Entries entries = entries_take(printer, listing->start);
  const Entry *items = entries.list.items + 1;
  uint32_t count = entries.list.count - 1;
  if (listing->cycle_number) text_format(text, "<ref *%u> ", listing->cycle_number);
  // The space before the brace is not counted.
  int64_t extra = (int64_t)(text->length - listing->start) - (listing->has_summary || listing->cycle_number);
  print_entry(printer, &entries.list.items[0]);

  uint32_t done = try_columns(printer, listing->array, items, count);
  bool is_one_line =
      !done && printer->latest_depth - printer->depth < LEVELS_ON_ONE_LINE && fits_one_line(printer, &entries, extra);
  for (; done < count; done++) {
    if (done) text_add_char(text, ',');
    if (is_one_line) text_add_char(text, ' ');
    if (!is_one_line) print_line_break(printer, printer->indentation + INDENT);
    print_entry(printer, &items[done]);
  }
  if (is_one_line) text_add(text, count ? " " : "  ");
  if (!is_one_line) print_line_break(printer, printer->indentation);
  text_add_char(text, listing->closing);
  entries_free(&entries);
}
