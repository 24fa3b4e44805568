import type { Shape } from "./nowhere";
import { type Size, unused } from "./nowhere";
export type { Shape };
export interface Named {}
export type Id = string;
export declare const ambient: number;
export abstract class Base {}
export enum Level { Low }
export default interface Options {}
console.log(Base.name, Level.Low);
