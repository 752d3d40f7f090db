import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { action } from "./action.js";
import { admin, post, query } from "./api.js";
import { changesIn, inWords, saveEdit } from "./edit.js";
import { enumerations } from "./enumerations.js";
import { field, reasonField } from "./form.js";

/** @typedef {{ id: string, url: string, types: string[] }} Webhook */

/** What the API gives a webhook that names none. */
const USUAL = enumerations.EventType.filter((type) => /^(order|payment)\./.test(type));

/**
 * A page that was opened before an upgrade may not know all of a webhook's types, and must not drop them.
 *
 * @param {string[]} chosen
 */
const offered = (chosen) => [...new Set([...enumerations.EventType, ...chosen])];

/** @param {string[]} types */
const inOrder = (types) => offered(types).filter((type) => types.includes(type));

/** @param {string[]} chosen */
const typeFields = (chosen) =>
  tags.div(
    { class: "fields", role: "group", "aria-label": t("Events", "事件类型") },
    offered(chosen).map((type) => field(type, type, { type: "checkbox", initial: chosen.includes(type) })),
  );

/** @type {(values: Record<string, string>, atOpening: string[]) => string[]} */
function typesIn(values, atOpening) {
  const types = offered(atOpening).filter((type) => type in values);
  if (types.length === 0) throw new Error(t("Choose at least one event.", "请至少选择一种事件。"));
  return types;
}

const describeChoice = inWords(
  () => t("Events", "事件类型"),
  (_, { types }) => types?.join(", ") ?? t("empty", "空"),
);

/** @type {import("./edit.js").Describe} */
function describeAddition(conflict, sides) {
  if (conflict.expected) return describeChoice(conflict, sides);
  const types = conflict.current.join(", ");
  return t(
    `This address has a webhook already, which gets ${types}. Saving replaces those with the events chosen here.`,
    `此地址已有 Webhook，接收 ${types}。继续保存将覆盖为此处所选的事件。`,
  );
}

/** @type {(onDone: (hook: Webhook & { secret: string }) => void) => unknown} */
export const addWebhook = (onDone) =>
  action({
    name: t("Add webhook", "添加 Webhook"),
    primary: true,
    onDone,
    says: t(
      "This address gets these events from now on, signed as Standard Webhooks.",
      "此地址将收到今后的以下事件，按 Standard Webhooks 签名。",
    ),
    fields: [
      field("url", t("Address", "地址"), { type: "url", required: true, placeholder: "https://" }),
      typeFields(USUAL),
      reasonField(false),
    ],
    submit: ({ url, reason, ...values }, confirm) =>
      saveEdit(
        { path: "/webhooks", method: "POST", seen: {}, describe: describeAddition },
        { types: typesIn(values, USUAL) },
        confirm,
        { url, reason },
      ),
  });

/** @type {(hook: Webhook, onDone: () => void) => unknown} */
export const chooseEvents = ({ id, url, types }, onDone) =>
  action({
    name: t("Choose events", "选择事件"),
    onDone,
    says: t(`${url} gets these from now on.`, `${url} 今后将收到以下事件。`),
    fields: [typeFields(types), reasonField(false)],
    submit({ reason, ...values }, confirm) {
      const seen = { types: inOrder(types) };
      const changes = changesIn(seen, { types: typesIn(values, types) });
      return saveEdit({ path: `/webhooks/${id}`, seen, describe: describeChoice }, changes, confirm, { reason }).catch(
        (problem) => {
          if (problem.code !== "NOT_FOUND") throw problem;
          throw new Error(
            t("This webhook has been deleted, so nothing was saved.", "此 Webhook 已被删除，未保存任何更改。"),
          );
        },
      );
    },
  });

/** @type {(hook: Webhook, onDone: () => void) => unknown} */
export const deleteWebhook = ({ id, url }, onDone) =>
  action({
    name: t("Delete", "删除"),
    onDone,
    says: t(
      `${url} gets no more events, not even those that are waiting. They stay in the feed.`,
      `${url} 将不再收到任何事件（包括待发送的）。事件仍保留在事件流中。`,
    ),
    fields: reasonField(false),
    submit: ({ reason }) => admin(`/webhooks/${id}?${query({ reason })}`, { method: "DELETE" }),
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
