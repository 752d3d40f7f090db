/** @import { Context, SignIn } from "./internal" */
/** @import { GetToken } from "./types" */
import { steadyMs } from "./clock.js";
import { Problem, apiAddress, request } from "./http.js";
import { shopsLogin } from "./login.js";

/** A token with less than this left might run out on its way. */
const RENEW_BEFORE_MS = 10_000;
const GET_TOKEN_LIMIT_MS = 15_000;
const LONGEST_REST_MS = 40_000;

/**
 * Keeps the buyer's token fresh. A `getToken` that fails or hangs counts as a broken connection.
 *
 * @param {Context} context
 * @param {GetToken} getToken
 * @returns {SignIn}
 */
export function signIn(context, getToken) {
  const { gateway, saleId, now, fetch, onChange } = context;
  const accept = shopsLogin(context);
  /** What `getToken` gave, while the gateway has no session for it yet. A crowd must not ask the shop at each try. */
  let waiting = /** @type {string | null | undefined} */ (null);
  /** The gateway has refused a token that had not run out. */
  let refused = false;
  /** @type {string | undefined} */
  let token;
  /** @type {Promise<void> | null} */
  let asking = null;
  let signIns = 0;
  /** The renewals that have failed in a row. A login that is in trouble must not be asked by a whole line every few seconds. */
  let failed = /** @type {{ times: number, problem: unknown, restUntil: number } | null} */ (null);

  /** @param {boolean} renew the buyer is then kept even if there is no new token, so that they can be told */
  async function ask(renew) {
    const mine = renew ? signIns : ++signIns;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    /** @type {string | null | undefined} */
    const next = await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("It gave no answer in time.")), GET_TOKEN_LIMIT_MS);
      Promise.resolve(waiting || getToken({ saleId, renew })).then(resolve, reject);
    })
      .catch((cause) => {
        console.warn("Seckill: getToken() failed, and is called again.", cause);
        throw new Problem(0, { code: "OFFLINE", detail: `getToken() failed: ${cause}` });
      })
      .finally(() => clearTimeout(timer));
    // It was asked for before the last sign-in or sign-out.
    if (mine !== signIns) return;
    waiting = next;
    const accepted = next ? await accept(next, { renew, refused }) : null;
    if (mine !== signIns) return;
    waiting = failed = null;
    const buyer = accepted?.buyer ?? null;
    if (buyer || !renew) {
      token = accepted?.token;
      session.buyer = buyer;
    }
    if (buyer && renew) session.lifeMs = buyer.expiresAt - now();
    if (!renew) session.trusted = token;
    session.expired = Boolean(session.buyer && now() >= session.buyer.expiresAt);
    onChange();
  }

  /** @param {unknown} problem */
  function rest(problem) {
    const times = (failed?.times ?? 0) + 1;
    const restMs = Math.min(LONGEST_REST_MS, 500 * 2 ** times) * (0.5 + Math.random() / 2);
    failed = { times, problem, restUntil: steadyMs() + restMs };
    throw problem;
  }

  /** @type {SignIn} */
  const session = {
    buyer: undefined,
    expired: false,
    trusted: undefined,
    lifeMs: Infinity,
    ask: () => ask(false),
    forget: () => void (waiting = null),
    async renew(urgent = false) {
      if (failed && !urgent && steadyMs() < failed.restUntil) throw failed.problem;
      await (asking ??= ask(true)
        .catch(rest)
        .finally(() => (asking = null)));
    },
    async call(buyerId, path, options) {
      async function send() {
        // What one buyer began is never sent in another's name.
        if (session.buyer?.id !== buyerId) throw new Problem(401, { code: "UNAUTHENTICATED" });
        const bearer = token;
        const answer = await request(apiAddress(gateway, path), { ...options, bearer, fetch });
        if (bearer === token) session.trusted = token;
        return answer;
      }
      // Whatever is not a read is what the buyer has just asked for.
      const urgent = Boolean(options?.method);
      const expiresAt = session.buyer?.expiresAt ?? Infinity;
      if (now() > expiresAt - RENEW_BEFORE_MS) {
        await session.renew(urgent).catch((problem) => now() < expiresAt || Promise.reject(problem));
      }
      const sent = token;
      try {
        return await send();
      } catch (problem) {
        if (/** @type {Problem} */ (problem).status !== 401) throw problem;
        refused ||= now() < (session.buyer?.expiresAt ?? 0) - RENEW_BEFORE_MS;
        if (token === sent) await session.renew(urgent);
        if (token === sent) throw problem;
        return send();
      }
    },
  };
  return session;
}
