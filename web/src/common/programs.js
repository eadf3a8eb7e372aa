// Downloads and compiles the Go program, from hosts that may know nothing of WebAssembly or compression.

import { Failure, reasonOf } from "./failure.js";
import * as messages from "./messages.js";
import { mustAllow, runScript } from "./policy.js";
import { readToEnd, unpack } from "./unpack.js";

/** @typedef {import("./unpack.js").Bytes} Bytes */
/** @typedef {(loaded: number, total: number) => void} OnProgress */

export const programFile = "game.wasm.gz";
/** In bytes. The site fills them in, since a server need not say how much it is sending. */
const [packedSize, unpackedSize] = "{{programSizes}}".split(",").map(Number);
/** A download that brings nothing for this many milliseconds is given up. */
const longestSilence = 30_000;

/**
 * @template T
 * @param {Promise<T>} step
 * @param {AbortController} download
 * @returns {Promise<T>}
 */
function unlessStalled(step, download) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Failure(messages.downloadStalled));
      download.abort();
    }, longestSilence);
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @returns {never} */
function cutShort() {
  throw new Failure(messages.downloadCutShort);
}

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes]).stream();
}

/**
 * Loads the program's copy in a script, which any page may do from anywhere.
 * @param {URL} url
 */
async function downloadScript(url) {
  /** @type {HTMLScriptElement & {program?: string}} */
  const script = await runScript(document, url.href.replace(/gz$/, "js"));
  script.remove();
  if (!script.program) throw new Failure(messages.unreachable);
  return decode(script.program);
}

/**
 * @param {URL} url
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Bytes>}
 */
async function download(url, onProgress) {
  const control = new AbortController();
  // A fetch is refused from disk, and across origins unless the host allows it.
  const ask = () => fetch(url, { signal: control.signal }).catch(() => {});
  const response = url.protocol !== "file:" && (await unlessStalled(ask(), control));
  if (!response) return downloadScript(url);
  if (!response.ok || !response.body) throw new Failure(messages.httpStatus, response.status);
  const reader = response.body.getReader();
  let loaded = 0;
  let size = 0;
  return new ReadableStream({
    async pull(stream) {
      const { value } = await unlessStalled(reader.read().catch(cutShort), control);
      if (!value) return stream.close();
      size ||= value[0] === 0 ? unpackedSize : packedSize;
      loaded += value.length;
      onProgress?.(Math.min(1, loaded / size) * packedSize, packedSize);
      stream.enqueue(value);
    },
  });
}

/** Fails if the page forbids WebAssembly, which is the only reason for the empty program not to compile. */
function checkAllowed() {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    throw mustAllow("script-src 'wasm-unsafe-eval'");
  }
}

/**
 * Unpacks and compiles a file while it arrives, so that little is left to do after its last byte.
 * @param {Bytes} file
 */
export async function compile(file) {
  const [program, copy] = (await unpack(file)).tee();
  const response = new Response(program, { headers: { "Content-Type": "application/wasm" } });
  // The compiler does not say why its bytes broke off, but the copy does.
  const [arrived, compiled] = await Promise.allSettled([readToEnd(copy), WebAssembly.compileStreaming(response)]);
  if (arrived.status === "rejected") throw arrived.reason;
  if (compiled.status === "rejected") throw new Failure(reasonOf(compiled.reason, messages.cannotCompile));
  return compiled.value;
}

/**
 * @param {URL} release the folder that holds the program
 * @param {OnProgress} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadProgram(release, onProgress) {
  checkAllowed();
  try {
    return await compile(await download(new URL(programFile, release), onProgress));
  } catch (cause) {
    throw new Failure(messages.inFile, programFile, reasonOf(cause));
  }
}
