/** @import { Sale } from "./api.js" */
/** @typedef {{ buyerId: string, status: string, sku: string, quantity: number, joinedAt: string | null, orderId: string | null, entryId?: string | null, weight?: number | null }} Ticket */
import { tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { badge, notice } from "../common/parts.js";
import { explain, query } from "./api.js";
import { visibleId } from "./buyer-id.js";
import { choices } from "./choices.js";
import { download } from "./download.js";
import { field } from "./form.js";
import { paged, text } from "./table.js";
import { ticketUnits } from "./ticket-units.js";
import { when } from "./zones.js";

/**
 * @param {Sale} sale
 * @returns {(import("./table.js").Column<Ticket> | false)[]}
 */
const columns = (sale) => [
  [
    t("Buyer", "买家"),
    ({ buyerId }) => text(tags.a({ href: `#/sales/${sale.id}/buyer?${query({ buyerId })}` }, visibleId(buyerId))),
  ],
  [t("Status", "状态"), (ticket) => badge(ticket.status)],
  [t("Item", "商品"), (ticket) => text(ticketUnits(ticket))],
  [t("Joined", "加入时间"), (ticket) => ticket.joinedAt && when(ticket.joinedAt)],
  [
    t("Order", "订单号"),
    ({ orderId }) => orderId && tags.a({ href: `#/orders?${query({ orderId })}` }, tags.code(orderId)),
  ],
  sale.mode === "RAFFLE" && [t("Entry", "报名编号"), ({ entryId }) => entryId && text(tags.code(entryId))],
  sale.mode === "RAFFLE" && [t("Chances", "中签机会"), ({ weight }) => weight],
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
        options: [["", t("Any", "全部")], ...choices("ListedTicketStatus")],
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
