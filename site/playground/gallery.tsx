// The examples, and all that the reader has typed on this site.

import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { excerpt } from "../widget/words.ts";
import { type Draft, listWork, saveDraft, type Work } from "../work/drafts.ts";
import { DeleteButton, When } from "../work/parts.tsx";
import { write } from "../work/store.ts";
import { change, draftOf, exampleDraft, open, shown } from "./desk.ts";
import { EXAMPLES } from "./examples.ts";

const MAX_TITLE_LENGTH = 100;

interface GalleryProps {
  readonly choose: (draft: Draft) => void;
}

function Choice(props: { title: string; children: ComponentChildren; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="card" onClick={props.onClick}>
      <strong>{props.title}</strong> <span>{props.children}</span>
    </button>
  );
}

/** Enter or a click elsewhere takes the name, and Escape keeps the old one. */
function NameField({ name, onDone }: { name: string; onDone: (name: string) => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget, isComposing } = event;
    if (isComposing || (key !== "Escape" && key !== "Enter")) return;
    event.preventDefault();
    if (key === "Escape") currentTarget.value = name;
    currentTarget.closest("li")?.querySelector("button")?.focus();
  };
  return (
    <input
      ref={field}
      aria-label="Name"
      defaultValue={name}
      maxLength={MAX_TITLE_LENGTH}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim() || name)}
    />
  );
}

function Entry({ work, choose, onChange }: GalleryProps & { work: Work; onChange: () => void }): JSX.Element {
  const { draft, versions, rows } = work;
  const [isRenaming, setRenaming] = useState(false);
  const { title } = draft ?? versions[0];
  const code =
    versions.find((version) => version.code.trim())?.code ?? new URLSearchParams(draft?.settings).get("code") ?? "";
  const isOnShow = draft?.id === shown.value?.id;
  const rename = async (name: string): Promise<void> => {
    setRenaming(false);
    if (!draft || name === title) return;
    const changes = { title: name, isKept: true };
    await (isOnShow ? change(changes) : saveDraft(draft, changes));
    onChange();
  };
  const remove = async (): Promise<void> => {
    await write([], rows);
    if (isOnShow) open(exampleDraft(EXAMPLES[0]));
    onChange();
  };
  return (
    <li class="draft">
      <Choice title={title} onClick={() => choose(draft ?? draftOf(title, { code }))}>
        <code>{excerpt(code, 70)}</code>
      </Choice>
      {isRenaming ? (
        <NameField name={title} onDone={rename} />
      ) : (
        <div class="draft-tools">
          <When time={rows[0].time} />
          {draft && (
            <button type="button" class="quiet" onClick={() => setRenaming(true)}>
              Rename
            </button>
          )}
          <DeleteButton onDelete={remove} />
        </div>
      )}
    </li>
  );
}

function Shelves({ choose }: GalleryProps): JSX.Element {
  const [works, setWorks] = useState<readonly Work[]>([]);
  const refresh = async (): Promise<void> => setWorks(await listWork());
  useEffect(() => void refresh(), []);
  const shelf = (heading: string, held: readonly Work[]): JSX.Element | false =>
    held.length > 0 && (
      <section aria-label={heading}>
        <h2 class="label">{heading}</h2>
        <ul>
          {held.map((work) => (
            <Entry key={(work.draft ?? work.rows[0]).id} work={work} choose={choose} onChange={refresh} />
          ))}
        </ul>
      </section>
    );
  const [drafts, others] = [works.filter(({ draft }) => draft), works.filter(({ draft }) => !draft)];
  return (
    <>
      {shelf("Your drafts", drafts)}
      {shelf("Typed in lessons and exercises", others)}
    </>
  );
}

export function Gallery({ choose }: GalleryProps): JSX.Element {
  return (
    <div class="gallery">
      <h2 class="label">Examples</h2>
      <ul>
        {EXAMPLES.map((example) => (
          <li>
            <Choice title={example.title} onClick={() => choose(exampleDraft(example))}>
              {example.summary}
            </Choice>
          </li>
        ))}
        <li>
          <Choice title="A blank page" onClick={() => choose(draftOf("Your code", { code: "" }))}>
            Paste your own code.
          </Choice>
        </li>
      </ul>
      <Shelves choose={choose} />
    </div>
  );
}
