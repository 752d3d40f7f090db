import { money } from "../common/format.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { admin } from "./api.js";
import { productPath } from "./sku.js";
import { when } from "./zones.js";

/** @import { Sale } from "./api.js" */

/**
 * What the API allows of a price, and an operator rarely means.
 *
 * @param {{ sku: string, price: number, listPrice?: number }} item
 * @param {string} currency
 * @returns {string[]}
 */
export function priceWarnings({ sku, price, listPrice }, currency) {
  if (price === 0)
    return [t(`${sku} is free: its orders count as paid at once.`, `${sku} 的价格为 0，订单将直接视为已支付。`)];
  if (!listPrice) return [];
  const [asked, usual] = [money(price, currency), money(listPrice, currency)];
  if (10 * price < listPrice)
    return [
      t(
        `${sku} costs ${asked}, under a tenth of its list price of ${usual}.`,
        `${sku} 的秒杀价 ${asked} 不到原价 ${usual} 的十分之一。`,
      ),
    ];
  return price <= listPrice
    ? []
    : [t(`${sku} costs ${asked}, above its list price of ${usual}.`, `${sku} 的秒杀价 ${asked} 高于原价 ${usual}。`)];
}

/**
 * The same for an item as it is sent, which has its product's list price unless it names its own. An unknown product is
 * left for the API to refuse.
 *
 * @param {{ sku: string, price: number, listPrice: number | null }} item
 * @param {string} currency
 * @param {{ sku: string }[]} known products that need not be asked for
 */
export async function itemWarnings({ sku, price, listPrice }, currency, known = []) {
  if (listPrice !== null) return priceWarnings({ sku, price, listPrice }, currency);
  const product =
    known.find((one) => one.sku === sku) ??
    (await admin(productPath(sku)).catch((problem) => (problem.code === "NOT_FOUND" ? {} : Promise.reject(problem))));
  const comparable = (product.currency ?? currency) === currency;
  return priceWarnings({ sku, price, listPrice: comparable ? product.listPrice : 0 }, currency);
}

/**
 * New times that start or stop the selling at once, by the server's clock.
 *
 * @param {{ startsAt?: string | null, endsAt?: string | null }} times those that are being set
 * @param {Sale} [sale] the sale before the change, unless it is new
 * @returns {Promise<string[]>}
 */
export async function timeWarnings({ startsAt, endsAt }, sale) {
  if (!startsAt && !endsAt && !(sale && endsAt === null)) return [];
  const now = Date.parse((await request("/api/v1/time")).now);
  /** @param {string | null | undefined} time */
  const past = (time) => typeof time === "string" && Date.parse(time) <= now;
  const [start, end] = [when(startsAt), when(endsAt)];
  const [hasStarted, hasEnded] = [past(sale?.startsAt), past(sale?.endsAt)];
  return [
    past(startsAt) &&
      !hasStarted &&
      t(`The start, ${start}, is in the past: the sale opens at once.`, `开始时间 ${start} 已过，活动将立即开始。`),
    past(startsAt) && hasStarted && t(`The start, ${start}, is in the past.`, `开始时间 ${start} 已过。`),
    startsAt &&
      !past(startsAt) &&
      hasStarted &&
      t(
        `The sale has started, and nobody can buy again until ${start}.`,
        `活动已经开始，${start} 之前将无人可以购买。`,
      ),
    past(endsAt) &&
      !hasEnded &&
      t(`The end, ${end}, is in the past: the sale ends at once.`, `结束时间 ${end} 已过，活动将立即结束。`),
    endsAt !== undefined &&
      !past(endsAt) &&
      hasEnded &&
      t("The sale has ended, and this opens it again.", "活动已经结束，此修改将使其重新开放。"),
  ].filter((warning) => typeof warning === "string");
}
