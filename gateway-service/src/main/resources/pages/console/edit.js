import { Problem } from "../common/http.js";
import { t } from "../common/language.js";
import { admin } from "./api.js";
import { plainTerm } from "./plain-terms.js";

/** @import { Confirm } from "./form.js" */

/**
 * @typedef {Record<string, any>} Values shaped like the request's body. Those of a sale have its `items`.
 * @typedef {{ field: string, sku?: string, expected: any, current: any }} Conflict
 * @typedef {{ before: Values, theirs: Values, mine: Values }} Sides of the subject, or of the conflict's item
 * @typedef {(conflict: Conflict, sides: Sides) => string} Describe
 *
 * @typedef {object} Subject
 * @property {string} path
 * @property {string} [method]
 * @property {Values} seen when the dialog opened
 * @property {Describe} describe
 */

/**
 * The usual words for a conflict.
 *
 * @param {(conflict: Conflict) => string} labelOf
 * @param {(field: string, values: Values) => string} shown
 * @returns {Describe}
 */
export const inWords =
  (labelOf, shown) =>
  (conflict, { before, theirs, mine }) => {
    const [label, from, to] = [labelOf(conflict), shown(conflict.field, before), shown(conflict.field, theirs)];
    const changed = t(
      `${label}: someone has changed it from ${from} to ${to}.`,
      `${label}：已被他人从 ${from} 改为 ${to}。`,
    );
    if (mine.remove) return changed;
    const wanted = shown(conflict.field, mine);
    return changed + t(` Saving replaces that with ${wanted}.`, `继续保存将覆盖为 ${wanted}。`);
  };

/**
 * A text as its field gives it back. One of a single line drops line breaks, which would make it look changed.
 *
 * @param {string} name
 * @param {string} text
 */
export const asTyped = (name, text) => text.replace(plainTerm(name)?.multiline ? /\r/g : /[\r\n]/g, "");

/**
 * Only what the operator has changed is sent, so a save leaves the other fields to other people.
 *
 * @param {Values} seen
 * @param {Values} typed
 */
export const changesIn = (seen, typed) =>
  Object.fromEntries(
    Object.entries(typed).filter(([name, value]) =>
      typeof seen[name] === "string"
        ? value !== asTyped(name, seen[name])
        : JSON.stringify(value) !== JSON.stringify(seen[name] ?? null),
    ),
  );

/** @type {(values: Values, sku: string | undefined) => Values | undefined} */
const partOf = (values, sku) => (sku ? values.items.find((/** @type {Values} */ item) => item.sku === sku) : values);

/** @type {(seen: Values, conflicts: Conflict[], sku: string | undefined, side: "expected" | "current") => Values} */
const sideOf = (seen, conflicts, sku, side) => ({
  ...partOf(seen, sku),
  ...Object.fromEntries(conflicts.filter((one) => one.sku === sku).map((one) => [one.field, one[side]])),
});

/**
 * What the edit replaces, as the operator last saw it: at opening, or in a conflict. A removal replaces all of its item,
 * and an addition nothing.
 *
 * @param {Values} seen
 * @param {Values} edit
 * @param {Conflict[]} confirmed
 */
function expectedBy(seen, { items = [], ...fields }, confirmed) {
  /** @type {(changed: Values, sku?: string) => Values} */
  function last(changed, sku) {
    const values = sideOf(seen, confirmed, sku, "current");
    return changed.remove
      ? values
      : Object.fromEntries(Object.keys(changed).map((name) => [name, values[name] ?? null]));
  }
  const ofItems = /** @type {Values[]} */ (items)
    .filter((item) => !("stock" in item))
    .map((item) => last(item, item.sku));
  return { ...last(fields), ...(ofItems.length > 0 && { items: ofItems }) };
}

/**
 * Every dialog that replaces a value saves through this. The server refuses a save over a value that the operator has
 * not seen, and it is replaced only once they have confirmed that very value.
 *
 * @param {Subject} subject
 * @param {Values} edit
 * @param {Confirm} confirm
 * @param {Values} more the reason, and whatever else the body has that replaces nothing
 */
export async function saveEdit({ path, method = "PATCH", seen, describe }, edit, confirm, { reason, ...more }) {
  /** @type {Conflict[]} */
  const confirmed = [];
  for (;;) {
    try {
      const body = { ...more, ...edit, reason: reason || null, expected: expectedBy(seen, edit, confirmed) };
      return await admin(path, { method, body });
    } catch (problem) {
      if (!(problem instanceof Problem && problem.conflicts)) throw problem;
      /** @type {Conflict[]} */
      const conflicts = problem.conflicts;
      /** @type {(sku: string | undefined) => Sides} */
      const sides = (sku) => ({
        before: sideOf(seen, conflicts, sku, "expected"),
        theirs: sideOf(seen, conflicts, sku, "current"),
        mine: partOf(edit, sku) ?? {},
      });
      confirm(conflicts.map((conflict) => describe(conflict, sides(conflict.sku))));
      confirmed.push(...conflicts);
    }
  }
}
