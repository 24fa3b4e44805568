// Lays a transition tree out from left to right. Widths are estimated from the text, so nothing is measured.

import { cluster, type HierarchyNode, type HierarchyPointNode, hierarchy } from "d3-hierarchy";
import type { HeapMap } from "../../../wasm/index.ts";

export type MapNode = HierarchyNode<HeapMap>;

export interface PlacedMap {
  readonly node: MapNode;
  /** The left end and the middle height of its pill. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The SVG path of the edge that leads to it. */
  readonly edge: string;
}

export interface TreeLayout {
  readonly maps: readonly PlacedMap[];
  readonly height: number;
}

const ROW = 44;
/** The leaves of a wider fan stand closer. */
const WIDE_FAN = 5;
const TOP = 22;
/** The room for edges to fan out in. */
const FORK = 36;
const LABEL_CHARACTER = 6.7;

export function forest(maps: readonly HeapMap[]): MapNode[] {
  const children = new Map<number | undefined, HeapMap[]>();
  for (const map of maps) children.set(map.parent, [...(children.get(map.parent) ?? []), map]);
  // A replaced branch keeps company with its replacement, which adds the same key.
  const key = (map: HeapMap): string => map.label.split(" ")[0];
  const ordered = (siblings: HeapMap[] = []): HeapMap[] => {
    const keys = siblings.map(key);
    return siblings.toSorted((a, b) => keys.indexOf(key(a)) - keys.indexOf(key(b)));
  };
  return (children.get(undefined) ?? []).map((root) => hierarchy(root, ({ id }) => ordered(children.get(id))));
}

/** `stretch` lengthens every edge. */
export function layOut(root: MapNode, stretch: number): TreeLayout {
  // A cluster gives each leaf a row of its own, so the words beside it meet no other branch.
  const arrange = cluster<HeapMap>()
    .nodeSize([ROW, 1])
    .separation((a, b) => (a.parent === b.parent && (a.parent?.children?.length ?? 0) > WIDE_FAN ? 0.75 : 1));
  // Branch by branch, which is the order to read them out in.
  const nodes: HierarchyPointNode<HeapMap>[] = [];
  arrange(root).eachBefore((node) => nodes.push(node));
  const top = Math.min(...nodes.map(({ x }) => x));
  const pillWidth = ({ data }: MapNode): number => Math.max(42, 18 + 7 * data.name.length);
  const columns: { left: number; right: number; fork: number }[] = [];
  for (let depth = 0; depth <= root.height; depth++) {
    const level = nodes.filter((node) => node.depth === depth);
    const fork = level.some((node) => node.parent && node.parent.x !== node.x) ? FORK : 0;
    const label = Math.max(...level.map(({ data }) => data.label.length * LABEL_CHARACTER), 40);
    const left = depth === 0 ? 0 : columns[depth - 1].right + fork + Math.ceil(label) + 18 + stretch;
    columns.push({ left, right: left + Math.max(...level.map(pillWidth)), fork });
  }
  const maps = nodes.map((node): PlacedMap => {
    const { left, fork } = columns[node.depth];
    const y = node.x - top + TOP;
    const placed = { node, x: left, y, width: pillWidth(node) };
    if (!node.parent) return { ...placed, edge: "" };
    const start = columns[node.depth - 1].left + pillWidth(node.parent);
    const from = node.parent.x - top + TOP;
    const middle = start + fork / 2;
    return { ...placed, edge: `M${start} ${from}C${middle} ${from} ${middle} ${y} ${start + fork} ${y}H${left}` };
  });
  return {
    maps,
    height: Math.max(...maps.map(({ y }) => y)) + 24,
  };
}
