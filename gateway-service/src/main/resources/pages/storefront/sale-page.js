import { addressOf } from "../common/address.js";
import { h, tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { loaded, notice } from "../common/parts.js";
import { shippingHint } from "./amounts-due.js";
import { BuyBar } from "./buy-bar.js";
import { campaignLink } from "./campaign-page.js";
import { Draw } from "./draw.js";
import { useFollowedSale } from "./followed-sale.js";
import { Heading } from "./host.js";
import { Invitation } from "./invitation.js";
import { nextSteps } from "./next-steps.js";
import { badges, isOver, picture, price } from "./offer.js";
import { OrderList } from "./order-list.js";
import { Picker } from "./picker.js";
import { RaffleDraw } from "./raffle-draw.js";
import { explain, explainRetry } from "./refusals.js";
import { saleMessages } from "./sale-messages.js";
import { TapGuard } from "./tap-guard.js";
import { Ticket } from "./ticket.js";

const { a, article, button, div, p, slot } = tags;

function ordersTrouble(problem) {
  if (!problem || problem.status === 401) return null;
  const cause = problem.passing ? explainRetry(problem) : explain(problem);
  return notice("warn", t("We could not check your orders. ", "未能查询到你的最新订单状态。") + cause);
}

function Sale({ state, client }) {
  const { sale, buyer, item, order, ticket, liveTicket, refusal, barred, attempt, signInRanOut } = state;
  const open = !isOver(sale) && !barred;
  const ordersMatter = state.orders.length > 0 || refusal?.unanswered;
  return article(
    { class: "sale" },
    picture(sale, item),
    div(
      { class: "panel" },
      div(
        { class: "stack head" },
        badges(sale),
        h(Heading, { text: sale.title }),
        price({ ...item, price: order?.unitPrice ?? item.price }, sale.currency),
        shippingHint(state),
        sale.notice && notice("info", p({ class: "prose" }, sale.notice)),
      ),
      div(
        { class: "stack" },
        h(OrderList, { state, client }),
        ordersMatter && ordersTrouble(state.ordersProblem),
        open && !order && !liveTicket && h(Invitation, { state, client }),
        h(liveTicket ? Ticket : Picker, { state, client }),
        saleMessages(state, client),
        div({ id: "captcha", hidden: attempt?.step !== "CAPTCHA" }, slot({ name: "captcha" })),
        nextSteps(state),
      ),
      h(BuyBar, { state, client }),
      div(
        { class: "stack" },
        order && open && state.allowance > 0 && button({ onClick: client.buyMore }, t("Buy more", "继续购买")),
        !liveTicket && !signInRanOut && state.ticketProblem
          ? notice("warn", explain(state.ticketProblem))
          : !ordersMatter && ordersTrouble(state.ordersProblem),
        item.description && p({ class: "prose" }, item.description),
        sale.description && p({ class: "prose" }, sale.description),
        sale.campaignId && campaignLink(sale.campaignId),
        sale.mode === "RAFFLE"
          ? h(RaffleDraw, { sale, entryId: ticket?.entryId })
          : sale.drawCommitment && h(Draw, { sale, entrant: ticket?.inDraw ? buyer : null }),
      ),
    ),
  );
}

export function SalePage({ id }) {
  const { client, state } = useFollowedSale(id) ?? {};
  const value = state?.phase === "LOADING" ? undefined : state;
  return h(
    TapGuard,
    null,
    loaded({ value, problem: state?.problem, reload: client?.refresh }, explain, () =>
      h(Sale, { key: state.buyer?.id, state, client }),
    ),
    state?.problem?.status === 404 && a({ href: addressOf("/") }, t("See all sales", "查看全部活动")),
  );
}
