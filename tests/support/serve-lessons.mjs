// Runs `shapelab serve` for the length of a test.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../build/package/command.js", import.meta.url));

export async function serveLessons(folder, use, command = COMMAND) {
  const server = spawn(process.execPath, [command, "serve", "--port", "0", folder], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    await use(/http\S+/.exec(greeting)[0]);
  } finally {
    server.kill();
  }
}
