/** @import { Holdings, Standing } from "./internal" */
/** @import { Item, Order, Sale } from "./types" */
import { holdsUnits, isAbandoned } from "./orders.js";

const MOST_UNITS = 10_000;

/**
 * The API's standing, with the orders that were made or let go since it was read. What counts is the API's to say: it
 * knows of other accounts, other sales, and refunds that gave no units back.
 *
 * @param {Holdings | undefined} holdings
 * @param {Order[]} orders
 * @returns {Standing}
 */
export function standingOf(holdings, orders) {
  const none = { held: 0, campaignAllowance: null, abandonedOrders: 0, abandonedTokens: 0, refusal: null };
  const standing = { ...(holdings?.standing ?? none), heldOfItem: { ...holdings?.standing?.heldOfItem } };
  for (const order of orders) {
    const counted = holdings?.standing ? holdings.counted?.[order.id] : undefined;
    const letGo = isAbandoned(order) || order.status === "REJECTED";
    const more = counted === undefined && holdsUnits(order) ? order.quantity : counted && letGo ? -order.quantity : 0;
    standing.held += more;
    standing.heldOfItem[order.sku] = Math.max(0, (Number(standing.heldOfItem[order.sku]) || 0) + more);
    if (standing.campaignAllowance !== null) standing.campaignAllowance -= more;
    if (counted !== false && isAbandoned(order)) standing.abandonedOrders++;
  }
  return standing;
}

/**
 * How many more units the buyer may have, in all and of this item, and the limit that leaves the fewest.
 *
 * @param {Sale} sale
 * @param {Item} item
 * @param {Standing} standing
 */
export function allowanceOf(sale, item, { held, heldOfItem, campaignAllowance }) {
  const ofSale = sale.limitPerBuyer - held;
  const allowance = Math.max(0, Math.min(ofSale, campaignAllowance ?? Infinity));
  const ofItem = Math.max(0, (item.limitPerBuyer ?? Infinity) - (Number(heldOfItem[item.sku]) || 0));
  const limitOf = ofItem < allowance ? "ITEM" : allowance < ofSale ? "CAMPAIGN" : sale.personClaim ? "PERSON" : null;
  return { allowance, mostUnits: Math.min(allowance, ofItem, MOST_UNITS), limitOf };
}
