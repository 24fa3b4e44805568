// The element's attributes, and what they mean.

export const VIEW_TITLES = {
  heap: "Heap",
  descriptors: "Descriptors",
  bits: "Bits",
  caches: "Caches",
  cost: "Cost",
  findings: "Findings",
} as const;

export type ViewName = keyof typeof VIEW_TITLES;

/** Each attribute, with the type of its property. */
export const ATTRIBUTES = {
  code: String,
  src: String,
  language: String,
  "assign-fields": Boolean,
  profile: String,
  views: String,
  view: String,
  step: Number,
  pair: String,
  bits: String,
  flips: String,
  "max-steps": Number,
  seed: Number,
  readonly: Boolean,
  theme: String,
  saves: String,
  site: String,
  lessons: String,
} as const;

export type AttributeName = keyof typeof ATTRIBUTES;
export type Attributes = Partial<Record<AttributeName, string>>;

export const LANGUAGES: Readonly<Record<string, "js" | "ts" | "auto" | undefined>> = {
  js: "js",
  javascript: "js",
  ts: "ts",
  typescript: "ts",
  auto: "auto",
};

export function isTypeScriptFile(path: string): boolean {
  return /\.[cm]?ts(?:[?#]|$)/i.test(path);
}

export function words(list = ""): string[] {
  return list.toLowerCase().match(/[^\s,]+/g) ?? [];
}

function isView(name: string): name is ViewName {
  return Object.hasOwn(VIEW_TITLES, name);
}

export function parseViews(list?: string): ViewName[] {
  const named = [...new Set(words(list))].filter(isView);
  return named.length > 0 ? named : (Object.keys(VIEW_TITLES) as ViewName[]);
}

/** A whole number, perhaps with separators as in `10_000_000`. */
export function parseCount(text?: string): number | undefined {
  const count = Number(text?.replace(/[_,]/g, "") || Number.NaN);
  return Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

/** Names an attribute that is passed over, since the code can be run and shown without it. */
export function findSlip(attributes: Attributes): string | undefined {
  return (
    findWrongChoice(attributes, "view", parseViews(attributes.views)) ??
    findWrongChoice(attributes, "theme", ["light", "dark", "auto"])
  );
}

function findWrongChoice(attributes: Attributes, name: AttributeName, allowed: readonly string[]): string | undefined {
  const wrong = words(attributes[name]).find((word) => !allowed.includes(word));
  return wrong && `“${wrong}” is no choice for ${name}. The choices are ${allowed.join(", ")}.`;
}

/** Names the first attribute that has a value it cannot have. */
export function findMistake(attributes: Attributes, profiles: readonly string[]): string | undefined {
  const wrongChoice =
    findWrongChoice(attributes, "profile", profiles) ??
    findWrongChoice(attributes, "language", Object.keys(LANGUAGES)) ??
    findWrongChoice(attributes, "views", Object.keys(VIEW_TITLES));
  if (wrongChoice) return wrongChoice;
  if (attributes.site && !URL.canParse(attributes.site, "https://example.org"))
    return `site must be an address, not “${attributes.site}”.`;
  const count = (["step", "max-steps", "seed"] as const).find(
    (name) => attributes[name] && parseCount(attributes[name]) === undefined,
  );
  return count && `${count} must be a whole number, not “${attributes[count]}”.`;
}
