import { h, tags, useEffect, useRef, useState } from "../common/dom.js";
import { money } from "../common/format.js";
import { t } from "../common/language.js";
import { badge, busy, confirmation, notice } from "../common/parts.js";
import { providerName } from "../common/providers.js";
import { lastOrderWarning } from "./abandon-limit.js";
import { amountsDue } from "./amounts-due.js";
import { Checkout, shopsCheckout } from "./checkout.js";
import { countdown, now } from "./clock.js";
import { DeliveryAddress, lacksAddress } from "./delivery-address.js";
import { useHost } from "./host.js";
import { Message, reveal } from "./message.js";
import { moneyBack } from "./money-back.js";
import { isOver, nameOf } from "./offer.js";
import { explain, explainRetry } from "./refusals.js";

const { button, code, div, h2, p, section, strong } = tags;

/** After `payBy` an order waits only for the report of a payment that was made in time. */
const isInGrace = (order) => order.status === "AWAITING_PAYMENT" && now() >= Date.parse(order.payBy);

function headline(order, inGrace) {
  if (order.voided || order.cancelledByShop) return t("The shop has cancelled this order", "商家已取消此订单");
  if (order.checkingWith === "shop") return t("Your checkout at the shop is open", "正在商城结算");
  if (order.checkingWith) return t("Checking your payment", "正在确认支付结果");
  if (inGrace) return t("The time to pay is over", "支付时间已结束");
  switch (order.status) {
    case "UNKNOWN":
      return t("You have an order", "你有一笔订单");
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
      return order.owed ? t("Your refund is not complete", "退款尚未完成") : t("This order was refunded", "订单已退款");
    default:
      return t("This order is cancelled", "订单已取消");
  }
}

export function Order({ state: { sale, paying, abandonsLeft }, client, order, fresh }) {
  const [state, setState] = useState({});
  const [editing, setEditing] = useState(false);
  const card = useRef();
  const { paymentUrl } = useHost();
  const lastChance = abandonsLeft === 1;
  const inGrace = isInGrace(order) && paying !== order.id;
  const payable = order.status === "AWAITING_PAYMENT" && !inGrace;
  useEffect(() => void (fresh && reveal(card.current)), [fresh, payable]);
  useEffect(() => setState((old) => ({ ...old, problem: null })), [order.status]);

  async function act(change) {
    setState({ working: true });
    const problem = await change(order.id, (waitsFor) => setState({ working: true, waitsFor })).then(
      () => null,
      (refusal) => refusal,
    );
    setState({ problem });
    if (card.current) reveal(card.current);
  }
  function pay() {
    if (lacksAddress(order) || editing) return null;
    if (!order.test) return h(Checkout, { order, client });
    return button(
      { class: "primary", disabled: state.working, onClick: () => act(client.payTest) },
      t("Pay now", "立即支付"),
      t(" (test)", "（测试）"),
    );
  }

  return section(
    { ref: card, class: "card stack order" },
    div(
      { class: "row spread", "aria-live": "polite" },
      h2({ tabIndex: -1 }, headline(order, inGrace)),
      badge(order.checkingWith ? "UNKNOWN" : order.status),
    ),
    div(
      { class: "row spread amount" },
      p(`${nameOf(sale, order.sku)} × ${order.quantity}`),
      order.currency && strong(money(order.total, order.currency)),
    ),
    amountsDue(order),
    /^(PENDING|ACCEPTED)$/.test(order.status) && busy(t("Getting your order ready…", "正在生成订单…")),
    moneyBack(order),
    order.checkingWith === "shop" &&
      p(t("This order is kept for you until that is over.", "结算结束前，订单将为你保留。")),
    order.checkingWith &&
      order.checkingWith !== "shop" &&
      busy(
        t(
          `We are asking ${providerName(order.checkingWith)} whether you have paid. If you have, you need not do anything.`,
          `正在向${providerName(order.checkingWith)}查询支付结果。如已支付，无需任何操作。`,
        ),
      ),
    inGrace &&
      !order.checkingWith &&
      p(
        t(
          "If you have paid, we are waiting for the confirmation. Otherwise this order expires shortly.",
          "如已支付，请等待确认；否则订单即将过期。",
        ),
      ),
    order.status === "EXPIRED" &&
      !order.unappliedPayments?.length &&
      p(t("If your payment still arrives, the shop will refund it.", "如有款项随后到账，商家将予以退还。")),
    payable && !isInGrace(order) && countdown(t("Pay within", "剩余支付时间"), order.payBy),
    h(DeliveryAddress, { order, client, payable, shipsTo: sale?.countries, editing, setEditing }),
    payable && [
      lastChance && notice("warn", lastOrderWarning()),
      div(
        { class: "stack pay" },
        order.test && paymentUrl && shopsCheckout(paymentUrl, order, "primary"),
        pay(),
        !order.checkingWith &&
          button(
            { class: "aside", disabled: state.working, onClick: () => setState({ asking: true }) },
            t("Cancel order", "取消订单"),
          ),
      ),
    ],
    state.waitsFor && h(Message, { tone: "warn", cue: true }, explainRetry(state.waitsFor)),
    state.problem && h(Message, { tone: "bad", cue: true }, explain(state.problem)),
    p({ class: "hint" }, t("Order ", "订单号 "), code(order.id)),
    state.asking &&
      payable &&
      !order.checkingWith &&
      confirmation({
        title: t("Cancel this order?", "确定取消订单？"),
        says: [
          order.openCheckouts && t("If you have just paid, keep it. ", "如你刚刚已支付，请保留订单。"),
          isOver(sale) || sale.mode === "RAFFLE"
            ? t("You cannot get it again in this sale.", "取消后无法在本场活动中再次购买。")
            : lastChance
              ? lastOrderWarning()
              : t("It goes back on sale, and you may not get it again.", "取消后商品将重新上架，你可能无法再次抢到。"),
        ],
        no: t("Keep it", "保留订单"),
        yes: t("Yes, cancel", "确定取消"),
        onYes: () => act(client.cancel),
        onClose: () => setState({}),
      }),
  );
}
