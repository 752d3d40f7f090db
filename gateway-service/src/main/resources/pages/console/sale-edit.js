import { inWords, saveEdit } from "./edit.js";
import { labelOf, shownValue } from "./sale-terms.js";

/** @import { Item, Sale } from "./api.js" */

/**
 * What an edit can set of an item, under the names that it has there.
 *
 * @param {Item} item
 */
export const itemTerms = ({ sku, price, label, ownListPrice, limitPerBuyer, imageUrl, description, rates = null }) => ({
  sku,
  price,
  label,
  listPrice: ownListPrice,
  limitPerBuyer,
  imageUrl,
  description,
  rates,
});

/**
 * @param {Sale} sale as it was when the dialog opened
 * @param {import("./edit.js").Values} edit
 * @param {import("./form.js").Confirm} confirm
 * @param {string} reason
 */
export const saveSale = (sale, edit, confirm, reason) =>
  saveEdit(
    {
      path: `/sales/${sale.id}`,
      seen: { ...sale, items: sale.items.map(itemTerms) },
      describe: inWords(labelOf, (field, values) => shownValue(field, values[field], sale.currency)),
    },
    edit,
    confirm,
    { reason },
  );
