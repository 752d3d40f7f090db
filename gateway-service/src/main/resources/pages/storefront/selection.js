/** @import { Sale } from "./types" */
import { useState } from "../common/dom.js";
import { thisBrowser, thisTab } from "../common/storage.js";

/** @typedef {{ sku: string, quantity: string }} Selection the quantity is as typed */

/**
 * The item and the quantity in the form. They outlast a reload, and a sign-in that ends in this tab or in a new one.
 * The first item on offer is selected only once, so that its selling out never puts another under the button.
 *
 * @param {Sale} sale
 */
export function useSelection(sale) {
  const name = `selection.${sale.id}`;
  const [selection, setSelection] = useState(() => {
    /** @type {Selection | null} */
    const stored = thisTab.get(name) ?? thisBrowser.get(name);
    const first =
      stored && sale.items.some(({ sku }) => sku === stored.sku)
        ? stored
        : { sku: (sale.items.find((item) => item.remaining > 0) ?? sale.items[0]).sku, quantity: "1" };
    thisTab.set(name, first);
    return first;
  });
  return {
    ...selection,
    /** @param {Partial<Selection>} part */
    change(part) {
      const changed = { ...selection, ...part };
      thisTab.set(name, changed);
      thisBrowser.set(name, changed);
      setSelection(changed);
    },
  };
}
