// Teaches Ebitengine's canvas manners: it draws only when asked, stays sharp when zoomed, and takes no input.

const nextFrame = requestAnimationFrame.bind(window);

/**
 * Ebitengine reads the pixel ratio once, and sizes its canvas as the body's size times that. So the body
 * reports the size that gives the right number of pixels at the ratio of the moment.
 */
function followZoom() {
  const first = devicePixelRatio;
  for (const [property, side] of /** @type {const} */ ([
    ["clientWidth", "width"],
    ["clientHeight", "height"],
  ])) {
    Object.defineProperty(document.body, property, {
      get() {
        const pixels = Math.round(document.documentElement.getBoundingClientRect()[side] * devicePixelRatio);
        return (pixels + 0.01) / first; // Ebitengine rounds down
      },
    });
  }
  // Moving to another screen changes the ratio with no resize event.
  const watch = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  };
  const changed = () => {
    watch();
    dispatchEvent(new Event("resize"));
  };
  watch();
}

/** Ask before starting the game: without WebGL 2, Ebitengine panics at the first resize. */
export function canDraw() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext(); // a page may have only a few
  return context !== null;
}

export class Canvas {
  /** @type {FrameRequestCallback | undefined} Ebitengine's next frame, which waits for something to draw */
  #held;
  #scheduled = false;
  #stale = false;
  #animating = false;
  #tick;
  #onLost;

  /**
   * @param {() => void} tick moves an animation on
   * @param {() => void} onLost the browser has taken the WebGL context away, and nothing more can be drawn
   */
  constructor(tick, onLost) {
    this.#tick = tick;
    this.#onLost = onLost;
  }

  /**
   * Takes charge of the canvas that a program makes as it starts.
   * @param {() => void} start
   */
  adopt(start) {
    followZoom();
    const lost = (/** @type {Event} */ event) => {
      event.stopPropagation(); // Ebitengine would reload the page, for ever if contexts are scarce
      this.#onLost();
    };
    addEventListener("webglcontextlost", lost, true);

    // Ebitengine keeps the function that it finds as it starts, so nothing else need be affected.
    const native = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      this.#held = callback;
      if (this.#stale) this.#schedule();
      return 0;
    };
    try {
      start();
    } finally {
      window.requestAnimationFrame = native;
    }
    const canvas = document.querySelector("canvas");
    canvas?.removeAttribute("tabindex");
    canvas?.setAttribute("aria-hidden", "true");
  }

  /** Draws the scene in the next frame. */
  redraw() {
    this.#stale = true;
    this.#schedule();
  }

  /** Ticks in the next frame. */
  animate() {
    this.#animating = true;
    this.#schedule();
  }

  #schedule() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    nextFrame((time) => this.#frame(time));
  }

  /** @param {number} time */
  #frame(time) {
    if (this.#animating) {
      this.#animating = false;
      this.#tick();
    }
    const draw = this.#held;
    if (this.#stale && draw) {
      this.#stale = false;
      this.#held = undefined;
      draw(time);
    }
    this.#scheduled = false;
    if (this.#animating) this.#schedule();
  }
}
