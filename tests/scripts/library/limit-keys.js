// A typed array has more keys than the heap could hold.
Object.keys(new Uint8Array(2e7));
