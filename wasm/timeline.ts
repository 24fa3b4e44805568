// A program's run, recorded once and then replayed to any step.
import { markChanges } from "./changes.ts";
import { type Checkpoint, Checkpoints } from "./checkpoints.ts";
import { RecordedClock } from "./clock.ts";
import { type InstanceHolder, MAX_PAGE_BYTES, makeRoomFor, noteUse, offerSpare } from "./instances.ts";
import { decode, discard, Machine, type Program, type Status } from "./machine.ts";
import { loadPausingModule } from "./module.ts";
import { countUpTo } from "./search.ts";
import type { Bits, ConsoleEntry, Outcome, Query, Snapshot } from "./snapshot.ts";

/** How long the page waits for the engine at a time. */
const TURN_MILLISECONDS = 10;
/** A long replay leaves a checkpoint this many steps before its goal, so that Back is quick from there. */
const NEARBY_STEPS = 20_000;
/** A snapshot is compared with the one before, which Step and Back have usually just taken. */
const RECENT_SNAPSHOTS = 4;

/** Lets the page handle input and paint. A timer would wait 4 ms or more each time. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Thrown through the quick module, out of a call in which it cannot pause. */
class MustSuspend extends Error {}

export function hasOverflowed({ error }: Pick<Outcome, "error">): boolean {
  return error?.message === "RangeError: Maximum call stack size exceeded";
}

export class Timeline implements InstanceHolder {
  readonly checkpoints = new Checkpoints();
  #module: WebAssembly.Module;
  #program: Program;
  readonly #clock: RecordedClock;
  readonly #console: ConsoleEntry[] = [];
  readonly #recent = new Map<string, string>();
  #instance?: Machine;
  /** Where a recording stood when it gave up its instance. */
  #parked?: Checkpoint;
  #status: Status = "paused";
  #nearby?: Checkpoint;
  #isTooLargeToSave = false;
  #isRecording = true;
  #lastStep = 0;

  constructor(module: WebAssembly.Module, program: Program, clock = new RecordedClock()) {
    this.#module = module;
    this.#program = program;
    this.#clock = clock;
    this.#instance = this.#newMachine();
  }

