import { h, tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { empty, heading, loaded, notice } from "../common/parts.js";
import { admin, explain, may } from "./api.js";
import { table, text } from "./table.js";
import { FailedDeliveries, retry, retryNotice, switchedOffNotice } from "./webhook-failures.js";
import { addWebhook, chooseEvents, deleteWebhook, replaceSecret } from "./webhook-settings.js";
import { when } from "./zones.js";

const { a, button, code, div, span } = tags;

const controls = (hook, { onRetried, onEdited, onSecret, onDeleted }) =>
  div(
    { class: "row" },
    retry(hook, onRetried),
    chooseEvents(hook, onEdited),
    replaceSecret(hook, onSecret),
    deleteWebhook(hook, () => onDeleted(hook)),
  );

export function Webhooks({ id }) {
  const [created, setCreated] = useState(null);
  const [retried, setRetried] = useState(null);
  // One page holds them all. A new webhook starts a new load, so a list that lacks it means that it was deleted.
  const hooks = useLoad(
    `webhooks ${created?.id}`,
    () => admin("/webhooks?limit=1000"),
    () => 5000,
  );
  const exists = (hook) => hook && (hooks.value?.items.some((one) => one.id === hook.id) ?? true);
  const name = t("Webhooks", "Webhook");
  function onRetried(result) {
    setRetried(result);
    hooks.reload();
  }
  function onDeleted(hook) {
    setCreated((shown) => (shown?.id === hook.id ? null : shown));
    setRetried(null);
    hooks.reload();
  }
  if (id) return h(FailedDeliveries, { key: id, id, hooks });
  return [
    div({ class: "row spread" }, heading(name), addWebhook(setCreated)),
    exists(created) &&
      notice(
        "good",
        span(
          t(`Copy the signing secret of ${created.url} now: `, `请立即保存 ${created.url} 的签名密钥：`),
          code(created.secret),
        ),
        button({ class: "quiet", onClick: () => setCreated(null) }, t("Hide", "隐藏")),
      ),
    exists(retried?.hook) && retryNotice(retried),
    loaded(hooks, explain, ({ items }) => [
      items.filter((hook) => hook.disabled).map(switchedOffNotice),
      items.length === 0
        ? empty(t("There are no webhooks yet.", "还没有 Webhook。"))
        : table(name, items, [
            [t("Address", "地址"), (hook) => text(hook.url)],
            [
              t("State", "状态"),
              (hook) =>
                hook.disabled
                  ? span({ class: "badge bad" }, t("Switched off", "已停用"))
                  : span({ class: "badge good" }, t("On", "已启用")),
            ],
            [t("Events", "事件类型"), (hook) => span({ title: hook.types.join(", ") }, count(hook.types.length))],
            [t("Added", "添加时间"), (hook) => text(`${when(hook.createdAt)} · ${hook.createdBy}`)],
            [t("To send", "待发送"), (hook) => count(hook.pending)],
            [t("Failing", "失败中"), (hook) => a({ href: `#/webhooks/${hook.id}` }, count(hook.failing))],
            [t("Given up", "已放弃"), (hook) => count(hook.givenUp)],
            may("operator") && [
              "",
              (hook) => controls(hook, { onRetried, onEdited: hooks.reload, onSecret: setCreated, onDeleted }),
            ],
          ]),
    ]),
  ];
}
