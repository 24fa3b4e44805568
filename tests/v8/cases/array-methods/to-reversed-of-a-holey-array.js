// A HOLEY array gives PACKED OBJECT even if it has no actual hole.
for (const last of [2, 2.5]) %DebugPrint(new Array(2).fill(1, 0, 1).fill(last, 1).toReversed());
