import { Problem } from "../common/http.js";
import { t } from "../common/language.js";
import { admin } from "./api.js";
import { labelOf, shownValue } from "./sale-terms.js";

/** @import { Sale } from "./api.js" */
/** @import { Confirm } from "./form.js" */
/** @import { Term } from "./sale-terms.js" */

/**
 * @typedef {{ [term in Term]?: string | string[] | number | boolean | null } & { items?: { sku: string, price: number }[] }} Edit
 * @typedef {{ field: Term | "price", sku?: string, expected: any, current: any }} Conflict
 */

/**
 * @param {Conflict} conflict
 * @param {Edit} edit
 * @param {string} currency
 */
function describe(conflict, edit, currency) {
  const { field, sku, expected, current } = conflict;
  /** @param {unknown} value */
  const shown = (value) => shownValue(field, value, currency);
  const label = labelOf(conflict);
  const mine = field === "price" ? edit.items?.find((item) => item.sku === sku)?.price : edit[field];
  return t(
    `${label}: someone has changed it from ${shown(expected)} to ${shown(current)}. Saving replaces that with ${shown(mine)}.`,
    `${label}：已被他人从 ${shown(expected)} 改为 ${shown(current)}。继续保存将覆盖为 ${shown(mine)}。`,
  );
}

/**
 * The values of what the edit sets, as the operator last saw them: at opening, or in a conflict.
 *
 * @param {Sale} sale
 * @param {Edit} edit
 * @param {Conflict[]} conflicts
 */
function seenValues(sale, { items, ...terms }, conflicts) {
  /** @type {(field: string, sku: string | undefined, atOpening: unknown) => unknown} */
  function seen(field, sku, atOpening) {
    const conflict = conflicts.findLast((one) => one.field === field && one.sku === sku);
    return conflict ? conflict.current : (atOpening ?? null);
  }
  return {
    ...Object.fromEntries(
      /** @type {Term[]} */ (Object.keys(terms)).map((term) => [term, seen(term, undefined, sale[term])]),
    ),
    items: items?.map(({ sku }) => ({
      sku,
      price: seen("price", sku, sale.items.find((item) => item.sku === sku)?.price),
    })),
  };
}

/**
 * The server refuses a save over a value that the operator has not seen. It is replaced only once they have confirmed
 * that very value.
 *
 * @param {Sale} sale as it was when the dialog opened
 * @param {Edit} edit
 * @param {Confirm} confirm
 * @param {string} [reason]
 */
export async function saveEdit(sale, edit, confirm, reason) {
  /** @type {Conflict[]} */
  const confirmed = [];
  for (;;) {
    try {
      const body = { ...edit, reason: reason || null, expected: seenValues(sale, edit, confirmed) };
      return await admin(`/sales/${sale.id}`, { method: "PATCH", body });
    } catch (problem) {
      if (!(problem instanceof Problem && problem.conflicts)) throw problem;
      /** @type {Conflict[]} */
      const conflicts = problem.conflicts;
      confirm(conflicts.map((conflict) => describe(conflict, edit, sale.currency)));
      confirmed.push(...conflicts);
    }
  }
}
