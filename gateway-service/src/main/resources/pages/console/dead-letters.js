import { tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { heading, notice } from "../common/parts.js";
import { action } from "./action.js";
import { may, post } from "./api.js";
import { reasonField } from "./form.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

const { code, details, p, summary } = tags;

export function DeadLetters() {
  const [sent, setSent] = useState(null);
  const name = t("Dead letters", "死信");
  const replay = (letter) =>
    action({
      name: t("Replay", "重放"),
      onDone: setSent,
      fields: reasonField(false),
      submit: ({ reason }) => post(`/dead-letters/${letter.id}/replay`, reason ? { reason } : {}),
      says: t(
        `The record goes to ${letter.topic} again. If it still cannot be read, it comes back here.`,
        `该记录将重新发送到 ${letter.topic}；若仍无法解析，会再次出现在这里。`,
      ),
    });
  return [
    heading(name),
    p({ class: "hint" }, t("Kafka records that a service could not read.", "服务无法解析的 Kafka 记录。")),
    sent && notice("good", t(`Record ${sent.id} was sent again.`, `记录 ${sent.id} 已重新发送。`)),
    paged({
      path: "/dead-letters",
      name,
      againMs: () => 15_000,
      none: t("There are none.", "没有死信。"),
      columns: () => [
        [t("When", "时间"), (letter) => when(letter.at)],
        [t("Topic", "主题"), (letter) => code(letter.topic)],
        [t("Consumer", "消费者"), (letter) => code(letter.consumer)],
        [t("Key", "键"), (letter) => text(code(letter.key))],
        [t("Error", "错误"), (letter) => text(details(summary(letter.error), code(letter.value)))],
        may("operator") && ["", replay],
      ],
    }),
  ];
}
