interface Shape<T = {}> extends Named, Sized<{ deep: T }> {
  area(): number;
  readonly [key: string]: unknown;
  new (size: number): Shape;
}
type Unwrapped<T> = T extends Promise<infer U extends object> ? U : T extends `${infer Head}-${string}` ? Head : never;
type Mutable<T> = { -readonly [K in keyof T as `set${K & string}`]-?: T[K] };
type Choice =
  | { kind: "a" }
  | (() => void)[];
declare const injected: number, other: string;
declare function external(value: string): void;
declare class Ambient<T> extends Object { field: T; }
declare enum Outside { A }
declare module "library" { export const version: string; }
declare global { interface Window { value: number } }
function twice(value: string): string;
function twice(value: number): number
function twice(value: any): any {
  return value + value;
}
console.log(twice("a"), twice(2), typeof injected, typeof external, typeof Ambient, typeof Outside);
