import type { JSX } from "preact";
import { useLab } from "../lab.ts";
import { LessonLink, Section, type ViewProps, Words } from "../parts.tsx";

/** "Why do these differ?", for any two of the objects on show. */
export function Difference({ snapshot }: ViewProps): JSX.Element | null {
  const lab = useLab();
  const { objects, difference } = snapshot;
  if (objects.length < 2) return null;
  const pair = difference?.objects;
  const choose = (side: number, id: number): void => {
    const other = pair?.[1 - side] ?? (objects.find((object) => object.id !== id)?.id as number);
    lab.open({ compare: side === 0 ? [id, other] : [other, id] });
  };
  const picker = (side: number): JSX.Element => (
    <select
      aria-label={side === 0 ? "First object" : "Second object"}
      value={pair?.[side] ?? ""}
      onChange={({ currentTarget }) => choose(side, Number(currentTarget.value))}
    >
      {!pair && <option value="">…</option>}
      {objects.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
  return (
    <Section
      class="difference"
      title={
        <>
          Why do {picker(0)} and {picker(1)} differ?
        </>
      }
    >
      {!difference && <p class="muted">Choose two objects to compare their maps.</p>}
      {difference && (
        <p>
          <Words text={difference.text} /> {difference.cause !== "none" && <LessonLink slug={difference.lesson} />}
        </p>
      )}
    </Section>
  );
}
