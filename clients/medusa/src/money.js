/** @import { SeckillOrder, SeckillPayment, ShopOrder } from "./internal" */
/** @import { Parts } from "./parts.js" */
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { cancelOrderWorkflow, refundPaymentWorkflow } from "@medusajs/medusa/core-flows";
import { CHECKOUT_SECONDS, Refusal } from "./parts.js";

/**
 * Takes one step that brings a win's order at Seckill and one of its orders in Medusa together.
 *
 * @param {Parts} parts
 * @param {SeckillOrder} order
 * @param {ShopOrder} own
 * @param {number} decimals
 * @returns {Promise<boolean>} false if they agree, as far as they can
 */
export async function step(parts, order, own, decimals) {
  const payment = order.payments.find(({ reference }) => reference === own.id);
  if (!payment && own.money === "TAKEN" && !own.cancelled) return report(parts, order, own);
  const unwanted = payment
    ? payment.reason !== null || order.restocked
    : own.money === "NONE" || order.status !== "AWAITING_PAYMENT";
  if (unwanted && !own.cancelled && !own.shipped) return cancel(parts, own);
  if (own.money === "AWAITED" && !own.cancelled) {
    const renewal = { reference: own.cartId, seconds: CHECKOUT_SECONDS };
    await parts.seckill("POST", `/orders/${order.id}/checkouts`, renewal).catch(unlessConflict);
  }
  if (payment?.reason === null && order.status === "PAID" && (own.shipped || own.recalled)) {
    await parts.seckill(own.shipped ? "PUT" : "DELETE", `/orders/${order.id}/shipment`).catch(unlessConflict);
  }
  return (await payBack(parts, payment, own, decimals)) || (payment ? tellRefunds(parts, order, payment, own) : false);
}

/** @param {unknown} failure */
function unlessConflict(failure) {
  if (!(failure instanceof Refusal && failure.status === 409)) throw failure;
}

/**
 * Tax, shipping and other items are extras. What is missing beyond the line's discount was paid by credit.
 *
 * @type {(parts: Parts, order: SeckillOrder, own: ShopOrder) => Promise<true>}
 */
async function report({ seckill }, { id, amountDue, currency }, { id: reference, cartId, amount, discount: onLine }) {
  const discount = Math.min(amountDue, Math.max(onLine, amountDue - amount));
  const extras = amount + discount - amountDue;
  await seckill("POST", `/orders/${id}/payments`, { reference, amount, extras, discount, currency, checkout: cartId });
  return true;
}

/**
 * A provider may have the money of a checkout that broke off. Medusa gives it back only once it has a payment for it.
 *
 * @type {(parts: Parts, own: ShopOrder) => Promise<true>}
 */
async function cancel({ container }, own) {
  for (const id of own.money === "NONE" ? own.sessionIds : []) {
    await container
      .resolve(Modules.PAYMENT)
      .authorizePaymentSession(id, {})
      .catch((failure) => failure.type === MedusaError.Types.NOT_ALLOWED || Promise.reject(failure));
  }
  await cancelOrderWorkflow(container).run({ input: { order_id: own.id } });
  return true;
}

/**
 * Refunds in Medusa what Seckill says has gone back, or has to. A cancel's own refund can fail without a word, so a
 * cancelled order's is made up for too.
 *
 * @type {(parts: Parts, payment: SeckillPayment | undefined, own: ShopOrder, decimals: number) => Promise<boolean>}
 */
async function payBack({ container }, payment, own, decimals) {
  const stands = payment?.outcome === "APPLIED" && !own.cancelled;
  const wanted = Math.min(own.captured, stands ? payment.refunded : own.captured);
  if (!own.paymentId || (!own.pendingRefund && wanted <= own.back)) return false;
  const { amount, idempotency_key } = own.pendingRefund ?? {
    amount: (wanted - own.back) / 10 ** decimals,
    idempotency_key: `seckill-${own.back}-${wanted}`,
  };
  if (!idempotency_key) throw new Error(`A refund of ${own.id} is pending. If it stays so, ask its provider.`);
  const input = { payment_id: own.paymentId, amount, idempotency_key, note: "From Seckill" };
  // The workflow also credits the order, which a cancelled one refuses.
  if (own.cancelled) await container.resolve(Modules.PAYMENT).refundPayment(input);
  else await refundPaymentWorkflow(container).run({ input });
  return true;
}

/**
 * Tells Seckill the total that is back, so a refund that staff have entered on both sides counts once.
 *
 * @type {(parts: Parts, order: SeckillOrder, payment: SeckillPayment, own: ShopOrder) => Promise<boolean>}
 */
async function tellRefunds({ seckill }, order, payment, own) {
  const tell = (/** @type {object} */ fields) =>
    seckill("POST", `/orders/${order.id}/refunds`, { paymentReference: own.id, reason: "In Medusa", ...fields });
  // What a cancelled order has not captured was never taken.
  const allBack = own.cancelled ? own.back >= own.captured : own.back >= payment.amount && payment.amount > 0;
  const restock = own.cancelled && payment.reason === null;
  if (allBack && (payment.outcome !== "REFUNDED" || (restock && !order.restocked))) {
    await tell({ restock });
  } else if (!allBack && own.back > payment.refunded) {
    await tell({ amount: own.back - payment.refunded, reference: `up-to-${own.back}` });
  } else {
    return false;
  }
  return true;
}
