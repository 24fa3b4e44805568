import type { JSX } from "preact";
import type { HeapObject, Slot, Value } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { classes, mapById, Pill, Spoken, ValueText, type ViewProps } from "../parts.tsx";
import { figure } from "../words.ts";

export interface ObjectProps extends ViewProps {
  readonly object: HeapObject;
}

/** Moves the window on a long array or a wide object. */
export function useWindow(object: HeapObject): [from: number, move: (from: number) => void] {
  const lab = useLab();
  const { windows = [] } = lab.query.value;
  const others = windows.filter((window) => window.object !== object.id);
  return [
    windows.find((window) => window.object === object.id)?.from ?? 0,
    (from) => lab.open({ windows: [...others, { object: object.id, from }] }),
  ];
}

/** "+ 99 alike", which opens the objects that are folded into this one. */
export function Similar({ object }: { object: HeapObject }): JSX.Element | null {
  const lab = useLab();
  if (object.similar === 0) return null;
  return (
    <button type="button" class="quiet similar" onClick={() => lab.unfoldMap(object.map)}>
      + {figure(object.similar)} more with this map
    </button>
  );
}

const isBoxed = (value?: Value): boolean => value?.kind === "number" || value?.kind === "box";

function SlotValue({ slot: { value }, object, snapshot }: { slot: Slot } & ObjectProps): JSX.Element | null {
  const map = mapById(snapshot, object.map);
  if (!value) return null;
  if (value.kind === "map" && map) return <Pill key={map.id} map={map} />;
  if (isBoxed(value)) return <i class="dot" />;
  return (
    <span class="held">
      {value.kind === "smi" && <small>Smi </small>}
      <ValueText value={value} snapshot={snapshot} />
    </span>
  );
}

function Slots({ slots, object, snapshot }: { slots: readonly Slot[] } & ObjectProps): JSX.Element {
  const [from, moveWindow] = useWindow(object);
  const array = mapById(snapshot, object.map)?.descriptors?.array;
  const descriptors = snapshot.descriptorArrays.find(({ id }) => id === array)?.entries;
  const fields = slots.filter(({ role }) => role === "field").length;
  return (
    <ol class="slots">
      {slots.map((slot, index) => {
        const { role, label, offset, value, changed } = slot;
        const line = role === "field" ? descriptors?.find(({ name }) => name === label)?.line : undefined;
        const leadsToStore = role === "header" && label === "properties" && object.properties;
        const later = slots[index - 1]?.role === "field";
        return (
          <li key={index} class={classes(`role-${role}`, changed && "changed")}>
            <span class="offset">
              {offset !== undefined && <Spoken>offset </Spoken>}
              {offset}
            </span>{" "}
            <span class="slot" data-line={line}>
              {role === "folded" ? (
                <button
                  type="button"
                  class="quiet"
                  onClick={() => moveWindow(Math.max(0, from + (later ? fields : -fields)))}
                >
                  {label}
                </button>
              ) : (
                <span class="label" title={label}>
                  {label}
                </span>
              )}{" "}
              {leadsToStore ? <i class="dot" /> : <SlotValue slot={slot} object={object} snapshot={snapshot} />}
            </span>
            {leadsToStore && <span class="arrow to-store" />}
            {value && isBoxed(value) && (
              <span class="pointee">
                <span class="arrow" />
                <span class="box">
                  <small>HeapNumber</small> {value.text}
                </span>
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A generous estimate of the width of some slots, with their offsets and boxes. */
function widthOf(slots: readonly Slot[]): number {
  const widest = (list: readonly Slot[], measure: (slot: Slot) => number): number => Math.max(0, ...list.map(measure));
  const fields = slots.filter(({ role }) => role === "field");
  const text = widest(fields, ({ label, value }) => label.length + (isBoxed(value) ? 0 : (value?.text.length ?? 0)));
  const box = widest(
    fields.filter(({ value }) => isBoxed(value)),
    ({ value }) => 40 + 7.3 * Math.max(9, value?.text.length ?? 0),
  );
  return 26 + Math.max(170, 50 + 7.5 * text) + box;
}

/** A longer caption takes a second line, and would push the object down from the arrow to its store. */
const CAPTION_CHARACTERS = 27;

/** Its store stands beside it if there is `room`, and otherwise under it. */
export function ObjectCard({ object, snapshot, room = 0 }: ObjectProps & { room?: number }): JSX.Element {
  const { id, name, className, size, slots, properties, similar, changed } = object;
  const facts = `${className === "Object" || name.startsWith(className) ? "" : `${className} · `}${size} bytes`;
  const wraps = name.length + facts.length > CAPTION_CHARACTERS;
  const stacked = properties && (wraps || widthOf(slots) + widthOf(properties.slots) + 20 > room);
  return (
    <figure
      class={classes("card", stacked && "stacked", similar > 0 && "pile", changed && "fresh")}
      aria-label={name}
      data-glide
    >
      <div class="object">
        <div class="caption" data-object={id}>
          <b>{name.split(/(?=[.[])/).flatMap((piece) => [<wbr />, piece])}</b> <span>{facts}</span>
        </div>
        <Slots slots={slots} object={object} snapshot={snapshot} />
        <Similar object={object} />
      </div>
      {properties && (
        <div class={classes("object store", properties.kind === "NameDictionary" && "table")}>
          <div class="caption">
            <span>
              {stacked && "properties → "}
              {properties.kind}
            </span>
          </div>
          <Slots slots={properties.slots} object={object} snapshot={snapshot} />
        </div>
      )}
    </figure>
  );
}
