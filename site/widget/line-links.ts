// Makes links to `#ID:LINE`, anywhere in the page, light that line of the widget with that id.

export interface LineLinkActions {
  /** While a link is pointed at or focused, and null afterwards. */
  readonly point: (line: number | null) => void;
  /** A link has been followed. There is none when the page's own address names the line. */
  readonly follow: (line: number, link?: HTMLElement) => void;
}

export function followLineLinks(element: Element, { point, follow }: LineLinkActions, signal: AbortSignal): void {
  const lineIn = (fragment?: string | null): number | undefined => {
    const [, id, line] = fragment?.match(/^#(.+):(\d+)$/) ?? [];
    return id === element.id ? Number(line) : undefined;
  };
  const listen = (type: string, react: (line: number, link: HTMLElement, event: Event) => void): void => {
    const listener = (event: Event): void => {
      const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      const line = lineIn(link?.getAttribute("href"));
      if (link && line) react(line, link, event);
    };
    document.addEventListener(type, listener, { signal });
  };
  for (const type of ["pointerover", "focusin"]) listen(type, point);
  for (const type of ["pointerout", "focusout"]) listen(type, () => point(null));
  listen("click", (line, link, event) => {
    event.preventDefault();
    follow(line, link);
  });

  const followAddress = (): void => {
    const line = lineIn(location.hash);
    if (line) follow(line);
  };
  addEventListener("hashchange", followAddress, { signal });
  followAddress();
}
