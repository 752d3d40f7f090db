/** @import { SeckillOrder } from "./internal" */
/** @import { Parts } from "./parts.js" */
import { followUnits } from "./drops.js";
import { step } from "./money.js";
import { shopOrdersOf } from "./orders.js";
import { unlessUnknown } from "./parts.js";
import { dropsWith } from "./stock.js";

const SOON_MS = 15_000;

/** @type {(parts: Parts, winId: string) => Promise<string[]>} */
export const cartsOf = async ({ rows }, winId) => (await rows.listSeckillCarts({ win_id: winId })).map(({ id }) => id);

/**
 * None of the win's carts is being completed meanwhile.
 *
 * @type {<T>(parts: Parts, winId: string, work: (cartIds: string[]) => Promise<T>) => Promise<T>}
 */
export const withWin = (parts, winId, work) =>
  parts.locked([`seckill-win:${winId}`], async () => {
    const cartIds = await cartsOf(parts, winId);
    return parts.locked(cartIds, () => work(cartIds));
  });

/** @type {(parts: Parts, winId: string) => Promise<unknown>} */
export const settle = (parts, winId) => withWin(parts, winId, (cartIds) => settleLocked(parts, winId, cartIds));

/**
 * Reads a win on both sides, and brings each up to the other. No event is applied, so one that is lost or repeated does
 * no harm: the win is looked at again anyway, less often as it ages.
 *
 * @param {Parts} parts
 * @param {string} id
 * @param {string[]} cartIds
 * @returns {Promise<boolean>} whether the shop has an order for it that is not cancelled
 */
export async function settleLocked(parts, id, cartIds) {
  const { rows } = parts;
  const win = await rows.updateSeckillWins({ id, check_at: new Date(Date.now() + SOON_MS) });
  const [drop] = await dropsWith(parts, { id: win.drop_id });
  const read = () => shopOrdersOf(parts, win, cartIds, drop.terms.decimals);
  const readAtSeckill = () => unlessUnknown(parts.seckill("GET", `/orders/${id}`));
  let orders = await read();
  /** @type {SeckillOrder | null} */
  let order = await readAtSeckill();
  // Each round takes one step for each order, such as the report, the cancel that its answer asks for, and the refund.
  for (let rounds = 0; order && rounds < 5; rounds++) {
    let moved = false;
    for (const own of orders) moved ||= await step(parts, order, own, drop.terms.decimals);
    if (!moved) break;
    [orders, order] = [await read(), await readAtSeckill()];
  }
  const sold = orders.some(({ cancelled }) => !cancelled);
  const hasUnits = sold || order?.status === "AWAITING_PAYMENT";
  const owes = order?.payments.some(({ outcome }) => outcome === "REFUND_DUE");
  // An order whose money is awaited has its checkout renewed.
  const awaited = orders.some(({ money, cancelled }) => money === "AWAITED" && !cancelled);
  const pauseMs = SOON_MS + (awaited ? 0 : (Date.now() - win.created_at.getTime()) / 10);
  const checkAt = order && (hasUnits || owes) ? new Date(Date.now() + pauseMs) : null;
  // The feed may have named it meanwhile.
  const named = (await rows.retrieveSeckillWin(id)).check_at?.getTime() !== win.check_at?.getTime();
  await rows.updateSeckillWins({ id, has_units: hasUnits, ...(!named && { check_at: checkAt }) });
  if (hasUnits !== win.has_units) await followUnits(parts, drop.id, win.variant_id);
  return sold;
}
