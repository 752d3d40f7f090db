/** @import { ComponentChildren } from "preact" */
import { tags, useEffect, useRef } from "../common/dom.js";

const FINGER_RESTS_MS = 1000;
/** For a finger that is already on its way down. */
const NEW_FOR_MS = 400;
const FINGER_PX = 24;

/** @typedef {{ x: number, y: number }} Spot */

/** @type {(control: Element, spot: Spot) => boolean} */
function isUnder(control, { x, y }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x > left - FINGER_PX && x < right + FINGER_PX && y > top - FINGER_PX && y < bottom + FINGER_PX;
}

/**
 * An element can be used again for something else. Buy stays Buy whatever it says, since it is there to be hammered.
 *
 * @param {Element} control
 */
const meaningOf = (control) =>
  control.matches(".buy") ? "buy" : control.matches("button, a") ? control.textContent : control;

/** @param {HTMLElement} screen */
function guard(screen) {
  const controls = () => [...screen.querySelectorAll("button, a, summary, label, input, select")];
  /** @type {WeakMap<Element, number>} */
  const cameAt = new WeakMap(controls().map((control) => [control, -Infinity]));
  /** Taps in a row on one spot, with what was there at the first. @type {(Spot & { at: number, meant: unknown[] }) | null} */
  let burst = null;
  let frame = 0;

  function mark() {
    const now = performance.now();
    if (burst && now - burst.at > FINGER_RESTS_MS) burst = null;
    let again = burst !== null;
    for (const control of controls()) {
      if (!cameAt.has(control)) cameAt.set(control, now);
      const isNew = now - Number(cameAt.get(control)) < NEW_FOR_MS && control.matches("button:not(.buy), a");
      const intrudes = burst !== null && !burst.meant.includes(meaningOf(control)) && isUnder(control, burst);
      control.toggleAttribute("data-new", isNew);
      control.toggleAttribute("data-intrudes", intrudes);
      again ||= isNew;
    }
    cancelAnimationFrame(frame);
    // A scroll moves things under the finger too.
    if (again) frame = requestAnimationFrame(mark);
  }

  /** @param {PointerEvent} tap */
  function onTap(tap) {
    const { clientX: x, clientY: y } = tap;
    const here = controls().filter((control) => isUnder(control, { x, y }));
    const goesOn =
      Math.hypot(x - Number(burst?.x), y - Number(burst?.y)) < 2 * FINGER_PX ||
      here.some((control) => control.hasAttribute("data-intrudes"));
    /** @param {Element} control */
    const isOld = (control) => !control.hasAttribute("data-new");
    const meant = burst && goesOn ? burst.meant : here.filter(isOld).map(meaningOf);
    // What has taken the finger's way down was not held back, and must take its way up too.
    const hit = here.filter((control) => tap.composedPath().includes(control)).map(meaningOf);
    burst = { x, y, at: performance.now(), meant: [...new Set([...meant, ...hit])] };
    mark();
  }
  const onSwipe = () => void (burst = null);

  const changes = new MutationObserver(mark);
  changes.observe(screen, { childList: true, characterData: true, subtree: true });
  addEventListener("pointerdown", onTap, true);
  addEventListener("pointercancel", onSwipe, true);
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    removeEventListener("pointerdown", onTap, true);
    removeEventListener("pointercancel", onSwipe, true);
  };
}

/**
 * Buyers hammer Buy, and the screen changes under their finger. So whatever comes under a tapping finger takes no tap
 * until the finger has rested, and a button that has just come up takes none at all.
 *
 * @param {{ children?: ComponentChildren }} props
 */
export function TapGuard({ children }) {
  const screen = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => guard(/** @type {HTMLElement} */ (screen.current)), []);
  return tags.div({ ref: screen, class: "stack" }, children);
}
