// What all the runs of a page may hold. Those that were used longest ago give theirs up, and replay when they are next
// asked for a step.

import type { Machine } from "./machine.ts";

/** A browser has address space for only some 120 instances, however small. */
const MAX_INSTANCES = 16;

/** For instances and checkpoints. A collection of a full heap takes most of it. */
export const MAX_PAGE_BYTES = 680 * 2 ** 20;
/** A smaller run neither takes memory from others nor gives any up. */
const LARGE_BYTES = 16 * 2 ** 20;

export interface InstanceHolder {
  readonly bytes: number;
  giveUpInstance(): void;
  /** Its checkpoints too, unless it is still recording. */
  giveUpMemory(): void;
}

/** The latest is last. Held weakly, so that a run which nobody can reach is freed. */
let holders: WeakRef<InstanceHolder>[] = [];

export function noteUse(holder: InstanceHolder): void {
  if (holders.at(-1)?.deref() === holder) return;
  holders = [...holders.filter((other) => other.deref() && other.deref() !== holder), new WeakRef(holder)];
  if (holders.length > MAX_INSTANCES) holders.shift()?.deref()?.giveUpInstance();
}

/** The last large instance to be given up. A browser takes a while to free one, so a run that grows moves in instead. */
let spare: WeakRef<Machine> | undefined;

export function offerSpare(machine: Machine): void {
  if (machine.capacity > (spare?.deref()?.capacity ?? LARGE_BYTES)) spare = new WeakRef(machine);
}

/** Before each slice. Leaves room for a run to grow to several times its size, and gives the machine to go on with. */
export function makeRoomFor(holder: InstanceHolder, machine: Machine): Machine {
  if (holder.bytes < LARGE_BYTES) return machine;
  const others = holders
    .flatMap((each) => each.deref() ?? [])
    .filter((each) => each !== holder && each.bytes >= LARGE_BYTES);
  let excess = others.reduce((sum, { bytes }) => sum + bytes, 8 * holder.bytes - MAX_PAGE_BYTES);
  for (const other of others) {
    if (excess <= 0) break;
    excess -= other.bytes;
    other.giveUpMemory();
  }
  const idle = spare?.deref();
  const next = idle ? machine.moveInto(idle) : machine;
  // One of the pausing module is kept for a run that has yet to move to it.
  if (idle && idle.capacity <= next.capacity) spare = undefined;
  return next;
}
