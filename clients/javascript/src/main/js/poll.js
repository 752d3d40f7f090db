/** @import { Poll, PollOptions } from "./internal" */
/** @import { Problem } from "./types" */

/** How much longer a tab waits that has heard an answer, so that the tab that asked is the one to ask again. */
const FOLLOWER_MS = 2000;

/**
 * Loads at once, and again for as long as `againMs` gives a number. The last value outlasts a failure.
 *
 * Tabs whose polls have the same `name` tell each other their answers, so one of them asks for all. There is no
 * election: when that tab is closed, or a phone stops its timers, the wait of another runs out.
 *
 * @template T
 * @param {PollOptions<T>} options
 * @returns {Poll<T>}
 */
export function poll({ name, load, againMs, lateMs = () => Infinity, onChange, merge = (heard) => heard }) {
  const channel = name && globalThis.BroadcastChannel ? new BroadcastChannel(`seckill ${name}`) : null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let turn = 0;
  let failures = 0;
  let askedAt = 0;
  let closed = false;

  /** @type {(value: T | undefined, problem: Problem | null, waitMs: number | null) => void} */
  function settle(value, problem, waitMs) {
    turn++;
    clearTimeout(timer);
    timer = waitMs === null ? undefined : setTimeout(reload, waitMs);
    failures = problem ? failures + 1 : 0;
    Object.assign(polled, { value, problem });
    onChange();
  }

  /** @param {T} value */
  function publish(value) {
    const waitMs = againMs(value);
    channel?.postMessage({ value, askedAt, waitMs });
    settle(value, null, waitMs);
  }

  async function reload() {
    if (closed) return;
    const mine = ++turn;
    clearTimeout(timer);
    askedAt = Date.now();
    try {
      const value = await load();
      if (mine === turn) publish(value);
    } catch (thrown) {
      const problem = /** @type {Problem} */ (thrown);
      // It never backs off to a pace that would be too late, nor hurries beyond the one that it was told.
      const mostMs = Math.max(lateMs(), (polled.value === undefined ? null : againMs(polled.value)) ?? Infinity);
      const waitMs =
        problem.retryAfterMs + Math.min(15_000, 1000 * 2 ** failures, mostMs / 1.5) * (0.5 + Math.random());
      if (mine === turn) settle(polled.value, problem, problem.passing ? waitMs : null);
    }
  }

  channel?.addEventListener("message", ({ data }) => {
    if (data.askedAt < askedAt) return;
    askedAt = data.askedAt;
    const value = merge(data.value);
    const ownMs = againMs(value);
    const laterMs = Math.min(FOLLOWER_MS, lateMs() / 1.5) * (1 + Math.random() / 2);
    settle(value, null, ownMs === null ? null : (data.waitMs ?? ownMs) + laterMs);
  });

  /** @type {Poll<T>} */
  const polled = {
    value: undefined,
    problem: null,
    reload,
    wake() {
      if (polled.problem || Math.abs(Date.now() - askedAt) > 1000) reload();
    },
    show(value) {
      askedAt = Date.now();
      if (!closed) publish(value);
    },
    close() {
      closed = true;
      turn++;
      clearTimeout(timer);
      channel?.close();
    },
  };
  reload();
  return polled;
}

/** Gives a function that acts each time that a named condition has come true, or has got another true value. */
export function triggers() {
  const last = new Map();
  /** @type {(name: string, condition: unknown, act: () => unknown) => void} */
  return (name, condition, act) => {
    const changed = last.get(name) !== condition;
    last.set(name, condition);
    if (changed && condition) act();
  };
}
