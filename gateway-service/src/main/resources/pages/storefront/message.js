/** @import { ComponentChildren } from "preact" */
import { tags, useEffect, useRef } from "../common/dom.js";

/**
 * Brings the element onto the screen, whole or else its top, and moves the focus to it or to its heading.
 *
 * @param {HTMLElement} element
 */
export function reveal(element) {
  (element.querySelector("h2") ?? element).focus({ preventScroll: true });
  element.scrollIntoView({ block: element.offsetHeight > innerHeight * 0.9 ? "start" : "nearest" });
}

/** @param {Document | ShadowRoot} root */
function focusNextStep(root) {
  if (document.activeElement !== document.body) return;
  const next = root.querySelector(".wide:not(:disabled)") ?? root.querySelector("h1, .title");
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
    const root = /** @type {Document | ShadowRoot} */ (shown?.getRootNode());
    return () => {
      if (shown?.contains(root.activeElement)) setTimeout(focusNextStep, 0, root);
    };
  }, []);
  return tags.div(
    { ref: element, class: `notice message ${tone}`, role: tone === "bad" ? "alert" : "status", tabIndex: -1 },
    children,
  );
}
