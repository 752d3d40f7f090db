/** @import { Checkout as Opened, FollowedSale, Order } from "./types" */
/** @import { Problem } from "../common/http" */
import { h, tags, useEffect, useRef, useState } from "../common/dom.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { busy, notice } from "../common/parts.js";
import { providerName } from "../common/providers.js";
import { settings } from "../common/settings.js";
import { now } from "./clock.js";
import { useHost } from "./host.js";
import { Message } from "./message.js";
import { explain } from "./refusals.js";

const { a, button, div, img, p } = tags;

/** @type {(provider: string, currency?: string) => boolean} */
const takes = (provider, currency) => provider === "stripe" || currency === "CNY";

/**
 * WeChat's own browser does not open Alipay.
 *
 * @param {string} provider
 */
const worksHere = (provider) => provider !== "alipay" || !navigator.userAgent.includes("MicroMessenger");

/**
 * Opens WeChat's own payment sheet, and waits until it is closed. What it reports proves nothing, so that is not read.
 *
 * @param {Opened["jsapi"]} jsapi
 */
async function payInWeChat(jsapi) {
  const page = /** @type {{ WeixinJSBridge?: { invoke(name: string, values: unknown, then: Function): void } }} */ (
    window
  );
  if (!page.WeixinJSBridge) {
    await new Promise((ready) => document.addEventListener("WeixinJSBridgeReady", ready, { once: true }));
  }
  await new Promise((closed) => page.WeixinJSBridge?.invoke("getBrandWCPayRequest", jsapi, closed));
}

/** @param {string[]} providers */
function elsewhere(providers) {
  const names = providers.map(providerName).join(t(" or ", "或"));
  return notice(
    "info",
    t(
      `To pay with ${names}, open this page in your browser from WeChat's ⋯ menu, and sign in there.`,
      `如需使用${names}，请点击右上角 ⋯ 选择“在浏览器打开”，登录后支付。`,
    ),
  );
}

/** @param {Problem | undefined} waitsFor */
function whileWaiting(waitsFor) {
  if (waitsFor && !waitsFor.keepsOrder) {
    return notice(
      "warn",
      t(
        "The payment cannot be opened just now. We keep trying, but the order can run out meanwhile.",
        "暂时无法发起支付，正在为你重试。在此期间订单仍可能过期。",
      ),
    );
  }
  return busy([
    t("Getting your payment ready. ", "正在准备支付。"),
    waitsFor && t("You lose no time by waiting.", "等待时间不计入支付时限。"),
  ]);
}

/** @param {string} provider */
const labelOf = (provider) =>
  provider === "stripe"
    ? t("Pay by card", "银行卡支付")
    : t(`Pay with ${providerName(provider)}`, provider === "alipay" ? "支付宝支付" : providerName(provider));

/** @param {Problem} problem */
const explainCheckout = (problem) =>
  problem.provider
    ? t(
        `${providerName(problem.provider)} cannot take this payment. Please pay another way, or contact the shop.`,
        `${providerName(problem.provider)}无法受理这笔付款，请换一种方式或联系商家。`,
      )
    : explain(problem);

/** @param {Opened} opened */
const qrCode = ({ provider, qrImage }) => {
  const text = t(`Scan this with ${providerName(provider)}`, `请使用${providerName(provider)}扫码`);
  return h(
    Message,
    { tone: "info", cue: qrImage },
    img({ class: "qr", src: qrImage, alt: t("QR code", "二维码") }),
    p(text),
  );
};

/**
 * @param {string} address
 * @param {Order} order
 * @param {string} look
 */
export const shopsCheckout = (address, order, look) =>
  a({ class: `button ${look}`, href: address.replaceAll("{orderId}", order.id) }, t("Pay now", "立即支付"));

/**
 * Every way to pay an order of a real sale.
 *
 * @param {{ order: Order, client: FollowedSale }} props
 */
export function Checkout({ order, client }) {
  const [state, setState] = useState(
    /** @type {{ waiting?: boolean, waitsFor?: Problem, opened?: Opened, problem?: Problem }} */ ({}),
  );
  const drawn = useRef(true);
  useEffect(() => () => void (drawn.current = false), []);
  const paymentUrl = useHost().paymentUrl ?? settings.paymentUrl;
  // A gateway that could not reach order-service when the page loaded knew of no provider.
  const asksAgain = settings.paymentProviders.length === 0 && !paymentUrl;
  const fresh = useLoad(
    asksAgain ? "settings" : null,
    () => request("/api/v1/settings"),
    () => 15_000,
  );
  /** @type {string[]} */
  const providers = (fresh.value ?? settings).paymentProviders.filter((/** @type {string} */ name) =>
    takes(name, order.currency),
  );

  /** @param {string} provider a later choice replaces this one */
  async function open(provider) {
    setState({ waiting: true });
    try {
      const opened = await client.pay(order.id, provider, (waitsFor) => setState({ waiting: true, waitsFor }));
      if (opened) setState({ opened });
      if (opened?.url && drawn.current) location.assign(opened.url);
      if (opened?.jsapi && drawn.current) payInWeChat(opened.jsapi).then(client.refresh);
    } catch (problem) {
      setState({ problem: /** @type {Problem} */ (problem) });
    }
  }

  if (providers.length === 0 && !paymentUrl) {
    return p({ class: "hint" }, t("Please pay in your account at the shop.", "请前往商城的订单页支付。"));
  }
  const look = order.checkingWith ? "" : "primary";
  // WeChat Pay needs the buyer's openid there, which the shop's login may not give.
  const lacksOpenId = state.problem?.claim === "openid";
  const offered = order.checkingWith === "shop" ? [] : providers;
  const notHere = offered.filter((provider) => !worksHere(provider) || (lacksOpenId && provider === "wechat"));
  return div(
    { class: "stack ways" },
    order.checkingWith && p({ class: "hint" }, t("Not paid yet?", "还没有支付？")),
    paymentUrl && shopsCheckout(paymentUrl, order, look),
    offered
      .filter((provider) => !notHere.includes(provider))
      .map((provider) => button({ class: look, onClick: () => open(provider) }, labelOf(provider))),
    notHere.length > 0 && elsewhere(notHere),
    state.waiting && whileWaiting(state.waitsFor),
    state.opened?.qrImage && now() < Date.parse(state.opened.expiresAt) && qrCode(state.opened),
    state.problem && !lacksOpenId && h(Message, { tone: "bad", cue: state.problem }, explainCheckout(state.problem)),
  );
}
