// Fetches and compiles the engine.

async function compile(url: URL): Promise<WebAssembly.Module> {
  // Not an import, which a bundler for the browser would try to follow.
  if (url.protocol === "file:") return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  const { ok, status, body } = await fetch(url).catch((cause: unknown) => {
    throw new Error(`Could not fetch ${url}. Check your connection, and try again.`, { cause });
  });
  if (!ok) throw new Error(`Could not fetch ${url}: status ${status}`);
  // Streaming insists on this type, which not every static host sends.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

export const loadModule = (): Promise<WebAssembly.Module> => compile(new URL("./shapelab.wasm", import.meta.url));

let pausing: Promise<WebAssembly.Module> | undefined;

/** The larger and slower module that can pause anywhere. Later calls give the same one, unless this one failed. */
export function loadPausingModule(): Promise<WebAssembly.Module> {
  pausing ??= compile(new URL("./shapelab-pausing.wasm", import.meta.url)).catch((error: unknown) => {
    pausing = undefined;
    throw error;
  });
  return pausing;
}
