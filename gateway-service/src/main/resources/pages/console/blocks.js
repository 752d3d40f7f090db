import { tags, useRef } from "../common/dom.js";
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
 * The list's changes, newest first, back to the upload that replaced all before it.
 *
 * @param {Change[]} known from the last call, and so not fetched again
 */
async function changesSinceUpload(known) {
  const newestKnown = JSON.stringify(known[0]);
  /** @type {Change[]} */
  const fresh = [];
  let cursor = "";
  do {
    const page = await admin(`${CHANGES}&${query({ newestFirst: "true", limit: "1000", cursor })}`);
    for (const change of page.items) {
      if (JSON.stringify(change) === newestKnown) return fresh.concat(known);
      fresh.push(change);
      if (change.action === "list.uploaded") return fresh;
    }
    cursor = page.next;
  } while (cursor);
  return fresh;
}

/**
 * @param {Change[]} changes newest first
 * @returns {(buyerId: string) => Change | undefined} the one that put a buyer on the list
 */
function causesIn(changes) {
  const added = changes.filter((change) => change.action === "list.buyer_added");
  const own = new Map(added.toReversed().map((change) => [change.detail, change]));
  // Stored changes of this kind do not name their buyers, so beside one the upload is not certain.
  const unnamed = changes.some((change) => change.action === "list.buyers_added");
  const upload = unnamed ? undefined : changes.findLast((change) => change.action === "list.uploaded");
  return (buyerId) => own.get(buyerId) ?? upload;
}

/**
 * @param {ReturnType<typeof causesIn> | undefined} causeOf
 * @returns {Column<Blocked>[]}
 */
function whoAndWhy(causeOf) {
  /** @type {(cell: (change: Change) => string | null) => (blocked: Blocked) => unknown} */
  const ofItsChange = (cell) => (blocked) => {
    const change = causeOf?.(blocked.buyerId);
    return change && text(cell(change));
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
  const known = useRef(/** @type {Change[]} */ ([]));
  async function loadCauses() {
    known.current = await changesSinceUpload(known.current);
    return { of: causesIn(known.current) };
  }
  const causes = useLoad(`blocked ${version}`, loadCauses, () => 5000);
  const none = t("Nobody is blocked this way.", "没有此类封禁。");
  /** @type {(name: string, path: string, role: Role, details: Column<Blocked>[]) => unknown[]} */
  const list = (name, path, role, details) => [
    h2(name),
    div(
      { class: "stack stacked" },
      paged({ path, name, version, none, columns: (reload) => columns(path, role, details, reload) }),
    ),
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
    list(t('On the list "blocked"', "在名单“blocked”中"), LIST, "shop", whoAndWhy(causes.value?.of)),
    loaded(causes, explain, () => p(a({ href: `#${CHANGES}` }, t("All changes to it", "该名单的全部操作记录")))),
  ];
}
