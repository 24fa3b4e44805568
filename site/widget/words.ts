/** With commas. The first call of toLocaleString would load the locale's data, which takes longer than a frame. */
export function figure(count: number): string {
  return String(count).replace(/\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}

/** "1 map", "1,000 maps". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". Intl.ListFormat would load locale data too. */
export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function excerpt(text: string | undefined, length: number): string {
  const trimmed = text?.trim() ?? "";
  return trimmed.length > length ? `${trimmed.slice(0, length)}…` : trimmed;
}
