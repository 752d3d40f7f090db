import { addressOf } from "../common/address.js";
import { tags } from "../common/dom.js";
import { moment } from "../common/format.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { empty, heading, loaded } from "../common/parts.js";
import { settings } from "../common/settings.js";
import { useSeconds } from "./clock.js";
import { badges, isOver, isSoldOut, picture, price, pricesDiffer, stateOf, stockText, timing, unitsLeft } from "./offer.js";
import { explain } from "./refusals.js";

const { a, div, h2, li, p, ul } = tags;

async function allSales() {
  const sales = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await request(`/api/v1/sales?test=${settings.guests}${cursor && `&cursor=${cursor}`}`);
    sales.push(...page.items);
    cursor = page.next;
  }
  return sales.sort((one, other) => Date.parse(one.startsAt) - Date.parse(other.startsAt));
}

export function tile(sale, withStart) {
  const onOffer = sale.items.filter((item) => !isSoldOut(sale, item));
  const priced = onOffer.length > 0 ? onOffer : sale.items;
  const cheapest = priced.reduce((best, item) => (item.price < best.price ? item : best));
  return li(
    { class: "card", key: sale.id },
    picture(sale, sale.imageUrl ? null : cheapest),
    div(
      { class: "stack" },
      badges(sale),
      withStart && p(moment(sale.startsAt)),
      h2(a({ href: addressOf(`/?sale=${sale.id}`) }, sale.title)),
      price(cheapest, sale.currency, pricesDiffer(priced)),
      div({ class: "row spread hint" }, p(!isOver(sale) && stockText(sale, unitsLeft(sale))), timing(sale)),
    ),
  );
}

export function SaleList() {
  useSeconds();
  const sales = useLoad("sales", allSales, () => 10_000 + 5000 * Math.random());
  return [
    heading(t("Live and upcoming", "正在抢购与即将开始")),
    loaded(sales, explain, (all) => {
      const current = all.filter((sale) => stateOf(sale) !== "ENDED");
      return current.length > 0
        ? ul(
            { class: "sales" },
            current.map((sale) => tile(sale)),
          )
        : empty(t("There is no sale right now. Look in again soon.", "暂时没有活动，敬请期待。"));
    }),
  ];
}
