import { h, tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, heading } from "../common/parts.js";
import { action } from "./action.js";
import { admin, may, query } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { Codes, makeCodes } from "./codes.js";
import { field, Form, reasonField } from "./form.js";
import { uploadList } from "./list-upload.js";
import { paged, text, useVersion } from "./table.js";

const { a, div, p } = tags;

function members(name, search, version, changed) {
  const pathOf = (buyerId) => `/lists/${name}/buyers/${encodeURIComponent(buyerId)}`;
  const remove = ({ buyerId }, onDone) =>
    action({
      role: "shop",
      name: t("Remove", "移除"),
      onDone,
      fields: reasonField(false),
      submit: ({ reason }) => admin(`${pathOf(buyerId)}?${query({ reason })}`, { method: "DELETE" }),
      says: t(
        `${visibleId(buyerId)} comes off the list "${name}" at once.`,
        `${visibleId(buyerId)} 将立即从名单“${name}”中移除。`,
      ),
    });
  const add = action({
    role: "shop",
    name: t("Add buyer", "添加买家"),
    onDone: changed,
    submit: ({ buyerId, reason }) => admin(pathOf(buyerId), { method: "PUT", body: { reason: reason || null } }),
    fields: [buyerIdField({ required: true }), reasonField(false)],
  });
  return [
    div({ class: "row spread" }, heading(name), div({ class: "row" }, add, uploadList(name, changed))),
    name !== "blocked" && p(a({ href: `#/lists/${name}/codes` }, t("Invitation codes", "邀请码"))),
    h(
      Form,
      {
        submit: (values) => (location.hash = `/lists/${name}?${query(values)}`),
        action: t("Search", "搜索"),
        shows: location.hash,
      },
      div(
        { class: "fields" },
        field("search", t("A part of an id", "ID 的一部分"), { initial: search ?? "", "data-trim": true }),
      ),
    ),
    paged({
      path: `/lists/${name}/buyers?${query({ search })}`,
      name,
      version,
      none: search ? t("No member matches.", "没有符合条件的买家。") : t("This list is empty.", "名单为空。"),
      columns: (reload) => [
        [t("Buyer", "买家"), (member) => text(visibleId(member.buyerId))],
        may("shop") && ["", (member) => remove(member, reload)],
      ],
    }),
  ];
}

export function Lists({ id, tab, parameters }) {
  const [version, changed] = useVersion();
  const name = t("Buyer lists", "买家名单");
  if (id && tab === "codes") return h(Codes, { list: id, search: parameters.search });
  if (id) return members(id, parameters.search, version, changed);
  return [
    div(
      { class: "row spread" },
      heading(name),
      div(
        { class: "row" },
        makeCodes("", (list) => (location.hash = `/lists/${list}/codes`)),
        uploadList("", changed),
      ),
    ),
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
