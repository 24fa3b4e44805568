function load() {
  return await fetch("/");
}
