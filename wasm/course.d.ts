// In the package, the lesson builder is a bundle of its own beside the command.
export { buildCourse } from "../site/builder/index.ts";
