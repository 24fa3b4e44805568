// What a widget is to run and show: its attributes, its children, and the reader's edits.

import { batch, computed, signal } from "@preact/signals";
import { DEFAULT_MAX_STEPS, type ProfileName } from "../../wasm/index.ts";
import { examplePlace, exercisePlace, NOWHERE, namedPlace, type Place } from "../work/place.ts";
import { isTyped, type TypedVersion, Versions } from "../work/versions.ts";
import { labsOnPage } from "./labs.ts";
import { type Markup, unixLines } from "./markup.ts";
import { type Attributes, isTypeScriptFile, LANGUAGES, parseCount, parseViews, words } from "./settings.ts";

export const profileOf = ({ profile }: Attributes): ProfileName => (words(profile)[0] ?? "node22") as ProfileName;

export const budgetOf = (attributes: Attributes): number => parseCount(attributes["max-steps"]) ?? DEFAULT_MAX_STEPS;

export class Source {
  readonly attributes = signal<Attributes>({});
  /** The attributes as the page set them, without the reader's choices. */
  readonly authored = signal<Attributes>({});
  readonly markup = signal<Markup>({ code: "", setup: "", typescript: false });
  /** The reader's text, or null while it is the original. */
  readonly edited = signal<string | null>(null);
  /** The text that Reset replaced, until the next edit. */
  readonly discarded = signal<string | null>(null);
  /** The seed of the link that this came in. It holds until the code is edited. */
  linkSeed?: number;
  readonly versions = new Versions();
  /** It has been seen or told to run, and has not left the page since. */
  readonly hasStarted = signal(false);
  private readonly fetched = signal<{ src: string; text: string } | null>(null);
  /** The reader or the page has set the text, so nothing saved may take its place. */
  private isTouched = false;
  private restoring?: Promise<void>;

  readonly original = computed(() => {
    const { code, src } = this.attributes.value;
    const fetched = this.fetched.value;
    return unixLines(code ?? (fetched && fetched.src === src ? fetched.text : this.markup.value.code));
  });
  readonly code = computed(() => this.edited.value ?? this.original.value);
  /** What the reader has typed here, other than the code on show. Each text stands once. */
  readonly otherVersions = computed(() =>
    this.versions.all.value
      .filter(isTyped)
      .filter(({ code }, index, all) => code !== this.code.value && all.findIndex((it) => it.code === code) === index),
  );
  readonly readonly = computed(() => this.attributes.value.readonly !== undefined);
  readonly profile = computed(() => profileOf(this.attributes.value));
  readonly language = computed(() => {
    const { language, src = "" } = this.attributes.value;
    return LANGUAGES[words(language)[0]] ?? (this.markup.value.typescript || isTypeScriptFile(src) ? "ts" : "js");
  });
  readonly views = computed(() => parseViews(this.attributes.value.views));
  readonly view = computed(
    () => this.views.value.find((name) => name === words(this.attributes.value.view)[0]) ?? this.views.value[0],
  );
  private readonly saves = computed(() => (this.readonly.value ? "off" : this.attributes.value.saves));
  private readonly awaitsFile = computed(() => {
    const { src, code } = this.attributes.value;
    return Boolean(src) && code === undefined && this.fetched.value?.src !== src;
  });
  readonly place = computed((): Place => {
    const saves = this.saves.value;
    if (saves === "off" || this.awaitsFile.value) return NOWHERE;
    if (saves) return namedPlace(saves);
    const { exercise } = this.markup.value;
    if (!exercise) return examplePlace(this.original.value);
    const goals = exercise.goals.map(({ goal }) => goal);
    return exercisePlace(this.original.value, exercise.task?.textContent ?? "", goals);
  });

  get firstStep(): number {
    return parseCount(this.attributes.value.step) ?? Infinity;
  }

  get budget(): number {
    return budgetOf(this.attributes.value);
  }

  /** An exercise or a prediction has one right answer, so its random numbers stay the same. */
  get fixedSeed(): number | undefined {
    const { exercise, prediction } = this.markup.value;
    const ofLink = this.edited.value === null ? this.linkSeed : undefined;
    return parseCount(this.attributes.value.seed) ?? (exercise || prediction ? 0 : ofLink);
  }

  /** The page's own text for the editor. The page is the one to keep it. */
  take(code: string): void {
    this.isTouched = true;
    if (code === this.code.value) return;
    this.versions.leave();
    this.setCode(code);
  }

  protected setCode(code: string): void {
    this.isTouched = true;
    batch(() => {
      this.edited.value = code === this.original.value ? null : code;
      this.discarded.value = null;
    });
  }

  /** For another program. What was typed for the last one stays among its versions. */
  startOver(): void {
    // Before the first run the page is still setting the element up, perhaps with an answer that it saved.
    if (this.isTouched && !this.hasStarted.value) return;
    this.setCode(this.original.value);
    this.isTouched = false;
    this.versions.leave();
  }

  /** Deletes a version, and the way to it that Undo would be. */
  forget({ code }: TypedVersion): void {
    if (code === this.discarded.value) this.discarded.value = null;
    this.versions.remove(code);
  }

  /** Finds what the reader has typed in a place before. */
  visit(place: Place): void {
    const restoring = this.versions.open(place).then((version) => {
      if (!version || !place.restores || this.isTouched || place !== this.place.value) return;
      // Two exercises on a page may differ in nothing but their task, or their goals.
      if (!this.versions.owns(version) && labsOnPage().some((lab) => lab.versions.owns(version))) return;
      this.versions.carryOn(version);
      this.edited.value = version.code === this.original.value ? null : version.code;
    });
    this.restoring = place.restores ? restoring : undefined;
  }

  /** Resolves once `code` is what should run. */
  protected async settle(): Promise<void> {
    const { mistake } = this.markup.value;
    if (mistake) throw new Error(mistake);
    const { src = "" } = this.attributes.value;
    if (this.awaitsFile.value) {
      const response = await fetch(src).catch(() => null);
      if (!response?.ok) throw new Error(`${src} did not load${response ? ` (status ${response.status})` : ""}.`);
      const text = (await response.text()).trimEnd();
      if (src === this.attributes.value.src) this.fetched.value = { src, text };
    }
    await this.restoring;
  }
}
