/** @import { MedusaContainer } from "@medusajs/framework/types" */
/** @import { Parts } from "../parts.js" */
import { tend } from "../drops.js";
import { messageOf, partsOf } from "../parts.js";
import { settle } from "../settlement.js";
import { dropsWith } from "../stock.js";

/** So many leave the shop's own buyers most of its time. */
const WINS_AT_ONCE = 20;
const EVENTS_AT_ONCE = 1000;
const TYPES = "order.cancelled,order.expired,order.refunded,order.partly_refunded,order.restocked,payment.refund_due";

let running = false;

/**
 * Settles the wins that Seckill's feed names and those whose turn has come, and tends the drops.
 *
 * @param {MedusaContainer} container
 */
export default async function reconcile(container) {
  if (running) return;
  running = true;
  const parts = partsOf(container);
  /** @type {(what: string, work: Promise<unknown>) => Promise<unknown>} */
  const apart = (what, work) =>
    work.catch((failure) => parts.log.warn(`${what} is tried again. ${messageOf(failure)}`));
  try {
    await apart("Reading Seckill's feed", readFeed(parts));
    const due = await parts.rows.listSeckillWins(
      { check_at: { $lte: new Date() } },
      { order: { check_at: "ASC" }, take: WINS_AT_ONCE },
    );
    for (const { id } of due) await apart(`Settling ${id}`, settle(parts, id));
    for (const { id } of await dropsWith(parts, { status: ["CREATING", "OPEN", "ENDING"] })) {
      await apart(`Tending the drop ${id}`, tend(parts, id));
    }
  } finally {
    running = false;
  }
}

/**
 * Puts the wins that have changed at Seckill first in turn.
 *
 * @type {(parts: Parts) => Promise<void>}
 */
async function readFeed({ rows, seckill }) {
  const [cursor] = await rows.listSeckillCursors({ id: "feed" });
  /** @type {{ items: { orderId: string }[], next: string }} */
  const { items, next } = await seckill(
    "GET",
    `/events?types=${TYPES}&limit=${EVENTS_AT_ONCE}${cursor ? `&cursor=${cursor.next}` : ""}`,
  );
  const wins = items.length === 0 ? [] : await rows.listSeckillWins({ id: items.map(({ orderId }) => orderId) });
  if (wins.length > 0) await rows.updateSeckillWins(wins.map(({ id }) => ({ id, check_at: new Date(0) })));
  if (!cursor) await rows.createSeckillCursors({ id: "feed", next });
  else if (cursor.next !== next) await rows.updateSeckillCursors({ id: "feed", next });
}

export const config = { name: "seckill-reconcile", schedule: { interval: 3000 } };
