%DebugPrnt({});
