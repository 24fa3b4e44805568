// The texts of one widget. Typing carries a version on. Reset, a solution, a paste over it or another tab starts a new
// one, and the old one stays until the reader deletes it.

import { signal } from "@preact/signals";
import { load, save } from "../reader/storage.ts";
import { NOWHERE, type Place } from "./place.ts";
import { find, isRefused, newId, type Row, write } from "./store.ts";

export interface Version extends Row {
  /** Null stands for the original, whatever that is by then. */
  readonly code: string | null;
  /** Otherwise it only records what was on show: the original, or a solution. */
  readonly isTyped: boolean;
}

export type TypedVersion = Version & { readonly code: string };

export const isTyped = (version: Version): version is TypedVersion => version.isTyped;

export function newVersion({ names, akin }: Place, title: string, code: string | null, isTyped = true): Version {
  return { id: newId(), names: [...names, ...akin], title, time: Date.now(), code, isTyped };
}

/** The lengths of the start, and then of the end, that two texts have in common. */
export function sharedEnds(a: string, b: string): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

function wipesMost(before: string, after: string): boolean {
  const [start, end] = sharedEnds(before, after);
  const wiped = before.length - start - end;
  return wiped > 1 && wiped > before.length / 2;
}

/** Each tab remembers its own version over a reload. */
const tabKey = ({ names }: Place): string => `shapelab:version:2:${names[0]}`;

export class Versions {
  /** The newest is first. */
  readonly all = signal<readonly Version[]>([]);
  /** False while the browser has refused any of them. */
  readonly isSaved = signal(true);
  private place = NOWHERE;
  private current?: Version;

  /**
   * Resolves to the version that was last on show there: in this tab, or else in any. Failing that, it is one from
   * before the exercise was corrected.
   */
  async open(place: Place): Promise<Version | undefined> {
    this.place = place;
    this.leave();
    await this.refresh();
    const all = this.all.value;
    const own = all.filter((version) => this.owns(version));
    return (
      own.find((version) => this.isOfThisTab(version)) ??
      own[0] ??
      all.find(({ names }) => place.names.some((name) => names.includes(name)))
    );
  }

  /** Takes in what other tabs have saved. */
  async refresh(): Promise<void> {
    const { place } = this;
    const found = await find<Version>([...place.names, ...place.akin]);
    if (place !== this.place) return;
    this.all.value = found;
    this.isSaved.value = !found.some(isRefused);
  }

  /** It was typed in this very place. */
  owns({ names }: Version): boolean {
    return this.place.names.length > 0 && this.place.names.every((name) => names.includes(name));
  }

  /** The next edit takes this version's place, unless it is another tab's or may answer another exercise. */
  carryOn(version: Version): void {
    if (this.owns(version) && this.isOfThisTab(version)) this.current = version;
  }

  /** The next edit starts a new version. */
  leave(): void {
    this.current = undefined;
  }

  /** The reader has edited the text on show. */
  type(code: string, original: string): void {
    const { current } = this;
    if (current && isTyped(current) && wipesMost(current.code, code)) this.leave();
    this.add(code === original ? null : code, code !== original);
  }

  /** Another text has taken its place, which may be an earlier version. */
  replace(code: string, original: string): void {
    if (this.current?.isTyped) this.leave();
    const wasTyped = this.all.value.some((version) => version.isTyped && version.code === code);
    this.add(code === original ? null : code, wasTyped && code !== original);
  }

  remove(code: string): void {
    this.change(
      [],
      this.all.value.filter((version) => version.code === code),
    );
  }

  private isOfThisTab({ id }: Version): boolean {
    return id === load(tabKey(this.place), "sessionStorage");
  }

  private add(code: string | null, isTyped: boolean): void {
    if (this.place.names.length === 0) return;
    const version = newVersion(this.place, document.title, code, isTyped);
    const twins = this.all.value.filter((other) => other.code === code && this.owns(other));
    this.change([version], this.current ? [this.current, ...twins] : twins);
    this.current = version;
    save(tabKey(this.place), version.id, "sessionStorage");
  }

  private change(added: readonly Version[], removed: readonly Version[]): void {
    this.all.value = [...added, ...this.all.value.filter(({ id }) => !removed.some((gone) => gone.id === id))];
    void write(added, removed).then((isSaved) => {
      this.isSaved.value = isSaved && !this.all.value.some(isRefused);
    });
  }
}
