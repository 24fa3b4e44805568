block: {
  while (true) continue block;
}
