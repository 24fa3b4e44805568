"a-b".split(/-/);
