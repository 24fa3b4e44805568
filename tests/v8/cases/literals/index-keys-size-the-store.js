// Chrome gives a literal's indices exactly the slots that they need. Node adds them one at a time.
for (const o of [{ 0: 1 }, { 3: 1, 0: 2 }, { 32: 1 }, { 0: 1, ["b"]: 1, 7: 1 }, { 0: 1, __proto__: null }]) %DebugPrint(o);
