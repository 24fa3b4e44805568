// The commands that only the npm package has. Each is a file in commands/, which is loaded when it is asked for.

import { UsageError } from "./commands/usage.ts";

interface Command {
  /** What may follow the command's name, and what that does. */
  readonly forms: Readonly<Record<string, string>>;
  /** `run` is given the words after the name, and resolves to the exit status. */
  readonly load: () => Promise<{ run(args: string[]): Promise<number> }>;
}

const COMMANDS: Readonly<Record<string, Command>> = {
  build: {
    forms: {
      "LESSONS_DIR OUT_DIR": "checks a folder of lessons and makes a static site of it",
      "--scorm LESSONS_DIR OUT.zip": "makes a SCORM 1.2 package of it, for a learning platform",
    },
    load: () => import("./commands/build.ts"),
  },
  serve: {
    forms: { "[--port N] LESSONS_DIR": "shows a folder of lessons in your browser, and reloads it when you save" },
    load: () => import("./commands/serve.ts"),
  },
  grade: {
    forms: {
      "EXERCISE ANSWERS [--out FILE]": "checks handed-in links against your exercise, and writes a CSV of grades",
    },
    load: () => import("./commands/grade.ts"),
  },
};

export const isCommand = (name: string): boolean => Object.hasOwn(COMMANDS, name);

export function describeCommands(names = Object.keys(COMMANDS)): string {
  return names
    .flatMap((name) =>
      Object.entries(COMMANDS[name].forms).map(([form, job]) => `  shapelab ${name} ${form}\n      ${job}`),
    )
    .join("\n");
}

export async function runCommand(name: string, args: string[]): Promise<number> {
  const usage = `usage:\n${describeCommands([name])}`;
  if (args.includes("--help") || args.includes("-h")) {
    console.log(usage);
    return 0;
  }
  try {
    return await (await COMMANDS[name].load()).run(args);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    const misused = error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS");
    // A file that cannot be read or written is the user's to fix too, and needs no stack trace.
    if (!misused && !syscall) throw error;
    console.error(misused ? `shapelab ${name}: ${message}\n${usage}` : message);
    return misused ? 2 : 1;
  }
}
