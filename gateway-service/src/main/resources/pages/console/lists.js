import { tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, heading } from "../common/parts.js";
import { action } from "./action.js";
import { admin, may } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { uploadList } from "./list-upload.js";
import { paged, text, useVersion } from "./table.js";

const { a, div, p } = tags;

function members(name, version, changed) {
  const set = (method, buyerId) => admin(`/lists/${name}/buyers/${encodeURIComponent(buyerId)}`, { method });
  const remove = ({ buyerId }, onDone) =>
    action({
      role: "shop",
      name: t("Remove", "移除"),
      onDone,
      submit: () => set("DELETE", buyerId),
      says: t(
        `${visibleId(buyerId)} comes off the list "${name}" at once.`,
        `${visibleId(buyerId)} 将立即从名单“${name}”中移除。`,
      ),
    });
  const add = action({
    role: "shop",
    name: t("Add buyer", "添加买家"),
    onDone: changed,
    submit: ({ buyerId }) => set("PUT", buyerId),
    fields: buyerIdField({ required: true }),
  });
  return [
    div({ class: "row spread" }, heading(name), div({ class: "row" }, add, uploadList(name, changed))),
    paged({
      path: `/lists/${name}/buyers`,
      name,
      version,
      none: t("This list is empty.", "名单为空。"),
      columns: (reload) => [
        [t("Buyer", "买家"), (member) => text(visibleId(member.buyerId))],
        may("shop") && ["", (member) => remove(member, reload)],
      ],
    }),
  ];
}

export function Lists({ id }) {
  const [version, changed] = useVersion();
  const name = t("Buyer lists", "买家名单");
  if (id) return members(id, version, changed);
  return [
    div({ class: "row spread" }, heading(name), uploadList("", changed)),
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
      againMs: ({ items }) => (items.some((list) => list.state === "LOADING") ? 1000 : 5000),
      columns: () => [
        [t("Name", "名称"), (list) => a({ href: `#/lists/${list.name}` }, list.name)],
        [t("Buyers", "人数"), (list) => count(list.size)],
        [t("State", "状态"), (list) => badge(list.state)],
      ],
    }),
  ];
}
