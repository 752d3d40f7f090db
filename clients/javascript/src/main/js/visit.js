/** @import { Stored } from "./internal" */

const ASLEEP_MS = 30_000;
/** For a client that takes another's place in the same page. */
const HANDED_OVER_MS = 3000;

/**
 * Gives a function that names the buyer's present visit to the sale, and is to be called every second. A reload is the
 * same visit. Another begins when the buyer comes back from elsewhere, or the tab from its sleep.
 *
 * @param {string} saleId
 * @param {Stored} thisTab
 */
export function visitsTo(saleId, thisTab) {
  const name = `visit.${saleId}`;
  const page = globalThis.performance?.timeOrigin;
  /** @param {number} longestGapMs */
  function visit(longestGapMs = ASLEEP_MS) {
    const last = thisTab.get(name);
    // The monotonic clock starts anew with each page, and may stand still in sleep.
    const seenAt = Date.now();
    /** @type {number} */
    const began = last && Math.abs(seenAt - last.seenAt) < longestGapMs ? last.began : seenAt;
    thisTab.set(name, { began, seenAt, page });
    return began;
  }
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    globalThis.performance?.getEntriesByType?.("navigation") ?? []
  );
  visit(thisTab.get(name)?.page === page ? HANDED_OVER_MS : load?.type === "reload" ? ASLEEP_MS : 0);
  return visit;
}
