import { tags, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { empty, notice } from "../common/parts.js";
import { action } from "./action.js";
import { admin, may, query } from "./api.js";
import { visibleId } from "./buyer-id.js";
import { voidAction, voidOutcome } from "./corrections.js";
import { field, nameRule, reasonField } from "./form.js";
import { table, text } from "./table.js";

/** @import { Sale } from "./api.js" */
/** @import { VoidTotals } from "./void-criteria.js" */

/** @typedef {{ reason: string, buyers: number, buyerIds: string[] }} Group */

const { a, div, input, p } = tags;
const IDS_SHOWN = 8;
const AT_ONCE = 4;

/** @returns {Record<string, string>} */
const reasons = () => ({
  SAME_ADDRESS: t("The same address", "收货地址相同"),
  SAME_PHONE: t("The same phone", "手机号相同"),
  SAME_NETWORK: t("The same network address", "网络地址相同"),
  RATE_LIMITED: t("Hit the rate limit", "曾触发限流"),
});

/** @param {Group} group */
const keyOf = ({ reason, buyerIds }) => JSON.stringify([reason, ...buyerIds.slice(0, IDS_SHOWN)]);

/**
 * One by one, since an upload would replace the list. A repeat adds nobody twice.
 *
 * @type {(list: string, buyerIds: string[], reason: string) => Promise<void>}
 */
async function addToList(list, buyerIds, reason) {
  for (let from = 0; from < buyerIds.length; from += AT_ONCE) {
    await Promise.all(
      buyerIds
        .slice(from, from + AT_ONCE)
        .map((id) =>
          admin(`/lists/${list}/buyers/${encodeURIComponent(id)}`, { method: "PUT", body: { reason: reason || null } }),
        ),
    );
  }
}

/** @type {(sale: Sale, group: Group) => import("preact").VNode} */
function members(sale, { buyers, buyerIds }) {
  const more = count(buyers - IDS_SHOWN);
  return text([
    buyerIds
      .slice(0, IDS_SHOWN)
      .map((buyerId, n) => [
        n > 0 && ", ",
        a({ href: `#/sales/${sale.id}/buyer?${query({ buyerId })}` }, visibleId(buyerId)),
      ]),
    buyers > IDS_SHOWN && t(` and ${more} more`, ` 等，另有 ${more} 人`),
  ]);
}

/** @param {{ sale: Sale, groups: Group[], incomplete: boolean, onChange: () => void }} props */
export function Suspects({ sale, groups, incomplete, onChange }) {
  const [chosen, setChosen] = useState(/** @type {string[]} */ ([]));
  const [done, setDone] = useState(/** @type {{ list?: string, added?: number, voided?: VoidTotals }} */ ({}));
  const selected = groups.filter((group) => chosen.includes(keyOf(group)));
  const buyerIds = [...new Set(selected.flatMap((group) => group.buyerIds))];
  const number = count(buyerIds.length);

  /** @param {Group} group */
  function tick(group) {
    const key = keyOf(group);
    return input({
      type: "checkbox",
      checked: chosen.includes(key),
      "aria-label": `${reasons()[group.reason] ?? group.reason}${t(": ", "：")}${group.buyerIds[0]}`,
      onChange: () => setChosen(chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key]),
    });
  }
  const putOnAList = action({
    name: t("Put on a list", "加入名单"),
    says: t(
      `Buyers chosen: ${number}. Their orders stay until you void them.`,
      `已选 ${number} 位买家。作废之前，其订单保持不变。`,
    ),
    fields: [
      field("list", t("List", "名单"), { ...nameRule(), initial: `suspects-${sale.id}`.slice(0, 64) }),
      reasonField(false),
    ],
    submit: ({ list, reason }) => addToList(list, buyerIds, reason).then(() => list),
    onDone(list) {
      setDone({ list, added: buyerIds.length });
      setChosen([]);
    },
  });
  /** @param {VoidTotals} voided */
  function onVoided(voided) {
    setDone({ voided });
    onChange();
  }
  const { list, added = 0, voided } = done;
  return [
    p(
      { class: "hint" },
      t(
        "Nothing is done to them by itself. A family shares an address, and a school or a mobile network shares a network address.",
        "系统不会自动处理他们。家人可能共用收货地址，学校或移动网络可能共用网络地址。",
      ),
    ),
    groups.length === 0
      ? empty(t("No winner stands out.", "没有可疑的中签者。"))
      : table(
          t("Suspects", "可疑买家"),
          groups,
          [
            may("operator") && [t("Choose", "选择"), tick],
            [t("Why", "原因"), ({ reason }) => reasons()[reason] ?? reason],
            [t("Buyers", "人数"), ({ buyers }) => count(buyers)],
            [t("Who", "买家"), (group) => members(sale, group)],
          ],
          keyOf,
        ),
    (incomplete || groups.some((group) => group.buyers > group.buyerIds.length)) &&
      notice("warn", t("There may be more than are named here.", "可能还有更多未在此列出。")),
    list &&
      notice("good", t(`Put on the list “${list}”: ${count(added)}.`, `已将 ${count(added)} 人加入名单“${list}”。`)),
    voided && voidOutcome(voided),
    div({ class: "row" }, buyerIds.length > 0 && putOnAList, list && voidAction(sale, onVoided, list)),
  ];
}
