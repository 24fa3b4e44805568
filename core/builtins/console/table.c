// console.table. The cells are printed as entries, row by row, and then set in a frame.
#include "builtins/console/console.h"
#include "builtins/object/keys.h"

enum { ITEMS_IN_A_CELL = 3, KEYS_IN_A_CELL = 2 };

static FixedArray *listed_keys(Printer *printer, Value value) {
  Vm *vm = printer->vm;
  printer->has_failed = printer->has_failed || (is_object(value) && !reserve_keys(vm, as_object(value)));
  if (printer->has_failed || !is_object(value)) return vm->heap.empty_array;
  FixedArray *keys = vm_own_keys(vm, as_object(value), KEYS_STRINGS | KEYS_ENUMERABLE_ONLY);
  printer->has_failed = !keys;
  return keys ? keys : vm->heap.empty_array;
}

static void print_cell(Printer *printer, Value value) {
  text_add_char(&printer->text, ENTRY_MARK);
  if (value == VALUE_HOLE) return;
  bool is_crowded = !is_array(value) && !is_callable(value) && listed_keys(printer, value)->length > KEYS_IN_A_CELL;
  printer->max_depth = is_crowded ? -1 : 0;
  print_value(printer, value);
}

static void print_label(Printer *printer, const char *format, Key key) {
  text_add_char(&printer->text, ENTRY_MARK);
  vm_format(printer->vm, &printer->text, format, key);
}

// These two give the number of columns.
static uint32_t list_collection(Printer *printer, const Wrapper *collection) {
  bool has_keys = type_of_object(&collection->object) == JS_MAP_TYPE;
  print_label(printer, "(iteration index)", 0);
  if (has_keys) print_label(printer, "Key", 0);
  print_label(printer, "Values", 0);
  TableCursor cursor = {0};
  const TableEntry *entry;
  for (Key index = 0; (entry = table_next(as_pointer(collection->value), &cursor)) && !printer->has_failed; index++) {
    Value value = unboxed(entry->value);
    print_label(printer, "%k", index);
    print_cell(printer, unboxed(entry->key));
    if (has_keys) print_cell(printer, value);
  }
  return 2 + has_keys;
}

static Value own_value(Printer *printer, Value object, Key key) {
  if (printer->has_failed || !is_object(object)) return VALUE_HOLE;
  return printer_check(printer, vm_get_own(printer->vm, as_object(object), key, ENUMERABLE_OR_NOT));
}

static uint32_t list_rows(Printer *printer, Object *data, Value wanted) {
  Vm *vm = printer->vm;
  Table *columns = table_new(&vm->heap, sizeof(Table), 0);
  for (uint32_t i = 0; is_array(wanted) && i < as_array(wanted)->length && printer_spend(printer); i++) {
    table_slot(vm, columns, printer_check(printer, vm_to_key(vm, peek_property(vm, as_object(wanted), i))), VALUE_TRUE);
  }
  FixedArray *names = listed_keys(printer, object_value(data));
  FixedArray *rows = fixed_array_new(&vm->heap, names->length);
  bool has_values = false;
  for (uint32_t i = 0; i < names->length; i++) {
    Value row = rows->items[i] = own_value(printer, object_value(data), names->items[i]);
    if (is_array(wanted)) continue;
    has_values |= !is_object(row);
    FixedArray *keys = listed_keys(printer, row);
    for (uint32_t k = 0; k < keys->length && printer_spend(printer); k++)
      table_slot(vm, columns, keys->items[k], VALUE_TRUE);
  }
  if (printer->has_failed) return 0;

  const TableEntry *keys = columns->entries->items;
  print_label(printer, "(index)", 0);
  for (uint32_t k = 0; k < columns->count; k++) print_label(printer, "%k", keys[k].key);
  if (has_values) print_label(printer, "Values", 0);
  for (uint32_t i = 0; i < names->length && printer_spend(printer); i++) {
    Value row = rows->items[i];
    print_label(printer, "%k", names->items[i]);
    for (uint32_t k = 0; k < columns->count && printer_spend(printer); k++) {
      print_cell(printer, own_value(printer, row, keys[k].key));
    }
    if (has_values) print_cell(printer, is_object(row) ? VALUE_HOLE : row);
  }
  return 1 + columns->count + has_values;
}

static void print_rule(Printer *printer, const uint32_t *widths, uint32_t columns, const char *left, const char *middle,
                       const char *right) {
  for (uint32_t i = 0; i < columns; i++) {
    text_add(&printer->text, i ? middle : left);
    print_repeated(printer, "─", widths[i] + 2);
  }
  text_add(&printer->text, right);
}

static void print_frame(Printer *printer, const Entry *cells, uint32_t count, uint32_t columns) {
  uint32_t *widths = memory_allocate(printer->text.memory, columns * sizeof *widths);
  for (uint32_t i = 0; i < count; i++) {
    if (cells[i].width > widths[i % columns]) widths[i % columns] = cells[i].width;
  }
  print_rule(printer, widths, columns, "┌", "┬", "┐\n");
  for (uint32_t i = 0; i < count && printer_spend(printer); i++) {
    text_add(&printer->text, "│ ");
    print_entry(printer, &cells[i]);
    print_repeated(printer, " ", widths[i % columns] - cells[i].width + 1);
    if ((i + 1) % columns == 0) text_add(&printer->text, "│\n");
    if (i + 1 == columns) print_rule(printer, widths, columns, "├", "┼", "┤\n");
  }
  print_rule(printer, widths, columns, "└", "┴", "┘");
  memory_free(printer->text.memory, widths);
}

void print_table(Printer *printer, Object *data, Value columns) {
  printer->max_items = ITEMS_IN_A_CELL;
  printer->line_length = INT32_MAX;
  bool is_collection = type_of_object(data) == JS_MAP_TYPE || type_of_object(data) == JS_SET_TYPE;
  uint32_t count = is_collection ? list_collection(printer, (Wrapper *)data) : list_rows(printer, data, columns);
  if (printer->has_failed) return;
  Entries cells = entries_take(printer, 0);
  print_frame(printer, cells.list.items + 1, cells.list.count - 1, count);
  entries_free(&cells);
}
