// The trees run from left to right if they all fit, and otherwise down the page as outlines.

import type { JSX } from "preact";
import type { HeapMap } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { classes, Foldable, hueOf, Pill, Spoken, type ViewProps } from "../parts.tsx";
import { counted, figure } from "../words.ts";
import { forest, layOut, type MapNode, type TreeLayout } from "./tree-layout.ts";

/** What an edge gains in length where there is room. */
const ROOMY = 36;
/** The characters that there is room for. */
const UNDER_A_PILL = 7;
const BESIDE_A_PILL = 26;

interface MapProps extends ViewProps {
  readonly map: HeapMap;
}

/** The objects that have a map, in about so many characters: "a, b", "points[0] + 99" or "×100". */
function holdersOf({ map, snapshot }: MapProps, room: number): string {
  const names = snapshot.objects.filter((object) => object.map === map.id).map(({ name }) => name);
  const listing = (count: number): string =>
    names.slice(0, count).join(", ") + (map.objects > count ? ` + ${figure(map.objects - count)}` : "");
  const fitting = [3, 2, 1]
    .filter((count) => count <= names.length)
    .map(listing)
    .find(({ length }) => length <= room);
  return fitting ?? (map.objects > 0 ? `×${figure(map.objects)}` : "");
}

function Unfold({ map, children }: { map: HeapMap; children: string }): JSX.Element {
  const lab = useLab();
  return (
    <button type="button" class="quiet" onClick={() => lab.unfoldMap(map.id)}>
      {children}
    </button>
  );
}

function Skipped({ map }: { map: HeapMap }): JSX.Element | null {
  return map.skipped > 0 ? <Unfold map={map}>{`${counted(map.skipped, "map")}…`}</Unfold> : null;
}

function HiddenBranches({ root }: { root: MapNode }): JSX.Element {
  const folded = root.descendants().filter(({ data }) => data.hiddenChildren > 0);
  return (
    <div class="folded-branches">
      {folded.map(({ data: map }) => (
        <Unfold map={map}>{`+ ${counted(map.hiddenChildren, "branch", "branches")} from ${map.name}`}</Unfold>
      ))}
    </div>
  );
}

function Remarks({ map, snapshot, brief }: MapProps & { brief: boolean }): JSX.Element {
  return (
    <span class="remarks">
      {map.objects > 0 && <b class="holders">{holdersOf({ map, snapshot }, brief ? UNDER_A_PILL : BESIDE_A_PILL)} </b>}
      {!brief && map.note && <span class="note">{map.note} </span>}
    </span>
  );
}

/** The edges that lead to a map which the last step made take that map's colour. */
function edgeClass(node: MapNode): string {
  const { deprecated, changed } = node.data;
  const end = node.descendants().findLast(({ data }) => data.changed && data.objects > 0 && !data.deprecated);
  return classes(deprecated && "deprecated", changed && !deprecated && `fresh ${hueOf(end?.data.name)}`);
}

function Diagram({ layout, snapshot }: { layout: TreeLayout } & ViewProps): JSX.Element {
  return (
    <div class="diagram" style={{ height: `${layout.height}px` }}>
      <svg aria-hidden="true">
        {layout.maps.slice(1).map(({ node, edge }) => (
          <path key={node.data.id} class={edgeClass(node)} d={edge} />
        ))}
      </svg>
      <ul>
        {layout.maps.map(({ node: { data: map, parent, children }, x, y, width }) => (
          <li
            key={map.id}
            class={children ? "inner" : "leaf"}
            style={{ left: `${x}px`, top: `${y}px`, "--pill": `${width}px` }}
            data-glide
          >
            {parent && (
              <span class="edge">
                <Spoken>From {parent.data.name}, </Spoken>
                <code>{map.label}</code> <Skipped map={map} />
                <Spoken> leads to </Spoken>
              </span>
            )}
            <Pill map={map} /> <Remarks map={map} snapshot={snapshot} brief={children !== undefined} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A chain stays in one list; only a fork indents. */
function Outline({ node, snapshot }: { node: MapNode } & ViewProps): JSX.Element {
  const chain = [node];
  for (let last = node; last.children?.length === 1; last = last.children[0]) chain.push(last.children[0]);
  const branches = chain[chain.length - 1].children;
  return (
    <div class="branch">
      <ol>
        {chain.map(({ data: map, parent, children }) => (
          <li key={map.id} class={classes(children && "inner")}>
            <Pill map={map} />{" "}
            <span>
              <Skipped map={map} /> {parent ? <code>{map.label}</code> : <span class="root-label">{map.label}</span>}{" "}
              <Remarks map={map} snapshot={snapshot} brief={children !== undefined && map.objects === 0} />
            </span>
          </li>
        ))}
      </ol>
      {branches?.map((branch) => (
        <Outline key={branch.data.id} node={branch} snapshot={snapshot} />
      ))}
    </div>
  );
}

function Trees({ roots, snapshot }: { roots: readonly MapNode[] } & ViewProps): JSX.Element {
  const room = useLab().room.value;
  // A leaf's names and its note may take a line each.
  const wordsWidth = (map: HeapMap): number =>
    Math.max(7.3 * holdersOf({ map, snapshot }, BESIDE_A_PILL).length, 6 * map.note.length, 90) + 14;
  const fits = ({ maps }: TreeLayout): boolean =>
    maps.every((placed) => placed.x + placed.width + wordsWidth(placed.node.data) <= room);
  const layouts = [ROOMY, 0]
    .map((stretch) => roots.map((root) => layOut(root, stretch)))
    .find((all) => all.every(fits));
  return (
    <div class="trees">
      {roots.map((root, index) => {
        const layout = layouts?.[index];
        return root.children && layout ? (
          <div key={root.data.id} class="tree wide">
            <div class="root-label">{root.data.label}</div>
            <Diagram layout={layout} snapshot={snapshot} />
            <HiddenBranches root={root} />
          </div>
        ) : (
          <div key={root.data.id} class="tree outline">
            <Outline node={root} snapshot={snapshot} />
            <HiddenBranches root={root} />
          </div>
        );
      })}
    </div>
  );
}

export function TransitionTrees({ snapshot }: ViewProps): JSX.Element | null {
  // A built-in map that stands alone has nothing to add to its object's card.
  const roots = forest(snapshot.maps).filter(({ data, children }) => children || !data.builtIn);
  if (roots.length === 0) return null;
  return (
    <Foldable title={roots.length > 1 ? "Transition trees" : "Transition tree"}>
      <Trees roots={roots} snapshot={snapshot} />
    </Foldable>
  );
}
