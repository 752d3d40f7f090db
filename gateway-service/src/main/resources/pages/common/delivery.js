import { locale, t } from "./language.js";

/**
 * @typedef {object} Address
 * @property {string} name
 * @property {string | null} phone
 * @property {string} country
 * @property {string | null} region
 * @property {string | null} city
 * @property {string | null} postalCode
 * @property {string} line1
 * @property {string | null} line2
 */

/** Browsers name these regions too, and ISO 3166 does not have them. */
const NOT_COUNTRIES = "AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ";
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const regionNames = () => new Intl.DisplayNames(locale(), { type: "region" });

/** @type {Record<string, { code: string, name: string }[]>} */
const byLocale = {};

/** Each country's code and name, in the order of the page's language. */
export const countries = () => (byLocale[locale()] ??= namedCountries());

function namedCountries() {
  const names = regionNames();
  const { compare } = new Intl.Collator(locale());
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => !NOT_COUNTRIES.includes(code) && new Intl.Locale(`und-${code}`).region === code)
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .filter(({ code, name }) => name !== code)
    .sort((one, other) => compare(one.name, other.name));
}

/**
 * All but the country.
 *
 * @returns {[name: string, label: string, attributes: Record<string, unknown>][]}
 */
export const addressFields = () => [
  ["name", t("Full name", "收货人"), { autocomplete: "shipping name", maxLength: 100, required: true }],
  ["phone", t("Phone", "手机号"), { autocomplete: "shipping tel", maxLength: 40, type: "tel" }],
  ["region", t("State or province", "省份"), { autocomplete: "shipping address-level1", maxLength: 100 }],
  ["city", t("City", "城市"), { autocomplete: "shipping address-level2", maxLength: 100 }],
  [
    "line1",
    t("Street and number", "详细地址"),
    { autocomplete: "shipping address-line1", maxLength: 200, required: true },
  ],
  ["line2", t("Flat or floor", "门牌号"), { autocomplete: "shipping address-line2", maxLength: 200 }],
  ["postalCode", t("Postal code", "邮编"), { autocomplete: "shipping postal-code", maxLength: 20 }],
];

/** @param {Address} address */
export function addressLine({ name, phone, country, region, city, postalCode, line1, line2 }) {
  const place = country === "CN" ? [region, city, line1, line2, postalCode] : [line1, line2, city, region, postalCode];
  return [name, phone, ...place, regionNames().of(country)].filter(Boolean).join(", ");
}
