// The custom element: it joins a page's attributes, children and lifetime to a Lab, and draws that in a shadow root.

import { batch, effect, untracked } from "@preact/signals";
import { render } from "preact";
import { loadEngine, type Snapshot } from "../../wasm/index.ts";
import { keepKeys } from "./keys.ts";
import { LAST_STEP, Lab, LabContext } from "./lab.ts";
import { labs } from "./labs.ts";
import { followLineLinks } from "./line-links.ts";
import { readMarkup, unixLines } from "./markup.ts";
import { ATTRIBUTES, type AttributeName } from "./settings.ts";
import { styleSheet } from "./styles/sheet.ts";
import { followTheme } from "./theme.ts";
import { isNearWindow, whenSeen } from "./visibility.ts";
import { Widget } from "./widget.tsx";

// A server has no HTMLElement, and must still be able to import this file.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A widget far from the window is drawn this much later, so that it does not hold up the one in view. */
const FAR_DELAY_MILLISECONDS = 300;

const propertyName = (attribute: string): string => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

export class ShapeLabElement extends Base {
  static readonly observedAttributes = Object.keys(ATTRIBUTES);

  declare code: string | null;
  declare src: string | null;
  declare language: string | null;
  declare assignFields: boolean;
  declare profile: string | null;
  declare views: string | null;
  declare view: string | null;
  declare step: number | null;
  declare pair: string | null;
  declare bits: string | null;
  declare flips: string | null;
  declare maxSteps: number | null;
  declare seed: number | null;
  declare readonly: boolean;
  declare theme: string | null;
  declare saves: string | null;
  declare site: string | null;
  declare lessons: string | null;

  static {
    for (const [name, type] of Object.entries(ATTRIBUTES)) {
      Object.defineProperty(ShapeLabElement.prototype, propertyName(name), {
        get(this: HTMLElement): unknown {
          const text = this.getAttribute(name);
          return type === Boolean ? text !== null : text === null ? null : type(text);
        },
        set(this: HTMLElement, value: unknown): void {
          if (type === Boolean) this.toggleAttribute(name, value === "" || Boolean(value));
          else if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #lab = new Lab(
    (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    (name, value) => {
      this.#isReaderChoosing = true;
      Reflect.set(this, propertyName(name), value);
      this.#isReaderChoosing = false;
    },
  );
  #isReaderChoosing = false;
  #connection: AbortController | null = null;
  /** The step to show after the rerun that is waiting for the current batch of changes to end. */
  #pendingStep: number | null = null;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    keepKeys(this.#root);
    labs.set(this, this.#lab);
  }

  /** The code in the editor now. */
  get value(): string {
    return this.#lab.code.value;
  }

  set value(code: string) {
    const text = unixLines(String(code));
    const isNew = text !== this.value;
    this.#lab.take(text);
    if (isNew) this.#rerun(LAST_STEP);
  }

  /** The index of the choice made in a prediction. */
  get answer(): number | null {
    return this.#lab.answer.value;
  }

  set answer(choice: number | null) {
    this.#lab.answer.value = choice ?? null;
  }

  /** Runs the code now, seen or not. */
  run(): Promise<void> {
    this.#lab.hasStarted.value = true;
    this.#pendingStep = null;
    this.#draw();
    return this.#lab.run(this.#lab.firstStep);
  }

  light(line: number | null): void {
    this.#lab.pinned.value = null;
    this.#lab.pointed.value = line ? { line } : {};
  }

  /** The engine's state after a step of the latest run: by default, the step on show. */
  snapshot(step?: number): Snapshot | null {
    return step === undefined ? this.#lab.snapshot.value : (this.#lab.result.value?.run.snapshot(step) ?? null);
  }

  connectedCallback(): void {
    // It arrives while the frame is drawn. If it does not, the first run says so.
    loadEngine().catch(() => {});
    const isMoving = this.#connection !== null;
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const lab = this.#lab;
    if (!isMoving) lab.markup.value = readMarkup(this);
    this.#adoptEarlyProperties();

    const children = new MutationObserver(() => this.#childrenChanged());
    children.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => children.disconnect());
    const stopVisiting = effect(() => {
      const place = lab.place.value;
      untracked(() => lab.visit(place));
    });
    signal.addEventListener("abort", stopVisiting);
    followTheme(this, lab.pageTheme, signal);
    followLineLinks(
      this,
      { point: (line) => this.#point(line), follow: (line, link) => this.#pin(line, link) },
      signal,
    );
    whenSeen(this, () => lab.hasStarted.value || this.run(), signal);
    if (lab.hasStarted.value || isNearWindow(this)) {
      this.#draw();
    } else {
      render(<div class="placeholder" />, this.#root);
      setTimeout(() => this.#draw(), FAR_DELAY_MILLISECONDS);
    }
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back in the page by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.#lab.hasStarted.value = false;
      render(null, this.#root);
      this.#lab.release();
    });
  }

  attributeChangedCallback(name: AttributeName, before: string | null, value: string | null): void {
    const lab = this.#lab;
    const changed = before !== value;
    batch(() => {
      if (changed) lab.attributes.value = { ...lab.attributes.value, [name]: value ?? undefined };
      if (changed && !this.#isReaderChoosing)
        lab.authored.value = { ...lab.authored.value, [name]: value ?? undefined };
      if (changed && ["code", "src", "saves"].includes(name)) this.#programChanged();
    });
    if (name === "step") {
      if (this.#pendingStep !== null) this.#pendingStep = lab.firstStep;
      lab.goTo(lab.firstStep);
    }
    if (!changed) return;
    if (["language", "assign-fields", "max-steps", "seed"].includes(name) || lab.failure.value)
      this.#rerun(lab.firstStep);
    if (name === "profile" || name === "pair") {
      const atEnd = lab.step.value === (lab.result.value?.outcome.steps ?? 0);
      this.#rerun(atEnd ? LAST_STEP : lab.step.value);
    }
  }

  #draw(): void {
    if (!this.#connection || this.#root.querySelector(".root")) return;
    render(
      <LabContext.Provider value={this.#lab}>
        <Widget />
      </LabContext.Provider>,
      this.#root,
    );
  }

  #point(line: number | null): void {
    if (line && line !== this.#lab.pinned.value?.line) this.light(line);
    else this.#lab.pointed.value = {};
  }

  /** The widget takes its full height first, so that nothing moves once the line is in view. */
  async #pin(line: number, link?: HTMLElement): Promise<void> {
    if (!this.#lab.hasStarted.value) await this.run();
    this.#lab.pinned.value = { line };
    this.#lab.wayBack.value = link ?? null;
  }

  /** A property that was set before the element was defined hides the accessor of the same name. */
  #adoptEarlyProperties(): void {
    for (const name of [...ShapeLabElement.observedAttributes.map(propertyName), "value", "answer"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #childrenChanged(): void {
    const lab = this.#lab;
    const [code, { setup }] = [lab.original.value, lab.markup.value];
    lab.markup.value = readMarkup(this);
    if (code !== lab.original.value) this.#programChanged();
    else if (setup !== lab.markup.value.setup) this.#rerun(lab.firstStep);
  }

  #programChanged(): void {
    this.#lab.startOver();
    this.#rerun(this.#lab.firstStep);
  }

  #rerun(step: number): void {
    if (!this.#lab.hasStarted.value || this.#pendingStep !== null) return;
    this.#pendingStep = step;
    queueMicrotask(() => {
      if (this.#pendingStep !== null && this.#lab.hasStarted.value) void this.#lab.run(this.#pendingStep, true);
      this.#pendingStep = null;
    });
  }
}
