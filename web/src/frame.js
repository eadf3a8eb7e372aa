// The entry point of the frame in which a <queens-board> runs the game. Its other half is live.js.

import { startGame } from "./game.js";
import { loadProgram } from "./programs.js";

/** @typedef {import("./live.js").Start & {release: string, address: string}} Start */

/**
 * @param {Start} start
 * @param {MessagePort} port
 */
async function run({ link, records, release, address }, port) {
  let edition = 0;
  /** @type {(kind: string, text?: string, name?: string) => void} */
  const tell = (kind, text, name) => port.postMessage({ kind, edition, text, name });

  /** @type {(lent: {program?: WebAssembly.Module, error?: string}) => void} */
  let receiveProgram = () => {};
  /** @type {(name: "game" | "worker") => Promise<WebAssembly.Module>} */
  const borrow = async (name) => {
    const { program, error } = await new Promise((resolve) => {
      receiveProgram = resolve;
    });
    if (error) throw new Error(error);
    return program ?? loadProgram(new URL(release), name);
  };

  const started = borrow("game").then((program) =>
    startGame({
      program,
      solver: () => {
        tell("need-worker");
        return borrow("worker");
      },
      link,
      address,
      resume: true,
      storage: {
        read: (name) => records[name] ?? null,
        write: (name, text) => {
          records[name] = text;
          tell("write", text, name);
        },
        describe: (name) => `localStorage "queens/board/.../${name}"`,
      },
      onReport: (report) => tell("report", report),
      onFailure: (cause) => tell("fail", cause),
    }),
  );

  // In a sandboxed page the frame has an origin of its own, and a compiled program cannot reach it.
  port.onmessageerror = () => receiveProgram({});
  port.onmessage = async ({ data }) => {
    if (data.kind === "program") return receiveProgram(data);
    const game = await started;
    if (data.kind === "configure") {
      edition = data.edition;
      game.send("configure", { link: data.link, lookOnly: data.lookOnly });
    } else {
      /** @type {HTMLElement | null} */ (document.querySelector('[role=gridcell][tabindex="0"]'))?.focus();
    }
  };
  await started.then(
    () => tell("running"),
    (cause) => tell("fail", String(cause)),
  );
}

addEventListener("message", function begin({ source, data, ports }) {
  if (source !== parent || ports.length === 0) return;
  removeEventListener("message", begin);
  run(data, ports[0]);
});
