import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell, Elements, LatticePoint } from "../../../wasm/index.ts";
import { classes, ValueText } from "../parts.tsx";
import { counted, figure } from "../words.ts";
import { ObjectCard, type ObjectProps, Similar, useWindow } from "./object-card.tsx";

const TYPES: readonly LatticePoint["type"][] = ["SMI", "DOUBLE", "ANY"];
const BOX = { width: 58, height: 24, left: 46, pitchX: 76, pitchY: 42 };

function place({ type, holey }: LatticePoint): [x: number, y: number] {
  return [BOX.left + BOX.pitchX * TYPES.indexOf(type), 1 + (holey ? BOX.pitchY : 0)];
}

/** From the edge of one kind's box to the edge of another's. */
function arrow(from: LatticePoint, to: LatticePoint): string {
  const [[x1, y1], [x2, y2]] = [place(from), place(to)];
  const [across, down] = [Math.sign(x2 - x1), Math.sign(y2 - y1)];
  const [halfWidth, halfHeight] = [BOX.width / 2, BOX.height / 2];
  const at = (x: number, y: number, side: number, gap: number): string =>
    down
      ? `${x + halfWidth + side * across * 16} ${y + halfHeight + side * down * (halfHeight + gap)}`
      : `${x + halfWidth + side * across * (halfWidth + gap)} ${y + halfHeight}`;
  if (down || Math.abs(x2 - x1) === BOX.pitchX) return `M${at(x1, y1, 1, 0)}L${at(x2, y2, -1, 2)}`;
  // A jump over DOUBLE bends through the gap between the rows.
  const [edge, bend] = from.holey ? [y1, -16] : [y1 + BOX.height, 16];
  return `M${x1 + halfWidth + across * 20} ${edge}Q${(x1 + x2) / 2 + halfWidth} ${edge + bend} ${x2 + halfWidth - across * 20} ${edge + bend / 8}`;
}

function Lattice({ elements: { path, inLattice }, id }: { elements: Elements; id: number }): JSX.Element {
  const name = ({ type, holey }: LatticePoint): string => `${holey ? "holey" : "packed"} ${type}`;
  const names = path.map(name);
  return (
    <svg class="lattice" width="258" height="68" role="img" aria-label={`Kinds so far: ${names.join(", then ")}`}>
      <marker id={`head-${id}`} viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0l6 3-6 3z" />
      </marker>
      <path class="grid" d="M75 13h152v42H75zM151 13v42" />
      {[false, true].map((holey) => (
        <>
          <text class="row" x="40" y={holey ? 59 : 17}>
            {holey ? "holey" : "packed"}
          </text>
          {TYPES.map((type) => {
            const [x, y] = place({ type, holey });
            const visit = names.lastIndexOf(name({ type, holey }));
            return (
              <g class={classes(visit >= 0 && "visited", inLattice && visit === path.length - 1 && "now")}>
                <rect x={x} y={y} width={BOX.width} height={BOX.height} rx="6" />
                <text x={x + BOX.width / 2} y={y + 16}>
                  {type}
                </text>
              </g>
            );
          })}
        </>
      ))}
      {path.slice(1).map((point, index) => (
        <path class="move" d={arrow(path[index], point)} marker-end={`url(#head-${id})`} />
      ))}
    </svg>
  );
}

function CellView({ cell, object, snapshot }: { cell: Cell } & ObjectProps): JSX.Element {
  const [, moveWindow] = useWindow(object);
  const { role, index, count, value, changed } = cell;
  const values = object.elements?.cells.filter((other) => other.role === "value") ?? [];
  const from = index < values[0]?.index ? Math.max(0, index + count - values.length) : index;
  const boxed = value?.kind === "number";
  // In a hash table, a fold counts entries and not indices.
  const range = object.elements?.dictionary ? "…" : `${index}–${index + count - 1}`;
  return (
    <li class={classes(`role-${role}`, changed && "changed")}>
      <span class="index">{role !== "spare" && (count > 1 ? range : index)}</span>{" "}
      <span class="cell">
        {boxed && <small>HeapNumber </small>}
        {value && <ValueText value={value} snapshot={snapshot} />}
        {role === "hole" && <span>{count > 1 ? counted(count, "hole") : "hole"}</span>}
        {role === "spare" && `${figure(count)} spare`}
        {role === "folded" && (
          <button type="button" class="quiet" onClick={() => moveWindow(from)}>
            {figure(count)} more
          </button>
        )}
      </span>
    </li>
  );
}

export function ArrayRow({ object, snapshot }: ObjectProps): JSX.Element {
  const [headerShown, setHeaderShown] = useState(false);
  const elements = object.elements as Elements;
  const { kind, length, capacity, copyOnWrite, dictionary, cells, path } = elements;
  const facts = [
    kind,
    length !== undefined && `length\u00a0${figure(length)}`,
    dictionary ? "a hash table" : `capacity\u00a0${figure(capacity)}`,
    copyOnWrite && "copy-on-write",
  ];
  return (
    <figure class={classes("array", object.changed && "fresh")} aria-label={object.name} data-glide>
      <div class="elements">
        <div class="caption" data-object={object.id}>
          <b>{object.name}</b> <span>{facts.filter(Boolean).join(" · ")}</span>{" "}
          {object.kind === "array" && !object.properties && (
            <button
              type="button"
              class="quiet"
              aria-expanded={headerShown}
              onClick={() => setHeaderShown(!headerShown)}
            >
              header
            </button>
          )}
        </div>
        {cells.length === 0 && <p class="muted">No elements, and no store of its own.</p>}
        <ol class={classes("cells", dictionary && "sparse")}>
          {cells.map((cell) => (
            <CellView key={cell.role + cell.index} cell={cell} object={object} snapshot={snapshot} />
          ))}
        </ol>
        {object.kind === "array" && !headerShown && <Similar object={object} />}
        {headerShown && <ObjectCard object={object} snapshot={snapshot} />}
      </div>
      {path.length > 0 && object.kind === "array" && <Lattice elements={elements} id={object.id} />}
    </figure>
  );
}
