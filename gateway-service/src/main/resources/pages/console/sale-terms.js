import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { word } from "../common/words.js";
import { when } from "./zones.js";

/** @import { Sale } from "./api.js" */

/** @typedef {keyof ReturnType<typeof termLabels>} Term */

export const termLabels = () => ({
  title: t("Title", "标题"),
  imageUrl: t("Picture's address", "图片地址"),
  description: t("Description", "描述"),
  notice: t("Notice to buyers", "买家公告"),
  entriesOpenAt: t("Raffle: entries open", "抽签：报名开始时间"),
  startsAt: t("Start", "开始时间"),
  endsAt: t("End", "结束时间"),
  unsoldTo: t("Unsold units go to this sale", "未售库存转入的活动"),
  audience: t("Only for this buyer list", "仅限买家名单"),
  challenge: t("Security check", "安全验证"),
  limitPerBuyer: t("Units per buyer", "每人限购"),
  shippingFee: t("Shipping fee", "运费"),
  needsAddress: t("Needs an address", "需要收货地址"),
  countries: t("Ships only to", "仅配送至"),
  paymentSeconds: t("Seconds to pay", "支付时限（秒）"),
  graceSeconds: t("Grace after that, in seconds", "支付宽限（秒）"),
  abandonLimit: t("Orders a buyer may let go", "每人可放弃次数"),
  tokenSeconds: t("Line: seconds to check out", "排队：下单时限（秒）"),
  queueFactor: t("Line: buyers per unit", "排队：每件可排人数"),
  admitPerSecond: t("Line: admissions a second", "排队：每秒放行人数"),
  id: "ID",
  mode: t("Mode", "方式"),
  currency: t("Currency", "币种"),
  shards: t("Redis shards", "Redis 分片数"),
  test: t("Test sale", "测试活动"),
  campaignId: t("Campaign", "系列活动"),
  personClaim: t("Claim that names a person", "按人限购所用的 JWT 字段"),
  beacon: t("Raffle: beacon", "抽签：公开随机源"),
  weightClaim: t("Raffle: claim with the chances", "抽签：中签机会所用的 JWT 字段"),
});

/** @returns {Record<string, string>} */
export const itemLabels = () => ({
  label: t("Label in the picker", "选项标签"),
  listPrice: t("Its own list price", "本场原价"),
  limitPerBuyer: t("Its own limit per buyer", "本款每人限购"),
  imageUrl: t("Its own picture's address", "本款图片地址"),
  description: t("Its own text", "本款描述"),
  stock: t("Units", "数量"),
});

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
  "entriesOpenAt",
  "limitPerBuyer",
  "abandonLimit",
  "tokenSeconds",
  "queueFactor",
  "shippingFee",
  "needsAddress",
  "countries",
];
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
  return started && (FIXED_AT_START.includes(term) || (term === "startsAt" && sale.mode !== "INSTANT"))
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
