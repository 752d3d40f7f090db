/** @import { ShopOrder, Win } from "./internal" */
/** @import { Parts } from "./parts.js" */

const FIELDS = [
  ...["id", "status", "metadata", "total", "cart.id", "items.*", "items.discount_subtotal", "fulfillments.canceled_at"],
  ...[
    "created_at",
    "payment_sessions.id",
    "payment_sessions.status",
    "payments.*",
    "payments.captures.*",
    "payments.refunds.*",
  ].map((field) => `payment_collections.${field}`),
];

/** @type {(rows: { amount: unknown }[] | undefined) => number} */
const sum = (rows = []) => rows.reduce((total, { amount }) => total + Number(amount), 0);

/**
 * The orders that a win's carts have made in Medusa. A crash can leave one with no link to its cart, which only the
 * cart's metadata then tells.
 *
 * @param {Parts} parts
 * @param {Win} win
 * @param {string[]} cartIds
 * @param {number} decimals
 * @returns {Promise<ShopOrder[]>}
 */
export async function shopOrdersOf({ find }, win, cartIds, decimals) {
  const minor = (/** @type {unknown} */ amount) => Math.round(Number(amount ?? 0) * 10 ** decimals);
  const linked = await find("order_cart", ["order_id"], { cart_id: cartIds });
  const since = await find("order", ["id", "metadata", "cart.id"], {
    customer_id: win.customer_id,
    created_at: { $gte: win.created_at },
  });
  const orphans = since.filter((order) => !order.cart && order.metadata?.seckill_order === win.id);
  const ids = [...linked.map((link) => link.order_id), ...orphans.map(({ id }) => id)];
  return (ids.length === 0 ? [] : await find("order", FIELDS, { id: ids })).map((order) => {
    /** @type {any[]} */
    const collections = order.payment_collections ?? [];
    // A later edit of the order can add others.
    const [first] = collections.toSorted((one, other) => +new Date(one.created_at) - +new Date(other.created_at));
    /** @type {{ payments?: any[], payment_sessions?: { id: string, status: string }[] }} */
    const { payments = [], payment_sessions: sessions = [] } = first ?? {};
    const payment = payments.toSorted((one, other) => +new Date(one.created_at) - +new Date(other.created_at)).at(-1);
    /** @type {any[]} */
    const refunds = payment?.refunds ?? [];
    const awaited = sessions.some(({ status }) => status === "pending_authorization");
    const free = order.cart && minor(order.total) === 0 && order.status !== "canceled";
    /** @type {{ items: any[], fulfillments?: { canceled_at: unknown }[] }} */
    const { items, fulfillments = [] } = order;
    return {
      id: order.id,
      cartId: order.cart?.id,
      cancelled: order.status === "canceled",
      shipped: order.status === "completed" || fulfillments.some(({ canceled_at }) => !canceled_at),
      recalled: fulfillments.some(({ canceled_at }) => canceled_at),
      money: payment || free ? "TAKEN" : awaited ? "AWAITED" : "NONE",
      paymentId: payment?.id,
      sessionIds: sessions.map(({ id }) => id),
      amount: minor(payment?.amount),
      discount: minor(items.find((item) => item.variant_id === win.variant_id)?.discount_subtotal),
      captured: minor(sum(payment?.captures)),
      back: minor(payment?.canceled_at ? payment.amount : sum(refunds.filter(({ status }) => status === "succeeded"))),
      pendingRefund: refunds.find(({ status }) => status === "pending"),
    };
  });
}
