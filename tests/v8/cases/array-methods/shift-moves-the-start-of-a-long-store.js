// Past 100 elements shift takes a slot off the store, unless the store is very large.
for (const length of [101, 102, 16382, 16383]) {
  const a = Array(length).fill(0);
  a.shift();
  %DebugPrint(a);
}
