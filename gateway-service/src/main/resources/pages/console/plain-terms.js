import { t } from "../common/language.js";

/**
 * The terms of a sale that the forms and the table of terms take from here alone. Each has its label as `text`, and the
 * properties of its field. It is a text, unless its `type` is "number" or "checkbox".
 */
export const plainTerms = () => ({
  imageUrl: { text: t("Picture's address", "图片地址"), placeholder: "https://", "data-trim": true },
  description: { text: t("Description", "描述"), multiline: true, maxLength: 5000 },
  notice: { text: t("Notice to buyers", "买家公告"), multiline: true, maxLength: 500 },
});

/** @type {(name: string) => { type?: string, multiline?: boolean, text: string } | undefined} */
export const plainTerm = (name) => Object.entries(plainTerms()).find(([term]) => term === name)?.[1];

export const plainLabels = () =>
  /** @type {Record<keyof ReturnType<typeof plainTerms>, string>} */ (
    Object.fromEntries(Object.entries(plainTerms()).map(([name, { text }]) => [name, text]))
  );

/**
 * What a form has for the term, as the API takes it.
 *
 * @param {Record<string, string>} values
 * @param {string} name
 */
export function plainValue(values, name) {
  const type = plainTerm(name)?.type;
  if (type === "checkbox") return name in values;
  if (!values[name]) return null;
  return type === "number" ? Number(values[name]) : values[name];
}
