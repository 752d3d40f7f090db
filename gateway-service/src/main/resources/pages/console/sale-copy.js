import { t } from "../common/language.js";
import { admin, query } from "./api.js";
import { field } from "./form.js";

/** @import { Sale } from "./api.js" */
/** @import { Change } from "./change-sentences.js" */

/**
 * @param {Map<string, number>} sums by SKU
 * @param {Change} change the next of the timeline
 */
function follow(sums, { action, detail, data }) {
  /** @type {(sku: string, units: number) => void} */
  const add = (sku, units) => sums.set(sku, (sums.get(sku) ?? 0) + units);
  if (action === "sale.created") {
    // A removed test sale may have had this id.
    sums.clear();
  } else if (action === "sale.adjusted") {
    const [sku, delta] = String(detail).split(": ");
    add(sku, Number(delta));
  } else if (action === "sale.unsold_received") {
    Object.entries(data.units).forEach(([sku, units]) => add(sku, units));
  } else if (action === "sale.edited") {
    // An edit names an item's stock only when it adds or removes the item.
    for (const edit of data?.fields ?? []) if (edit.field === "stock") sums.delete(edit.sku);
  }
}

/**
 * What each item has gained since it came into the sale, by adjustments and from other sales.
 *
 * @param {string} saleId
 */
async function adjustmentsOf(saleId) {
  /** @type {Map<string, number>} */
  const sums = new Map();
  let cursor = null;
  do {
    /** @type {{ items: Change[], next: string | null }} */
    const page = await admin(`/sales/${saleId}/timeline?${query({ limit: 1000, cursor })}`);
    page.items.forEach((change) => follow(sums, change));
    cursor = page.next;
  } while (cursor);
  return sums;
}

/**
 * A sale as its copy starts out. Each item has the stock that it came with, since an adjustment answered
 * something that happened in that one sale.
 *
 * @param {string} saleId
 */
export async function saleToCopy(saleId) {
  /** @type {[Sale, Map<string, number>]} */
  const [sale, adjustments] = await Promise.all([admin(`/sales/${saleId}`), adjustmentsOf(saleId)]);
  return {
    ...sale,
    items: sale.items.map((item) => ({
      ...item,
      stock: item.stock - (adjustments.get(item.sku) ?? 0),
      adjustedStock: item.stock,
    })),
  };
}

/**
 * It has no default. Staying shuts out last week's buyers, and leaving lets today's pass the limit.
 *
 * @param {string} campaignId the original's
 * @param {(answer: string) => void} onAnswer
 */
export const campaignQuestion = (campaignId, onAnswer) =>
  field("sameCampaign", t("In the original's campaign?", "加入原活动所在的系列活动？"), {
    required: true,
    options: [
      ["", ""],
      ["yes", t(`Yes, in ${campaignId}`, `是，加入 ${campaignId}`)],
      ["no", t("No: in another, or in none", "否，加入其他系列或不加入")],
    ],
    hint: t("What was bought in it counts towards its limit.", "在该系列活动中的购买都计入其限购。"),
    onChange: (/** @type {{ target: HTMLSelectElement }} */ { target }) => onAnswer(target.value),
  });

/**
 * @param {Partial<Sale>} copy
 * @param {Partial<Sale>} original
 */
export function copyWarnings({ beacon }, original) {
  const number = beacon?.description;
  if (!number || number !== original.beacon?.description) return [];
  return [
    t(
      `The public number is the original's, “${number}”. One that is known by the start decides nothing fairly.`,
      `公开数字与原活动相同：“${number}”。如果它在活动开始前就已产生，抽签将失去公平性。`,
    ),
  ];
}
