/** @import { Item } from "./types" */

const JOINERS = /^[\s\p{P}|]+|[\s)）\]】]+$/gu;
const IN_A_WORD = /^[\p{Script=Latin}\d.]{2}$/u;

/**
 * How much all names have in common at their start, short of cutting into a word or a number.
 *
 * @param {string[]} names
 */
function sharedLength([first, ...others]) {
  let length = 0;
  while (length < first.length && others.every((name) => name[length] === first[length])) length++;
  while (length > 0 && [first, ...others].some((name) => IN_A_WORD.test(name.slice(length - 1, length + 1)))) length--;
  // A size keeps its system, as in "EU 42".
  return length - (first.slice(0, length).match(/\b[A-Z]{2,3} $/)?.[0].length ?? 0);
}

/**
 * What tells each item from the others: its `label`, else the end of its name, else its SKU.
 *
 * @param {Item[]} items
 */
export function labelsOf(items) {
  const names = items.map(({ name }) => name);
  const shared = items.length > 1 ? sharedLength(names) : 0;
  const ends = names.map((name) => (shared > 0 && name.slice(shared).replace(JOINERS, "")) || name);
  return items.map(
    ({ label, sku }, n) => label ?? (ends.indexOf(ends[n]) === ends.lastIndexOf(ends[n]) ? ends[n] : sku),
  );
}

/** @param {Item} item */
export const fullName = ({ name, label }) => (!label || name.endsWith(label) ? name : `${name} · ${label}`);
