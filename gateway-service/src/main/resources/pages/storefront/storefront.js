import { addressOf } from "../common/address.js";
import { h, tags, useEffect, useState } from "../common/dom.js";
import { LanguageSwitch, mount, t } from "../common/language.js";
import { loaded } from "../common/parts.js";
import { useSettings } from "../common/settings.js";
import { thisBrowser, thisTab } from "../common/storage.js";
import { shopsToken, takeToken } from "./buyer.js";
import { CampaignPage } from "./campaign-page.js";
import { useServerClock } from "./clock.js";
import { OrdersPage } from "./orders-page.js";
import { explain } from "./refusals.js";
import { SaleList } from "./sale-list.js";
import { SalePage } from "./sale-page.js";

const { a, header, img, main } = tags;
if (takeToken() && thisTab.get("wantsOrders")) history.replaceState(null, "", addressOf("/?orders"));
thisTab.set("wantsOrders", false);
const saleId = new URLSearchParams(location.search).get("sale");
const campaignId = new URLSearchParams(location.search).get("campaign");
const wantsOrders = new URLSearchParams(location.search).has("orders");

function Storefront() {
  const settings = useSettings();
  const clock = useServerClock();
  const [arrivals, setArrivals] = useState(0);
  useEffect(() => addEventListener("hashchange", () => takeToken() && setArrivals((n) => n + 1)), []);
  const { shopName, logoUrl, color, signInUrl } = settings.value ?? {};
  if (color) document.documentElement.style.setProperty("--brand", color);
  return [
    header(
      { class: "top" },
      a(
        { class: "brand", href: addressOf("/") },
        logoUrl && img({ src: logoUrl, alt: "" }),
        shopName ?? t("Flash sales", "限时秒杀"),
      ),
      (shopsToken() || signInUrl) && a({ class: "button quiet", href: addressOf("/?orders") }, t("Orders", "订单")),
      h(LanguageSwitch),
    ),
    main(
      { class: "stack" },
      loaded(settings.value ? clock : settings, explain, () =>
        saleId
          ? h(SalePage, { id: saleId, key: arrivals })
          : campaignId
            ? h(CampaignPage, { id: campaignId })
            : h(wantsOrders ? OrdersPage : SaleList, { key: arrivals }),
      ),
    ),
  ];
}

if (saleId) thisBrowser.set("lastSale", saleId);
mount(Storefront);
