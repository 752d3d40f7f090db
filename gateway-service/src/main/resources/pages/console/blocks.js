import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { heading, loaded } from "../common/parts.js";
import { action } from "./action.js";
import { admin, explain, may, query } from "./api.js";
import { buyerIdField, visibleId } from "./buyer-id.js";
import { reasonField } from "./form.js";
import { paged, text, useVersion } from "./table.js";
import { when } from "./zones.js";

/** @import { Role } from "./api.js" */
/** @import { Change } from "./change-sentences.js" */
/** @import { Column } from "./table.js" */

/** @typedef {{ buyerId: string, until?: string }} Blocked */

const { a, div, h2, p } = tags;
const LIST = "/lists/blocked/buyers";
const CHANGES = "/changes?kind=list&subject=blocked";

/** @type {(path: string, buyerId: string) => string} */
const pathOf = (path, buyerId) => `${path}/${encodeURIComponent(buyerId)}`;

/**
 * The latest change to each buyer on the list, among its last 1,000. An upload replaces all that came before it.
 *
 * @returns {Promise<Map<string | null, Change>>}
 */
async function latestChanges() {
  /** @type {Change[]} */
  const changes = (await admin(`${CHANGES}&newestFirst=true&limit=1000`)).items;
  const upload = changes.findIndex((change) => change.action === "list.uploaded");
  const since = upload < 0 ? changes : changes.slice(0, upload);
  return new Map(since.toReversed().map((change) => [change.detail, change]));
}

/**
 * @param {Map<string | null, Change> | undefined} changes
 * @returns {Column<Blocked>[]}
 */
function whoAndWhy(changes) {
  /** @type {(cell: (change: Change) => string | null) => (blocked: Blocked) => unknown} */
  const ofItsChange = (cell) => (blocked) => {
    const change = changes?.get(blocked.buyerId);
    return change?.action === "list.buyer_added" && text(cell(change));
  };
  return [
    [t("Since", "开始时间"), ofItsChange((change) => when(change.at))],
    [t("By", "操作人"), ofItsChange((change) => change.by)],
    [t("Reason", "原因"), ofItsChange((change) => change.reason)],
  ];
}

/**
 * @param {string} path
 * @param {Role} role that may lift them
 * @param {Column<Blocked>[]} details
 * @param {() => void} onDone
 * @returns {(Column<Blocked> | false)[]}
 */
const columns = (path, role, details, onDone) => [
  [t("Buyer", "买家"), ({ buyerId }) => text(a({ href: `#/buyers?${query({ buyerId })}` }, visibleId(buyerId)))],
  ...details,
  may(role) && [
    "",
    ({ buyerId }) =>
      action({
        role,
        name: t("Lift", "解除"),
        says: t(`This block of ${visibleId(buyerId)} ends at once.`, `将立即解除对 ${visibleId(buyerId)} 的这项封禁。`),
        fields: reasonField(false),
        submit: ({ reason }) => admin(`${pathOf(path, buyerId)}?${query({ reason })}`, { method: "DELETE" }),
        onDone,
      }),
  ],
];

export function Blocks() {
  const [version, changed] = useVersion();
  const changes = useLoad(`blocked ${version}`, latestChanges, () => 5000);
  const none = t("Nobody is blocked this way.", "没有此类封禁。");
  /** @type {(name: string, path: string, role: Role, details: Column<Blocked>[]) => unknown[]} */
  const list = (name, path, role, details) => [
    h2(name),
    paged({ path, name, version, none, columns: (reload) => columns(path, role, details, reload) }),
  ];
  const block = action({
    role: "shop",
    name: t("Block a buyer", "封禁买家"),
    primary: true,
    says: t(
      "They cannot buy in any sale. Their orders stay: void those on the sale's page.",
      "该买家将无法参加任何活动。已有订单不受影响，可在活动页面作废。",
    ),
    fields: [buyerIdField({ required: true }), reasonField(false)],
    submit: ({ buyerId, reason }) => admin(pathOf(LIST, buyerId), { method: "PUT", body: { reason: reason || null } }),
    onDone: changed,
  });
  return [
    div({ class: "row spread" }, heading(t("Blocks", "封禁")), block),
    list(t("For too many requests", "因请求过多"), "/blocks", "operator", [
      [t("Until", "截止时间"), (blocked) => when(blocked.until)],
    ]),
    list(t('On the list "blocked"', "在名单“blocked”中"), LIST, "shop", whoAndWhy(changes.value)),
    loaded(changes, explain, () =>
      p(
        a(
          { href: `#${CHANGES}` },
          t("All changes to it, also by a void or an upload", "该名单的全部操作记录（含作废和上传）"),
        ),
      ),
    ),
  ];
}
