import { h, tags, useEffect, useState } from "../common/dom.js";
import { LanguageSwitch, mount, t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { heading, loaded } from "../common/parts.js";
import { useSettings } from "../common/settings.js";
import { thisTab } from "../common/storage.js";
import { Actions } from "./action.js";
import { admin, explain, may, signedIn } from "./api.js";
import { Blocks } from "./blocks.js";
import { Buyers } from "./buyers.js";
import { Campaigns } from "./campaigns.js";
import { Changes } from "./changes.js";
import { DeadLetters } from "./dead-letters.js";
import { fault, field, Form } from "./form.js";
import { Lists } from "./lists.js";
import { Losses } from "./losses.js";
import { NewSale } from "./new-sale.js";
import { Orders } from "./orders.js";
import { PaymentsOwed } from "./payments.js";
import { Products } from "./products.js";
import { FailedRefundsWarning } from "./refunds.js";
import { Sale } from "./sale.js";
import { Sales } from "./sales.js";
import { replaceSession } from "./session.js";
import { finishSignIn, StaffSignIn } from "./staff-sign-in.js";
import { useVersion } from "./table.js";
import { TopicWarning } from "./topic-warning.js";
import { Webhooks } from "./webhooks.js";
import { zoneChoice } from "./zone-choice.js";

const { a, button, div, header, main, nav, span } = tags;

const sections = () => ({
  sales: [t("Sales", "活动"), Sales],
  campaigns: [t("Campaigns", "系列活动"), Campaigns],
  products: [t("Products", "商品"), Products],
  orders: [t("Orders", "订单"), Orders],
  payments: [t("Payments owed", "待退款项"), PaymentsOwed],
  buyers: [t("Buyers", "买家"), Buyers],
  lists: [t("Buyer lists", "买家名单"), Lists],
  blocks: [t("Blocks", "封禁"), Blocks],
  changes: [t("Changes", "操作记录"), Changes],
  webhooks: [t("Webhooks", "Webhook"), Webhooks],
  "dead-letters": [t("Dead letters", "死信"), DeadLetters],
});

/** The address is `#/SECTION/ID/TAB?PARAMETERS`. */
function useRoute() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  const address = new URL(hash.slice(1).replace(/^\/*/, "/"), location.origin);
  const [, section, id, tab] = address.pathname.split("/");
  useEffect(() => document.querySelector("main").focus({ preventScroll: true }), [section, id]);
  return { section: section || "sales", id, tab, parameters: Object.fromEntries(address.searchParams) };
}

function screen(route) {
  if (route.section === "new-sale" && may("operator")) {
    return h(NewSale, { key: route.id, original: route.id, campaignId: route.parameters.campaignId });
  }
  if (route.section === "sales" && route.id) return h(Sale, { key: route.id, ...route });
  if (route.section === "sales") return [h(Losses), h(FailedRefundsWarning), h(TopicWarning), h(Sales, route)];
  return h(sections()[route.section]?.[1] ?? Sales, route);
}

function SignIn({ onKey, staff }) {
  async function submit({ key }) {
    await admin("/key", { bearer: key.trim() }).catch((problem) => Promise.reject(fault("key", explain(problem))));
    onKey(key.trim());
  }
  return div(
    { class: "card stack narrow" },
    heading(t("Sign in", "登录")),
    staff && h(StaffSignIn, { failure: signInFailure }),
    h(
      Form,
      { submit, action: t("Sign in", "登录") },
      field("key", t("API key", "API 密钥"), {
        type: "password",
        required: true,
        pattern: "[ -~]+",
        autocomplete: "current-password",
        hint: t("It is kept until this tab is closed.", "关闭此标签页后即被清除。"),
      }),
    ),
  );
}

function Console() {
  const settings = useSettings();
  const route = useRoute();
  const [, redraw] = useVersion();
  const [key, setKey] = useState(thisTab.get("key"));
  const who = useLoad(key, async () => Object.assign(signedIn, await admin("/key")));
  function onKey(next) {
    signInFailure = undefined;
    replaceSession(next);
    setKey(next);
  }
  const current = route.section === "new-sale" ? "sales" : route.section;
  useEffect(() => {
    // On a phone the sections are one row that scrolls.
    const shown = document.querySelector(".sections [aria-current]");
    shown?.parentNode.scrollTo({ left: shown.offsetLeft + (shown.offsetWidth - innerWidth) / 2 });
  }, [current, Boolean(who.value), t("en", "zh")]);
  const link = ([name, [text]]) =>
    a({ href: `#/${name}`, "aria-current": name === current ? "page" : undefined }, text);
  return [
    header(
      { class: "top" },
      a({ class: "brand", href: "#/" }, "Seckill"),
      who.value && span({ class: "hint" }, `${signedIn.name} · ${signedIn.role}`),
      h(LanguageSwitch),
      key && button({ class: "quiet", onClick: () => onKey(null) }, t("Sign out", "退出")),
    ),
    who.value && nav({ class: "sections", "aria-label": t("Sections", "栏目") }, Object.entries(sections()).map(link)),
    main(
      { class: "stack", tabIndex: -1 },
      loaded(settings, explain, () =>
        !key || who.problem?.status === 401
          ? h(SignIn, { onKey, staff: settings.value.staffSignIn })
          : loaded(who, explain, () => h(Actions, null, screen(route))),
      ),
    ),
    who.value && zoneChoice(redraw),
  ];
}

let signInFailure;
finishSignIn()
  .catch((problem) => (signInFailure = problem))
  .then(() => mount(Console));
