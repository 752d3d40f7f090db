import { tags, useEffect, useRef, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { patiently } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { confirmation, notice } from "../common/parts.js";
import { countdown } from "./clock.js";
import { nameOf, stateOf } from "./offer.js";
import { explain } from "./refusals.js";

const { button, div, h2, p, section } = tags;

export const isLive = (ticket) => ticket?.status === "WAITING" || ticket?.status === "ADMITTED";

/** The buyer's ticket, or null. An admitted one is asked for sooner than it says, because a pause moves its end. */
export const useTicket = (sale, buyer) =>
  useLoad(
    buyer && sale.mode === "QUEUE" ? `ticket.${buyer.id}` : null,
    () =>
      buyer
        .call(`/sales/${sale.id}/queue`)
        .catch((problem) => (problem.status === 404 ? null : Promise.reject(problem))),
    (ticket) => (ticket?.status === "ADMITTED" ? Math.min(ticket.pollAfterMs + 300, 5000) : ticket?.pollAfterMs),
  );

function waiting(ticket) {
  return ticket.position === null
    ? p(t("Everyone who joins before the start has the same chance.", "开始前加入的每个人机会均等。"))
    : div(
        p({ class: "hint" }, t("Your place", "你的位置")),
        p({ class: "position", "aria-live": "polite" }, count(ticket.position)),
      );
}

export function Ticket({ sale, buyer, ticket, attempt, onChange }) {
  const [state, setState] = useState({});
  const title = useRef();
  useEffect(() => title.current?.focus(), [ticket.status]);

  if (ticket.status === "EXPIRED")
    return notice(
      "warn",
      t("Your turn has passed. You can join again at the back.", "你的下单资格已过期，可以重新排队。"),
    );
  if (ticket.status === "SOLD_OUT")
    return notice("warn", t("It sold out before your turn came.", "还没轮到你就已售罄。"));
  if (!isLive(ticket)) return null;

  async function leave() {
    setState({});
    await patiently(() => buyer.call(`/sales/${sale.id}/queue`, { method: "DELETE" })).catch((problem) =>
      setState({ problem }),
    );
    onChange();
  }
  const admitted = ticket.status === "ADMITTED";
  const paused = stateOf(sale) === "PAUSED";
  const expectedPrice = sale.items.find((item) => item.sku === ticket.sku).price;
  const name = admitted
    ? t("It is your turn", "轮到你了")
    : ticket.position === null
      ? t("You are in the draw", "已参加抽签")
      : t("You are in line", "正在排队");
  return section(
    { class: "card stack" },
    h2({ ref: title, tabIndex: -1 }, name),
    p(`${nameOf(sale, ticket.sku)} × ${ticket.quantity}`),
    admitted
      ? [
          paused
            ? p(t("Your time stands still during the pause.", "暂停期间不计时。"))
            : countdown(t("Held for you for", "为你保留"), ticket.expiresAt),
          button(
            {
              class: "primary wide",
              disabled: paused || attempt.unfinished,
              onClick: () => attempt.start("purchases", { token: ticket.token, expectedPrice }),
            },
            t("Check out", "立即下单"),
          ),
        ]
      : [
          waiting(ticket),
          p(
            { class: "hint" },
            t("Keep this page open. Reloading does not change your place.", "请保持页面打开，刷新不会改变你的位置。"),
          ),
        ],
    state.problem && notice("bad", explain(state.problem, sale)),
    button(
      { disabled: attempt.unfinished, onClick: () => setState({ asking: true }) },
      t("Leave the line", "退出排队"),
    ),
    state.asking &&
      confirmation({
        title: t("Leave the line?", "确定退出排队？"),
        says: t("You will lose your place.", "退出后将失去当前位置。"),
        no: t("Stay", "继续排队"),
        yes: t("Yes, leave", "确定退出"),
        onYes: leave,
        onClose: () => setState({}),
      }),
  );
}
