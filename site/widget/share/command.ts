// The shell command behind "Check it yourself". The code goes in a quoted here-document, so the shell expands nothing.

export interface CommandSource {
  readonly code: string;
  readonly setup: string;
  readonly language: "js" | "ts";
  readonly useDefineForClassFields: boolean;
  /** Variables to hand to %DebugPrint at the end. */
  readonly inspect: readonly string[];
}

const FLAGS = "--allow-natives-syntax";

/** A terminal acts on a pasted control character, so each is written as the escape that JavaScript reads it from. */
function escapeControls(code: string): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/\\?([^\P{Cc}\n\t])|\\\\/gu, (match, control?: string) => (control ? escaped(control) : match));
}

export function nodeCommand({ code, setup, language, useDefineForClassFields, inspect }: CommandSource): string {
  const prints = inspect.map((name) => `;%DebugPrint(${name});`);
  // In one file with the set-up, the code's own directive would no longer come first.
  const directive =
    setup && /^(?:\s|\/\/.*\n|\/\*(?:(?!\*\/)[\s\S])*\*\/)*(["'])use strict\1/.test(code) && '"use strict";';
  const program = escapeControls([directive, setup && `${setup}\n;`, code, ...prints].filter(Boolean).join("\n"));
  const lines = new Set(program.split("\n"));
  let end = "END";
  for (let number = 1; lines.has(end); number++) end = `END_${number}`;
  // Node's own type stripping knows neither natives nor enums. tsc complains of a native, but writes it out.
  const command =
    language === "ts"
      ? `(cd "$(mktemp -d)" && cat > check.ts && npx --yes --package typescript@5 tsc --target es2022 --useDefineForClassFields ${useDefineForClassFields} check.ts > /dev/null; node ${FLAGS} check.js)`
      : `node ${FLAGS} -`;
  return `${command} <<'${end}'\n${program}\n${end}\n`;
}
