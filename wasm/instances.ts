// A browser has address space for only some 120 instances, however small. So the runs that were used longest ago give
// theirs up, and make another when they are next asked for a step.

const MAX_INSTANCES = 16;

export interface InstanceHolder {
  giveUpInstance(): void;
}

/** The latest is last. Held weakly, so that a run which nobody can reach is freed. */
let holders: WeakRef<InstanceHolder>[] = [];

export function noteUse(holder: InstanceHolder): void {
  if (holders.at(-1)?.deref() === holder) return;
  holders = [...holders.filter((other) => other.deref() && other.deref() !== holder), new WeakRef(holder)];
  if (holders.length > MAX_INSTANCES) holders.shift()?.deref()?.giveUpInstance();
}
