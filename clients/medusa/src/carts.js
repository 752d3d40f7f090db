/** @import { Cart, SeckillOrder, Win } from "./internal" */
/** @import { Parts } from "./parts.js" */
import { MedusaError } from "@medusajs/framework/utils";
import { createCartWorkflow } from "@medusajs/medusa/core-flows";
import { itemOf } from "./drops.js";
import { shopOrdersOf } from "./orders.js";
import { CHECKOUT_SECONDS, Refusal, notAllowed, unlessUnknown } from "./parts.js";
import { cartsOf, settleLocked, withWin } from "./settlement.js";
import { dropsWith, reserve } from "./stock.js";

const OVER = "This win is over, or has been used.";

export const CART_FIELDS = ["id", "currency_code", "completed_at", "customer.id", "items.*"];

/**
 * Whether the cart is still the winner's, with just what they have won of that variant.
 *
 * @type {(cart: Cart, win: Win) => boolean}
 */
function isIntact(cart, win) {
  const [line, another] = (cart.items ?? []).filter((item) => item?.variant_id === win.variant_id);
  return (
    cart.customer?.id === win.customer_id &&
    cart.currency_code === win.currency_code &&
    !another &&
    Number(line?.quantity) === win.quantity &&
    Number(line?.unit_price) === win.unit_price
  );
}

/**
 * The id of the winner's cart. It is the same one for as long as that can be bought.
 *
 * @param {Parts} parts
 * @param {string} orderId
 * @param {string} customerId
 */
export async function cartFor(parts, orderId, customerId) {
  /** @type {SeckillOrder | null} */
  const order = /^\w[\w.-]*$/.test(orderId) ? await unlessUnknown(parts.seckill("GET", `/orders/${orderId}`)) : null;
  const [drop] = order?.buyerId === customerId ? await dropsWith(parts, { id: order.saleId }) : [];
  if (!order || !drop) throw new MedusaError(MedusaError.Types.NOT_FOUND, "You have no such win.");
  if (/^(PENDING|ACCEPTED)$/.test(order.status)) throw new Refusal(503, { detail: "The win is not confirmed yet." });
  if (order.status !== "AWAITING_PAYMENT") throw notAllowed(OVER);
  if (order.total !== order.quantity * order.unitPrice)
    throw notAllowed("A cart cannot have a win with several rates.");
  const item = itemOf(drop, ({ sku }) => sku === order.sku);
  const { request, currency, decimals } = drop.terms;
  const line = { variant_id: item.variantId, quantity: order.quantity, unit_price: order.unitPrice / 10 ** decimals };

  return withWin(parts, order.id, async (cartIds) => {
    const [known] = await parts.rows.listSeckillWins({ id: order.id });
    if (known && (await settleLocked(parts, order.id, cartIds))) throw notAllowed(OVER);
    const owner = { customer_id: customerId, currency_code: currency.toLowerCase() };
    const win =
      known ??
      (await parts.rows.createSeckillWins({
        id: order.id,
        drop_id: drop.id,
        ...line,
        ...owner,
        has_units: true,
        check_at: new Date(),
      }));
    const carts = cartIds.length === 0 ? [] : await parts.find("cart", CART_FIELDS, { id: cartIds });
    const used = cartIds.length === 0 ? [] : await parts.find("order_cart", ["cart_id"], { cart_id: cartIds });
    const usable = carts.find(
      (cart) => !cart.completed_at && !used.some((link) => link.cart_id === cart.id) && isIntact(cart, win),
    );
    if (usable) return /** @type {string} */ (usable.id);

    for (const id of cartIds) {
      await parts.rows.updateSeckillCarts({ id, held_until: null });
      await parts.seckill("DELETE", `/orders/${order.id}/checkouts/${id}`);
    }
    await reserve(parts, drop.id, item);
    const { region_id, sales_channel_id } = request;
    const { result } = await createCartWorkflow(parts.container).run({
      input: { ...owner, region_id, sales_channel_id, items: [line], metadata: { seckill_order: order.id } },
    });
    await parts.rows.createSeckillCarts({ id: result.id, win_id: order.id });
    return result.id;
  });
}

/**
 * Throws unless the cart may be paid. A winner's then has the checkout on its win.
 *
 * @param {Parts} parts
 * @param {Cart} cart
 */
export async function admit(parts, cart) {
  const [own] = await parts.rows.listSeckillCarts({ id: cart.id });
  const win = own && (await parts.rows.retrieveSeckillWin(own.win_id));
  const [drop] = win ? await dropsWith(parts, { id: win.drop_id }) : [];
  const orders = win ? await shopOrdersOf(parts, win, await cartsOf(parts, win.id), drop.terms.decimals) : [];
  const made = orders.find(({ cartId }) => cartId === cart.id);
  if (made ? made.money === "NONE" || made.cancelled : win && cart.completed_at) {
    throw notAllowed("This checkout broke off, and whatever was paid goes back. Start it again from the drop.");
  }
  // Medusa answers a repeat with the order that it has.
  if (made || cart.completed_at) return;

  const drops = await dropsWith(parts, { status: ["CREATING", "OPEN"] });
  const kept = new Set(drops.flatMap(({ terms }) => terms.items.map(({ variantId }) => variantId)));
  if (cart.items?.some((item) => kept.has(item?.variant_id ?? "") && item?.variant_id !== win?.variant_id)) {
    throw notAllowed("An item in this cart is sold only in a drop.");
  }
  if (!win) return;
  if (!isIntact(cart, win)) throw notAllowed("This cart is no longer what you have won. Start again from the drop.");
  if (orders.some(({ cancelled, money }) => !cancelled && money !== "NONE")) throw notAllowed(OVER);
  await openCheckout(parts, win.id, own);
}

/** @type {(parts: Parts, orderId: string, cart: { id: string, held_until: Date | null }) => Promise<void>} */
async function openCheckout({ seckill, rows }, orderId, { id, held_until: heldUntil }) {
  const asked = Date.now();
  /** @type {SeckillOrder} */
  let order;
  try {
    order = await seckill("POST", `/orders/${orderId}/checkouts`, { reference: id, seconds: CHECKOUT_SECONDS });
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    // A refusal would have Medusa refund a card that it has just charged.
    if (failure.passing && Date.now() < (heldUntil?.getTime() ?? 0)) return;
    if (failure.status !== 409) throw failure;
    throw notAllowed(failure.problem.checkout ? "This win is being paid in another checkout." : OVER);
  }
  if (order.status !== "AWAITING_PAYMENT") throw notAllowed(OVER);
  // The rest of its time is for the report.
  await rows.updateSeckillCarts({ id, held_until: new Date(asked + CHECKOUT_SECONDS * 500) });
}
