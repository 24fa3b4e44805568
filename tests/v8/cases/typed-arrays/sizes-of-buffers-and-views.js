// The headers of binary objects differ between versions.
for (const o of [new ArrayBuffer(2), new DataView(new ArrayBuffer(2))]) %DebugPrint(o);
