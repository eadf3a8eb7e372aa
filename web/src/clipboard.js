/**
 * The only way to copy on a plain HTTP page, or in a frame that lacks the clipboard permission.
 * @param {string} text
 */
function copyByCommand(text) {
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply);
  return copied;
}

/**
 * @param {string} text
 * @returns {Promise<string>} why the text could not be copied, or nothing if it was
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "";
  } catch (cause) {
    if (copyByCommand(text)) return "";
    return cause instanceof Error ? cause.message : String(cause);
  }
}
