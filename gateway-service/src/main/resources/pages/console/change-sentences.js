import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { visibleId } from "./buyer-id.js";
import { changeNames } from "./change-names.js";
import { labelOf, shownValue } from "./sale-terms.js";
import { criteriaOf, effectsOf, totalsOf } from "./void-criteria.js";

/**
 * @typedef {object} Change
 * @property {string} at
 * @property {string} by
 * @property {string} action
 * @property {string} subject
 * @property {string | null} reason
 * @property {string | null} detail
 * @property {any} data depends on the action, and is null in a change that 0.1.0 has recorded
 *
 * @typedef {{ name: string, listPrice: number, currency: string | null }} ProductValues
 */

/** @type {(label: string, from: string, to: string) => string} */
const fromTo = (label, from, to) => t(`${label}: from ${from} to ${to}.`, `${label}：从 ${from} 改为 ${to}。`);

/** @param {ProductValues} product */
export const listPriceOf = ({ listPrice, currency }) =>
  currency
    ? money(listPrice, currency)
    : t(`${count(listPrice)} in the minor unit`, `${count(listPrice)}（最小货币单位）`);

/** @param {{ before: ProductValues, after: ProductValues }} change */
export const productDifferences = ({ before, after }) =>
  [
    before.name !== after.name && fromTo(t("Name", "名称"), `“${before.name}”`, `“${after.name}”`),
    listPriceOf(before) !== listPriceOf(after) &&
      fromTo(t("List price", "原价"), listPriceOf(before), listPriceOf(after)),
  ]
    .filter(Boolean)
    .join(" ");

/** @param {{ currency: string, fields: { field: string, sku?: string, from: unknown, to: unknown }[] }} edit */
const saleDifferences = ({ currency, fields }) =>
  fields
    .map((one) =>
      fromTo(labelOf(one), shownValue(one.field, one.from, currency), shownValue(one.field, one.to, currency)),
    )
    .join(" ");

/** @param {string} detail such as `SKU: +3` */
function adjusted(detail) {
  const [sku, delta] = detail.split(": ");
  const units = count(Math.abs(Number(delta)));
  return Number(delta) < 0
    ? t(`Lowered the stock of ${sku} by ${units}.`, `将 ${sku} 的库存减少了 ${units} 件。`)
    : t(`Raised the stock of ${sku} by ${units}.`, `将 ${sku} 的库存增加了 ${units} 件。`);
}

/** @param {Record<string, number>} units by SKU */
const unitsOf = (units) =>
  Object.entries(units)
    .map(([sku, number]) => `${sku} × ${count(number)}`)
    .join(", ");

/** @param {number} seconds */
const duration = (seconds) =>
  seconds % 60 === 0
    ? t(`${count(seconds / 60)} min`, `${count(seconds / 60)} 分钟`)
    : t(`${count(seconds)} s`, `${count(seconds)} 秒`);

/**
 * For the kinds of change that have a detail worth telling.
 *
 * @param {Change} change
 * @returns {Record<string, () => string>}
 */
