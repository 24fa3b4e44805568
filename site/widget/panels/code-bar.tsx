import type { JSX } from "preact";
import { useLab } from "../lab.ts";
import { DrawerButton, type DrawerProps } from "./drawer-button.tsx";

export function CodeBar(drawers: DrawerProps): JSX.Element {
  const lab = useLab();
  const discarded = lab.discarded.value;
  const language = lab.result.value?.program.language ?? lab.language.value;
  const name = language === "ts" ? "TypeScript" : "JavaScript";
  const versions = lab.otherVersions.value.length;
  return (
    <div class="code-bar">
      {lab.stale.value ? (
        <b>Edited: press Run</b>
      ) : (
        <span>
          {name}, {lab.readonly.value ? "read-only" : "editable"}
        </span>
      )}
      {!lab.readonly.value && (discarded !== null || lab.edited.value !== null) && (
        <button type="button" class="quiet" onClick={() => lab.replace(discarded ?? lab.original.value)}>
          {discarded === null ? "Reset" : "Undo"}
        </button>
      )}
      {versions > 0 && (
        <DrawerButton {...drawers} name="versions" class="quiet">
          Your versions ({versions})
        </DrawerButton>
      )}
      <DrawerButton {...drawers} name="check" class="quiet">
        Check it yourself
      </DrawerButton>
      {!lab.versions.isSaved.value && (
        <p class="unsaved" role="status">
          Your work is not being saved: this browser's storage is blocked or full. Copy it before you leave.
        </p>
      )}
    </div>
  );
}
