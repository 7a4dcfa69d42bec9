// Text as gzip in base 64, which is how a link holds a project and the page holds its compiler.

/** @param {string} base64 in either the usual alphabet or that of addresses */
export function bytesOf(base64) {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) {
    bytes[at] = binary.charCodeAt(at);
  }
  return bytes;
}

/**
 * Returns text as base 64 that can stand in an address.
 * @param {string} text
 */
export async function pack(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Returns the text, or null as soon as it proves too long. It throws if the data is damaged.
 * @param {string} base64
 */
export async function unpack(base64, mostBytes = Infinity) {
  const packed = new Blob([bytesOf(base64)]).stream();
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= mostBytes;) {
    const { value } = await reader.read();
    if (!value) {
      return new Blob(chunks).text();
    }
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
