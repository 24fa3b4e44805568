import type { ComponentChildren, JSX } from "preact";

export type Drawer = "share" | "check" | "versions" | null;

export interface DrawerProps {
  /** The one that is open. */
  readonly drawer: Drawer;
  readonly setDrawer: (name: Drawer) => void;
}

export function DrawerButton(
  props: DrawerProps & { name: Drawer; class?: string; children: ComponentChildren },
): JSX.Element {
  const { drawer, setDrawer, name, ...rest } = props;
  const isOpen = drawer === name;
  return (
    <button
      type="button"
      data-drawer
      aria-expanded={isOpen}
      onClick={() => setDrawer(isOpen ? null : name)}
      {...rest}
    />
  );
}
