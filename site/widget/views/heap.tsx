import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HeapObject } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { Foldable, type ViewProps } from "../parts.tsx";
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
          <span class="pill hue-2">M2</span>
        </dt>
        <dd>A map, V8's hidden class: it says which property is in which slot. The number is only our name for it.</dd>
        <dt>
          <span class="pill hue-2 deprecated">M2</span>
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

const isChanged = ({ changed, slots, properties, elements }: HeapObject): boolean =>
  Boolean(changed) || [...slots, ...(properties?.slots ?? []), ...(elements?.cells ?? [])].some((part) => part.changed);

interface ListProps {
  readonly objects: readonly HeapObject[];
  readonly limit: number;
  readonly noun: string;
  readonly draw: (object: HeapObject) => JSX.Element;
}

/** A list that is too long keeps what the step changed, what the reader opened, and what has the shortest names. */
function ShortList({ objects, limit, noun, draw }: ListProps): JSX.Element {
  const { open = [], openMaps = [] } = useLab().query.value;
  const [whole, setWhole] = useState(false);
  const kept = objects
    .toSorted((a, b) => Number(isChanged(b)) - Number(isChanged(a)) || a.name.length - b.name.length)
    .slice(0, whole || objects.length <= limit + 1 ? undefined : limit);
  const shown = objects.filter(
    (object) => kept.includes(object) || open.includes(object.id) || openMaps.includes(object.map),
  );
  return (
    <>
      <div class={`${noun}s`}>{shown.map(draw)}</div>
      {shown.length < objects.length && (
        <button type="button" class="more" onClick={() => setWhole(true)}>
          Show {counted(objects.length - shown.length, `more ${noun}`)}
        </button>
      )}
    </>
  );
}

export function Heap({ snapshot }: ViewProps): JSX.Element {
  const { objects, hiddenObjects } = snapshot;
  const room = useLab().room.value;
  const cards = objects.filter(({ kind, properties }) => kind !== "array" || properties);
  const arrays = objects.filter(({ elements }) => elements);
  return (
    <>
      {objects.length === 0 && <p class="empty">No object is in reach at this step.</p>}
      {cards.length > 0 && (
        <Foldable title="Objects">
          <ShortList
            objects={cards}
            limit={6}
            noun="object"
            draw={(object) => <ObjectCard key={object.id} object={object} snapshot={snapshot} room={room} />}
          />
        </Foldable>
      )}
      <TransitionTrees snapshot={snapshot} />
      {arrays.length > 0 && (
        <Foldable title="Arrays">
          <ShortList
            objects={arrays}
            limit={3}
            noun="array"
            draw={(object) => <ArrayRow key={object.id} object={object} snapshot={snapshot} />}
          />
        </Foldable>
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
