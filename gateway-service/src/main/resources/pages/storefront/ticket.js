import { h, tags, useEffect, useRef, useState } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { confirmation, notice } from "../common/parts.js";
import { lastTurnWarning } from "./abandon-limit.js";
import { placeOf, ticketChoices } from "./alternatives.js";
import { now } from "./clock.js";
import { estimatedWait } from "./estimated-wait.js";
import { Message, reveal } from "./message.js";
import { unpaidHint } from "./next-steps.js";
import { entryHeading, entryState } from "./raffle-entry.js";
import { explain, explainRetry } from "./refusals.js";

const { button, div, h2, p, section } = tags;

function waiting(ticket, stale) {
  return ticket.position === null
    ? p(t("Everyone who joins before the start has the same chance.", "开始前加入的每个人机会均等。"))
    : div(
        p({ class: "hint" }, stale ? t("Your last known place", "上次查询到的位置") : t("Your place", "你的位置")),
        p({ class: "position", "aria-live": "polite" }, count(placeOf(ticket))),
        !stale && estimatedWait(ticket.estimatedWaitSeconds),
      );
}

function timeLeft(ticket, paused) {
  if (paused) return p(t("Your time stands still during the pause.", "暂停期间不计时。"));
  return now() < Date.parse(ticket.expiresAt)
    ? p(t("Check out below before your time runs out.", "请在倒计时结束前下单。"))
    : p(t("Checking whether it is still held for you…", "正在确认是否仍为你保留…"));
}

/** A waiting or admitted ticket. */
export function Ticket({ state: saleState, client }) {
  const { sale, liveTicket: ticket, ticketProblem: problem, attempt, signInRanOut } = saleState;
  const [state, setState] = useState({});
  const card = useRef();
  useEffect(() => reveal(card.current), [ticket.status]);

  function leave() {
    setState({ working: true });
    client
      .leave((waitsFor) => setState({ working: true, waitsFor }))
      .catch((refusal) => setState({ problem: refusal }));
  }
  const admitted = ticket.status === "ADMITTED";
  const paused = sale.state === "PAUSED";
  const lastChance = saleState.abandonsLeft === 1;
  const working = Boolean(attempt) || state.working;
  const waitsFor = state.waitsFor ?? (!attempt?.waitsFor && problem?.passing && problem);
  const entered = sale.mode === "RAFFLE";
  const name = admitted
    ? t("It is your turn", "轮到你了")
    : ticket.position === null
      ? t("You are in the draw", "已参加抽签")
      : t("You are in line", "正在排队");
  return section(
    { ref: card, class: "card stack" },
    h2({ tabIndex: -1 }, entered ? entryHeading(ticket) : name),
    div(
      { class: "stack" },
      admitted
        ? timeLeft(ticket, paused)
        : !signInRanOut && (entered ? entryState(sale, ticket) : waiting(ticket, problem)),
      ticketChoices(saleState),
    ),
    admitted && lastChance && notice("warn", lastTurnWarning()),
    waitsFor && h(Message, { tone: "warn", cue: state.waitsFor && "leaving" }, explainRetry(waitsFor)),
    state.problem && state.problem.status !== 401 && h(Message, { tone: "bad", cue: true }, explain(state.problem)),
    !admitted && unpaidHint(saleState),
    !signInRanOut &&
      div(
        { class: "stack" },
        !admitted &&
          p(
            { class: "hint" },
            entered
              ? t("You need not stay. If you win, your order is made for you.", "无需等候，中签后将自动生成订单。")
              : t(
                  "Keep this page open. Reloading does not change your place.",
                  "请保持页面打开，刷新不会改变你的位置。",
                ),
          ),
        button(
          { class: "aside", disabled: working, onClick: () => setState({ asking: true }) },
          entered ? t("Withdraw", "取消报名") : t("Leave the line", "退出排队"),
        ),
      ),
    state.asking &&
      confirmation({
        title: entered ? t("Withdraw your entry?", "确定取消报名？") : t("Leave the line?", "确定退出排队？"),
        says: admitted && lastChance ? lastTurnWarning() : t("You will lose your place.", "退出后将失去当前位置。"),
        no: t("Stay", entered ? "保留报名" : "继续排队"),
        yes: t("Yes, leave", "确定退出"),
        onYes: leave,
        onClose: () => setState({}),
      }),
  );
}
