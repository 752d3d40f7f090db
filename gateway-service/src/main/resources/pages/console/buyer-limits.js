import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";

/** @import { Sale } from "./api.js" */

/**
 * @typedef {object} UsedLimit
 * @property {string} of
 * @property {string | null} sku
 * @property {number} limit
 * @property {number} used
 * @property {number} byOtherAccounts
 * @property {string[]} saleIds
 */

/** @type {(sku: string | null) => Record<string, string>} */
const names = (sku) => ({
  CAMPAIGN: t("the campaign's limit", "系列活动的限购"),
  SALE: t("the sale's limit", "本场的限购"),
  ITEM: t(`the limit for ${sku}`, `商品 ${sku} 的限购`),
  ABANDONED: t("the limit of orders and turns that may be let go", "可放弃订单或下单资格的次数上限"),
});

/** @param {UsedLimit} limit */
export const isReached = ({ used, limit }) => used >= limit;

/** @param {UsedLimit} one */
export function limitNotice(one) {
  const name = names(one.sku)[one.of] ?? one.of;
  const [used, limit, others] = [one.used, one.limit, one.byOtherAccounts].map(count);
  const sales = one.saleIds.join(", ");
  const where = one.of === "CAMPAIGN" ? t(`, in ${sales}`, `，购于 ${sales}`) : "";
  return notice(
    isReached(one) ? "warn" : "info",
    (isReached(one)
      ? t(`They have reached ${name}`, `已达到${name}`)
      : t(`They have used a part of ${name}`, `已占用${name}`)) +
      t(`: ${used} of ${limit}${where}.`, `：${used} / ${limit}${where}。`) +
      (one.byOtherAccounts > 0
        ? t(` Other accounts of the same person: ${others} of these.`, `其中 ${others} 来自同一人的其他账号。`)
        : ""),
  );
}

/**
 * For a buyer who has left no record. A refusal leaves none, and so it does not tell who their person is.
 *
 * @param {Sale} sale
 */
export const otherAccountsHint = ({ personClaim }) =>
  personClaim &&
  notice(
    "info",
    t(
      `Limits count by the person's “${personClaim}”. They are refused if their token lacks it, or if another account of theirs has used the limit: look that one up too.`,
      `本场按“${personClaim}”对应的人限购。如果其令牌缺少该字段，或同一人的其他账号已用完限额，购买都会被拒绝，请一并查询其他账号。`,
    ),
  );
