// Fetches and compiles the engine.

async function read(url: URL): Promise<BufferSource> {
  // Not an import, which a bundler for the browser would try to follow.
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs").readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not fetch ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

export async function loadModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await read(new URL("./shapelab.wasm", import.meta.url)));
}
