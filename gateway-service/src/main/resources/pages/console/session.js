import { request } from "../common/http.js";
import { thisTab } from "../common/storage.js";

/** @typedef {{ renewal: string, since: number, dueAt: number }} Kept */

const STORED = "renewal";

/** A third of a token's life, so that a provider may be away for a while. It is on the browser's clock, which may be wrong. */
const RENEW_AFTER_MILLIS = 5 * 60_000;
const RETRY_AFTER_MILLIS = 30_000;
/** Until then the token is still good, so no request waits for a provider that hangs. */
const WAIT_AFTER_MILLIS = 14 * 60_000;

/** @type {Promise<void> | null} */
let renewing = null;

/** @param {{ token: string, renewal?: string | null }} session */
export function keepSession({ token, renewal }) {
  thisTab.set("key", token);
  thisTab.set(STORED, renewal ? { renewal, since: Date.now(), dueAt: Date.now() + RENEW_AFTER_MILLIS } : null);
}

/** @param {string | null} key an API key, or null to sign out */
export function replaceSession(key) {
  thisTab.set("key", key);
  thisTab.set(STORED, null);
}

/**
 * The API key, or a staff token, which is renewed if that is due. A provider may take a refresh token only once,
 * so all callers share one renewal.
 *
 * @returns {Promise<string | null>}
 */
export async function currentKey() {
  /** @type {Kept | null} */
  const kept = thisTab.get(STORED);
  if (kept && kept.dueAt <= Date.now()) renewing ??= renew(kept).finally(() => (renewing = null));
  if (kept && kept.since + WAIT_AFTER_MILLIS <= Date.now()) await renewing;
  return thisTab.get("key");
}

/**
 * After a refusal the token runs out, and the console then asks for a sign-in.
 *
 * @param {Kept} kept
 */
async function renew(kept) {
  const { renewal } = kept;
  const stillSignedIn = () => thisTab.get(STORED)?.renewal === renewal;
  try {
    const session = await request("/admin/v1/sessions", { method: "POST", body: { renewal } });
    if (stillSignedIn()) keepSession(session);
  } catch (problem) {
    const refused = [401, 403].includes(Object(problem).status);
    if (stillSignedIn()) thisTab.set(STORED, refused ? null : { ...kept, dueAt: Date.now() + RETRY_AFTER_MILLIS });
  }
}

// Also while nobody clicks, since a provider may end a sign-in that is not used.
setInterval(currentKey, RETRY_AFTER_MILLIS);
