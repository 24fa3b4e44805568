// The code pane. Until the first edit it is coloured text under a transparent <textarea>, which takes the reader's
// keystrokes while CodeMirror loads. The editor then takes over the text and the selection, in the same place.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Lab, useLab } from "../lab.ts";
import { hueOf } from "../parts.tsx";
import { bringIntoWindow } from "../visibility.ts";
import type { Editor } from "./editor.ts";
import { highlight, type Token } from "./highlight.ts";
import { type CodeMarks, errorRange, lineClass, revealSpan } from "./marks.ts";

/** Longer code goes straight to the editor, which draws only the lines in view. */
const MAX_PLAIN_LINES = 160;
const MAX_PLAIN_LENGTH = 6000;
/** A textarea lays out all its text, which past this length would freeze the page while the editor loads. */
const MAX_TEXTAREA_LENGTH = 100_000;

const SOFT_HYPHEN = "\u00ad";

function marksOf(lab: Lab): CodeMarks {
  const snapshot = lab.stale.value ? null : lab.snapshot.value;
  const error = snapshot && lab.shown.value?.outcome.error;
  return {
    current: snapshot?.line || null,
    lit: lab.pointedLine.value,
    tags: new Map(
      snapshot?.tags.map(({ line, text }) => [
        line,
        { text: text.replace("morphic", `${SOFT_HYPHEN}morphic`), hue: hueOf(text) },
      ]),
    ),
    error: error?.line ? error : null,
  };
}

function Underline({ tokens, column }: { tokens: readonly Token[]; column: number }): JSX.Element {
  const text = tokens.map((token) => token.text).join("");
  const [from, to] = errorRange(text, column);
  return (
    <>
      {text.slice(0, from)}
      <span class="mistake">{text.slice(from, to)}</span>
      {text.slice(to)}
    </>
  );
}

function PlainLines({ code, marks }: { code: string; marks: CodeMarks }): JSX.Element {
  const lab = useLab();
  const lines = useMemo(() => highlight(code.slice(0, MAX_PLAIN_LENGTH)).slice(0, MAX_PLAIN_LINES), [code]);
  return (
    <div class="lines" aria-hidden="true">
      {lines.map((tokens, index) => {
        const line = index + 1;
        const tag = marks.tags.get(line);
        return (
          <div class={`line ${lineClass(marks, line)}`}>
            <span class="line-number">{line}</span>
            <span class="text">
              {line === marks.error?.line ? (
                <Underline tokens={tokens} column={marks.error.column} />
              ) : (
                tokens.map(({ text, kind }) => (kind === "plain" ? text : <span class={kind}>{text}</span>))
              )}
            </span>
            {tag && (
              <span class={`tag ${tag.hue}`} title={tag.text} onPointerUp={() => lab.visitLine(line)}>
                {tag.text}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

export function Code(): JSX.Element {
  const lab = useLab();
  const box = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const composing = useRef(false);
  const [editor, setEditor] = useState<Editor | null>(null);
  const code = lab.code.value;
  const readonly = lab.readonly.value;
  const marks = useComputed(() => marksOf(lab)).value;

  const pointAt = (line: number): void => {
    if (line === lab.pointed.value.line || lab.stale.value) return;
    lab.pointed.value = { line, map: lab.snapshot.value?.tags.find((tag) => tag.line === line)?.map };
  };

  const bringEditor = async (before: string): Promise<void> => {
    // If it does not load, the textarea goes on serving.
    const module = await import("./editor.ts").catch(() => null);
    const [parent, textarea] = [box.current, input.current];
    if (!module || !parent || !textarea || composing.current || parent.querySelector(".cm-editor")) return;
    const created = module.createEditor({
      parent,
      before,
      onEdit: (text) => lab.edit(text),
      onPoint: pointAt,
      onTag: (line) => lab.visitLine(line),
    });
    const { scrollTop } = parent;
    created.update(lab.code.value, marksOf(lab), lab.readonly.value);
    if (textarea.matches(":focus")) created.focus(textarea.selectionStart, textarea.selectionEnd);
    (textarea.parentElement as HTMLElement).hidden = true;
    parent.scrollTop = scrollTop;
    setEditor(created);
  };

  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(() => editor?.update(lab.code.value, marks, readonly), [editor, code, marks, readonly]);
  const lineCount = useMemo(() => code.split("\n").length, [code]);
  const long = code.length > MAX_PLAIN_LENGTH || lineCount > MAX_PLAIN_LINES;
  const huge = code.length > MAX_TEXTAREA_LENGTH;
  useEffect(() => {
    if (long) void bringEditor(code);
  }, [long]);

  const focusLine = marks.error && lab.step.value === lab.shown.value?.outcome.steps ? marks.error.line : marks.current;
  const reveal = (line?: number | null): void => {
    if (!line || !box.current) return;
    editor?.reveal(line);
    const row = box.current.querySelector<HTMLElement>(`.line:nth-child(${line})`);
    if (row) revealSpan(box.current, row.offsetTop, row.offsetHeight);
  };
  useLayoutEffect(() => reveal(focusLine), [focusLine, editor]);
  useLayoutEffect(() => {
    if (!box.current?.matches(":hover")) reveal(marks.lit);
  }, [marks.lit]);
  const pinned = lab.pinned.value;
  useEffect(() => {
    if (!pinned) return;
    reveal(pinned.line);
    // The editor draws a line only once it has scrolled to it.
    requestAnimationFrame(() => {
      const row = box.current?.querySelector(".line.lit, .cm-line.lit");
      if (row) bringIntoWindow(row);
    });
  }, [pinned]);

  const onPointerMove = ({ clientY, currentTarget }: PointerEvent): void => {
    const rows = [...(currentTarget as Element).querySelectorAll(".line")];
    pointAt(rows.findIndex((row) => row.getBoundingClientRect().bottom > clientY) + 1);
  };
  const onInput = (event: Event): void => {
    const before = lab.code.value;
    composing.current = (event as InputEvent).isComposing;
    lab.edit((event.target as HTMLTextAreaElement).value);
    void bringEditor(before);
  };

  return (
    <div class="code" part="code" ref={box} style={{ "--lines": lineCount, "--digits": String(lineCount).length }}>
      {!editor && (
        <div class="plain" onPointerMove={onPointerMove}>
          <PlainLines code={code} marks={marks} />
          <textarea
            ref={input}
            // biome-ignore lint/a11y/noRedundantRoles: the editor that replaces it is found by the same attribute
            role="textbox"
            aria-label="Code"
            value={huge ? "" : code}
            readOnly={readonly || huge}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onFocus={() => readonly || import("./editor.ts").catch(() => null)}
            onInput={onInput}
          />
        </div>
      )}
    </div>
  );
}
