import { t } from "../common/language.js";

/** @typedef {{ sku: string, quantity: number, alternatives?: string[], rates?: Record<string, number> }} Units */

/**
 * What a ticket asks for, or has been given.
 *
 * @param {Units} ticket
 */
export function ticketUnits({ sku, quantity, alternatives = [], rates }) {
  const lines = Object.entries(rates ?? {}).map(([id, units]) => `${id} × ${units}`);
  const others = alternatives.join(", ");
  const note = alternatives.includes(sku)
    ? t(", an alternative", "（备选）")
    : others && t(`, else ${others}`, `，备选 ${others}`);
  return `${sku} × ${quantity}${rates ? ` (${lines.join(", ")})` : ""}${note}`;
}
