/** @import { Item, Sale, Selection, Ticket } from "./types" */
/** @import { Context } from "./internal" */
import { ratePricesOf, unitsIn } from "./cost.js";

const MOST_ALTERNATIVES = 5;

/**
 * Throws for what the sale could never take.
 *
 * @type {(sale: Sale, before: Selection, wanted: Selection) => void}
 */
function check(sale, before, { sku, quantity, alternatives, rates }) {
  for (const one of [sku, ...alternatives]) {
    if (one !== before.sku && !before.alternatives.includes(one) && !sale.items.some((item) => item.sku === one)) {
      throw new RangeError(`The sale ${sale.id} has no item with the sku ${one}.`);
    }
  }
  if (alternatives.length > MOST_ALTERNATIVES) throw new RangeError(`There can be ${MOST_ALTERNATIVES} alternatives.`);
  if (Object.values(rates ?? {}).some((units) => !Number.isInteger(units) || units < 0)) {
    throw new RangeError("The units of a rate must be a whole number from 0.");
  }
  if (!Number.isInteger(quantity) || quantity < 1) {
    throw new RangeError(`The quantity must be a whole number from 1, and is ${quantity}.`);
  }
}

/**
 * An item's price is its first rate's, so a price that was agreed to without rates holds for that.
 *
 * @type {(item: Item, price: number) => Record<string, number> | undefined}
 */
const withFirstAt = (item, price) => item.rates && { ...ratePricesOf(item), [item.rates[0].id]: price };

/**
 * What one client's buyer has chosen and agreed to. It is stored only for the next client to start from, so it outlasts
 * a reload, and a sign-in that ends in this tab or in a new one. Outside a page, the next client may be anybody's.
 *
 * @param {Context} context
 */
export function choiceIn({ saleId, thisTab, thisBrowser }) {
  const selectionName = `selection.${saleId}`;
  const pricesName = `prices.${saleId}`;
  const feeName = `shipping.${saleId}`;
  const inPage = Boolean(globalThis.document);
  const stored = inPage ? (thisTab.get(selectionName) ?? thisBrowser.get(selectionName)) : null;
  /** @type {Selection} */
  let selection = {
    sku: stored?.sku,
    quantity: Number(stored?.quantity) || 1,
    alternatives: stored?.alternatives ?? [],
    rates: stored?.rates ?? null,
  };
  /** By SKU, and for an item's rates by `SKU|`. @type {Map<string, any>} */
  const prices = new Map(inPage ? thisTab.get(pricesName) : []);
  /** @type {number | null} */
  let fee = inPage ? thisTab.get(feeName) : null;

  /**
   * The first item on offer is selected only once, so that neither its selling out nor its removal puts another under the button.
   *
   * @param {Sale} sale
   */
  function selected(sale) {
    if (selection.sku === undefined) {
      selection = {
        ...selection,
        sku: (sale.items.find((item) => item.remaining > 0) ?? sale.items[0]).sku,
        quantity: 1,
      };
      thisTab.set(selectionName, selection);
    }
    return selection;
  }

  /** @type {(sale: Sale, buyerId: string | undefined, item: Item) => string} */
  const lineName = (sale, buyerId, item) => `price.${saleId}.${sale.drawCommitment}.${buyerId}.${item.sku}`;

  return {
    selected,

    /** The orders after which the buyer has asked to buy more. */
    putAside: /** @type {Set<string>} */ (new Set()),

    /**
     * True if that has changed anything.
     *
     * @param {Sale} sale
     * @param {Partial<Selection>} part
     */
    select(sale, part) {
      const wanted = { ...selected(sale), ...part };
      if (part.rates) wanted.quantity = unitsIn(part.rates);
      else if (part.quantity !== undefined) wanted.rates = null;
      check(sale, selection, wanted);
      if (JSON.stringify(wanted) === JSON.stringify(selection)) return false;
      selection = wanted;
      thisTab.set(selectionName, selection);
      thisBrowser.set(selectionName, selection);
      return true;
    },

    /**
     * The item's prices and the shipping fee as the buyer last agreed to them: those that this tab showed first, those at
     * which they joined the line, or those that they have accepted since. They are what a purchase expects.
     *
     * @type {(sale: Sale, buyerId: string | undefined, item: Item, liveTicket: Ticket | null) => { price: number, ratePrices?: Record<string, number>, shippingFee: number }}
     */
    agreed(sale, buyerId, item, liveTicket) {
      if (!prices.has(item.sku) || (item.rates && !prices.has(`${item.sku}|`))) {
        for (const one of sale.items) {
          const price = prices.get(one.sku) ?? one.price;
          prices.set(one.sku, price);
          if (one.rates && !prices.has(`${one.sku}|`)) prices.set(`${one.sku}|`, withFirstAt(one, price));
        }
        thisTab.set(pricesName, [...prices]);
      }
      if (fee === null) thisTab.set(feeName, (fee = sale.shippingFee ?? 0));
      const inLine = liveTicket && thisBrowser.get(lineName(sale, buyerId, item));
      return {
        price: inLine?.price ?? liveTicket?.priceAtJoin ?? prices.get(item.sku),
        ratePrices:
          inLine?.ratePrices ??
          (liveTicket
            ? (liveTicket.ratePricesAtJoin ?? withFirstAt(item, liveTicket.priceAtJoin ?? item.price))
            : prices.get(`${item.sku}|`)),
        shippingFee: inLine?.shippingFee ?? liveTicket?.shippingFeeAtJoin ?? fee,
      };
    },

    /** @type {(sale: Sale, buyerId: string | undefined, item: Item) => void} */
    accept(sale, buyerId, item) {
      const ratePrices = item.rates && ratePricesOf(item);
      if (ratePrices) prices.set(`${item.sku}|`, ratePrices);
      thisTab.set(pricesName, [...prices.set(item.sku, item.price)]);
      thisTab.set(feeName, (fee = sale.shippingFee ?? 0));
      if (sale.mode !== "INSTANT")
        thisBrowser.set(lineName(sale, buyerId, item), { price: item.price, ratePrices, shippingFee: fee });
    },
  };
}
