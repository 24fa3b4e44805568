// Fetches and compiles the engine.

export async function loadModule(): Promise<WebAssembly.Module> {
  const url = new URL("./shapelab.wasm", import.meta.url);
  // Not an import, which a bundler for the browser would try to follow.
  if (url.protocol === "file:") return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  const { ok, status, body } = await fetch(url);
  if (!ok) throw new Error(`Could not fetch ${url}: status ${status}`);
  // Streaming insists on this type, which not every static host sends.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}
