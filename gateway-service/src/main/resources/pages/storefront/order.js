import { tags, useEffect, useRef, useState } from "../common/dom.js";
import { money } from "../common/format.js";
import { patiently } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, busy, confirmation, notice } from "../common/parts.js";
import { settings } from "../common/settings.js";
import { countdown } from "./clock.js";
import { nameOf } from "./offer.js";
import { explain } from "./refusals.js";

const { a, button, code, div, h2, p, section, strong } = tags;

const isNew = (order) => order.status === "PENDING" || order.status === "ACCEPTED";

export const holdsUnits = (order) => isNew(order) || order.status === "AWAITING_PAYMENT" || order.status === "PAID";

/** Newest first. Most of a crowd has none, which Redis can tell without MySQL. */
async function ordersOf(sale, buyer) {
  const purchases = await buyer.call(`/sales/${sale.id}/purchases?limit=1000`);
  if (purchases.items.length === 0) return [];
  const { items } = await buyer.call(`/orders?saleId=${sale.id}&limit=1000`);
  const unstored = purchases.items.filter(({ orderId }) => !items.some(({ id }) => id === orderId));
  const newest = await Promise.all(unstored.slice(-3).map(({ orderId }) => buyer.call(`/orders/${orderId}`)));
  return [...items, ...newest].reverse();
}

export function useOrders(sale, buyer) {
  const orders = useLoad(
    buyer && buyer.id,
    () => ordersOf(sale, buyer),
    (all) => (all.some(isNew) ? 800 : all.some((order) => order.status === "AWAITING_PAYMENT") ? 4000 : null),
  );

  function add(order) {
    const known = orders.value ?? [];
    orders.show(known.some(({ id }) => id === order.id) ? known : [order, ...known]);
  }
  return { ...orders, add };
}

function headline(order) {
  switch (order.status) {
    case "PENDING":
      return t("We are confirming your order", "正在确认你的订单");
    case "ACCEPTED":
    case "AWAITING_PAYMENT":
      return t("You got it!", "抢到了！");
    case "PAID":
      return t("It is yours. Thank you!", "购买成功，谢谢！");
    case "EXPIRED":
      return t("This order was not paid in time", "订单超时未支付");
    case "REJECTED":
      return t("Sorry, we could not confirm this order", "抱歉，订单未能确认");
    case "REFUNDED":
      return t("This order was refunded", "订单已退款");
    default:
      return t("This order is cancelled", "订单已取消");
  }
}

export function Order({ sale, buyer, order, fresh, onChange }) {
  const [state, setState] = useState({});
  const title = useRef();
  useEffect(() => void (fresh && title.current.focus()), [fresh]);

  async function act(route) {
    setState({ working: true });
    const problem = await patiently(() => buyer.call(`/orders/${order.id}/${route}`, { method: "POST" })).then(
      () => null,
      (refusal) => refusal,
    );
    setState({ problem });
    title.current.focus();
    onChange();
  }
  function pay() {
    const label = t("Pay now", "立即支付");
    if (order.test)
      return button(
        { class: "primary", disabled: state.working, onClick: () => act("test-payment") },
        label,
        t(" (test)", "（测试）"),
      );
    return settings.paymentUrl
      ? a({ class: "button primary", href: settings.paymentUrl.replaceAll("{orderId}", order.id) }, label)
      : p({ class: "hint" }, t("Please pay in your account at the shop.", "请前往商城的订单页支付。"));
  }
  return section(
    { class: "card stack order" },
    div(
      { class: "row spread", "aria-live": "polite" },
      h2({ ref: title, tabIndex: -1 }, headline(order)),
      badge(order.status),
    ),
    div(
      { class: "row spread" },
      p(`${nameOf(sale, order.sku)} × ${order.quantity}`),
      strong(money(order.total, order.currency)),
    ),
    isNew(order) && busy(t("Getting your order ready…", "正在生成订单…")),
    order.status === "AWAITING_PAYMENT" && [
      countdown(t("Pay within", "剩余支付时间"), order.payBy),
      div(
        { class: "row" },
        pay(),
        button({ disabled: state.working, onClick: () => setState({ asking: true }) }, t("Cancel order", "取消订单")),
      ),
    ],
    state.problem && notice("bad", explain(state.problem, sale)),
    p({ class: "hint" }, t("Order ", "订单号 "), code(order.id)),
    state.asking &&
      confirmation({
        title: t("Cancel this order?", "确定取消订单？"),
        says: t("It goes back on sale, and you may not get it again.", "取消后商品将重新上架，你可能无法再次抢到。"),
        no: t("Keep it", "保留订单"),
        yes: t("Yes, cancel", "确定取消"),
        onYes: () => act("cancel"),
        onClose: () => setState({}),
      }),
  );
}
