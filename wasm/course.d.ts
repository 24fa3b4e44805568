// In the package, the teachers' commands are a bundle of their own beside the command.
export { describeCommands, isCommand, runCommand } from "../site/builder/index.ts";
