import { tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, heading } from "../common/parts.js";
import { admin, explain, may } from "./api.js";
import { action, fault, field, nameRule } from "./form.js";
import { paged, text, useVersion } from "./table.js";

const { a, div, p } = tags;

function upload(name, onDone) {
  const besideFile = (problem) => Promise.reject(problem.passing ? problem : fault("file", explain(problem)));
  return action({
    name: t("Upload list", "上传名单"),
    primary: true,
    onDone,
    says: t(
      "The file replaces any list of this name. If a line is wrong, nothing changes.",
      "文件将整体替换同名名单；只要有一行出错，名单就保持不变。",
    ),
    fields: [
      field("name", t("Name", "名称"), { ...nameRule(), initial: name }),
      field("file", t("CSV file", "CSV 文件"), {
        type: "file",
        required: true,
        accept: ".csv,.tsv,.txt",
        hint: t(
          "One column of ids, or a column headed buyerId. Up to 2,000,000 rows.",
          "仅含一列 ID，或含标题为 buyerId 的列。最多 2,000,000 行。",
        ),
      }),
    ],
    submit: (values) =>
      admin(`/lists/${values.name}`, { method: "PUT", body: values.file, limitMs: 900_000 }).catch(besideFile),
  });
}

function members(name, version, changed) {
  const set = (method, buyerId) => admin(`/lists/${name}/buyers/${encodeURIComponent(buyerId)}`, { method });
  const remove = ({ buyerId }, onDone) =>
    action({
      name: t("Remove", "移除"),
      onDone,
      submit: () => set("DELETE", buyerId),
      says: t(`${buyerId} comes off the list "${name}" at once.`, `${buyerId} 将立即从名单“${name}”中移除。`),
    });
  const add = action({
    name: t("Add buyer", "添加买家"),
    onDone: changed,
    submit: ({ buyerId }) => set("PUT", buyerId),
    fields: field("buyerId", t("Buyer's id", "买家 ID"), { required: true }),
  });
  return [
    div({ class: "row spread" }, heading(name), div({ class: "row" }, add, upload(name, changed))),
    paged({
      path: `/lists/${name}/buyers`,
      name,
      version,
      none: t("This list is empty.", "名单为空。"),
      columns: (reload) => [
        [t("Buyer", "买家"), (member) => text(member.buyerId)],
        may("operator") && ["", (member) => remove(member, reload)],
      ],
    }),
  ];
}

export function Lists({ id }) {
  const [version, changed] = useVersion();
  const name = t("Buyer lists", "买家名单");
  if (id) return members(id, version, changed);
  return [
    div({ class: "row spread" }, heading(name), upload("", changed)),
    p(
      { class: "hint" },
      t(
        'A sale can be limited to a list. Buyers on the list "blocked" cannot buy in any sale.',
        "活动可以仅对某个名单开放。名单“blocked”中的买家不能参加任何活动。",
      ),
    ),
    paged({
      path: "/lists",
      name,
      version,
      none: t("There are no lists yet.", "还没有名单。"),
      againMs: ({ items }) => (items.some((list) => list.state === "LOADING") ? 1000 : null),
      columns: () => [
        [t("Name", "名称"), (list) => a({ href: `#/lists/${list.name}` }, list.name)],
        [t("Buyers", "人数"), (list) => count(list.size)],
        [t("State", "状态"), (list) => badge(list.state)],
      ],
    }),
  ];
}
