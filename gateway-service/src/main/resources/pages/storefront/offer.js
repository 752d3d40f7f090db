import { tags } from "../common/dom.js";
import { count, money } from "../common/format.js";
import { t } from "../common/language.js";
import { badge } from "../common/parts.js";
import { isSoldOut, stateOf as stateAt } from "../sdk/seckill.js";
import { countdown, now } from "./clock.js";
import { fullName } from "./item-names.js";
import parcel from "./parcel.svg";

const { div, img, p, s, span, strong } = tags;
const NO_PICTURE = new URL(parcel, import.meta.url).href;

export const stateOf = (sale) => stateAt(sale, now());

export const isOver = (sale) => stateOf(sale) === "ENDED" || sale.state === "CLOSED";

export const hasLine = (sale) => sale.mode !== "INSTANT";

export { isSoldOut };

export const pricesDiffer = (items) => items.some((item) => item.price !== items[0].price);

export const unitsLeft = (sale) => sale.items.reduce((sum, item) => sum + item.remaining, 0);

export const nameOf = (sale, sku) => fullName(sale?.items.find((item) => item.sku === sku) ?? { name: sku });

export function stockText(sale, units) {
  if (units > 0) return t(`${count(units)} left`, `剩余 ${count(units)} 件`);
  if (!sale.awaitsUnits) return t("None left", "暂无库存");
  return now() < Date.parse(sale.startsAt)
    ? t("Stock arrives at the start", "库存将在开始时到位")
    : t("Stock is on its way", "库存即将到位");
}

export function picture(sale, item) {
  function onError({ target }) {
    if (!target.src.endsWith(NO_PICTURE)) target.src = NO_PICTURE;
  }
  return img({ class: "picture", alt: "", src: item?.imageUrl ?? sale.imageUrl ?? NO_PICTURE, onError });
}

export function badges(sale) {
  const state = stateOf(sale);
  const gone = state === "OPEN" && sale.items.every((item) => isSoldOut(sale, item));
  return div(
    { class: "row" },
    badge(gone ? "SOLD_OUT" : state),
    hasLine(sale) && badge(sale.mode),
    sale.test && badge("TEST"),
  );
}

export const price = (item, currency, lowest = false) =>
  p(
    { class: "price" },
    lowest && t("From ", "低至 "),
    strong(item.price === 0 && !lowest ? t("Free", "免费") : money(item.price, currency)),
    item.listPrice > item.price &&
      s(span({ class: "unseen" }, t("List price ", "原价 ")), money(item.listPrice, currency)),
  );

export function timing(sale) {
  if (isOver(sale)) return null;
  if (now() >= Date.parse(sale.startsAt)) return sale.endsAt && countdown(t("Ends in", "距结束"), sale.endsAt);
  if (!sale.entriesOpenAt) return countdown(t("Starts in", "距开始"), sale.startsAt);
  return now() < Date.parse(sale.entriesOpenAt)
    ? countdown(t("Entries open in", "距报名开始"), sale.entriesOpenAt)
    : countdown(t("Entries close in", "距报名截止"), sale.startsAt);
}
