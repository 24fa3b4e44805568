// A program's run, recorded once and then replayed to any step.
import { markChanges } from "./changes.ts";
import { type Checkpoint, Checkpoints } from "./checkpoints.ts";
import { RecordedClock } from "./clock.ts";
import { decode, Machine, type Program, type Status } from "./machine.ts";
import { countUpTo } from "./search.ts";
import type { Bits, ConsoleEntry, Outcome, Query, Snapshot } from "./snapshot.ts";

/** How long the page waits for the engine at a time. */
const TURN_MILLISECONDS = 10;
/** The least work between checkpoints. A shorter run takes none, and is replayed from its start. */
const CHECKPOINT_MILLISECONDS = 20;
/** Work between checkpoints for each millisecond that a copy takes, which bounds what recording costs. */
const WORK_PER_COPY = 3;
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

export class Timeline {
  readonly checkpoints = new Checkpoints();
  readonly #module: WebAssembly.Module;
  #program: Program;
  readonly #clock: RecordedClock;
  readonly #console: ConsoleEntry[] = [];
  readonly #recent = new Map<string, string>();
  #machine: Machine;
  #status: Status = "paused";
  #nearby?: Checkpoint;
  #isRecording = true;
  #lastStep = 0;

  constructor(module: WebAssembly.Module, program: Program, clock = new RecordedClock()) {
    this.#module = module;
    this.#program = program;
    this.#clock = clock;
    this.#machine = this.#newMachine();
  }

  /** Runs the program for the first time. `goesOn` is asked between turns. */
  async record(goesOn: (steps: number) => boolean): Promise<Outcome> {
    let outcome: Omit<Outcome, "console"> | undefined;
    try {
      if (this.#restart()) outcome = await this.#runInTurns(goesOn);
    } catch (error) {
      outcome = this.#recover(error);
    }
    if (!outcome) throw new RangeError(this.#console[0].text.split("\n")[0]);
    this.#isRecording = false;
    this.#lastStep = outcome.steps;
    // What the unfinished last statement printed belongs to the last step that can be shown.
    for (const entry of this.#console) entry.step = Math.min(entry.step, outcome.steps);
    this.#status = "finished";
    return { ...outcome, console: this.#console };
  }

  snapshot(wanted: number, query: Query): Snapshot {
    if (this.#isRecording) throw new Error("Wait for the run's outcome before asking for a snapshot.");
    const step = Math.max(0, Math.min(Math.trunc(wanted) || 0, this.#lastStep));
    const before = step > 0 && this.#look(step - 1, query);
    const snapshot = this.#look(step, query);
    if (before) markChanges(before, snapshot);
    return snapshot;
  }

  bits(word: string, flip: number): Bits {
    return this.#machine.bits(word, flip);
  }

  async #runInTurns(goesOn: (steps: number) => boolean): Promise<Omit<Outcome, "console">> {
    let work = 0;
    let turnEnd = TURN_MILLISECONDS;
    let checkpointDue = CHECKPOINT_MILLISECONDS;
    for (;;) {
      const start = performance.now();
      if (this.#machine.run() !== "paused") break;
      const end = performance.now();
      work += end - start;
      if (work >= checkpointDue) {
        this.checkpoints.add(this.#save(), work);
        const copying = performance.now() - end;
        checkpointDue = work + Math.max(CHECKPOINT_MILLISECONDS, copying * WORK_PER_COPY, this.checkpoints.spacing / 2);
      }
      if (work >= turnEnd) {
        await nextTurn();
        if (!goesOn(this.#machine.steps)) break;
        turnEnd = work + TURN_MILLISECONDS;
      }
    }
    return this.#machine.outcome();
  }

  /** A trap leaves the instance unusable. The steps before it can still be replayed on a new one. */
  #recover(error: unknown): Omit<Outcome, "console"> {
    const { steps } = this.#machine;
    const message = `The engine stopped: ${(error as Error).message}`;
    // The compiler itself may be what trapped.
    if (steps === 0) this.#program = { ...this.#program, setup: "", code: "", check: "" };
    this.#machine = this.#newMachine();
    this.#restart();
    const crash = { kind: "crash", message, line: 0, column: 0, report: message, typescript: false } as const;
    return { status: "failed", steps, error: crash, marks: [], notices: [] };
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
    return { ...snapshot, console: this.#console.slice(0, printed) };
  }

  #seek(step: number): void {
    const nearby = this.#nearby && this.#nearby.steps < step ? this.#nearby : undefined;
    const recorded = this.checkpoints.before(step);
    const checkpoint = (nearby?.steps ?? 0) > (recorded?.steps ?? 0) ? nearby : recorded;
    const { steps } = this.#machine;
    if (this.#status !== "paused" || steps >= step || steps < (checkpoint?.steps ?? 0)) this.#rewind(checkpoint);

    if (step - this.#machine.steps > 4 * NEARBY_STEPS) {
      this.#runTo(step - NEARBY_STEPS);
      if (this.#status === "paused") this.#nearby = this.#save(this.#nearby);
      else this.#rewind(checkpoint);
    }
    this.#runTo(step);
  }

  #runTo(step: number): void {
    while (this.#status === "paused" && this.#machine.steps < step) this.#status = this.#machine.run(step);
  }

  #save(replaced?: Checkpoint): Checkpoint {
    return {
      steps: this.#machine.steps,
      clockPosition: this.#clock.position,
      image: this.#machine.save(replaced?.image),
    };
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
      write: (stream, bytes) => {
        if (!this.#isRecording) return;
        const text = decode(bytes).replace(/\n$/, "");
        this.#console.push({ step: this.#machine.steps + 1, level: stream === 1 ? "log" : "error", text });
      },
    });
  }
}
