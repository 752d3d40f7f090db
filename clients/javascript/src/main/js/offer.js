/** @import * as Api from "./types" */
/** @import { Holdings, Standing } from "./internal" */
/** @import { Item, Refusal, Sale } from "./types" */
import { costOf } from "./cost.js";
import { allowanceOf } from "./limits.js";

/** A gateway and then a browser may keep a sale's page for this long. */
export const CACHED_MS = 1600;

/** @type {typeof Api.stateOf} */
export function stateOf(sale, now) {
  if (sale.state !== "CLOSED" && sale.endsAt && now >= Date.parse(sale.endsAt)) return "ENDED";
  return sale.state === "SCHEDULED" && now >= Date.parse(sale.startsAt) ? "OPEN" : sale.state;
}

/** @type {typeof Api.isSoldOut} */
export const isSoldOut = (sale, item) =>
  !sale.awaitsUnits && (sale.mode === "INSTANT" ? item.remaining === 0 : item.allPaid === true);

/** @param {Sale} sale */
export const isOver = (sale) => sale.state === "ENDED" || sale.state === "CLOSED";

/** @type {(refusal: Refusal, sale: Sale) => boolean} */
const isNewerThan = (refusal, sale) => sale.askedAt < refusal.at + CACHED_MS;

/**
 * The sale as it is now: by the clock, and with what a refusal has said about it until a poll is sure to be newer. So
 * "sold out", "paused" and the price come from the sale alone, and none of them outlasts its cause.
 *
 * @param {Sale} polled
 * @param {Refusal | null} refusal
 * @param {number} now
 * @returns {Sale}
 */
export function corrected(polled, refusal, now) {
  const sale = { ...polled, state: stateOf(polled, now) };
  if (!refusal || !isNewerThan(refusal, sale)) return sale;
  const meant = refusal.sku ?? refusal.asked.sku;
  /** @param {Partial<Item>} news */
  const withItem = (news) => ({
    ...sale,
    items: sale.items.map((item) => (item.sku === meant ? { ...item, ...news } : item)),
  });
  switch (refusal.code) {
    case "PAUSED":
    case "ENDED":
      // In a raffle it may be only the entries that have ended.
      return isOver(sale) || sale.mode === "RAFFLE" ? sale : { ...sale, state: refusal.code };
    case "SOLD_OUT":
      return withItem({ remaining: 0, allPaid: true });
    case "NOT_ENOUGH_STOCK":
      return sale.mode === "INSTANT" ? withItem({ remaining: refusal.remaining }) : sale;
    case "PRICE_CHANGED": {
      const { ratePrices, shippingFee = sale.shippingFee } = refusal;
      const rates = sale.items
        .find(({ sku }) => sku === meant)
        ?.rates?.map((rate) => ({ ...rate, price: ratePrices?.[rate.id] ?? rate.price }));
      return { ...withItem(rates ? { rates, price: rates[0].price } : { price: refusal.price }), shippingFee };
    }
    default:
      return sale;
  }
}

/**
 * Whether the refusal's cause is still there, as far as the client can tell.
 *
 * @param {Refusal} refusal
 * @param {Sale} sale
 * @param {{ holdings?: Holdings, standing: Standing, inLine: boolean, hasOrder: boolean }} buyer
 */
export function stillHolds(refusal, sale, { holdings, standing, inLine, hasOrder }) {
  if (refusal.code === "GIVEN_UP") return !hasOrder && (!inLine || Boolean(refusal.asked.token));
  if (refusal.status === 401 || isNewerThan(refusal, sale)) return true;
  if (isOver(sale) && !inLine) return refusal.code === "ENDED";
  const item = sale.items.find(({ sku }) => sku === refusal.asked.sku) ?? sale.items[0];
  const { quantity, expectedPrice, expectedAmount } = refusal.asked;
  const outdated = !holdings?.standing || Number(holdings.askedAt) < refusal.at;
  switch (refusal.code) {
    case "ENDED":
      return isOver(sale) || sale.mode === "RAFFLE";
    case "PAUSED":
      return sale.state === "PAUSED";
    case "NOT_STARTED":
      return sale.state === "SCHEDULED";
    case "SOLD_OUT":
      return isSoldOut(sale, item);
    case "NOT_ENOUGH_STOCK":
      return !isSoldOut(sale, item) && item.remaining < quantity;
    case "PRICE_CHANGED": {
      const { unitPrice, goods } = costOf(item, refusal.asked);
      return unitPrice !== expectedPrice || goods + (sale.shippingFee ?? 0) !== expectedAmount;
    }
    case "LIMIT_REACHED":
      // The standing does not have another account's ticket.
      if (outdated || (refusal.limitOf === "PERSON" && sale.mode !== "INSTANT")) return true;
      return refusal.abandonLimit === undefined && allowanceOf(sale, item, standing).mostUnits < quantity;
    case "BLOCKED":
    case "NOT_ELIGIBLE":
      return outdated || standing.refusal !== null;
    default:
      return inLine || !refusal.code.startsWith("TOKEN_");
  }
}
