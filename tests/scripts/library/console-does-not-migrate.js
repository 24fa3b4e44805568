// Unlike Node's, our console leaves a stale object on its map. The error keeps Node from recording this.
const stale = { x: 1 };
const fresh = { x: 1 };
fresh.x = 0.5;
console.log(stale);
console.table([stale]);
throw new Error(%HaveSameMap(stale, fresh) ? "migrated" : "still stale");
