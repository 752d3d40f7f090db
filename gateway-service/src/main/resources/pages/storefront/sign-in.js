/** @import { Sale } from "./types" */
/** @import { Problem } from "../common/http" */
import { h, tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";
import { settings } from "../common/settings.js";
import { signInAsGuest } from "./buyer.js";
import { useHost } from "./host.js";
import { Message } from "./message.js";
import { explain } from "./refusals.js";

const { a, button } = tags;

/**
 * The way to the shop's login, or what to do where the shop has named none.
 *
 * @param {{ saleId: string, text: string, otherwise: string, onClick?: () => void }} props
 */
export function SignInLink({ saleId, text, otherwise, onClick }) {
  const href = (useHost().signInUrl ?? settings.signInUrl)?.replaceAll("{saleId}", encodeURIComponent(saleId));
  return href ? a({ class: "button primary wide", href, onClick }, text) : notice("info", otherwise);
}

/**
 * With `forResult` it is too late to take part, but the visitor may have done so.
 *
 * @param {{ sale: Sale, forResult: boolean, onSignedIn: () => void }} props
 */
export function SignIn({ sale, forResult, onSignedIn }) {
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  const ownUrl = useHost().signInUrl;
  if (settings.guests && sale.test && !ownUrl && !forResult) {
    const onClick = () => signInAsGuest(sale.id).then(onSignedIn, setProblem);
    return [
      problem && h(Message, { tone: "bad", cue: problem }, explain(problem)),
      button({ class: "primary wide", onClick }, t("Try it as a guest", "以访客身份体验")),
    ];
  }
  return h(SignInLink, {
    saleId: sale.id,
    text: forResult ? t("Sign in to see your result", "登录查看结果") : t("Sign in to take part", "登录后参加"),
    otherwise: forResult
      ? t(
          "To see your result, open this sale from the shop while you are signed in.",
          "请先登录商城，再从商城进入本场活动查看结果。",
        )
      : t(
          "To take part, open this sale from the shop while you are signed in.",
          "请先登录商城，再从商城进入本场活动。",
        ),
  });
}
