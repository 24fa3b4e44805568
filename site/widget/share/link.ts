// A link's fragment is a query string of settings: `v=1&code=…`, or `v=1&z=…` with the same query deflated.

const VERSION = "1";
export const MAX_UNPACKED_BYTES = 4_000_000;

/** Each hint, choice and goal is one setting, and costs a node or a run. */
const MAX_SETTINGS = 200;
/** Of all settings together but those that hold code. */
const MAX_PROSE_LENGTH = 20_000;
const CODE_SETTINGS = ["code", "setup", "solution", "answer", "second"];
/** A browser inflates each piece whole, to at most a thousand times its size, before the limit can see it. */
const PIECE_BYTES = 4096;

const DAMAGED = "This link is damaged, most likely cut short when it was copied. Ask for it again.";

class LinkError extends Error {}

function checkSize(settings: URLSearchParams): void {
  if (settings.size > MAX_SETTINGS)
    throw new LinkError(`This link has more than the limit of ${MAX_SETTINGS} settings.`);
  const prose = [...settings].filter(([name]) => !CODE_SETTINGS.includes(name));
  if (prose.reduce((length, [, text]) => length + text.length, 0) > MAX_PROSE_LENGTH) {
    throw new LinkError("This link has more than the limit of 20,000 characters besides its code.");
  }
}

export async function writeFragment(settings: URLSearchParams): Promise<string> {
  checkSize(settings);
  const text = new Blob([settings.toString()]);
  if (text.size > MAX_UNPACKED_BYTES) throw new LinkError("This program is too large for a link: the limit is 4 MB.");
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `#v=${VERSION}&z=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function unpack(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new LinkError();
      controller.enqueue(chunk);
    },
  });
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(bytes.subarray(at, at + PIECE_BYTES));
      else controller.close();
      at += PIECE_BYTES;
    },
  });
  const unpacked = pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(unpacked).text().catch(() => {
    throw new LinkError(size > MAX_UNPACKED_BYTES ? "This link unpacks to more than the limit of 4 MB." : DAMAGED);
  });
}

/** Rejects with a message for the reader if the fragment holds no program. */
export async function readFragment(fragment: string): Promise<URLSearchParams> {
  try {
    const outer = new URLSearchParams(fragment.slice(1));
    if (Number(outer.get("v")) > Number(VERSION)) throw new LinkError("This link needs a newer version of shapelab.");
    const packed = outer.get("z");
    const settings = packed === null ? outer : new URLSearchParams(await unpack(packed));
    if (outer.get("v") !== VERSION || !settings.has("code")) throw new LinkError(DAMAGED);
    checkSize(settings);
    return settings;
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  }
}
