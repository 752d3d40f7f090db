/** @import { Context } from "./internal" */
/** @import { Buyer, Problem } from "./types" */
import { fromBase64Url, sha256 } from "./bytes.js";
import { apiAddress, request } from "./http.js";

/** A stored session with less than this left is not worth taking over. */
const LEAST_LEFT_MS = 60_000;

/**
 * Null unless it is a JWT with that claim and an expiry.
 *
 * @param {string} token
 * @returns {Buyer | null}
 */
function buyerIn(token, claim = "sub") {
  try {
    // A numeric id may have more digits than a JavaScript number keeps.
    const json = fromBase64Url(token.split(".")[1]).replace(/"(?:\\.|[^"\\])*"|-?\d[\d.eE+-]*/g, (part) =>
      part[0] === '"' ? part : `"${part}"`,
    );
    const { [claim]: id, exp } = JSON.parse(json);
    return id && exp ? { id, expiresAt: exp * 1000 } : null;
  } catch {
    return null;
  }
}

/**
 * Turns what the shop's login gave into a token that the gateway takes. Most shops' is one already, so the gateway's
 * settings are read only once a token does not look so, or has been refused.
 *
 * @param {Context} context
 */
export function shopsLogin({ gateway, now, fetch, thisTab }) {
  const name = `session.${gateway}`;
  /** @type {{ sessions?: boolean, buyerClaim?: string } | undefined} */
  let settings;

  /**
   * The shop's token itself is never stored.
   *
   * @param {string} given
   */
  const digestOf = (given) => sha256(encodeURIComponent(given)).join();

  /** @type {(given: string) => string | undefined} */
  function storedFor(given) {
    const stored = thisTab.get(name);
    if (stored?.of === digestOf(given) && Date.parse(stored.expiresAt) > now() + LEAST_LEFT_MS) return stored.token;
  }

  /** @type {(given: string) => Promise<string | null>} */
  async function sessionFor(given) {
    try {
      const session = await request(apiAddress(gateway, "/sessions"), { method: "POST", bearer: given, fetch });
      thisTab.set(name, { ...session, of: digestOf(given) });
      return session.token;
    } catch (problem) {
      if (/** @type {Problem} */ (problem).status !== 401) throw problem;
      return null;
    }
  }

  /** @type {(given: string, how: { renew: boolean, refused: boolean }) => Promise<{ token: string, buyer: Buyer | null }>} */
  return async (given, { renew, refused }) => {
    const stored = !renew && storedFor(given);
    if (stored) return { token: stored, buyer: buyerIn(stored) };
    if (refused || !buyerIn(given)) settings ??= await request(apiAddress(gateway, "/settings"), { fetch });
    const session = settings?.sessions && (await sessionFor(given));
    if (session) return { token: session, buyer: buyerIn(session) };
    const buyer = buyerIn(given, settings?.buyerClaim) ?? buyerIn(given);
    if (!buyer && !settings?.sessions) {
      console.error("Seckill: getToken() gave something that is not a JWT with the buyer's id and an `exp`.");
    }
    return { token: given, buyer };
  };
}
