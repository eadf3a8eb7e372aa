// Places to keep the save.

/**
 * @typedef {object} Records named texts. Reading and writing may throw.
 * @property {(name: string) => string | null} read
 * @property {(name: string, text: string) => void} write
 * @property {(name: string) => string} describe tells a person where a record is
 */

/** @returns {Records} */
export function browserRecords() {
  const key = (/** @type {string} */ name) => `queens/${name}`;
  return {
    read: (name) => localStorage.getItem(key(name)),
    write: (name, text) => localStorage.setItem(key(name), text),
    describe: (name) => `localStorage "${key(name)}"`,
  };
}

/** @returns {Records} */
export function memoryRecords() {
  /** @type {Map<string, string>} */
  const records = new Map();
  return {
    read: (name) => records.get(name) ?? null,
    write: (name, text) => void records.set(name, text),
    describe: (name) => name,
  };
}
