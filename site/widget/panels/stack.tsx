import type { JSX } from "preact";
import type { Frame } from "../../../wasm/index.ts";
import { classes, LineLink, Section, ValueText, type ViewProps } from "../parts.tsx";
import { counted } from "../words.ts";

function Variables({ frame, snapshot }: { frame: Frame } & ViewProps): JSX.Element {
  // A variable's own name says nothing of its value, so here no pointer takes the name of its card.
  const unnamed = { ...snapshot, objects: [] };
  return (
    <ul class="variables">
      {frame.variables.map(({ name, value, changed, scope, shadowed }) => (
        <li class={classes(changed && "changed")}>
          {value.text !== `ƒ ${name}` && <b>{name} </b>}
          {scope && <small>({shadowed ? `${scope}, shadowed` : scope}) </small>}
          {value.kind === "smi" && <small>Smi </small>}
          {value.kind === "number" && <small>HeapNumber </small>}
          <ValueText value={value} snapshot={unnamed} />
        </li>
      ))}
      {frame.hiddenVariables > 0 && <li class="muted">{counted(frame.hiddenVariables, "more variable")}</li>}
    </ul>
  );
}

/** The call stack, and the variables in scope. */
export function Stack({ snapshot }: ViewProps): JSX.Element | null {
  const { stack, hiddenFrames } = snapshot;
  if (stack.length < 2 && !stack[0]?.variables.length) return null;
  if (stack.length === 1) {
    return (
      <Section title="Variables" class="stack">
        <Variables frame={stack[0]} snapshot={snapshot} />
      </Section>
    );
  }
  return (
    <Section title="Call stack and variables" class="stack">
      {stack.map((frame, index) => (
        <details key={index} open={index === 0}>
          <summary>
            <code>{frame.name}</code> {frame.line > 0 && <LineLink line={frame.line} />}
          </summary>
          <Variables frame={frame} snapshot={snapshot} />
        </details>
      ))}
      {hiddenFrames > 0 && <p class="muted">{counted(hiddenFrames, "call")} from the middle not shown</p>}
    </Section>
  );
}
