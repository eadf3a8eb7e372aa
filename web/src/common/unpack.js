// Unpacks the program as it arrives. The service worker does so too, so nothing here may need a page.

import { Failure } from "./failure.js";
import * as messages from "./messages.js";

/** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

/**
 * @param {Bytes} file
 * @returns {Promise<Bytes>}
 */
export async function unpack(file) {
  const [start, whole] = file.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // whole has the same error
  const [wasmStart, gzipStart] = [0, 0x1f];
  // Some servers have the browser unpack a .gz file on the way.
  if (value?.[0] === wasmStart) return whole;
  if (value?.[0] !== gzipStart) throw new Failure(messages.notTheProgram);
  return whole.pipeThrough(new DecompressionStream("gzip"));
}

/**
 * Reads bytes to their end, and fails if they break off or are damaged.
 * @param {Bytes} bytes
 */
export function readToEnd(bytes) {
  return bytes.pipeTo(new WritableStream()).catch((cause) => {
    throw cause instanceof Failure ? cause : new Failure(messages.downloadCutShort);
  });
}
