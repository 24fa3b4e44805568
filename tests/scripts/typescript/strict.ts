// tsc writes "use strict" at the top of every file.
const frozen: any = Object.freeze({ value: 1 });
try {
  frozen.value = 2;
} catch (error) {
  console.log((error as Error).message);
}
console.log((function (this: unknown) { return this; })());
