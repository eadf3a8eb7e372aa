// The page's end of the worker that runs the solver.

const workerSource = "{{script:worker.js}}";

// A worker that the browser kills says nothing, so one that owes answers is asked whether it is still there.
const pingEvery = 2500;
const mostUnanswered = 6;

export class Solver {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  #pinging = 0;
  #unanswered = 0;
  #load;
  #onReply;
  #onFailure;

  /**
   * @param {() => Promise<WebAssembly.Module>} load
   * @param {(reply: Uint8Array) => void} onReply
   * @param {(cause: string) => void} onFailure no request so far will be answered
   */
  constructor(load, onReply, onFailure) {
    this.#load = load;
    this.#onReply = onReply;
    this.#onFailure = onFailure;
  }

  /**
   * Sends a request, to a new worker if there is none or the last has failed.
   * @param {Uint8Array} request
   */
  submit(request) {
    this.#worker ??= this.#start();
    const starting = this.#worker;
    starting.then(
      (worker) => worker.postMessage(request),
      (cause) => this.#fail(starting, cause instanceof Error ? cause.message : String(cause)),
    );
  }

  /** @param {boolean} owed whether any request is yet to be answered */
  watch(owed) {
    if (owed) this.#pinging ||= setInterval(() => this.#ping(), pingEvery);
    else {
      clearInterval(this.#pinging);
      this.#pinging = 0;
    }
  }

  async #ping() {
    const starting = this.#worker;
    const worker = await Promise.race([starting, undefined]).catch(() => {}); // none while it is loading
    if (!worker) return;
    if (this.#unanswered++ < mostUnanswered) return worker.postMessage(null);
    worker.terminate();
    this.#fail(starting, "the worker has stopped answering");
  }

  async #start() {
    const program = await this.#load();
    const starting = this.#worker;
    // Unlike one with an address, a worker from a Blob may start on any origin, in a sandbox and from a file.
    const worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" })));
    const fail = (/** @type {string} */ cause) => {
      worker.terminate();
      this.#fail(starting, cause);
    };
    this.#unanswered = 0;
    worker.onmessage = ({ data }) => {
      this.#unanswered = 0;
      if (typeof data === "string") fail(data);
      else if (data) this.#onReply(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || "the worker could not start");
    };
    worker.postMessage(program);
    return worker;
  }

  /**
   * @param {Promise<Worker> | undefined} worker
   * @param {string} cause
   */
  #fail(worker, cause) {
    if (worker !== this.#worker) return;
    this.#worker = undefined;
    this.#onFailure(cause);
  }
}
