import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { admin, query } from "./api.js";
import { refundColumns, refundId } from "./refunds.js";
import { table } from "./table.js";

/** @import { Refund } from "./refunds.js" */

const MOST_SHOWN = 50;

/**
 * The oldest refunds of one sale, or of all, that have failed or are pending.
 *
 * @param {{ status: "FAILED" | "PENDING", saleId?: string }} props
 */
export function OpenRefunds({ status, saleId }) {
  const path = `/refunds?${query({ status, saleId, limit: MOST_SHOWN })}`;
  const page = useLoad(
    path,
    async () => /** @type {{ items: Refund[], next: string | null }} */ (await admin(path)),
    () => 5000,
  );
  if (!page.value?.items.length) return null;
  const name =
    status === "FAILED" ? t("Refunds that have failed", "失败的退款") : t("Refunds that are pending", "处理中的退款");
  return tags.section(
    { class: "stack" },
    tags.h2(name, page.value.next && t(`: the oldest ${MOST_SHOWN}`, `（最早的 ${MOST_SHOWN} 笔）`)),
    table(name, page.value.items, refundColumns(page.reload), refundId),
  );
}
