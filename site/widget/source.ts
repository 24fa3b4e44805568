// What a widget is to run and show: its attributes, its children, and the reader's edits.

import { batch, computed, signal } from "@preact/signals";
import { DEFAULT_MAX_STEPS, type ProfileName } from "../../wasm/index.ts";
import { type Markup, unixLines } from "./markup.ts";
import { type Attributes, isTypeScriptFile, LANGUAGES, parseCount, parseViews } from "./settings.ts";

export class Source {
  readonly attributes = signal<Attributes>({});
  readonly markup = signal<Markup>({ code: "", setup: "", typescript: false });
  /** The reader's text, or null while it is the original. */
  readonly edited = signal<string | null>(null);
  /** The text that Reset replaced, until the next edit. */
  readonly discarded = signal<string | null>(null);
  private readonly fetched = signal<{ src: string; text: string } | null>(null);

  readonly original = computed(() => {
    const { code, src } = this.attributes.value;
    const fetched = this.fetched.value;
    return unixLines(code ?? (fetched && fetched.src === src ? fetched.text : this.markup.value.code));
  });
  readonly code = computed(() => this.edited.value ?? this.original.value);
  readonly readonly = computed(() => this.attributes.value.readonly !== undefined);
  readonly profile = computed(() => (this.attributes.value.profile?.toLowerCase() || "node22") as ProfileName);
  readonly language = computed(() => {
    const { language = "", src = "" } = this.attributes.value;
    return LANGUAGES[language.toLowerCase()] ?? (this.markup.value.typescript || isTypeScriptFile(src) ? "ts" : "js");
  });
  readonly views = computed(() => parseViews(this.attributes.value.views));
  readonly view = computed(
    () => this.views.value.find((name) => name === this.attributes.value.view) ?? this.views.value[0],
  );

  get firstStep(): number {
    return parseCount(this.attributes.value.step) ?? Infinity;
  }

  get budget(): number {
    return parseCount(this.attributes.value["max-steps"]) ?? DEFAULT_MAX_STEPS;
  }

  setCode(code: string): void {
    batch(() => {
      this.edited.value = code === this.original.value ? null : code;
      this.discarded.value = null;
    });
  }

  protected async fetchSource(): Promise<void> {
    const { src, code } = this.attributes.value;
    if (!src || code !== undefined || this.fetched.value?.src === src) return;
    const response = await fetch(src).catch(() => null);
    if (!response?.ok) throw new Error(`${src} did not load${response ? ` (status ${response.status})` : ""}.`);
    const text = (await response.text()).trimEnd();
    if (src === this.attributes.value.src) this.fetched.value = { src, text };
  }
}
