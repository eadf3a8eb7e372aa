// The page's end of the worker that runs the solver.

const workerSource = "{{script:worker.js}}";

export class Solver {
  /** @type {Promise<Worker> | undefined} */
  #worker;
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

  async #start() {
    const program = await this.#load();
    const starting = this.#worker;
    // Unlike one with an address, a worker from a Blob may start on any origin, in a sandbox and from a file.
    const worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" })));
    const fail = (/** @type {string} */ cause) => {
      worker.terminate();
      this.#fail(starting, cause);
    };
    worker.onmessage = ({ data }) => (typeof data === "string" ? fail(data) : this.#onReply(data));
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