  /** Runs the program for the first time. `goesOn` is asked between turns. */
  async record(goesOn: (steps: number) => boolean): Promise<Outcome> {
    let outcome: Omit<Outcome, "console"> | undefined;
    try {
      const start = performance.now();
      if (this.#restart()) outcome = await this.#runInTurns(goesOn, performance.now() - start);
    } catch (error) {
      outcome = this.#recover(error);
    }
    if (!outcome) throw new RangeError(this.#console[0].text.split("\n")[0]);
    this.#isRecording = false;
    this.#parked = undefined;
    // A statement that printed and then threw is a step of its own, and so is one that filled the stack. One cut off by a
    // limit or by Stop cannot be replayed.
    if (hasOverflowed(outcome)) outcome.steps++;
    const threw = outcome.error?.kind === "exception" || outcome.error?.kind === "unsupported";
    if (threw) outcome.steps = Math.max(outcome.steps, this.#console.at(-1)?.step ?? 0);
    this.#lastStep = outcome.steps;
    for (const entry of this.#console) entry.step = Math.min(entry.step, outcome.steps);
    this.#status = "finished";
    return { ...outcome, console: this.#console };
  }

  snapshot(wanted: number, query: Query): Snapshot {
    const step = this.#clamp(wanted);
    const before = step > 0 && this.#look(step - 1, query);
    const snapshot = this.#look(step, query);
    if (before) markChanges(before, snapshot);
    return snapshot;
  }

  /** Replays towards a step for a while. True once a checkpoint is near it, or else the machine. */
  approach(wanted: number, milliseconds: number): boolean {
    const step = this.#clamp(wanted);
    const goal = step - NEARBY_STEPS;
    const isNear = (steps = 0): boolean => steps <= step && step - steps <= 4 * NEARBY_STEPS;
    if (isNear(this.#checkpointBefore(step)?.steps)) return true;
    if (this.#isTooLargeToSave && this.#machine.steps < step && isNear(this.#machine.steps)) return true;
    this.#getBefore(goal);
    if (!this.#runTo(goal, performance.now() + milliseconds)) return false;
    if (this.#status === "paused") this.#saveNearby();
    return true;
  }

  bits(word: string, flip: number): Bits {
    return this.#machine.bits(word, flip);
  }

  get bytes(): number {
    return (this.#instance?.capacity ?? 0) + this.checkpoints.bytes + (this.#nearby?.image.bytes.length ?? 0);
  }

  giveUpMemory(): void {
    if (this.#isRecording) return;
    if (this.#instance) offerSpare(this.#instance);
    if (this.#nearby) discard(this.#nearby.image);
    this.#instance = this.#nearby = undefined;
    this.checkpoints.shrinkTo(0);
  }

  giveUpInstance(): void {
    if (this.#instance && this.#isRecording) this.#parked = this.#save(undefined, this.#instance);
    this.#instance = undefined;
  }

  get #machine(): Machine {
    noteUse(this);
    if (!this.#instance) {
      this.#instance = this.#newMachine();
      this.#rewind(this.#parked);
      this.#parked = undefined;
    }
    return this.#instance;
  }

  /** `work` starts as the time that compiling took, so that a long source is not compiled again at each Back. */
  async #runInTurns(goesOn: (steps: number) => boolean, work: number): Promise<Omit<Outcome, "console">> {
    let turnEnd = work + TURN_MILLISECONDS;
    for (let isPaused = true; isPaused; ) {
      this.checkpoints.offer(
        work,
        () => this.#machine.size,
        () => this.#save(),
        this.#roomForCheckpoints,
      );
      const start = performance.now();
      try {
        isPaused = this.#runSlice() === "paused";
        work += performance.now() - start;
      } catch (error) {
        if (!(error instanceof MustSuspend)) throw error;
        await this.#moveToPausingModule();
      }
      if (work < turnEnd) continue;
      await nextTurn();
      isPaused &&= goesOn(this.#machine.steps);
      turnEnd = work + TURN_MILLISECONDS;
    }
    return this.#machine.outcome();
  }

  /** The two modules lay their memory out alike, so the recording goes on from its last checkpoint. */
  async #moveToPausingModule(): Promise<void> {
    this.#instance = undefined;
    this.#parked = this.checkpoints.before(Infinity);
    this.#module = await loadPausingModule();
    this.#console.length = this.#parked?.printed ?? 0;
  }

  /** A trap leaves the instance unusable. The steps before it can still be replayed on a new one. */
  #recover(error: unknown): Omit<Outcome, "console"> {
    const { steps } = this.#machine;
    const message = `The engine stopped: ${(error as Error).message}`;
    // The compiler itself may be what trapped.
    if (steps === 0) this.#program = { ...this.#program, setup: "", code: "", check: "" };
    this.#instance = undefined;
    const crash = { kind: "crash", message, line: 0, column: 0, report: message, typescript: false } as const;
    return { status: "failed", steps, error: crash, marks: [], notices: [] };
  }

  #clamp(step: number): number {
    if (this.#isRecording) throw new Error("Wait for the run's outcome before asking for a snapshot.");
    return Math.max(0, Math.min(Math.trunc(step) || 0, this.#lastStep));
  }

  #look(step: number, query: Query): Snapshot {
    const key = JSON.stringify([step, query]);
    if (!this.#recent.has(key)) {
      this.#seek(step);
      this.#recent.set(key, this.#machine.snapshot(query));
    }
    const snapshot = JSON.parse(this.#recent.get(key) as string);
    if (this.#recent.size > RECENT_SNAPSHOTS) this.#recent.delete([...this.#recent.keys()][0]);
    const printed = countUpTo(this.#console, (entry) => entry.step <= step);
    return { ...snapshot, step, console: this.#console.slice(0, printed) };
  }

  #seek(step: number): void {
    this.approach(step, Infinity);
    this.#getBefore(step);
    this.#runTo(step);
  }

  #checkpointBefore(step: number): Checkpoint | undefined {
    const nearby = this.#nearby && this.#nearby.steps < step ? this.#nearby : undefined;
    const recorded = this.checkpoints.before(step);
    return (nearby?.steps ?? 0) > (recorded?.steps ?? 0) ? nearby : recorded;
  }

  /** Leaves the machine where it is if running on from there is the shortest way to the step. */
  #getBefore(step: number): void {
    const checkpoint = this.#checkpointBefore(step);
    const { steps } = this.#machine;
    if (this.#status !== "paused" || steps >= step || steps < (checkpoint?.steps ?? 0)) this.#rewind(checkpoint);
  }

  /** False if it ran out of time. */
  #runTo(step: number, deadline = Infinity): boolean {
    while (this.#status === "paused" && this.#machine.steps < step) {
      if (performance.now() > deadline) return false;
      this.#status = this.#runSlice(step);
    }
    return true;
  }

  /** The next collection may double the memory, but a full heap should keep a checkpoint on the way to it. */
  get #roomForCheckpoints(): number {
    return Math.max(MAX_PAGE_BYTES - 2 * this.#machine.capacity, MAX_PAGE_BYTES / 8);
  }

  #runSlice(step?: number): Status {
    this.#instance = makeRoomFor(this, this.#machine);
    return this.#instance.run(step);
  }

  #saveNearby(): void {
    const { capacity, size } = this.#machine;
    const room = MAX_PAGE_BYTES - capacity - size;
    this.#isTooLargeToSave = room < 0;
    if (this.#isTooLargeToSave) return;
    this.checkpoints.shrinkTo(room);
    this.#nearby = this.#save(this.#nearby);
  }

  #save(replaced?: Checkpoint, machine = this.#machine): Checkpoint {
    const image = machine.save(replaced?.image);
    return { steps: machine.steps, clockPosition: this.#clock.position, printed: this.#console.length, image };
  }

  #rewind(checkpoint: Checkpoint | undefined): void {
    if (checkpoint) {
      this.#machine.restore(checkpoint.image);
      this.#clock.position = checkpoint.clockPosition;
    } else {
      this.#restart();
    }
    this.#status = "paused";
  }

  #restart(): boolean {
    this.#clock.position = 0;
    return this.#machine.start(this.#program);
  }

  #newMachine(): Machine {
    return new Machine(this.#module, {
      clock: () => this.#clock.read(),
      mustSuspend: () => {
        if (this.#isRecording) throw new MustSuspend();
      },
      zone: this.#clock.zone,
      write: (stream, bytes) => {
        if (!this.#isRecording) return;
        const text = decode(bytes).replace(/\n$/, "");
        this.#console.push({ step: this.#machine.steps + 1, level: stream === 1 ? "log" : "error", text });
      },
    });
  }
}
