import type { JSX } from "preact";
import type { DescriptorArray, HeapMap } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { classes, Pill, Section, type ViewProps } from "../parts.tsx";
import { addStyles } from "../styles/sheet.ts";
import styles from "../styles/tables.css?inline";
import { counted, figure } from "../words.ts";
import { Headings } from "./headings.tsx";

addStyles(styles);

function Entries({ array, sharers }: { array: DescriptorArray; sharers: readonly HeapMap[] }): JSX.Element {
  const lab = useLab();
  const { name, entries, hidden, spare } = array;
  const beyond = sharers.filter(({ descriptors }) => (descriptors?.count ?? 0) > entries.length);
  const lastSeenBy = (maps: readonly HeapMap[]): JSX.Element[] =>
    maps.map((map) => (
      <span class="sharer">
        <Pill map={map} /> sees {figure(map.descriptors?.count ?? 0)}
        {map.descriptors?.owner && <b>, owner</b>}
      </span>
    ));
  return (
    <table class="grid stackable" data-glide>
      <caption>
        <b>{name}</b> {counted(entries.length + hidden, "descriptor")}
        {spare > 0 && `, room for ${figure(spare)} more`}
      </caption>
      <Headings of={["Name", "Attributes", "Representation", "Constness", "Location", "Shared by"]} />
      <tbody>
        {entries.map((entry, index) => (
          <tr class={classes(entry.changed && "changed")} data-line={entry.line}>
            <th scope="row">
              <code>{entry.name}</code>
            </th>
            <td data-label="Attributes">
              <code>{entry.attributes}</code>
            </td>
            <td data-label="Representation">{entry.representation}</td>
            <td data-label="Constness">{entry.constness}</td>
            <td data-label="Location">{entry.location}</td>
            <td data-label="Shared by">
              {lastSeenBy(sharers.filter(({ descriptors }) => descriptors?.count === index + 1))}
            </td>
          </tr>
        ))}
        {hidden > 0 && (
          <tr>
            <td colSpan={5}>
              <button type="button" class="quiet" onClick={() => lab.unfoldMap(sharers[sharers.length - 1].id)}>
                {counted(hidden, "more descriptor")}
              </button>
            </td>
            <td data-label="Shared by">{lastSeenBy(beyond)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

function Slack({ maps }: { maps: readonly HeapMap[] }): JSX.Element {
  return (
    <table class="grid figures">
      <Headings of={["Map", "Objects", "Bytes", "In-object", "Slack", "Counter"]} />
      <tbody>
        {maps.map((map) => (
          <tr key={map.id} class={classes(map.changed && "changed")} data-line={map.line}>
            <th scope="row">
              <Pill map={map} /> <small>{map.dictionary ? "dictionary" : map.parent === undefined && map.label}</small>
            </th>
            {[map.objects, map.size, map.inObject, map.unused, map.counter].map((count) => (
              <td>{figure(count)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Descriptors({ snapshot: { descriptorArrays, maps } }: ViewProps): JSX.Element {
  const notable = maps.filter((map) => !map.builtIn && (map.objects > 0 || map.parent === undefined));
  const hasSlack = notable.some(
    ({ label, objects, unused }) => label.startsWith("new ") || (objects > 0 && unused > 0),
  );
  return (
    <>
      <Section title="Descriptor arrays">
        {descriptorArrays.length === 0 && <p class="muted">No map describes a property at this step.</p>}
        {descriptorArrays.map((array) => (
          <Entries key={array.id} array={array} sharers={maps.filter((map) => map.descriptors?.array === array.id)} />
        ))}
        {descriptorArrays.length > 0 && (
          <p class="footnote">
            A map sees the entries down to its own row, and only the owner may append. <code>W</code>, <code>E</code>{" "}
            and <code>C</code> stand for writable, enumerable and configurable.
          </p>
        )}
      </Section>
      {hasSlack && (
        <Section title="Slack and the construction counter">
          <Slack maps={notable} />
          <p class="footnote">
            Slack is the free slots left for more properties. A constructor's counter runs down as it makes objects, and
            at its end they give up the slots that none of them used.
          </p>
        </Section>
      )}
    </>
  );
}
