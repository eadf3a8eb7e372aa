// Downloads and compiles the Go programs, from hosts that may know nothing of WebAssembly or compression.

/** @typedef {(loaded: number, total: number) => void} OnProgress */

/**
 * @param {URL} url
 * @param {OnProgress} [onProgress]
 */
async function download(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const parts = [];
  let loaded = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    loaded += part.value.length;
    onProgress?.(loaded, total);
  }
  return new Blob(parts);
}

/** @param {Blob} file */
async function unpack(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  // Some servers have the browser unpack a .gz file on the way.
  if (first !== 0x1f || second !== 0x8b) return file.arrayBuffer();
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch(() => {
    throw new Error("the download was cut short or damaged");
  });
}

/**
 * @param {URL} release the folder that holds the programs
 * @param {"game" | "worker"} name
 * @param {OnProgress} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadProgram(release, name, onProgress) {
  const file = `${name}.wasm.gz`;
  try {
    return await WebAssembly.compile(await unpack(await download(new URL(file, release), onProgress)));
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}