function sentences({ subject, detail: given, data }) {
  const detail = given ?? "";
  const buyer = given && given !== "(erased)" ? visibleId(given) : t("a buyer", "某位买家");
  const buyers = count(parseInt(detail, 10));
  return {
    "sale.edited": () => t("Edited the sale. ", "修改了活动。") + (data ? saleDifferences(data) : detail),
    "sale.adjusted": () => adjusted(detail),
    "sale.closed": () => t("Closed the sale, and returned its unsold units.", "关闭了活动，未售出的库存已退回。"),
    "sale.unsold_moved": () =>
      t(
        `Passed unsold units on to ${data.to}: ${unitsOf(data.units)}.`,
        `将未售库存转入 ${data.to}：${unitsOf(data.units)}。`,
      ),
    "sale.unsold_received": () =>
      t(
        `Took unsold units from ${data.from}: ${unitsOf(data.units)}.`,
        `接收了 ${data.from} 的未售库存：${unitsOf(data.units)}。`,
      ),
    "sale.unsold_returned": () =>
      t(
        `Returned units that the later sale could not take: ${unitsOf(JSON.parse(detail))}.`,
        `后续活动无法接收的库存已退回商品：${unitsOf(JSON.parse(detail))}。`,
      ),
    "sale.sealed": () => t(`Sealed the raffle. Entries: ${buyers}.`, `封存了报名名单，共 ${buyers} 个报名。`),
    "sale.beacon_entered": () => t(`Entered the public number “${detail}”.`, `录入了公开数字“${detail}”。`),
    "campaign.edited": () => t("Edited the campaign. ", "修改了系列活动。") + saleDifferences(data),
    "list.codes_created": () =>
      t(`Made codes for the list “${subject}”: ${buyers}.`, `为名单“${subject}”生成了 ${buyers} 个邀请码。`),
    "sale.voided": () =>
      t(
        `Voided the orders ${criteriaOf(data.request, data.totals.currency)}. `,
        `作废了订单：${criteriaOf(data.request, data.totals.currency)}。`,
      ) + `${totalsOf(data.totals)} ${effectsOf(data.request)}`,
    "sale.extended": () =>
      t(
        `Gave the unpaid orders ${duration(data.seconds)} more to pay. Orders: ${count(data.orders)}.`,
        `将 ${count(data.orders)} 笔未支付订单的时限延长了 ${duration(data.seconds)}。`,
      ),
    "sale.losses_accepted": () => t("Accepted what a restore has lost. ", "确认了还原造成的丢失。") + detail,
    "product.edited": () => t("Edited the product. ", "修改了商品。") + productDifferences(data),
    "product.adjusted": () => adjusted(detail),
    "list.uploaded": () =>
      t(`Uploaded the list “${subject}”. Buyers: ${buyers}.`, `上传了名单“${subject}”，共 ${buyers} 人。`),
    "list.buyers_added": () =>
      t(`Added to the list “${subject}”. Buyers: ${buyers}.`, `向名单“${subject}”添加了 ${buyers} 人。`),
    "list.buyer_added": () => t(`Put ${buyer} on the list “${subject}”.`, `将 ${buyer} 加入了名单“${subject}”。`),
    "list.buyer_removed": () => t(`Took ${buyer} off the list “${subject}”.`, `将 ${buyer} 移出了名单“${subject}”。`),
    "block.lifted": () => t(`Lifted the block of ${buyer}.`, `解除了对 ${buyer} 的封禁。`),
    "order.refunded": () =>
      t(
        `Recorded a refund of ${money(data.amount, data.currency)} for the payment ${data.reference}.`,
        `记录了支付 ${data.reference} 的退款 ${money(data.amount, data.currency)}。`,
      ),
    "order.refund_requested": () =>
      t(
        `Asked the provider to refund ${money(data.amount, data.currency)} of the payment ${data.reference}.`,
        `请求支付渠道退还支付 ${data.reference} 的 ${money(data.amount, data.currency)}。`,
      ),
    "order.refund_withdrawn": () =>
      t(
        `Withdrew the failed refund of ${money(data.amount, data.currency)} of the payment ${data.reference}.`,
        `撤销了支付 ${data.reference} 失败的退款 ${money(data.amount, data.currency)}。`,
      ),
    "webhook.created": () => t(`Added the webhook ${detail}.`, `添加了 Webhook ${detail}。`),
    "webhook.deleted": () => t(`Deleted the webhook ${detail}.`, `删除了 Webhook ${detail}。`),
    "webhook.retried": () => t(`Retried the webhook ${detail}.`, `重试了 Webhook ${detail}。`),
    "webhook.types_changed": () => t(`Changed which events ${detail} gets.`, `修改了 ${detail} 接收的事件类型。`),
    "webhook.secret_replaced": () => t(`Gave ${detail} a new secret.`, `更换了 ${detail} 的签名密钥。`),
  };
}

/**
 * A buyer's record has the changes that only mention them without a detail. Actions may be added, so an unknown one is
 * shown as it is.
 *
 * @param {Change} change
 */
export function sentenceOf(change) {
  const detailed = (change.detail ?? change.data) === null ? undefined : sentences(change)[change.action];
  return detailed?.() ?? changeNames()[change.action] ?? `${change.action} ${change.detail ?? ""}`;
}
