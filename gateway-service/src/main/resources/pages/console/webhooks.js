import { tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { heading, notice } from "../common/parts.js";
import { admin, may, post } from "./api.js";
import { action, field } from "./form.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

const { a, code, div, span } = tags;

function failures(id) {
  const name = t("Failed deliveries", "投递失败记录");
  return [
    heading(name),
    paged({
      path: `/webhooks/${id}/failures`,
      name,
      none: t("No delivery is failing.", "没有投递失败的事件。"),
      columns: () => [
        [t("Event", "事件"), (one) => code(one.eventId)],
        [t("Attempts", "尝试次数"), (one) => count(one.attempts)],
        [t("Last error", "最近错误"), (one) => text(one.lastError)],
        [
          t("Next attempt", "下次尝试"),
          (one) => (one.nextAttemptAt ? when(one.nextAttemptAt) : t("Given up", "已放弃")),
        ],
      ],
    }),
  ];
}

const controls = (hook, onDone) =>
  div(
    { class: "row" },
    hook.failing + hook.givenUp > 0 &&
      action({
        name: t("Retry", "重新投递"),
        onDone,
        submit: () => post(`/webhooks/${hook.id}/retries`),
        says: t("Events that failed or were given up are sent again.", "失败或已放弃的事件将被重新发送。"),
      }),
    action({
      name: t("Delete", "删除"),
      onDone,
      submit: () => admin(`/webhooks/${hook.id}`, { method: "DELETE" }),
      says: t(
        `${hook.url} gets no more events, not even those that are waiting. They stay in the feed.`,
        `${hook.url} 将不再收到任何事件（包括待发送的）。事件仍保留在事件流中。`,
      ),
    }),
  );

export function Webhooks({ id }) {
  const [created, setCreated] = useState(null);
  const name = t("Webhooks", "Webhook");
  if (id) return failures(id);
  return [
    div(
      { class: "row spread" },
      heading(name),
      action({
        name: t("Add webhook", "添加 Webhook"),
        primary: true,
        onDone: setCreated,
        says: t(
          "This address gets every order event from now on, signed as Standard Webhooks.",
          "此地址将收到今后的所有订单事件，按 Standard Webhooks 签名。",
        ),
        fields: field("url", t("Address", "地址"), { type: "url", required: true, placeholder: "https://" }),
        submit: (values) => post("/webhooks", values),
      }),
    ),
    created && notice("good", span(t("Copy its signing secret now: ", "请立即保存签名密钥："), code(created.secret))),
    paged({
      path: "/webhooks",
      name,
      version: created?.id,
      againMs: () => 5000,
      none: t("There are no webhooks yet.", "还没有 Webhook。"),
      columns: (reload) => [
        [t("Address", "地址"), (hook) => text(hook.url)],
        [t("To send", "待发送"), (hook) => count(hook.pending)],
        [t("Failing", "失败中"), (hook) => a({ href: `#/webhooks/${hook.id}` }, count(hook.failing))],
        [t("Given up", "已放弃"), (hook) => count(hook.givenUp)],
        may("operator") && ["", (hook) => controls(hook, reload)],
      ],
    }),
  ];
}
