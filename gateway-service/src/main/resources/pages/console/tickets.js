/** @import { Sale } from "./api.js" */
/** @typedef {{ buyerId: string, status: string, sku: string, quantity: number, joinedAt: string | null }} Ticket */
import { tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { badge, notice } from "../common/parts.js";
import { word } from "../common/words.js";
import { explain, query } from "./api.js";
import { visibleId } from "./buyer-id.js";
import { download } from "./download.js";
import { field } from "./form.js";
import { paged, text } from "./table.js";
import { when } from "./zones.js";

const STATUSES = ["WAITING", "ADMITTED", "USED", "EXPIRED", "SKIPPED", "SOLD_OUT", "ENDED", "LEFT"];

/**
 * @param {Sale} sale
 * @returns {[string, (ticket: Ticket) => unknown][]}
 */
const columns = (sale) => [
  [
    t("Buyer", "买家"),
    ({ buyerId }) => text(tags.a({ href: `#/sales/${sale.id}/buyer?${query({ buyerId })}` }, visibleId(buyerId))),
  ],
  [t("Status", "状态"), (ticket) => badge(ticket.status)],
  [t("Item", "商品"), (ticket) => `${ticket.sku} × ${ticket.quantity}`],
  [t("Joined", "加入时间"), (ticket) => ticket.joinedAt && when(ticket.joinedAt)],
];

/** @param {{ sale: Sale }} properties */
export function Tickets({ sale }) {
  const [status, setStatus] = useState("");
  const [saving, setSaving] = useState(/** @type {{ working?: boolean, problem?: unknown }} */ ({}));
  const path = `/sales/${sale.id}/tickets`;
  function save() {
    setSaving({ working: true });
    download(`${path}.csv?${query({ status })}`, `${sale.id}-tickets.csv`).then(
      () => setSaving({}),
      (problem) => setSaving({ problem }),
    );
  }
  return [
    tags.div(
      { class: "row spread" },
      field("status", t("Status", "状态"), {
        options: [["", t("Any", "全部")], ...STATUSES.map((name) => [name, word(name)])],
        onChange: (/** @type {{ target: HTMLSelectElement }} */ { target }) => setStatus(target.value),
      }),
      tags.button({ disabled: saving.working, onClick: save }, t("Export CSV", "导出 CSV")),
    ),
    Boolean(saving.problem) && notice("bad", explain(saving.problem)),
    paged({
      path: `${path}?${query({ status })}`,
      name: t("Tickets", "排队记录"),
      none: t("There are none.", "没有排队记录。"),
      columns: () => columns(sale),
    }),
  ];
}
