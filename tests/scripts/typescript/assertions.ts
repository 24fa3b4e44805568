const value: unknown = { size: 1, list: [1, 2] };
const typed = value as { size: number; list?: number[] };
const settings = { mode: "fast" } as const satisfies Record<string, string>;
(typed.size as number) += 1;
typed.list![0]!++;
(<any>typed).extra = <number>(<unknown>3);
console.log(typed, settings, typed!.list!.length, (typed as any as string[]).length, typed?.list![1], typed.size! / 2);
