/** @import { Draw } from "./types" */
import { hex } from "../common/http.js";

/** @typedef {{ entryId: string, sku: string, quantity: number, value: string }} Entry */

/** Enough to keep the browser's cryptography busy, and few enough for a phone's memory. */
const AT_ONCE = 1000;
const encoder = new TextEncoder();

/** @param {BufferSource} bytes */
const sha256 = (bytes) => crypto.subtle.digest("SHA-256", bytes);

/**
 * @param {CryptoKey} key
 * @param {string} line of entries.csv
 * @returns {Promise<Entry>}
 */
async function entryOf(key, line) {
  const [entryId, sku, quantity, weight] = line.split(",");
  const values = await Promise.all(
    Array.from({ length: Number(weight) }, (_, n) =>
      crypto.subtle.sign("HMAC", key, encoder.encode(`${entryId}:${n + 1}`)).then(hex),
    ),
  );
  return { entryId, sku, quantity: Number(quantity), value: values.sort()[0] };
}

/**
 * The entries in their drawn order and those that the stock serves, or which of the two hashes does not hold.
 *
 * @param {Required<Draw>} draw
 * @param {ArrayBuffer} entries the bytes of entries.csv
 * @returns {Promise<{ wrong: "SEED" | "ENTRIES" } | { order: Entry[], winners: Entry[] }>}
 */
export async function recompute({ drawCommitment, drawSeed, entriesHash, beaconValue, stock }, entries) {
  const seed = Uint8Array.from(drawSeed.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (hex(await sha256(seed)) !== drawCommitment) return { wrong: "SEED" };
  if (hex(await sha256(entries)) !== entriesHash) return { wrong: "ENTRIES" };

  const secret = await sha256(encoder.encode(`${drawSeed}:${entriesHash}:${beaconValue}`));
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const lines = new TextDecoder().decode(entries).split("\n").slice(1, -1);
  /** @type {Entry[]} */
  const order = [];
  for (let from = 0; from < lines.length; from += AT_ONCE) {
    order.push(...(await Promise.all(lines.slice(from, from + AT_ONCE).map((line) => entryOf(key, line)))));
  }
  order.sort((one, other) => (one.value < other.value ? -1 : 1));

  const left = new Map(Object.entries(stock));
  const winners = order.filter(({ sku, quantity }) => {
    const best = sku.split("|").find((choice) => (left.get(choice) ?? 0) >= quantity);
    if (best) left.set(best, Number(left.get(best)) - quantity);
    return Boolean(best);
  });
  return { order, winners };
}
