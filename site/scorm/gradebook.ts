// Keeps a student's progress in the platform, and reports their score.
//
// Invariant: a mark waits in this browser until the platform has taken it, and no longer. So a refused write loses
// nothing, and an attempt that the teacher has reset starts empty.

import type { Answer, Ledger } from "../reader/ledger.ts";
import { load, save } from "../reader/storage.ts";
import { activityKey, choiceKey, decode, encode, MAX_LENGTH, type Marks, merge, newDraft } from "./marks.ts";
import type { Session } from "./session.ts";

export interface Standing {
  readonly done: number;
  readonly total: number;
  /** Where the latest marks are. */
  readonly keptIn: "platform" | "browser" | "page";
  /** How many exercises' code the platform has no room for. */
  readonly leftOut: number;
}

const WAITING_KEY = `shapelab:unsent:1:${location.pathname}`;
const [DATA, STATUS, SCORE, PLACE] = ["suspend_data", "core.lesson_status", "core.score", "core.lesson_location"].map(
  (name) => `cmi.${name}`,
);
const TYPING_PAUSE_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 30_000;

const waiting = (): Marks => JSON.parse(load(WAITING_KEY) ?? "{}");

export class Gradebook implements Ledger {
  marks: Marks = {};
  /** The key of the page to resume at. */
  place: string;
  readonly #session: Session;
  readonly #activities: ReadonlySet<string>;
  readonly #show: (standing: Standing) => void;
  #outlastsPage = true;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(session: Session, activities: readonly string[], show: (standing: Standing) => void) {
    this.#session = session;
    this.#activities = new Set(activities.map(activityKey));
    this.#show = show;
    this.place = session.get(PLACE) ?? "";
  }

  isDone(activity: string): boolean {
    return Boolean(this.marks[activityKey(activity)]?.done);
  }

  isChosen(activity: string, choice: string): boolean {
    return this.marks[activityKey(activity)]?.choice === choiceKey(choice);
  }

  /** The launch page tells the student of any failure, so a lesson need not. */
  record(activity: string, { done, choice, code }: Answer): true {
    const draft = code === undefined ? undefined : newDraft(code);
    const news = {
      [activityKey(activity)]: { done, choice: choice === undefined ? choice : choiceKey(choice), draft },
    };
    this.marks = merge(this.marks, news);
    this.#outlastsPage = save(WAITING_KEY, JSON.stringify(merge(waiting(), news)));
    this.sendAfter(draft ? TYPING_PAUSE_MILLISECONDS : 0);
    return true;
  }

  /** A commit may block until the server answers, so it is never made inside a click. */
  sendAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), milliseconds);
  }

  send(): void {
    clearTimeout(this.#timer);
    const { isTaken, leftOut } = this.#write();
    if (isTaken) save(WAITING_KEY, "{}");
    else this.sendAfter(RETRY_MILLISECONDS);
    const keptIn = isTaken ? "platform" : this.#outlastsPage ? "browser" : "page";
    this.#show({ done: this.#countDone(), total: this.#activities.size, keptIn, leftOut });
  }

  /** What is waiting stays so: while a page closes, a platform may say yes to what it cannot send. */
  finish(): void {
    clearTimeout(this.#timer);
    this.#write();
    this.#session.finish();
  }

  #countDone(): number {
    return [...this.#activities].filter((key) => this.marks[key]?.done).length;
  }

  #write(): { isTaken: boolean; leftOut: number } {
    const session = this.#session;
    const stored = session.get(DATA);
    const held = stored === undefined ? undefined : decode(stored);
    this.marks = merge(merge(held ?? {}, this.marks), waiting());
    // What cannot be read must not be replaced.
    if (!held) return { isTaken: false, leftOut: 0 };
    // A platform that refuses the code, or cuts it short, may still take the marks.
    const taken = [MAX_LENGTH, 0]
      .map((maxLength) => encode(this.marks, this.#activities, maxLength))
      .find(({ text }) => session.set(DATA, text) && session.get(DATA) === text);
    session.set(PLACE, this.place);
    const results = [this.#writeScore(), this.#writeStatus(), session.commit()];
    return { isTaken: taken !== undefined && !results.includes(false), leftOut: taken?.leftOut ?? 0 };
  }

  /** It never falls, and is 100 only when all is done. A score of 0 is left unsaid, since it could count as a failure. */
  #writeScore(): boolean {
    const raw = Math.floor((100 * this.#countDone()) / this.#activities.size);
    if (raw <= Number(this.#session.get(`${SCORE}.raw`) || 0)) return true;
    return Object.entries({ min: 0, max: 100, raw }).every(([name, value]) =>
      this.#session.set(`${SCORE}.${name}`, String(value)),
    );
  }

  /** Passing is the platform's to decide, from the score. */
  #writeStatus(): boolean {
    if (["passed", "completed"].includes(this.#session.get(STATUS) ?? "")) return true;
    return this.#session.set(STATUS, this.#countDone() === this.#activities.size ? "completed" : "incomplete");
  }
}
