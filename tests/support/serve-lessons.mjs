// Runs `shapelab serve` for the length of a test.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { COMMAND } from "../course/folders.mjs";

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
