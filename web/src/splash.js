// What the page shows until the game can speak for itself.

/** @typedef {"failed" | "stopped"} Failure */

const words = {
  en: {
    tag: "en",
    name: "Queens",
    loading: "Loading",
    failed: "The game could not be loaded. Check your connection, then try again.",
    stopped: "The game has stopped. Try again to carry on.",
    cause: "The cause: ",
    retry: "Try again",
  },
  zh: {
    tag: "zh-Hans",
    name: "N 皇后",
    loading: "正在加载",
    failed: "游戏无法加载。请检查网络后重试。",
    stopped: "游戏已停止。重试即可继续。",
    cause: "原因：",
    retry: "重试",
  },
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [text]
 * @param {string} [role]
 */
function element(tag, text = "", role = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  if (role) made.setAttribute("role", role);
  return made;
}

export class Splash {
  #sheet = document.getElementById("splash") ?? element("div");
  #bar = element("progress");
  #amount = element("p");
  #words;
  #failed = false;

  /** @param {string} link the settings, which may choose the language and the theme */
  constructor(link) {
    const settings = new URLSearchParams(link.toLowerCase());
    const theme = settings.get("theme");
    const dark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    this.#words = /^zh/i.test(settings.get("lang") ?? navigator.language) ? words.zh : words.en;
    document.documentElement.classList.toggle("dark", dark);
    document.documentElement.lang = this.#words.tag;
    this.#sheet.id = "splash";
    this.#bar.setAttribute("aria-label", this.#words.loading);
    this.#amount.textContent = `${this.#words.loading}…`;
    this.#sheet.replaceChildren(element("h1", this.#words.name), this.#bar, this.#amount);
  }

  /**
   * @param {number} loaded bytes
   * @param {number} total bytes, or 0 if the server did not say
   */
  progress(loaded, total) {
    const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
    const known = total >= loaded;
    if (known) this.#bar.value = loaded / total;
    this.#amount.textContent = `${this.#words.loading}… ${megabytes(loaded)}${known ? ` / ${megabytes(total)}` : ""} MB`;
  }

  /**
   * @param {Failure} failure
   * @param {unknown} cause
   */
  fail(failure, cause) {
    const retry = element("button", this.#words.retry);
    retry.onclick = () => location.reload();
    this.#failed = true;
    this.#sheet.replaceChildren(
      element("h1", this.#words.name),
      element("p", this.#words[failure], "alert"),
      element("p", this.#words.cause + (cause instanceof Error ? cause.message : String(cause))),
      retry,
    );
    document.querySelector(".mirror")?.remove();
    document.body.append(this.#sheet);
  }

  remove() {
    if (!this.#failed) this.#sheet.remove();
  }
}
