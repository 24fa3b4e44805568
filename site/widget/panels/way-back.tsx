import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLab } from "../lab.ts";

/** A link this near the top of the window may be under a header. */
const WINDOW_MARGIN = "-60px 0px 0px";

/** Once a link in the text has led to a line and is itself out of view, this floats in view and leads back to it. */
export function WayBack({ link }: { link: HTMLElement }): JSX.Element | null {
  const lab = useLab();
  const button = useRef<HTMLButtonElement>(null);
  const [isAway, setAway] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setAway(!entries.at(-1)?.isIntersecting), {
      rootMargin: WINDOW_MARGIN,
    });
    observer.observe(link);
    return () => observer.disconnect();
  }, [link]);
  useLayoutEffect(() => {
    if (!isAway) return;
    if (link.matches(":focus-visible")) button.current?.focus({ preventScroll: true });
    return () => {
      if (lab.wayBack.value === link) lab.wayBack.value = null;
    };
  }, [isAway]);
  const goBack = (): void => {
    link.scrollIntoView({ block: "center" });
    link.focus({ preventScroll: true });
  };
  if (!isAway) return null;
  return (
    <div class="way-back">
      <button type="button" class="primary" ref={button} onClick={goBack}>
        <span aria-hidden="true">↩ </span>Back to the text
      </button>
    </div>
  );
}
