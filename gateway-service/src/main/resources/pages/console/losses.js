import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge } from "../common/parts.js";
import { action } from "./action.js";
import { admin, post } from "./api.js";
import { reasonField } from "./form.js";

/** @typedef {{ saleId: string, kind: string, detail: string }} Loss */

/** @type {(saleId: string, onDone: () => void) => import("preact").ComponentChild} */
const accept = (saleId, onDone) =>
  action({
    name: t("Accept the loss", "接受现状"),
    says: t(
      `${saleId} is taken as it was recovered, with all its losses. This does not resume it.`,
      `将接受 ${saleId} 恢复后的现状及其全部丢失。活动不会因此恢复销售。`,
    ),
    onDone,
    fields: reasonField(false),
    submit: ({ reason }) => post(`/losses/${saleId}/accept`, reason ? { reason } : {}),
  });

/**
 * Shown while a sale waits for an operator after a restore.
 *
 * @param {{ saleId?: string }} properties only this sale's
 */
export function Losses({ saleId }) {
  const all = useLoad(
    "losses",
    async () => /** @type {Loss[]} */ ((await admin("/losses")).items),
    () => 5000,
  );
  const losses = (all.value ?? []).filter((loss) => !saleId || loss.saleId === saleId);
  if (losses.length === 0) return null;
  return tags.aside(
    { class: "notice bad", "aria-label": t("Not recovered", "未能恢复") },
    tags.p(
      t(
        "A database was restored, and not everything came back. Audit each sale below. Resuming or closing it accepts it as it is.",
        "数据库已从备份还原，但部分数据未能恢复。请对下列活动对账；恢复或关闭活动即表示接受现状。",
      ),
    ),
    tags.ul(
      losses.map((loss) =>
        tags.li(
          tags.a({ href: `#/sales/${loss.saleId}/audit` }, loss.saleId),
          " ",
          badge(loss.kind),
          " ",
          loss.detail,
          " ",
          accept(loss.saleId, all.reload),
        ),
      ),
    ),
  );
}
