import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Bits as BitsOfValue, Snapshot, Value } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { classes, LessonLink, moveFocus, Section, type ViewProps, Words } from "../parts.tsx";
import { words } from "../settings.ts";
import styles from "../styles/bits.css?inline";
import { addStyles } from "../styles/sheet.ts";

addStyles(styles);

type Field = BitsOfValue["rows"][number]["fields"][number];

interface Choice {
  readonly name: string;
  readonly value: Value;
  readonly changed?: boolean;
}

const MAX_CHOICES = 12;
const CELLS_OF_AN_ARRAY = 4;
const NUMBER_KINDS: readonly Value["kind"][] = ["smi", "number", "box", "raw"];

/** The values on show, numbers first. More are kept of those that the last step changed. */
function choicesOf({ stack, objects }: Snapshot): Choice[] {
  const all = [
    ...stack.flatMap(({ variables }) => variables),
    ...objects.flatMap(({ name, slots, properties, elements }) => [
      ...[...slots, ...(properties?.slots ?? [])]
        .filter(({ role }) => role === "field")
        .map((slot) => ({ ...slot, name: `${name}.${slot.label}` })),
      ...(elements?.cells ?? [])
        .filter(({ changed }, index) => index < CELLS_OF_AN_ARRAY || changed)
        .map((cell) => ({ ...cell, name: `${name}[${cell.index}]` })),
    ]),
  ].filter((choice, index, list) => list.findIndex(({ name }) => name === choice.name) === index);
  const usable = all.filter(({ value }) => value?.word !== undefined && value.kind !== "function") as Choice[];
  const rank = ({ value }: Choice): number => (NUMBER_KINDS.includes(value.kind) ? 0 : 1);
  return usable
    .sort((a, b) => rank(a) - rank(b))
    .filter(({ changed }, index) => index < MAX_CHOICES * (changed ? 3 : 1));
}

const isBitPosition = (position: number): boolean => Number.isInteger(position) && position >= 0 && position < 64;

function parseNumber(text: string): number | undefined {
  const number = Number(text.replaceAll("_", ""));
  return text.trim() === "" || (Number.isNaN(number) && text.trim() !== "NaN") ? undefined : number;
}

function BitField({ field, flip }: { field: Field; flip: (position: number) => void }): JSX.Element {
  const { label, bits, meaning, position } = field;
  const [focused, setFocused] = useState(0);
  // Rows divide evenly: by 16 for a Smi's 31 or 32 bits, and by 13 for a double and its mantissa of 52.
  const isInteger = bits.length === 31 || bits.length === 32;
  const digits = [...bits].map((bit, index) => {
    if (position === undefined) return <i class={`bit is-${bit}`}>{bit === "x" ? "·" : bit}</i>;
    const at = position + bits.length - 1 - index;
    return (
      <button
        type="button"
        class={`bit is-${bit}`}
        aria-label={`${label}, bit ${at}`}
        aria-pressed={bit === "1"}
        tabIndex={index === focused ? 0 : -1}
        onFocus={() => setFocused(index)}
        onClick={() => flip(at)}
      />
    );
  });
  return (
    <div class="bit-field" style={{ "--bits-in-a-quarter": isInteger ? 16 : 13 }}>
      {position === undefined ? (
        <div class="digits" role="img" aria-label={`${label}: ${bits.includes("x") ? "an address" : bits}`}>
          {digits}
        </div>
      ) : (
        <div class="digits" role="toolbar" aria-label={label} onKeyDown={moveFocus}>
          {digits}
        </div>
      )}
      <p>
        <b>{label}</b> {meaning}
      </p>
    </div>
  );
}

/** The choice and the flips are in the attributes `bits` and `flips`, so that a link holds them. */
export function Bits({ snapshot }: ViewProps): JSX.Element {
  const lab = useLab();
  const run = lab.shown.value?.run;
  const { bits: wanted = "", flips: flipList } = lab.attributes.value;
  const [unreadable, setUnreadable] = useState("");
  const choices = choicesOf(snapshot);
  const number = parseNumber(wanted);
  const chosen =
    number === undefined
      ? (choices.find(({ name }) => name === wanted) ??
        choices.find(({ changed, value }) => changed && NUMBER_KINDS.includes(value.kind)) ??
        choices[0])
      : undefined;
  const source = number ?? chosen?.value.word;
  const flips = new Set(words(flipList).map(Number).filter(isBitPosition));
  const plain = source === undefined ? undefined : run?.bits(source);
  const bits = plain && [...flips].reduce((last, position) => run?.bits(last.word, position) ?? last, plain);
  const restore = (): void => lab.setAttribute("flips", null);
  useLayoutEffect(() => restore, [source]);

  const flip = (position: number): void => {
    if (!flips.delete(position)) flips.add(position);
    lab.setAttribute("bits", chosen?.name ?? wanted);
    lab.setAttribute("flips", [...flips].join(" ") || null);
  };
  const pick = (text: string, isReadable = true): void => {
    setUnreadable(isReadable ? "" : text);
    lab.setAttribute("bits", isReadable ? text : null);
    restore();
  };
  return (
    <>
      <Section title="Choose a value">
        <div class="chips">
          {choices.map(({ name, value, changed }) => (
            <button
              type="button"
              class={classes(changed && "changed")}
              aria-pressed={name === chosen?.name}
              onClick={() => pick(name)}
            >
              <b>{name}</b> {value.text}
            </button>
          ))}
          <input
            aria-label="Any number"
            placeholder="or type a number"
            aria-invalid={unreadable !== ""}
            value={number === undefined ? unreadable : wanted}
            onInput={({ currentTarget: { value } }) => pick(value, parseNumber(value) !== undefined)}
          />
        </div>
      </Section>
      {bits && (
        <Section title="Its bits" class="bits">
          <div aria-live="polite">
            <p class="reading">
              <code>{bits.text}</code>{" "}
              {flips.size > 0 && (
                <button type="button" class="quiet" onClick={restore}>
                  Restore the bits
                </button>
              )}
            </p>
            <p>
              <Words text={bits.note} /> <LessonLink slug="numbers" />
            </p>
          </div>
          {bits.rows.map(({ label, fields }) => (
            <div class="word" key={label}>
              <div class="muted">{label}</div>
              <div class="bit-fields">
                {fields.map((field) => (
                  <BitField key={field.label} field={field} flip={flip} />
                ))}
              </div>
            </div>
          ))}
          <p class="footnote">Click a framed bit to flip it. That changes this picture, and not the program.</p>
        </Section>
      )}
    </>
  );
}
