import { h, tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { word } from "../common/words.js";
import { action } from "./action.js";
import { changeStock } from "./adjustment.js";
import { asDecimal, minorUnits } from "./amounts.js";
import { admin, post } from "./api.js";
import { choices } from "./choices.js";
import { asTyped } from "./edit.js";
import { field, nameRule, reasonField } from "./form.js";
import { timeIn } from "./new-sale.js";
import { plainTerms } from "./plain-terms.js";
import { saveSale } from "./sale-edit.js";
import { removeTestSale } from "./sale-removal.js";
import { challenges, countriesHint, countriesIn, editableTerms, RULES, termLabels, whyFixed } from "./sale-terms.js";
import { priceWarnings, timeWarnings } from "./sale-warnings.js";
import { total } from "./sales.js";
import { wallTime, zone } from "./zones.js";

function CurrentState({ id }) {
  const { value } = useLoad(
    id,
    () => admin(`/sales/${id}`),
    () => 2000,
  );
  return value && t(`The sale is now: ${word(value.state)}.`, `活动当前状态：${word(value.state)}。`);
}

/** Only what differs from the values at opening is sent, so a save undoes nobody else's change. */
function edit(sale, onDone) {
  const timeZone = zone();
  const labels = termLabels();
  const wall = (time) => (time ? wallTime(time, timeZone).slice(0, 16) : "");
  const isNumber = (name) => kinds[name]?.type === "number" || name in RULES;
  const isFlag = (name) => typeof sale[name] === "boolean";
  function asText(name) {
    if (name === "shippingFee") return asDecimal(sale.shippingFee, sale.currency);
    if (name === "countries") return sale.countries?.join(", ") ?? "";
    if (name.endsWith("At")) return wall(sale[name]);
    return asTyped(name, String(sale[name] ?? ""));
  }
  const shown = Object.fromEntries(editableTerms(sale).map((name) => [name, asText(name)]));
  const kinds = {
    title: { required: true, maxLength: 200 },
    ...plainTerms(),
    unsoldTo: { ...nameRule(), required: false },
    entriesOpenAt: { type: "datetime-local", required: true },
    startsAt: { type: "datetime-local", required: true },
    endsAt: { type: "datetime-local" },
    audience: { ...nameRule(), required: false, placeholder: t("Everyone", "所有人") },
    challenge: { options: choices("NewSale.challenge", challenges()) },
    shippingFee: { required: true, inputMode: "decimal" },
    countries: { hint: countriesHint() },
    admitPerSecond: { type: "number", min: 1, placeholder: t("No limit", "不限") },
  };
  const yesOrNo = (name) => ({
    options: Object.entries({ false: t("No", "否"), true: t("Yes", "是") }).filter(
      ([value]) => !whyFixed(sale, name) || value === shown[name],
    ),
  });
  const termField = (name) =>
    field(name, labels[name], {
      ...(isFlag(name) ? yesOrNo(name) : (kinds[name] ?? { type: "number", required: true, min: RULES[name][1] })),
      initial: shown[name],
      readOnly: Boolean(whyFixed(sale, name)),
      hint: whyFixed(sale, name) ?? kinds[name]?.hint,
    });
  function valueOf(values, name) {
    if (name.endsWith("At")) return timeIn(values, name, timeZone);
    if (name === "shippingFee") return minorUnits(values, name, sale.currency);
    if (isFlag(name)) return values[name] === "true";
    if (name === "countries") return countriesIn(values[name]);
    if (values[name] === "") return null;
    return isNumber(name) ? Number(values[name]) : values[name];
  }
  return action({
    name: t("Edit", "编辑"),
    onDone,
    currentState: h(CurrentState, { id: sale.id }),
    says: t(
      `Buyers see the change within seconds. Times are in ${zone()}.`,
      `修改将在几秒内对买家生效。时区为 ${zone()}。`,
    ),
    fields: [tags.div({ class: "fields" }, Object.keys(shown).map(termField)), reasonField(false)],
    async submit(values, confirm) {
      const changes = Object.fromEntries(
        Object.keys(shown)
          .filter((name) => values[name] !== shown[name])
          .map((name) => [name, valueOf(values, name)]),
      );
      confirm(await timeWarnings(changes, sale));
      await saveSale(sale, changes, confirm, values.reason);
    },
  });
}

export function saleControls(sale, onDone) {
  if (sale.state === "CLOSED") return sale.test && removeTestSale(sale);
  const change = (route, name, says) =>
    action({
      name,
      says,
      onDone,
      currentState: h(CurrentState, { id: sale.id }),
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
            "Nobody can buy until you resume. The line and its checkout times stand still. Orders can still be paid, and still expire unless you extend their time to pay.",
            "恢复之前无人可以购买，队列及下单时限暂停。已有订单仍可支付，也仍会过期，如有需要请延长支付时限。",
          ),
        ),
    change(
      "close",
      t("Close sale", "关闭活动"),
      sale.unsoldTo
        ? t(
            `This cannot be undone. Selling stops, and unsold units (${unsold} now) go to the sale ${sale.unsoldTo}.`,
            `此操作不可撤销。销售停止，未售出的库存（当前 ${unsold} 件）转入活动 ${sale.unsoldTo}。`,
          )
        : t(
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
    currentState: h(CurrentState, { id: sale.id }),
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
    async submit(values, confirm) {
      const price = minorUnits(values, "items[0].price", sale.currency);
      confirm(priceWarnings({ ...item, price }, sale.currency));
      await saveSale(sale, { items: [{ sku: item.sku, price }] }, confirm, values.reason);
    },
  }),
  changeStock({
    path: `/sales/${sale.id}`,
    sku: item.sku,
    onDone,
    currentState: h(CurrentState, { id: sale.id }),
    says: t(
      `Units of ${item.name} come from the product, or go back to it. Taking some away needs the sale paused or not started, and never takes those that buyers hold.`,
      `${item.name} 的库存从商品划入或退回商品。减少库存需要活动已暂停或未开始，且不会动用买家已占用的库存。`,
    ),
  }),
];
