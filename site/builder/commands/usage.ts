/** A command was given the wrong words. Like an error of `parseArgs`, it is printed above the command's usage. */
export class UsageError extends Error {}
