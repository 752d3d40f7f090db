import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge } from "../common/parts.js";
import { admin } from "./api.js";

/** @typedef {{ saleId: string, kind: string, detail: string }} Loss */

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
        tags.li(tags.a({ href: `#/sales/${loss.saleId}/audit` }, loss.saleId), " ", badge(loss.kind), " ", loss.detail),
      ),
    ),
  );
}
