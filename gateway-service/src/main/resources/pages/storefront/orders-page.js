/** @import { Order } from "./types" */
import { addressOf } from "../common/address.js";
import { h, tags } from "../common/dom.js";
import { moment, money } from "../common/format.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, empty, heading, loaded } from "../common/parts.js";
import { thisBrowser, thisTab } from "../common/storage.js";
import { shopsToken } from "./buyer.js";
import { moneyBack } from "./money-back.js";
import { nameOf } from "./offer.js";
import { explain } from "./refusals.js";
import { SignInLink } from "./sign-in.js";

const { a, code, div, h2, li, p, strong, ul } = tags;

/** By sale, the newest first. */
async function allOrders() {
  /** @type {Map<string, Order[]>} */
  const bySale = new Map();
  /** @type {Order[]} */
  const orders = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await request(`/api/v1/orders?limit=1000${cursor && `&cursor=${cursor}`}`, { bearer: shopsToken() });
    orders.push(...page.items);
    cursor = page.next;
  }
  for (const order of orders.reverse()) {
    const saleId = order.saleId ?? "";
    bySale
      .set(saleId, bySale.get(saleId) ?? [])
      .get(saleId)
      ?.push(order);
  }
  return [...bySale];
}

/** @param {{ saleId: string, orders: Order[] }} props */
function OrdersOfSale({ saleId, orders }) {
  const { value: sale } = useLoad(saleId, () => request(`/api/v1/sales/${saleId}`));
  /** @param {Order} order */
  const line = (order) =>
    li(
      { key: order.id, class: "stack" },
      div(
        { class: "row spread" },
        p(`${nameOf(sale, order.sku)} × ${order.quantity}`),
        div({ class: "row" }, strong(money(order.amountDue, order.currency)), badge(order.status)),
      ),
      moneyBack(order),
      p({ class: "hint" }, moment(order.createdAt, undefined), " ", code(order.id)),
    );
  return div(
    { class: "card stack" },
    h2(a({ href: addressOf(`/?sale=${saleId}`) }, sale?.title ?? saleId)),
    ul({ class: "stack orders" }, orders.map(line)),
  );
}

/** The shop's login sends a buyer back to a sale, so the storefront is told to bring them here. */
const signIn = () =>
  h(SignInLink, {
    saleId: thisBrowser.get("lastSale") ?? "",
    text: t("Sign in to see your orders", "登录查看订单"),
    otherwise: t(
      "To see your orders, open a sale from the shop while you are signed in.",
      "请先登录商城，再从商城进入任一活动查看订单。",
    ),
    onClick: () => thisTab.set("wantsOrders", true),
  });

export function OrdersPage() {
  const all = useLoad(shopsToken() ? "orders" : null, allOrders, () => 15_000);
  return [
    heading(t("Your orders", "我的订单")),
    !shopsToken() || all.problem?.status === 401
      ? signIn()
      : loaded(all, explain, (/** @type {[string, Order[]][]} */ sales) =>
          sales.length > 0
            ? sales.map(([saleId, orders]) => h(OrdersOfSale, { key: saleId, saleId, orders }))
            : empty(t("You have no order yet.", "你还没有订单。")),
        ),
  ];
}
