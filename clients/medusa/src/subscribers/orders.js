/** @import { SubscriberArgs } from "@medusajs/framework" */
import { messageOf, partsOf } from "../parts.js";
import { settle } from "../settlement.js";

/**
 * Only a short cut: the job finds the same, a little later.
 *
 * @param {SubscriberArgs<{ id?: string, order_id?: string }>} told
 */
export default async function settleAtOnce({ event, container }) {
  const parts = partsOf(container);
  const id = event.data.order_id ?? event.data.id;
  const [cartId] = event.name.startsWith("order.")
    ? (await parts.find("order_cart", ["cart_id"], { order_id: id })).map((link) => link.cart_id)
    : (await parts.find("payment", ["payment_collection.cart.id"], { id })).map(
        (payment) => payment.payment_collection?.cart?.id,
      );
  const [cart] = cartId ? await parts.rows.listSeckillCarts({ id: cartId }) : [];
  if (cart) {
    await settle(parts, cart.win_id).catch((failure) =>
      parts.log.warn(`${cart.win_id} is settled later. ${messageOf(failure)}`),
    );
  }
}

export const config = {
  event: [
    "order.placed",
    "order.canceled",
    "order.completed",
    "order.fulfillment_created",
    "order.fulfillment_canceled",
    "payment.captured",
    "payment.refunded",
  ],
};
