import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { word } from "../common/words.js";
import { itemLabels, termLabels } from "./labels.js";
import { ratesText } from "./rate-fields.js";
import { when } from "./zones.js";

/** @import { Sale } from "./api.js" */

/** @typedef {keyof ReturnType<typeof termLabels>} Term */

export { itemLabels, termLabels };

/** @returns {Record<string, string>} */
export const beacons = () => ({
  NONE: t("None: only the seed", "无：仅使用种子"),
  DRAND: t("drand: public, automatic", "drand：公开、自动"),
  MANUAL: t("A public number, entered by hand", "公开数字，手动录入"),
});

/**
 * The beacon that the form of a new raffle offers. A copy keeps its original's, unless that was only a test sale's.
 *
 * @param {Partial<Sale>} original
 * @param {boolean} test
 */
export function usualBeacon({ beacon, test: wasTest }, test) {
  if (beacon && (test === wasTest || beacon.source === "MANUAL")) return beacon.source;
  return test ? "NONE" : "DRAND";
}

/** A raffle's winners may be asleep. */
export const RAFFLE_PAYMENT_SECONDS = 86_400;

/** Each rule's default and least value. */
export const RULES = {
  limitPerBuyer: [1, 1],
  paymentSeconds: [900, 1],
  graceSeconds: [30, 0],
  abandonLimit: [3, 1],
  tokenSeconds: [120, 1],
  queueFactor: [10, 1],
  shards: [1, 1],
};

/** @returns {Record<string, string>} */
export const challenges = () => ({
  NEVER: t("Never", "不验证"),
  RISKY: t("For risky buyers", "仅风险用户"),
  ALWAYS: t("Always", "所有人"),
});

export const countriesHint = () =>
  t("Country codes, such as DE, AT, CH. Empty: all.", "国家或地区代码，如 CN, SG。留空表示不限。");

/**
 * The codes as they were typed, or null for all countries.
 *
 * @param {string} text
 */
export const countriesIn = (text) => text.toUpperCase().match(/[^\s,;，；、]+/g);

const FIXED_AT_CREATION = [
  "id",
  "mode",
  "currency",
  "shards",
  "test",
  "campaignId",
  "personClaim",
  "beacon",
  "weightClaim",
];
const FIXED_AT_START = [
  "limitPerBuyer",
  "abandonLimit",
  "tokenSeconds",
  "queueFactor",
  "shippingFee",
  "needsAddress",
  "countries",
];
const FIXED_AT_START_OF_A_LINE = ["startsAt"];
const FIXED_AT_START_OF_A_RAFFLE = ["entriesOpenAt", "audience"];
/** @type {Record<string, string[]>} */
const ONLY_IN_MODES = {
  tokenSeconds: ["QUEUE"],
  queueFactor: ["QUEUE"],
  admitPerSecond: ["QUEUE", "RAFFLE"],
  entriesOpenAt: ["RAFFLE"],
  beacon: ["RAFFLE"],
  weightClaim: ["RAFFLE"],
};

/** @param {Sale} sale */
export const termsOf = (sale) =>
  /** @type {Term[]} */ (Object.keys(termLabels())).filter((term) => ONLY_IN_MODES[term]?.includes(sale.mode) ?? true);

/** @param {Sale} sale */
export const editableTerms = (sale) => termsOf(sale).filter((term) => !FIXED_AT_CREATION.includes(term));

/**
 * Why the term cannot be changed, or null if it can.
 *
 * @param {Sale} sale
 * @param {Term} term
 */
export function whyFixed(sale, term) {
  const started = sale.state !== "SCHEDULED" && Date.parse(sale.startsAt) <= Date.now();
  if (FIXED_AT_CREATION.includes(term)) return t("Fixed since the sale was created.", "活动创建后不可修改。");
  if (sale.state === "CLOSED") return t("Fixed: the sale is closed.", "活动已关闭，不可修改。");
  const fixed =
    FIXED_AT_START.includes(term) ||
    (sale.mode !== "INSTANT" && FIXED_AT_START_OF_A_LINE.includes(term)) ||
    (sale.mode === "RAFFLE" && FIXED_AT_START_OF_A_RAFFLE.includes(term));
  return started && fixed
    ? t("Fixed since the start, so that all buy by the same rules.", "活动开始后不可修改，以保证规则对所有人一致。")
    : null;
}

/**
 * A term's value, or an item's price, as it stands in a sentence.
 *
 * @param {string} term
 * @param {any} value
 * @param {string} currency
 * @returns {string}
 */
export function shownValue(term, value, currency) {
  if (term === "countries") return value?.join(", ") ?? t("All countries", "所有国家和地区");
  if (value === null || value === undefined) return t("empty", "空");
  if (term === "beacon") return [beacons()[value.source], value.description].filter(Boolean).join(": ");
  if (term === "price" || term === "listPrice" || term === "shippingFee") return money(value, currency);
  if (term === "rates") return ratesText(value, currency);
  if (term === "mode") return word(value);
  if (term === "challenge") return challenges()[value] ?? value;
  if (typeof value === "boolean") return value ? t("Yes", "是") : t("No", "否");
  if (typeof value === "number") return count(value);
  return term.endsWith("At") ? when(value) : `“${value}”`;
}

/** @param {{ field: string, sku?: string }} change */
export function labelOf({ field, sku }) {
  if (field === "price") return t(`Price of ${sku}`, `${sku} 的价格`);
  return sku ? `${sku}, ${itemLabels()[field] ?? field}` : (termLabels()[/** @type {Term} */ (field)] ?? field);
}
