// CodeMirror, loaded at the first edit. It binds no Tab key, so it never traps the keyboard.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Range, RangeSet, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type CodeMarks, errorRange, lineClass, revealSpan, type Tag } from "./marks.ts";

export interface EditorOptions {
  readonly parent: HTMLElement;
  /** The text before the edit that brought the editor in, which undo goes back to. */
  readonly before: string;
  readonly onEdit: (code: string) => void;
  readonly onPoint: (line: number) => void;
  readonly onTag: (line: number) => void;
}

export interface Editor {
  update(code: string, marks: CodeMarks, readonly: boolean): void;
  focus(anchor: number, head: number): void;
  reveal(line: number): void;
  destroy(): void;
}

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.number, class: "number" },
  { tag: [tags.string, tags.escape], class: "string" },
  { tag: tags.comment, class: "comment" },
]);

class TagMarker extends GutterMarker {
  constructor(readonly tag: Tag) {
    super();
  }
  override eq({ tag }: TagMarker): boolean {
    return tag.text === this.tag.text && tag.hue === this.tag.hue;
  }
  override toDOM(): Node {
    const { text, hue } = this.tag;
    return Object.assign(document.createElement("span"), { className: `tag ${hue}`, textContent: text });
  }
}

class ClassMarker extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

function drawMarks(doc: Text, marks: CodeMarks): Extension {
  const decorations: Range<Decoration>[] = [];
  const classes: Range<GutterMarker>[] = [];
  for (const number of new Set([marks.current, marks.error?.line, marks.lit])) {
    if (!number || number > doc.lines) continue;
    const { from, text } = doc.line(number);
    const name = lineClass(marks, number);
    decorations.push(Decoration.line({ class: name }).range(from));
    classes.push(new ClassMarker(name).range(from));
    if (number !== marks.error?.line || !text) continue;
    const [start, end] = errorRange(text, marks.error.column);
    const underline = Decoration.mark({ class: "mistake", attributes: { title: marks.error.message } });
    decorations.push(underline.range(from + start, from + end));
  }
  return [EditorView.decorations.of(Decoration.set(decorations, true)), gutterLineClass.of(RangeSet.of(classes, true))];
}

export function createEditor({ parent, before, onEdit, onPoint, onTag }: EditorOptions): Editor {
  const live = new Compartment();
  let marks: CodeMarks | undefined;
  const lineOf = (position: number): number => view.state.doc.lineAt(position).number;
  const view: EditorView = new EditorView({
    parent,
    doc: before,
    extensions: [
      history(),
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
      // TypeScript's grammar also reads JavaScript, so pasted types are coloured before the language switches.
      typescriptLanguage,
      syntaxHighlighting(colours),
      bracketMatching(),
      indentOnInput(),
      EditorState.tabSize.of(2),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      lineNumbers(),
      gutter({
        side: "after",
        class: "tags",
        lineMarker(_, block) {
          const tag = marks?.tags.get(lineOf(block.from));
          return tag ? new TagMarker(tag) : null;
        },
        lineMarkerChange: (update) => update.transactions.some((transaction) => transaction.reconfigured),
        domEventHandlers: {
          click(_, block) {
            onTag(lineOf(block.from));
            return true;
          },
        },
      }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(update.state.doc.toString())),
      // Following the cursor may move the host's page. Revealing a line, which asks for the centre, must not.
      EditorView.scrollHandler.of((_, { head }, { y }) => {
        const { top, height } = view.lineBlockAt(head);
        if (y === "center") revealSpan(parent, top, height);
        return y === "center";
      }),
      live.of([]),
    ],
  });
  // Chrome keeps the colour of replaced text in an inline style, which a strict policy reports. So it finds none.
  view.dom.addEventListener("beforeinput", () => {
    parent.toggleAttribute("data-typing", true);
    requestAnimationFrame(() => parent.removeAttribute("data-typing"));
  });
  view.dom.addEventListener("pointermove", (event) => {
    onPoint(lineOf(view.lineBlockAtHeight(event.clientY - view.documentTop).from));
  });

  return {
    update(code, next, readonly) {
      if (code !== view.state.doc.toString()) {
        const changes = { from: 0, to: view.state.doc.length, insert: code };
        view.dispatch({ changes, annotations: isolateHistory.of("full") });
      }
      marks = next;
      view.dispatch({
        effects: live.reconfigure([drawMarks(view.state.doc, next), EditorState.readOnly.of(readonly)]),
      });
    },
    focus(anchor, head) {
      view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
    reveal(line) {
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
    },
    destroy: () => view.destroy(),
  };
}
