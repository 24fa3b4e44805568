import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";

/** A component whose code is fetched when it is first drawn. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let requested = false;
  return (props: Props): JSX.Element | null => {
    if (!requested) {
      requested = true;
      load()
        .catch(() => "failed" as const)
        .then((component) => {
          loaded.value = component;
        });
    }
    const Component = loaded.value;
    if (Component === "failed") return <p class="empty">This part did not load. Check the connection and reload.</p>;
    return Component && <Component {...props} />;
  };
}
