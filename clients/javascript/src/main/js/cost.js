/** @import { Item, Line, Selection } from "./types" */

/**
 * The units of each of the item's rates, for at most so many units in all. Without any, the first rate has them all.
 *
 * @param {Item} item
 * @param {Pick<Selection, "quantity" | "rates">} selection
 * @param {number} mostUnits
 * @returns {Record<string, number> | null} null if the item has no rates
 */
export function ratesOf({ rates: offered }, { quantity, rates }, mostUnits) {
  if (!offered) return null;
  let room = Math.max(1, mostUnits);
  const named = offered.map(({ id }) => /** @type {const} */ ([id, Number(rates?.[id]) || 0])).filter(([, n]) => n > 0);
  const wanted = named.length > 0 ? named : [/** @type {const} */ ([offered[0].id, quantity])];
  return Object.fromEntries(
    wanted.flatMap(([id, units]) => {
      const allowed = Math.min(units, room);
      room -= allowed;
      return allowed > 0 ? [[id, allowed]] : [];
    }),
  );
}

/** @param {Record<string, number>} rates */
export const unitsIn = (rates) => Object.values(rates).reduce((sum, units) => sum + units, 0);

/** @param {Item} item */
export const ratePricesOf = ({ rates = [] }) => Object.fromEntries(rates.map(({ id, price }) => [id, price]));

/**
 * What the units cost without shipping, at the item's prices or at others.
 *
 * @param {Item} item
 * @param {{ quantity: number, rates?: Record<string, number> | null }} units
 * @param {{ price: number, ratePrices?: Record<string, number> | null }} prices
 * @returns {{ unitPrice: number, goods: number, lines: Line[] | null }}
 */
export function costOf(item, { quantity, rates }, { price, ratePrices } = item) {
  const lines = (item.rates ?? [])
    .filter(({ id }) => rates && Object.keys(rates).includes(id))
    .map(({ id, name, price: today }) => ({
      rate: id,
      name,
      quantity: Number(rates?.[id]),
      unitPrice: typeof ratePrices?.[id] === "number" ? ratePrices[id] : today,
    }));
  if (lines.length === 0) return { unitPrice: price, goods: price * quantity, lines: null };
  return {
    unitPrice: Math.max(...lines.map((line) => line.unitPrice)),
    goods: lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0),
    lines,
  };
}
