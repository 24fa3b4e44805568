// Printing neither migrates an object nor calls its getters.
const stale = { x: 1 };
const fresh = { x: 1 };
fresh.x = 0.5;
console.log(stale, { get loud() { throw new Error("called"); } }, JSON.stringify(stale), Object.entries(stale));
console.log(%HaveSameMap(stale, fresh));
