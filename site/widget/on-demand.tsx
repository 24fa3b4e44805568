import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

export type OnDemand<Props> = ComponentType<Props> & { preload?: () => void };

/** A component whose code is fetched when it is drawn, or preloaded. If that fails, the next time tries again. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  const state = signal<ComponentType<Props> | "idle" | "loading" | "failed">("idle");
  const request = async (): Promise<void> => {
    if (state.peek() !== "idle" && state.peek() !== "failed") return;
    state.value = "loading";
    state.value = await load().catch(() => "failed" as const);
  };
  const Lazy = (props: Props): JSX.Element | null => {
    useLayoutEffect(() => void request(), []);
    const Component = state.value;
    if (typeof Component !== "string") return <Component {...props} />;
    if (Component !== "failed") return null;
    return (
      <p class="error" role="alert">
        This part did not load. Check the connection.{" "}
        <button type="button" class="quiet" onClick={request}>
          Try again
        </button>
      </p>
    );
  };
  return Object.assign(Lazy, { preload: () => state.peek() === "idle" && void request() });
}
