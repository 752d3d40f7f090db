/** @import { Context, Poll } from "./internal" */
import { apiAddress, request } from "./http.js";
import { poll } from "./poll.js";

/** Orders take a moment to be stored and their deadlines are cached, so "none is unpaid" is not believed at once. */
const SETTLED_MS = 12_000;

/**
 * Until when the unpaid orders of an item can come back. It is asked only while that item has nothing left.
 *
 * @param {Context} context
 */
export function unpaidOrders({ gateway, saleId, now, fetch, onChange }) {
  const address = apiAddress(gateway, `/sales/${saleId}/unpaid`);
  /** @type {{ sku: string, since: number, polled: Poll<{ items: { sku: string, until: string }[], at: number }> } | null} */
  let watched = null;

  /** @param {string | null} sku null stops the asking */
  return (sku) => {
    if (sku !== (watched?.sku ?? null)) {
      watched?.polled.close();
      const load = async () => ({ at: now(), ...(await request(address, { fetch })) });
      const againMs = () => 15_000 + 10_000 * Math.random();
      watched = sku ? { sku, since: now(), polled: poll({ name: address, load, againMs, onChange }) } : null;
    }
    const answer = watched?.polled.value;
    if (!watched || !answer) return undefined;
    const until = answer.items.find((item) => item.sku === sku)?.until;
    if (until) return Date.parse(until) > now() ? until : undefined;
    return answer.at > watched.since + SETTLED_MS ? null : undefined;
  };
}
