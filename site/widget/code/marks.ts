// What is drawn on the code. The plain text and the editor both take their classes from here, so they look the same.

export interface Tag {
  readonly text: string;
  /** The class that gives its colour. */
  readonly hue: string;
}

export interface CodeMarks {
  readonly current: number | null;
  readonly lit?: number;
  readonly tags: ReadonlyMap<number, Tag>;
  readonly error: { readonly line: number; readonly column: number; readonly message: string } | null;
}

export function lineClass({ current, lit, error }: CodeMarks, line: number): string {
  return [line === current && "current", line === lit && "lit", line === error?.line && "failed"]
    .filter(Boolean)
    .join(" ");
}

/** The part of a line to underline for an error at a column, which counts from 1: the word there, or one character. */
export function errorRange(text: string, column: number): [from: number, to: number] {
  const from = Math.max(0, Math.min(column, text.length) - 1);
  return [from, from + (text.slice(from).match(/^(?:[\w$%#]+|.)/u)?.[0].length ?? 0)];
}

/** Scrolls one box, and nothing around it, so that a span of its content shows. */
export function revealSpan(box: HTMLElement, top: number, height: number): void {
  const margin = 16;
  if (top < box.scrollTop || top + height + margin > box.scrollTop + box.clientHeight) {
    box.scrollTop = top - box.clientHeight / 2;
  }
}
