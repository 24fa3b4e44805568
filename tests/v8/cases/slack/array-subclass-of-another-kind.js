// From Node 26 the map for the arguments' kind is made first, and keeps the counter from before this instance.
for (const items of [[1, 2], [-3, 0.5], ["s", 1]]) {
  class List extends Array {}
  %DebugPrint(new List(...items));
  %DebugPrint(new List(1, 2));
}
