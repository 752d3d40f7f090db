/** @import { ComponentChildren } from "preact" */
import { tags, useEffect, useRef } from "../common/dom.js";

/**
 * Brings the element onto the screen whole, and moves the focus to it or to its heading.
 *
 * @param {HTMLElement} element
 */
export function reveal(element) {
  (element.querySelector("h2") ?? element).focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

function focusNextStep() {
  if (document.activeElement !== document.body) return;
  const next = document.querySelector(".wide:not(:disabled)") ?? document.querySelector("h1");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * A notice that the buyer must not miss: it is revealed for each new `cue`, and hands the focus on when it goes.
 *
 * @param {{ tone: string, cue?: unknown, children?: ComponentChildren }} props
 */
export function Message({ tone, cue, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (cue && element.current) reveal(element.current);
  }, [cue]);
  useEffect(() => {
    const shown = element.current;
    return () => {
      if (shown?.contains(document.activeElement)) setTimeout(focusNextStep);
    };
  }, []);
  return tags.div(
    { ref: element, class: `notice message ${tone}`, role: tone === "bad" ? "alert" : "status", tabIndex: -1 },
    children,
  );
}
