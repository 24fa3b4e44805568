%HaveSameMap({});
