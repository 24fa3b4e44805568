import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";

export type OnDemand<Props> = ComponentType<Props> & { preload?: () => void };

/** A component whose code is fetched when it is first drawn, or preloaded. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let isRequested = false;
  const preload = (): void => {
    if (isRequested) return;
    isRequested = true;
    load()
      .catch(() => "failed" as const)
      .then((component) => {
        loaded.value = component;
      });
  };
  const Lazy = (props: Props): JSX.Element | null => {
    preload();
    const Component = loaded.value;
    if (Component === "failed") return <p class="empty">This part did not load. Check the connection and reload.</p>;
    return Component && <Component {...props} />;
  };
  return Object.assign(Lazy, { preload });
}
