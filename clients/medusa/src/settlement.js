/** @import { SeckillOrder, SeckillPayment, ShopOrder } from "./internal" */
/** @import { Parts } from "./parts.js" */
import { cancelOrderWorkflow, refundPaymentWorkflow } from "@medusajs/medusa/core-flows";
import { itemOf } from "./drops.js";
import { shopOrdersOf } from "./orders.js";
import { unlessUnknown } from "./parts.js";
import { dropsWith, reserve } from "./stock.js";

const SOON_MS = 15_000;

/** @type {(parts: Parts, winId: string) => Promise<string[]>} */
const cartsOf = async ({ rows }, winId) => (await rows.listSeckillCarts({ win_id: winId })).map(({ id }) => id);

/** None of the win's carts is being completed meanwhile. @type {<T>(parts: Parts, winId: string, work: (cartIds: string[]) => Promise<T>) => Promise<T>} */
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
  const pauseMs = SOON_MS + (Date.now() - win.created_at.getTime()) / 10;
  const checkAt = order && (hasUnits || owes) ? new Date(Date.now() + pauseMs) : null;
  // The feed may have named it meanwhile.
  const named = (await rows.retrieveSeckillWin(id)).check_at?.getTime() !== win.check_at?.getTime();
  await rows.updateSeckillWins({ id, has_units: hasUnits, ...(!named && { check_at: checkAt }) });
  if (hasUnits !== win.has_units)
    await reserve(
      parts,
      drop.id,
      itemOf(drop, (item) => item.variantId === win.variant_id),
    );
  return sold;
}

/** False if the two agree, as far as they can. @type {(parts: Parts, order: SeckillOrder, own: ShopOrder, decimals: number) => Promise<boolean>} */
async function step(parts, order, own, decimals) {
  const payment = order.payments.find(({ reference }) => reference === own.id);
  if (!payment && own.money === "TAKEN") return report(parts, order, own);
  const unwanted = payment
    ? payment.reason !== null || order.restocked
    : own.money === "NONE" || order.status !== "AWAITING_PAYMENT";
  if (unwanted && !own.cancelled && !own.shipped) {
    await cancelOrderWorkflow(parts.container).run({ input: { order_id: own.id } });
    return true;
  }
  return payment ? refund(parts, order, payment, own, decimals) : false;
}

/** Tax, shipping and other items are extras. What is missing beyond the line's discount was paid by credit. @type {(parts: Parts, order: SeckillOrder, own: ShopOrder) => Promise<true>} */
async function report({ seckill }, { id, amountDue, currency }, { id: reference, cartId, amount, discount: onLine }) {
  const discount = Math.min(amountDue, Math.max(onLine, amountDue - amount));
  const extras = amount + discount - amountDue;
  await seckill("POST", `/orders/${id}/payments`, { reference, amount, extras, discount, currency, checkout: cartId });
  return true;
}

/**
 * The side with less refunded follows the other. So a refund that staff have entered on both is made once.
 *
 * @param {Parts} parts
 * @param {SeckillOrder} order
 * @param {SeckillPayment} payment
 * @param {ShopOrder} own
 * @param {number} decimals
 */
async function refund({ seckill, container }, order, payment, own, decimals) {
  const tell = (/** @type {object} */ fields) =>
    seckill("POST", `/orders/${order.id}/refunds`, { paymentReference: own.id, reason: "In Medusa", ...fields });
  const allBack = own.back >= payment.amount && (own.cancelled || payment.amount > 0);
  const restock = own.cancelled && payment.reason === null;
  const wanted = Math.min(own.captured, payment.outcome === "APPLIED" ? payment.refunded : payment.amount);
  if (allBack && (payment.outcome !== "REFUNDED" || (restock && !order.restocked))) {
    await tell({ restock });
  } else if (!allBack && own.back > payment.refunded) {
    await tell({ amount: own.back - payment.refunded, reference: `up-to-${own.back}` });
  } else if (own.paymentId && wanted > own.back) {
    const amount = (wanted - own.back) / 10 ** decimals;
    const input = {
      payment_id: own.paymentId,
      amount,
      note: "From Seckill",
      idempotency_key: `seckill-${own.back}-${wanted}`,
    };
    await refundPaymentWorkflow(container).run({ input });
  } else {
    return false;
  }
  return true;
}
