// A global that we lack ends the run by name, and no catch hides that.
try {
  setTimeout(() => {}, 0);
} catch {}
