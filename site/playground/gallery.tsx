import type { JSX } from "preact";
import { excerpt } from "../widget/words.ts";
import { type Draft, editedDrafts, newDraft } from "./drafts.ts";
import { EXAMPLES, type Example } from "./examples.ts";

export function draftOf({ title, code, view, second }: Example): Draft {
  return newDraft(title, second ? { code, view, second } : { code, view });
}

function Choice(props: { title: string; detail: JSX.Element | string; onClick: () => void }): JSX.Element {
  return (
    <li>
      <button type="button" onClick={props.onClick}>
        <strong>{props.title}</strong> <span>{props.detail}</span>
      </button>
    </li>
  );
}

export function Gallery({ open }: { open: (draft: Draft) => void }): JSX.Element {
  const drafts = editedDrafts();
  return (
    <div class="gallery">
      <h2 class="label">Examples</h2>
      <ul>
        {EXAMPLES.map((example) => (
          <Choice title={example.title} detail={example.summary} onClick={() => open(draftOf(example))} />
        ))}
        <Choice
          title="A blank page"
          detail="Paste your own code."
          onClick={() => open(newDraft("Your code", { code: "" }))}
        />
      </ul>
      {drafts.length > 0 && <h2 class="label">Your drafts</h2>}
      <ul>
        {drafts.map((draft) => (
          <Choice
            title={draft.title}
            detail={<code>{excerpt(draft.edited ?? draft.second, 70)}</code>}
            onClick={() => open(draft)}
          />
        ))}
      </ul>
    </div>
  );
}
