import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FunctionState, Sentence, Site } from "../../../wasm/index.ts";
import { LessonLink, LineLink, mapById, Pill, type ViewProps, Words } from "../parts.tsx";
import { addStyles } from "../styles/sheet.ts";
import styles from "../styles/tables.css?inline";
import { counted, figure, listOf } from "../words.ts";
import { Headings } from "./headings.tsx";

addStyles(styles);

const STATES: readonly Site["state"][] = ["MEGAMORPHIC", "HOMOMORPHIC", "POLYMORPHIC", "MONOMORPHIC", "UNINITIALIZED"];
const AT_FIRST = 8;
const AT_A_CLICK = 16;

/** How much of a long list to show, and the button that shows more. */
function useLimit(total: number, noun: string): [limit: number, more: JSX.Element | false] {
  const [limit, setLimit] = useState(AT_FIRST);
  return [
    limit,
    total > limit && (
      <button type="button" class="quiet footnote" onClick={() => setLimit(limit + AT_A_CLICK)}>
        {counted(total - limit, `more ${noun}`)}
      </button>
    ),
  ];
}

/** A long list keeps the sites that are in the worst state. */
function Sites({ sites, snapshot }: { sites: readonly Site[] } & ViewProps): JSX.Element {
  const [limit, more] = useLimit(sites.length, "site");
  const kept = new Set(sites.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state)).slice(0, limit));
  return (
    <>
      <table class="grid stackable sites">
        <Headings of={["Site", "State", "Maps", "Hits", "Misses"]} />
        <tbody>
          {sites
            .filter((site) => kept.has(site))
            .map(({ line, text, kind, state, maps, hits, misses }) => (
              <tr data-line={line}>
                <th scope="row" title={kind}>
                  <code>{text}</code>{" "}
                  <small>
                    {/^(Set|Define)/.test(kind) ? "store" : "load"}, line {line}
                  </small>
                </th>
                <td>
                  <span class={`state ${state.toLowerCase()}`}>{state.toLowerCase()}</span>
                </td>
                <td class="pills" data-label="Maps">
                  {maps.map(({ map: id, text: name, deprecated }) => (
                    <Pill map={{ id, name, deprecated, line: mapById(snapshot, id)?.line }} />
                  ))}
                  {state === "HOMOMORPHIC" && <small>and any with the property in the same place</small>}
                </td>
                <td data-unit={hits === 1 ? "hit" : "hits"}>{figure(hits)}</td>
                <td data-unit={misses === 1 ? "miss" : "misses"}>{figure(misses)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

function Facts({ title, facts }: { title: string; facts: readonly Sentence[] }): JSX.Element | null {
  const [limit, more] = useLimit(facts.length, "item");
  if (facts.length === 0) return null;
  return (
    <div class="facts">
      <b>{title}</b>
      <ul>
        {facts.slice(0, limit).map((text) => (
          <li>
            <Words text={text} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

function FunctionCaches({ state, snapshot }: { state: FunctionState } & ViewProps): JSX.Element {
  const { name, line, tier, compiler, sites, guards, dependencies, deoptimisations } = state;
  const broken = deoptimisations.map(({ line, text }) => [{ line, text: `Line ${line}` }, ": ", ...text]);
  return (
    <div class="section">
      <div class="caption">
        <b>{name}</b> {line > 0 && <LineLink line={line} />}{" "}
        <span class={`tier ${tier}`}>{compiler ? `${tier} by ${compiler}` : tier}</span>
      </div>
      {sites.length > 0 && <Sites sites={sites} snapshot={snapshot} />}
      <Facts title="Guards, checked on each pass" facts={guards} />
      <Facts title="Dependencies, taken for granted" facts={dependencies} />
      <Facts title="What broke its optimised code" facts={broken} />
    </div>
  );
}

/** Lower is worse. A deoptimisation counts as much as a megamorphic site. */
function worstState({ sites, deoptimisations }: FunctionState): number {
  return deoptimisations.length > 0 ? 0 : Math.min(STATES.length, ...sites.map(({ state }) => STATES.indexOf(state)));
}

export function Caches({ snapshot }: ViewProps): JSX.Element {
  const { functions, hiddenFunctions } = snapshot;
  const cold = functions.filter(({ tier }) => tier === "cold").map(({ name }) => name);
  const hasNothingToShow = ({ tier, sites, deoptimisations }: FunctionState): boolean =>
    tier !== "optimised" && sites.length + deoptimisations.length === 0;
  const plain = functions.filter((state) => state.tier === "warm" && hasNothingToShow(state)).map(({ name }) => name);
  const warm = functions.filter((state) => !hasNothingToShow(state));
  const [limit, more] = useLimit(warm.length, "function");
  const kept = new Set(warm.toSorted((a, b) => worstState(a) - worstState(b)).slice(0, limit));
  return (
    <>
      {warm.length + plain.length === 0 && (
        <p class="empty">No caches yet. V8 gives a function its caches once it has warmed up, after about ten calls.</p>
      )}
      {warm
        .filter((state) => kept.has(state))
        .map((state) => (
          <FunctionCaches state={state} snapshot={snapshot} />
        ))}
      <div class="view-foot">
        {more}
        {cold.length > 0 && <p>Still cold, so without caches: {listOf(cold)}.</p>}
        {plain.length > 0 && <p>Warm, but with no property access to cache: {listOf(plain)}.</p>}
        {hiddenFunctions > 0 && <p>{counted(hiddenFunctions, "more function")} not shown.</p>}
        <p>
          A cache that has met one map is monomorphic, up to four polymorphic, and more megamorphic.{" "}
          {warm.some(({ sites }) => sites.some(({ state }) => state === "HOMOMORPHIC")) &&
            "In Chrome, a load whose maps all keep the property in one place is homomorphic instead, and stays fast. "}
          Optimisation is a model of V8's assumptions: no machine code is made. <LessonLink slug="inline-caches" />
        </p>
      </div>
    </>
  );
}
