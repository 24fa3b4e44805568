// Printing calls no getter, and listing or serializing an object does not migrate it.
const stale = { x: 1 };
const fresh = { x: 1 };
fresh.x = 0.5;
console.log({ get loud() { throw new Error("called"); } }, JSON.stringify(stale), Object.entries(stale));
console.log(%HaveSameMap(stale, fresh));
