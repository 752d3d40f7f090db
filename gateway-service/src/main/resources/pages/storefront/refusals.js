import { count } from "../common/format.js";
import { t } from "../common/language.js";

const otherLimits = () => ({
  ITEM: t("You have reached your limit for this item.", "你已达到本款商品的购买上限。"),
  PERSON: t(
    "The limit is for each person, and you have reached it with this or another account.",
    "限购按人计算，你已通过本账号或其他账号达到上限。",
  ),
  CAMPAIGN: t("You have reached your limit for all sales of this event.", "你已达到本系列活动的购买上限。"),
});

const unsuitableAccount = () =>
  t(
    "Your account lacks something that this sale needs, such as a phone number. Please check it at the shop.",
    "你的账号缺少本场活动所需的信息（如手机号），请前往商城完善。",
  );

export function explain(problem) {
  switch (problem.code) {
    case "UNAUTHENTICATED":
      return t("Your sign-in has run out. Please sign in again.", "登录已失效，请重新登录。");
    case "RATE_LIMITED":
      return t("That was a little too quick. Please wait a moment.", "操作太快了，请稍候。");
    case "NOT_FOUND":
      return t("We cannot find this sale or order.", "找不到该活动或订单。");
    case "FORBIDDEN":
      return t("This sign-in cannot be used here.", "当前登录状态无法参加本场活动。");
    case "BLOCKED":
      return t("This account cannot buy at the moment. Please contact the shop.", "该账号暂时无法购买，请联系商家。");
    case "CODE_INVALID":
      return t("This code is not valid here. Please check it.", "邀请码无效，请检查后重试。");
    case "CODE_USED_UP":
      return t("This code has been used up.", "该邀请码已用完。");
    case "NOT_ELIGIBLE":
      if (problem.claim) return unsuitableAccount();
      return t("This sale is for invited customers only.", "本场活动仅限受邀用户参加。");
    case "CHALLENGE_REQUIRED":
      return t("The security check did not pass. Please try again.", "安全验证未通过，请重试。");
    case "TOKEN_REQUIRED":
    case "TOKEN_INVALID":
      return t("It is not your turn. Please join the line.", "还没轮到你，请先排队。");
    case "TOKEN_EXPIRED":
      return t("Your time to check out has run out.", "下单时间已过。");
    case "ENDED":
      return t("This sale has ended.", "本场活动已结束。");
    case "NOT_STARTED":
      return t("This sale has not started yet.", "活动还没开始。");
    case "LIMIT_REACHED":
      return (
        otherLimits()[problem.limitOf] ??
        t("You have reached your limit for this sale.", "你已达到本场活动的购买上限。")
      );
    case "NOT_ENOUGH_STOCK": {
      const left = problem.remaining && count(problem.remaining);
      return left
        ? t(`Only ${left} left. Please choose fewer.`, `仅剩 ${left} 件，请减少数量。`)
        : t("There are not that many. Please choose fewer.", "库存不足，请减少数量。");
    }
    case "QUEUE_FULL":
      return t("The line was full when you tried. Please try again a little later.", "刚才排队人数已满，请稍后再试。");
    case "CONFLICT":
    case "KEY_REUSED":
      return t(
        "This has changed in the meantime, perhaps on another device.",
        "状态已发生变化，可能是在其他设备上操作过。",
      );
    case "INVALID_REQUEST":
      if (problem.claim) return unsuitableAccount();
      return t("Please check your choice and the quantity.", "请检查所选款式和数量。");
    case "GIVEN_UP":
      return t(
        "We have stopped trying. If one of the tries got through, it will show here.",
        "已停止重试。若之前的请求已成功，结果会显示在这里。",
      );
    case "OFFLINE":
      return t("We cannot reach the shop. Please check your connection.", "无法连接，请检查网络。");
    default:
      return t("The shop cannot answer just now. Please wait a moment.", "暂时无法响应，请稍候。");
  }
}

/** For a request that the page goes on repeating. */
export function explainRetry(problem) {
  const cause =
    problem.status === 429
      ? t("It is very busy.", "当前人数较多。")
      : problem.code === "OFFLINE"
        ? explain(problem)
        : t("The shop cannot answer just now.", "暂时无法响应。");
  return cause + t(" We keep trying for you…", "正在为你重试…");
}
