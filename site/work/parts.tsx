// What every list of saved work is made of.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

export function When({ time }: { time: number }): JSX.Element {
  const date = new Date(time);
  return (
    <time dateTime={date.toISOString()}>{date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</time>
  );
}

/** It asks first, and a double click is no answer. */
export function DeleteButton({ onDelete }: { onDelete: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const press = ({ detail }: MouseEvent): void => {
    if (!isAsking) setAsking(true);
    else if (detail < 2) onDelete();
  };
  return (
    <button type="button" class={isAsking ? "quiet asking" : "quiet"} onClick={press} onBlur={() => setAsking(false)}>
      {isAsking ? "Delete for good?" : "Delete"}
    </button>
  );
}
