import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DeleteButton, When } from "../../work/parts.tsx";
import { sharedEnds, type TypedVersion } from "../../work/versions.ts";
import { useLab } from "../lab.ts";
import styles from "../styles/drawers.css?inline";
import { addStyles } from "../styles/sheet.ts";
import { excerpt } from "../words.ts";

addStyles(styles);

/** Versions often begin alike, so each is shown from the first line on which it differs from the code on show. */
function distinctPart(code: string, other: string): string {
  const [start] = sharedEnds(code, other);
  const rest = code.slice(start && code.lastIndexOf("\n", start - 1) + 1);
  return excerpt(rest.trim() || code, 120) || "(empty)";
}

function Entry({ version, leave }: { version: TypedVersion; leave: () => void }): JSX.Element {
  const lab = useLab();
  const open = (): void => {
    leave();
    lab.replace(version.code);
  };
  const remove = (): void => {
    if (lab.otherVersions.value.length === 1) leave();
    lab.forget(version);
  };
  return (
    <li>
      <code>{distinctPart(version.code, lab.code.value)}</code>
      <small>
        <When time={version.time} />
        {!lab.versions.owns(version) && ", for a similar exercise"}
      </small>
      <button type="button" class="quiet" onClick={open}>
        Open
      </button>
      <DeleteButton onDelete={remove} />
    </li>
  );
}

/** What the reader has typed here, other than the code on show. */
export function SavedVersions({ close }: { close: () => void }): JSX.Element {
  const lab = useLab();
  useEffect(() => void lab.versions.refresh(), [lab]);
  return (
    <ul class="drawer versions" aria-label="Your versions">
      {lab.otherVersions.value.map((version) => (
        <Entry key={version.id} version={version} leave={close} />
      ))}
    </ul>
  );
}
