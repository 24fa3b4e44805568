function* count() {}
count();
