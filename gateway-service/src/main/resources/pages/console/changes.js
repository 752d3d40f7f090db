import { h, tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { heading } from "../common/parts.js";
import { query } from "./api.js";
import { sentenceOf } from "./change-sentences.js";
import { field, Form } from "./form.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

/** @import { Change } from "./change-sentences.js" */
/** @import { Column } from "./table.js" */

const { a, code, div } = tags;

/** @returns {Column<Change>[]} */
export const changeColumns = () => [
  [t("When", "时间"), (change) => when(change.at)],
  [t("By", "操作人"), (change) => text(change.by === "(system)" ? t("The system", "系统") : change.by)],
  [t("What", "操作"), (change) => text(sentenceOf(change))],
  [t("Reason", "原因"), (change) => text(change.reason)],
];

/** @param {Change} change */
function subjectOf({ action, subject }) {
  /** @type {Record<string, string>} */
  const screens = {
    campaign: `#/campaigns/${subject}`,
    sale: `#/sales/${subject}`,
    list: `#/lists/${subject}`,
    order: `#/orders?orderId=${subject}`,
  };
  const href = screens[action.split(".")[0]];
  return text(href ? a({ href }, code(subject)) : subject && code(subject));
}

export const columnsWithSubject = () => changeColumns().toSpliced(2, 0, [t("Of", "对象"), subjectOf]);

const kinds = () => [
  ["", t("Anything", "全部")],
  ["sale", t("Sales", "活动")],
  ["campaign", t("Campaigns", "系列活动")],
  ["product", t("Products", "商品")],
  ["order", t("Refunds and addresses", "退款与地址")],
  ["list", t("Buyer lists", "买家名单")],
  ["block", t("Blocks", "封禁")],
  ["buyer", t("Erasures", "删除买家")],
  ["webhook", "Webhook"],
  ["dead_letter", t("Dead letters", "死信")],
  ["test_sale", t("Removed test sales", "已删除的测试活动")],
];

/** @param {{ parameters: Record<string, string> }} props */
export function Changes({ parameters: { kind, subject, by } }) {
  const name = t("Changes", "操作记录");
  /** @param {Record<string, string>} values */
  function submit(values) {
    location.hash = `/changes?${query(values)}`;
  }
  return [
    heading(name),
    h(
      Form,
      { submit, action: t("Search", "搜索"), shows: location.hash },
      div(
        { class: "fields" },
        field("kind", t("Changes to", "对象类型"), { options: kinds(), initial: kind }),
        field("subject", t("Its id", "对象 ID"), { initial: subject ?? "", "data-trim": true }),
        field("by", t("By", "操作人"), { initial: by ?? "", "data-trim": true }),
      ),
    ),
    paged({
      path: `/changes?${query({ kind, subject, by, newestFirst: true })}`,
      name,
      none: t("No change matches.", "没有符合条件的记录。"),
      columns: columnsWithSubject,
    }),
  ];
}
