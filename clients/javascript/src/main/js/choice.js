/** @import { Item, Sale, Selection, Ticket } from "./types" */
/** @import { Context } from "./internal" */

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
  let selection = { sku: stored?.sku, quantity: Number(stored?.quantity) || 1 };
  /** @type {Map<string, number>} */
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
      selection = { sku: (sale.items.find((item) => item.remaining > 0) ?? sale.items[0]).sku, quantity: 1 };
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
      const { sku, quantity } = { ...selected(sale), ...part };
      if (sku !== selection.sku && !sale.items.some((item) => item.sku === sku)) {
        throw new RangeError(`The sale ${saleId} has no item with the sku ${sku}.`);
      }
      if (!Number.isInteger(quantity) || quantity < 1) {
        throw new RangeError(`The quantity must be a whole number from 1, and is ${quantity}.`);
      }
      if (sku === selection.sku && quantity === selection.quantity) return false;
      selection = { sku, quantity };
      thisTab.set(selectionName, selection);
      thisBrowser.set(selectionName, selection);
      return true;
    },

    /**
     * The item's price and the shipping fee as the buyer last agreed to them: those that this tab showed first, those at
     * which they joined the line, or those that they have accepted since. They are what a purchase expects.
     *
     * @type {(sale: Sale, buyerId: string | undefined, item: Item, liveTicket: Ticket | null) => { price: number, shippingFee: number }}
     */
    agreed(sale, buyerId, item, liveTicket) {
      if (!prices.has(item.sku)) {
        sale.items.forEach(({ sku, price }) => prices.set(sku, prices.get(sku) ?? price));
        thisTab.set(pricesName, [...prices]);
      }
      if (fee === null) thisTab.set(feeName, (fee = sale.shippingFee ?? 0));
      const inLine = liveTicket && thisBrowser.get(lineName(sale, buyerId, item));
      return {
        price: inLine?.price ?? liveTicket?.priceAtJoin ?? prices.get(item.sku),
        shippingFee: inLine?.shippingFee ?? liveTicket?.shippingFeeAtJoin ?? fee,
      };
    },

    /** @type {(sale: Sale, buyerId: string | undefined, item: Item) => void} */
    accept(sale, buyerId, item) {
      thisTab.set(pricesName, [...prices.set(item.sku, item.price)]);
      thisTab.set(feeName, (fee = sale.shippingFee ?? 0));
      if (sale.mode !== "INSTANT")
        thisBrowser.set(lineName(sale, buyerId, item), { price: item.price, shippingFee: fee });
    },
  };
}
