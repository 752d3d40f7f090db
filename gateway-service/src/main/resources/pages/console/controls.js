import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { asDecimal, minorUnits } from "./amounts.js";
import { admin, post } from "./api.js";
import { action, field, reasonField } from "./form.js";
import { timeIn } from "./new-sale.js";
import { deltaField } from "./products.js";
import { total } from "./sales.js";
import { wallTime, zone } from "./zones.js";

const patch = (sale, body) => admin(`/sales/${sale.id}`, { method: "PATCH", body });

/** Only what was typed anew is sent, so an old page undoes nobody else's change. */
function edit(sale, onDone) {
  const wall = (time) => (time ? wallTime(time, zone()).slice(0, 16) : "");
  const shown = {
    title: sale.title,
    imageUrl: sale.imageUrl ?? "",
    startsAt: wall(sale.startsAt),
    endsAt: wall(sale.endsAt),
  };
  return action({
    name: t("Edit", "编辑"),
    onDone,
    says: t(
      `Buyers see the change within seconds. Times are in ${zone()}.`,
      `修改将在几秒内对买家生效。时区为 ${zone()}。`,
    ),
    fields: [
      field("title", t("Title", "标题"), { required: true, maxLength: 200, initial: shown.title }),
      field("imageUrl", t("Picture's address", "图片地址"), { initial: shown.imageUrl }),
      field("startsAt", t("Start", "开始时间"), { type: "datetime-local", required: true, initial: shown.startsAt }),
      field("endsAt", t("End", "结束时间"), { type: "datetime-local", initial: shown.endsAt }),
    ],
    submit: (values) =>
      patch(
        sale,
        Object.fromEntries(
          Object.keys(shown)
            .filter((name) => values[name] !== shown[name])
            .map((name) => [name, name.endsWith("At") ? timeIn(values, name, zone()) : values[name] || null]),
        ),
      ),
  });
}

export function saleControls(sale, onDone) {
  if (sale.state === "CLOSED") return null;
  const change = (route, name, says) =>
    action({
      name,
      says,
      onDone,
      fields: reasonField(false),
      submit: ({ reason }) => post(`/sales/${sale.id}/${route}`, reason ? { reason } : {}),
    });
  const unsold = count(total(sale.items, "remaining"));
  return [
    edit(sale, onDone),
    sale.state === "PAUSED"
      ? change(
          "resume",
          t("Resume", "恢复"),
          t("Buying goes on within 2 seconds, and the line moves again.", "2 秒内恢复购买，队列继续放行。"),
        )
      : sale.state !== "ENDED" &&
        change(
          "pause",
          t("Pause", "暂停"),
          t(
            "Nobody can buy until you resume. The line and its checkout times stand still. Orders can still be paid, and still expire.",
            "恢复之前无人可以购买，队列及下单时限暂停。已有订单仍可支付，也仍会过期。",
          ),
        ),
    change(
      "close",
      t("Close sale", "关闭活动"),
      t(
        `This cannot be undone. Selling stops, the line ends, and unsold units (${unsold} now) go back to their products. Unpaid orders can still be paid.`,
        `此操作不可撤销。销售停止，排队结束，未售出的库存（当前 ${unsold} 件）退回商品。未支付的订单仍可支付。`,
      ),
    ),
  ];
}

export const itemControls = (sale, item, onDone) => [
  action({
    name: t("Change price", "修改价格"),
    onDone,
    says: t(
      `${item.name} costs ${money(item.price, sale.currency)}. Orders keep their price. A buyer who still sees the old one is told the new one first.`,
      `${item.name} 现价 ${money(item.price, sale.currency)}。已有订单价格不变；仍看到旧价格的买家会先收到新价格提示。`,
    ),
    fields: [
      field("items[0].price", t(`New price in ${sale.currency}`, `新价格（${sale.currency}）`), {
        required: true,
        inputMode: "decimal",
        placeholder: asDecimal(item.price, sale.currency),
      }),
      reasonField(false),
    ],
    submit: (values) =>
      patch(sale, {
        items: [{ sku: item.sku, price: minorUnits(values, "items[0].price", sale.currency) }],
        reason: values.reason || null,
      }),
  }),
  action({
    name: t("Change stock", "调整库存"),
    onDone,
    says: t(
      `Units of ${item.name} come from the product, or go back to it. Taking some away needs the sale paused or not started, and never takes those that buyers hold.`,
      `${item.name} 的库存从商品划入或退回商品。减少库存需要活动已暂停或未开始，且不会动用买家已占用的库存。`,
    ),
    fields: [deltaField(), reasonField(true)],
    submit: ({ delta, reason }, key) =>
      post(`/sales/${sale.id}/adjustments`, { sku: item.sku, delta: Number(delta), reason }, key),
  }),
];
