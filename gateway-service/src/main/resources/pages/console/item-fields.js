import { asDecimal, minorUnits } from "./amounts.js";
import { field } from "./form.js";
import { rateFields, rateValues } from "./rate-fields.js";
import { itemLabels } from "./sale-terms.js";

/** @import { Item } from "./api.js" */

/**
 * The fields for what a sale says of an item beside its price.
 *
 * @param {string} prefix of their names, such as `items[0].`
 * @param {Partial<Item>} item
 * @param {string} currency
 */
export function itemFields(prefix, { label, ownListPrice, limitPerBuyer, imageUrl, description, rates }, currency) {
  const labels = itemLabels();
  return [
    field(`${prefix}label`, labels.label, {
      maxLength: 24,
      placeholder: "EU 42",
      initial: label ?? "",
      "data-trim": true,
    }),
    field(`${prefix}listPrice`, labels.listPrice, {
      inputMode: "decimal",
      initial: typeof ownListPrice === "number" ? asDecimal(ownListPrice, currency) : "",
    }),
    field(`${prefix}limitPerBuyer`, labels.limitPerBuyer, { type: "number", min: 1, initial: limitPerBuyer ?? "" }),
    field(`${prefix}imageUrl`, labels.imageUrl, { initial: imageUrl ?? "", "data-trim": true }),
    field(`${prefix}description`, labels.description, { multiline: true, maxLength: 1000, initial: description ?? "" }),
    rateFields(prefix, rates, currency),
  ];
}

/**
 * What those fields say, as the API takes it.
 *
 * @param {string} prefix
 * @param {Record<string, string>} values
 * @param {string} currency
 * @param {number} price the item's, which its first rate has
 */
export const itemValues = (prefix, values, currency, price = minorUnits(values, `${prefix}price`, currency)) => ({
  label: values[`${prefix}label`] || null,
  listPrice: values[`${prefix}listPrice`] ? minorUnits(values, `${prefix}listPrice`, currency) : null,
  limitPerBuyer: values[`${prefix}limitPerBuyer`] ? Number(values[`${prefix}limitPerBuyer`]) : null,
  imageUrl: values[`${prefix}imageUrl`] || null,
  description: values[`${prefix}description`] || null,
  rates: rateValues(prefix, values, currency, price),
});
