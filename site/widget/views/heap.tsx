import type { JSX } from "preact";
import { Section, type ViewProps } from "../parts.tsx";
import { counted } from "../words.ts";
import { ArrayRow } from "./array-row.tsx";
import { ObjectCard } from "./object-card.tsx";
import { TransitionTrees } from "./transition-tree.tsx";

function Legend(): JSX.Element {
  return (
    <details class="legend">
      <summary>Legend</summary>
      <dl>
        <dt>
          <span class="pill hue-0">M2</span>
        </dt>
        <dd>A map, V8's hidden class: it says which property is in which slot. The number is only our name for it.</dd>
        <dt>
          <span class="pill hue-0 deprecated">M2</span>
        </dt>
        <dd>A deprecated map. Its objects move to a newer one when they are next used.</dd>
        <dt>Smi</dt>
        <dd>A small integer, kept in the slot itself.</dd>
        <dt>●→</dt>
        <dd>A pointer to something else on the heap, such as a HeapNumber: the box of any other number.</dd>
        <dt>0 8 16</dt>
        <dd>A slot's offset: its distance in bytes from the start of the object.</dd>
        <dt>
          <code>+x Smi</code>
        </dt>
        <dd>A transition: adding a property of that name and representation leads to the next map.</dd>
        <dt>
          <span class="changed">yellow</span>
        </dt>
        <dd>What the last step changed.</dd>
      </dl>
    </details>
  );
}

export function Heap({ snapshot }: ViewProps): JSX.Element {
  const { objects, hiddenObjects } = snapshot;
  const cards = objects.filter(({ kind, properties }) => kind !== "array" || properties);
  const arrays = objects.filter(({ elements }) => elements);
  return (
    <>
      {objects.length === 0 && <p class="empty">No object is in reach at this step.</p>}
      {cards.length > 0 && (
        <Section title="Objects">
          <div class="cards">
            {cards.map((object) => (
              <ObjectCard key={object.id} object={object} snapshot={snapshot} />
            ))}
          </div>
        </Section>
      )}
      <TransitionTrees snapshot={snapshot} />
      {arrays.length > 0 && (
        <Section title="Arrays">
          {arrays.map((object) => (
            <ArrayRow key={object.id} object={object} snapshot={snapshot} />
          ))}
        </Section>
      )}
      <div class="view-foot">
        {hiddenObjects > 0 && (
          <p>{counted(hiddenObjects, "more object")} not shown. Click a pointer (→) to open one.</p>
        )}
        <Legend />
      </div>
    </>
  );
}
