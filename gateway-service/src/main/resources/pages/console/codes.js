import { h, tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { newKey } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { heading, loaded, notice } from "../common/parts.js";
import { action } from "./action.js";
import { admin, explain, may, post, query } from "./api.js";
import { download } from "./download.js";
import { fault, field, Form, nameRule, reasonField } from "./form.js";
import { paged, text, useVersion } from "./table.js";

/** @import { ComponentChild } from "preact" */
/** @import { DrawForm } from "./action.js" */
/** @typedef {{ code: string, uses: number, used: number }} Code */

const { a, button, code, div, p } = tags;

/**
 * It keeps one key while it is open, so a request that is sent again makes no more codes.
 *
 * @param {{ form: DrawForm, list: string }} props
 */
function NewCodes({ form, list }) {
  const [key] = useState(newKey);
  return form({
    fields: [
      div(
        { class: "fields" },
        !list && field("list", t("For the list", "所属名单"), nameRule()),
        field("count", t("Random codes", "随机邀请码数量"), { type: "number", min: 1, max: 100_000 }),
        field("code", t("Or one code of your own", "或自定义一个邀请码"), { maxLength: 64, "data-trim": true }),
        field("uses", t("Buyers for each code", "每个邀请码可用次数"), {
          type: "number",
          required: true,
          min: 1,
          initial: 1,
        }),
      ),
      reasonField(false),
    ],
    async submit(values) {
      if (Boolean(values.count) === Boolean(values.code)) {
        throw fault("count", t("Fill in this or a code of your own.", "请填写数量或自定义邀请码，二选一。"));
      }
      const body = {
        count: values.count ? Number(values.count) : null,
        code: values.code || null,
        uses: Number(values.uses),
        reason: values.reason || null,
      };
      await post(`/lists/${list || values.list}/codes`, body, { "Idempotency-Key": key });
      return list || values.list;
    },
  });
}

/**
 * Without a list it asks for one, which need not exist yet.
 *
 * @type {(list: string, onDone: (list: string) => void) => ComponentChild}
 */
export const makeCodes = (list, onDone) =>
  action({
    name: t("Make codes", "生成邀请码"),
    onDone,
    says: t("Whoever redeems a code is put on the list.", "兑换邀请码的买家将加入该名单。"),
    content: (form) => h(NewCodes, { form, list }),
  });

/** @type {(list: string, one: Code, onDone: () => void) => ComponentChild} */
const deleteCode = (list, one, onDone) =>
  action({
    name: t("Delete", "删除"),
    onDone,
    says: t(
      `${one.code} stops working. Its redeemers stay on the list.`,
      `${one.code} 将失效，已兑换的买家仍在名单中。`,
    ),
    fields: reasonField(false),
    submit: ({ reason }) =>
      admin(`/lists/${list}/codes/${encodeURIComponent(one.code)}?${query({ reason })}`, { method: "DELETE" }),
  });

/** @param {{ list: string }} props */
function CodeCounts({ list }) {
  const state = useLoad(list, () => admin(`/lists/${list}/code-counts`));
  return [
    heading(t(`Codes for ${list}`, `${list} 的邀请码`)),
    p(a({ href: `#/lists/${list}` }, t("Its buyers", "名单中的买家"))),
    loaded(state, explain, (/** @type {{ codes: number, uses: number, used: number }} */ { codes, uses, used }) =>
      p(
        { class: "card" },
        t(
          `Codes: ${count(codes)}. Used: ${count(used)} / ${count(uses)}. A viewer cannot read the codes themselves.`,
          `邀请码：${count(codes)} 个。已使用：${count(used)} / ${count(uses)}。只读角色无法查看邀请码本身。`,
        ),
      ),
    ),
  ];
}

/** @param {{ list: string, search?: string }} props */
export const Codes = (props) => (may("shop") ? h(CodeTable, props) : h(CodeCounts, props));

/** @param {{ list: string, search?: string }} props */
function CodeTable({ list, search }) {
  const [version, changed] = useVersion();
  const [problem, setProblem] = useState(/** @type {unknown} */ (null));
  const name = t(`Codes for ${list}`, `${list} 的邀请码`);
  const save = () => download(`/lists/${list}/codes.csv`, `${list}-codes.csv`).then(() => setProblem(null), setProblem);
  /** @param {Record<string, string>} values */
  function submit(values) {
    location.hash = `/lists/${list}/codes?${query(values)}`;
  }
  return [
    div(
      { class: "row spread" },
      heading(name),
      div({ class: "row" }, makeCodes(list, changed), button({ onClick: save }, t("Export CSV", "导出 CSV"))),
    ),
    p(a({ href: `#/lists/${list}` }, t("Its buyers", "名单中的买家"))),
    Boolean(problem) && notice("bad", explain(problem)),
    h(
      Form,
      { submit, action: t("Search", "搜索"), shows: location.hash },
      div({ class: "fields" }, field("search", t("A whole code", "完整的邀请码"), { initial: search ?? "" })),
    ),
    paged({
      path: `/lists/${list}/codes?${query({ code: search })}`,
      name,
      version,
      none: t("There are none.", "没有邀请码。"),
      columns: (reload) => [
        [t("Code", "邀请码"), (/** @type {Code} */ one) => text(code(one.code))],
        [t("Used", "已使用"), (one) => `${count(one.used)} / ${count(one.uses)}`],
        may("operator") && ["", (one) => deleteCode(list, one, reload)],
      ],
    }),
  ];
}
