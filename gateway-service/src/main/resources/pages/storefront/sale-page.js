import { addressOf } from "../common/address.js";
import { h, tags, useEffect, useState } from "../common/dom.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { busy, heading, loaded, notice } from "../common/parts.js";
import { settings } from "../common/settings.js";
import { useAttempt } from "./attempt.js";
import { buyerIn, signInAsGuest } from "./buyer.js";
import { Choice } from "./choice.js";
import { useSeconds } from "./clock.js";
import { Draw } from "./draw.js";
import { badges, picture, price, timing } from "./offer.js";
import { holdsUnits, Order, useOrders } from "./order.js";
import { explain } from "./refusals.js";
import { isLive, Ticket, useTicket } from "./ticket.js";

const { a, article, button, div, span } = tags;

function SignIn({ sale, onSignedIn }) {
  const [problem, setProblem] = useState(null);
  const label = t("Sign in to take part", "登录后参加");
  if (settings.guests && sale.test) {
    const onClick = () => signInAsGuest(sale.id).then(onSignedIn, setProblem);
    return [
      button({ type: "button", class: "primary wide", onClick }, t("Try it as a guest", "以访客身份体验")),
      problem && notice("bad", explain(problem)),
    ];
  }
  return settings.signInUrl
    ? a({ class: "button primary wide", href: settings.signInUrl.replaceAll("{saleId}", sale.id) }, label)
    : notice(
        "info",
        t(
          "To take part, open this sale from the shop while you are signed in.",
          "请先登录商城，再从商城进入本场活动。",
        ),
      );
}

function progress(sale, { step, problem, unfinished, resume }) {
  if (step === "checking") return busy(t("Running a short security check…", "正在进行安全验证…"));
  if (step === "retrying") return busy(t("It is very busy. We keep trying for you…", "当前人数较多，正在为你重试…"));
  if (step) return busy(t("Sending…", "正在提交…"));
  if (unfinished && problem?.passing) {
    return notice(
      "bad",
      span(
        t(
          "We do not know yet whether it went through. Asking again is safe.",
          "暂时无法确认是否成功，可以放心重试，不会重复下单。",
        ),
      ),
      button({ class: "quiet", onClick: resume }, t("Ask again", "重试")),
    );
  }
  return problem && notice("bad", explain(problem, sale));
}

function Sale({ sale, buyer, onSignedIn, onStale }) {
  useSeconds();
  const [sku, setSku] = useState((sale.items.find((item) => item.remaining > 0) ?? sale.items[0]).sku);
  const [fresh, setFresh] = useState(null);
  const [wantsMore, setWantsMore] = useState(false);
  const orders = useOrders(sale, buyer);
  const ticket = useTicket(sale, buyer);
  const itemOf = (wanted) => sale.items.find((item) => item.sku === wanted);
  const item = itemOf(isLive(ticket.value) ? ticket.value.sku : sku);

  const attempt = useAttempt(sale, buyer, ({ route, body }, answer, refusal) => {
    if (answer && route === "queue") return ticket.show(answer);
    if (answer) {
      const { sku: bought, quantity } = body.token ? (ticket.value ?? { sku, quantity: 1 }) : body;
      orders.add({
        id: answer.orderId,
        status: answer.status,
        sku: bought,
        quantity,
        total: body.expectedPrice * quantity,
        currency: sale.currency,
      });
      setFresh(answer.orderId);
      setWantsMore(false);
      ticket.show(null);
    } else if (/^(LIMIT_REACHED|CONFLICT|KEY_REUSED|TOKEN_)/.test(refusal.code)) {
      // Only these say that this page is behind. A loser must cost nothing more.
      orders.reload();
      ticket.reload();
    }
    return onStale();
  });
  // The token may have been used on another device.
  useEffect(() => void (ticket.value?.status === "USED" && orders.reload()), [ticket.value?.status]);

  const all = orders.value ?? [];
  const held = all.filter(holdsUnits).reduce((sum, order) => sum + order.quantity, 0);
  const allowance = sale.limitPerBuyer - held;
  const won = held > 0 && !wantsMore;
  const trouble = attempt.problem ? null : (ticket.problem ?? orders.problem);
  const signedOut = !buyer || [attempt, ticket, orders].some(({ problem }) => problem?.status === 401);
  const order = (one) =>
    h(Order, {
      key: one.id,
      sale,
      buyer,
      order: one,
      fresh: one.id === fresh,
      onChange: () => {
        orders.reload();
        onStale();
      },
    });
  return article(
    { class: "sale" },
    picture(sale),
    div(
      { class: "stack" },
      badges(sale),
      heading(sale.title),
      price(item, sale.currency),
      timing(sale),
      all.slice(0, 10).map(order),
      ticket.value && h(Ticket, { sale, buyer, ticket: ticket.value, attempt, onChange: ticket.reload }),
      (!isLive(ticket.value) || signedOut) &&
        h(Choice, {
          sale,
          item,
          onItem: setSku,
          allowance,
          won,
          attempt,
          signIn: signedOut && h(SignIn, { sale, onSignedIn }),
        }),
      won && allowance > 0 && button({ onClick: () => setWantsMore(true) }, t("Buy more", "继续购买")),
      progress(sale, attempt),
      trouble && notice("warn", explain(trouble, sale)),
      div({ id: "captcha" }),
      sale.drawCommitment && h(Draw, { sale, buyer }),
    ),
  );
}

export function SalePage({ id }) {
  const [signIns, setSignIns] = useState(0);
  const sale = useLoad(
    id,
    () => request(`/api/v1/sales/${encodeURIComponent(id)}`),
    () => 3000 + 2000 * Math.random(),
  );
  return [
    loaded(sale, explain, (value) =>
      h(Sale, {
        key: signIns,
        sale: value,
        buyer: buyerIn(id),
        onSignedIn: () => setSignIns(signIns + 1),
        // A browser may keep the page for a second.
        onStale: () => setTimeout(sale.reload, 1100),
      }),
    ),
    sale.problem?.status === 404 && a({ href: addressOf("/") }, t("See all sales", "查看全部活动")),
  ];
}
