// Marks what differs between the snapshots of two neighbouring steps, so that views can light it.
import type { Cell, Frame, Slot, Snapshot, Value } from "./snapshot.ts";

/** Marks each item that is new or looks different, and visits each one that was there before. */
function mark<Item extends { changed?: boolean }>(
  before: Item[] | undefined,
  after: Item[] | undefined,
  key: (item: Item, index: number) => unknown,
  look: (item: Item) => unknown,
  visit?: (old: Item, item: Item) => void,
): void {
  const olds = new Map(before?.map((item, index) => [key(item, index), item]));
  after?.forEach((item, index) => {
    const old = olds.get(key(item, index));
    if (!old || JSON.stringify(look(old)) !== JSON.stringify(look(item))) item.changed = true;
    if (old) visit?.(old, item);
  });
}

// An array's text shows its length, which is no change to a slot that points at it.
function lookOfValue({ value }: { value?: Value }): unknown {
  return value?.object ?? value;
}

function markSlots(before: Slot[] | undefined, after: Slot[] | undefined): void {
  const shown = after?.filter((slot) => slot.value);
  mark(before, shown, (slot) => `${slot.role} ${slot.label}`, lookOfValue);
}

function markCells(before: Cell[] | undefined, after: Cell[] | undefined): void {
  const shown = after?.filter((cell) => cell.role === "value" || cell.role === "hole");
  mark(before, shown, (cell) => `${cell.role} ${cell.index}`, lookOfValue);
}

function markVariables(before: Frame[], after: Frame[]): void {
  const [deepest] = before;
  const outer = before.flatMap(({ variables }) => variables).filter(({ captured }) => !captured);
  for (const frame of after) {
    const old = before.find(({ depth }) => depth === frame.depth);
    // It has come into view from the hidden middle of a deep stack, where nothing runs.
    if (!old && frame !== after[0] && deepest && frame.depth < deepest.depth) continue;
    const known = old?.name === frame.name ? old.variables : [];
    // A captured variable is older than the call that brings it into view.
    const fromOutside = frame.variables.filter(({ id, captured }) => captured && !known.some((each) => each.id === id));
    const olds = [...fromOutside.map((each) => outer.find(({ id }) => id === each.id) ?? each), ...known];
    mark(olds, frame.variables, ({ id }) => id, lookOfValue);
  }
}

export function markChanges(before: Snapshot, after: Snapshot): void {
  const byId = ({ id }: { id: number }): number => id;
  mark(before.objects, after.objects, byId, byId, (old, object) => {
    markSlots(old.slots, object.slots);
    markSlots(old.properties?.slots, object.properties?.slots);
    markCells(old.elements?.cells, object.elements?.cells);
  });
  mark(before.maps, after.maps, byId, (map) => [map.deprecated, map.size, map.counter]);
  for (const array of after.descriptorArrays) {
    const old = before.descriptorArrays.find(({ id }) => id === array.id);
    mark(
      old?.entries,
      array.entries,
      (_, index) => index,
      (entry) => [entry.representation, entry.constness],
    );
  }
  markVariables(before.stack, after.stack);
}
