async function load() {}
console.log("before");
try {
  load();
} catch {
  console.log("a catch cannot hide it");
}
