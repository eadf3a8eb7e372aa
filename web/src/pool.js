// Decides which boards of a page run the game. Each needs memory and a WebGL context, of which browsers allow few.

/**
 * @typedef {object} Member
 * @property {Element} element
 * @property {() => boolean} isLive
 * @property {() => boolean} canWake
 * @property {() => Promise<void>} wake resolves when the board is running, or has failed to
 * @property {() => void} sleep
 */

const mostLive = 6;

/** @type {Map<Element, {member: Member, near: boolean, seen: boolean}>} those used longest ago first */
const places = new Map();
/** @type {Element | undefined} the board that the reader last went to */
let chosen;
let waking = false;

const observers = /** @type {const} */ ([
  ["seen", "0px"],
  ["near", "400px"],
]).map(
  ([flag, rootMargin]) =>
    new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          const place = places.get(target);
          if (place) place[flag] = isIntersecting;
        }
        balance();
      },
      { rootMargin },
    ),
);

/** Wakes the board that most needs it. One wakes at a time, which keeps the page responsive. */
function balance() {
  if (waking) return;
  const ranked = [...places.values()]
    .map(({ member, near, seen }) => {
      // A frame that has the keyboard does not match :focus-within.
      const inUse = member.element.shadowRoot?.activeElement || (member.element === chosen && near);
      const need = inUse ? 6 : seen ? 4 : near ? 2 : 0;
      // Among equals a live board stays so.
      return { member, need: need + Number(member.isLive()) };
    })
    .filter(({ member, need }) => member.isLive() || (need > 0 && member.canWake()))
    .sort((a, b) => b.need - a.need);
  const next = ranked.slice(0, mostLive).find(({ member }) => !member.isLive());
  if (!next) return;
  const live = ranked.filter(({ member }) => member.isLive());
  if (live.length >= mostLive) live.find(({ need }) => need === live.at(-1)?.need)?.member.sleep();
  waking = true;
  next.member.wake().then(() => {
    waking = false;
    balance();
  });
}

/** @param {Member} member */
export function join(member) {
  places.set(member.element, { member, near: false, seen: false });
  for (const observer of observers) observer.observe(member.element);
}

/** @param {Element} element */
export function leave(element) {
  places.delete(element);
  for (const observer of observers) observer.unobserve(element);
  if (chosen === element) chosen = undefined;
  balance();
}

/** @param {Element} element a board that the reader has gone to, and which should run before any other */
export function choose(element) {
  const place = places.get(element);
  if (!place) return;
  places.delete(element);
  places.set(element, place);
  chosen = element;
  balance();
}
