import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { action } from "./action.js";
import { post } from "./api.js";
import { field, reasonField } from "./form.js";

/** @typedef {{ id: string, url: string, types: string[] }} Webhook */

const USUAL = [
  "order.created",
  "order.paid",
  "order.cancelled",
  "order.expired",
  "order.rejected",
  "order.refunded",
  "order.extended",
  "order.partly_refunded",
  "order.restocked",
  "order.addressed",
  "payment.refund_due",
  "payment.refund_failed",
  "payment.disputed",
];
const TYPES = [...USUAL, "ticket.admitted"];

/** @param {string[]} chosen */
export const typeFields = (chosen = USUAL) =>
  tags.div(
    { class: "fields", role: "group", "aria-label": t("Events", "事件类型") },
    TYPES.map((type) => field(type, type, { type: "checkbox", initial: chosen.includes(type) })),
  );

/**
 * Adds the webhook, or gives the one at that address these types.
 *
 * @param {string} url
 * @param {Record<string, string>} values of the type fields
 */
export function saveWebhook(url, values) {
  const types = TYPES.filter((type) => type in values);
  if (types.length === 0) throw new Error(t("Choose at least one event.", "请至少选择一种事件。"));
  return post("/webhooks", { url, types });
}

/** @type {(hook: Webhook, onDone: () => void) => unknown} */
export const chooseEvents = (hook, onDone) =>
  action({
    name: t("Choose events", "选择事件"),
    onDone,
    says: t(`${hook.url} gets these from now on.`, `${hook.url} 今后将收到以下事件。`),
    fields: typeFields(hook.types),
    submit: (values) => saveWebhook(hook.url, values),
  });

/** @type {(hook: Webhook, onDone: (hook: Webhook & { secret: string }) => void) => unknown} */
export const replaceSecret = (hook, onDone) =>
  action({
    name: t("New secret", "更换密钥"),
    onDone,
    says: t(
      `For a day, deliveries to ${hook.url} carry the old signature beside the new one.`,
      `一天之内，发往 ${hook.url} 的事件会同时带有新旧两个签名。`,
    ),
    fields: reasonField(false),
    submit: ({ reason }) => post(`/webhooks/${hook.id}/secret`, reason ? { reason } : {}),
  });
