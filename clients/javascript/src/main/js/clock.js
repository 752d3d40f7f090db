/** @import * as Api from "./types" */
import { apiAddress, request } from "./http.js";

/** A mini-program has no monotonic clock. */
export const steadyMs = () => (globalThis.performance ?? Date).now();

/** @type {Map<string, Api.Clock>} */
const clocks = new Map();

/** @type {typeof Api.clockOf} */
export function clockOf(gateway, fetch) {
  const address = apiAddress(gateway, "/time");
  let offset = 0;
  let begunAt = 0;
  /** @type {Promise<void> | null} */
  let latest = null;

  async function measure() {
    begunAt = Date.now();
    const asked = steadyMs();
    try {
      const { now } = await request(address, { fetch });
      offset = Date.parse(now) - (asked + steadyMs()) / 2;
    } catch (problem) {
      latest = null;
      throw problem;
    }
  }

  const clock = clocks.get(address) ?? {
    now: () => steadyMs() + offset,
    // All that is on one page shares a measurement.
    sync: () => (latest = latest && Math.abs(Date.now() - begunAt) < 10_000 ? latest : measure()),
  };
  clocks.set(address, clock);
  return clock;
}
