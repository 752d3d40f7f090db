import { t } from "../common/language.js";

/** For a form's field. */
export const skuRule = () => ({
  required: true,
  maxLength: 64,
  "data-trim": true,
  pattern: "[A-Za-z0-9][A-Za-z0-9._\\-\\/ ]*",
  title: t(
    "Use letters, digits, blanks, '.', '_', '-' and '/', starting with a letter or a digit.",
    "只能使用字母、数字、空格、“.”、“_”、“-”和“/”，并以字母或数字开头。",
  ),
});

/** @param {string} sku */
export const productPath = (sku) => `/products/${encodeURIComponent(sku)}`;
