// A file runs as a script, so `export` means nothing.
export const value = 1;
export function read() {
  return value;
}
export default class Exported {}
export { value as other };
console.log(read(), Exported.name);
