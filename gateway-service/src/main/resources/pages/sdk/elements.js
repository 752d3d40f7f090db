/** @import { FollowedSale, GetToken, Host } from "../storefront/types" */
import { addressOf } from "../common/address.js";
import { h, render, tags } from "../common/dom.js";
import { speak, t } from "../common/language.js";
import { loaded } from "../common/parts.js";
import { useSettings } from "../common/settings.js";
import { thisTab } from "../common/storage.js";
import { storedToken } from "../storefront/buyer.js";
import { CampaignPage } from "../storefront/campaign-page.js";
import { useServerClock } from "../storefront/clock.js";
import { HostContext } from "../storefront/host.js";
import { explain } from "../storefront/refusals.js";
import { SalePage } from "../storefront/sale-page.js";
import { reportChanges } from "./widget-events.js";

/** @typedef {{ sale?: string, campaign?: string }} View */

/** @param {View & { backTo: string | null }} props `backTo` is the element's own sale, while it shows something else */
function Widget({ sale, campaign, backTo }) {
  const settings = useSettings();
  const clock = useServerClock();
  return tags.div(
    { class: "stack widget", tabindex: -1 },
    backTo && tags.p(tags.a({ href: addressOf(`/?sale=${backTo}`) }, t("Back to this page's sale", "返回本页的活动"))),
    loaded(settings.value ? clock : settings, explain, () =>
      sale ? h(SalePage, { id: sale, key: sale }) : h(CampaignPage, { id: campaign ?? "", key: campaign }),
    ),
  );
}

/**
 * The shop's own route, which answers with the JWT as text. A visitor gets 401, 403, 204, or a redirect to a login.
 *
 * @param {string} address
 */
async function fetchToken(address) {
  const answer = await fetch(address, { cache: "no-store", credentials: "include", redirect: "manual" });
  if (answer.type === "opaqueredirect" || answer.status === 401 || answer.status === 403) return null;
  if (!answer.ok) throw new Error(`${address} answered ${answer.status}.`);
  return (await answer.text()).trim();
}

/**
 * @param {"sale" | "campaign"} kind the attribute that says what it shows
 * @param {string[]} styles
 */
const elementOf = (kind, styles) =>
  class extends HTMLElement {
    static observedAttributes = [kind, "lang", "payment-url", "sign-in-url", "token-url"];

    /** @type {FollowedSale | null} */
    client = null;
    #root = this.attachShadow({ mode: "open" });
    #connected = false;

    constructor() {
      super();
      this.#root.addEventListener("click", (event) => this.#stayInPage(/** @type {MouseEvent} */ (event)));
    }

    connectedCallback() {
      this.#connected = true;
      this.#draw();
    }

    disconnectedCallback() {
      this.#connected = false;
      render(null, this.#root);
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (name === "token-url") this.client?.signInChanged();
      else if (this.#connected) this.#draw();
    }

    /** Where the buyer has gone inside the element. It outlasts a reload, and the way to a payment and back. */
    get #viewName() {
      return `widget.${kind}.${this.getAttribute(kind)}`;
    }

    /** @type {GetToken} */
    #getToken = async (asked) => {
      const { getToken } = /** @type {{ getToken?: GetToken }} */ (this);
      const address = this.getAttribute("token-url");
      return (await (getToken ? getToken(asked) : address && fetchToken(address))) || storedToken(asked);
    };

    /** @param {MouseEvent} event */
    #stayInPage(event) {
      const link = /** @type {Element} */ (event.target).closest("a");
      const [, key, id] = link?.getAttribute("href")?.match(/\?(sale|campaign)=([^&]+)$/) ?? [];
      if (link?.getAttribute("href") !== addressOf(`/?${key}=${id}`) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      thisTab.set(this.#viewName, { [key]: id });
      this.#draw();
      // The link that had the focus is gone.
      /** @type {HTMLElement | null} */ (this.#root.querySelector(".widget"))?.focus({ preventScroll: true });
      this.scrollIntoView({ block: "start" });
    }

    #draw() {
      speak(this.closest("[lang]")?.getAttribute("lang"));
      const id = this.getAttribute(kind);
      /** @type {Host} */
      const host = {
        element: this,
        getToken: this.#getToken,
        signInUrl: this.getAttribute("sign-in-url"),
        paymentUrl: this.getAttribute("payment-url"),
        onFollow: (client) => {
          this.client = client;
          client?.subscribe(reportChanges(this));
        },
      };
      /** @type {View} */
      const view = thisTab.get(this.#viewName) ?? { [kind]: id };
      render(
        [
          styles.map((href) => tags.link({ rel: "stylesheet", href })),
          id
            ? h(
                HostContext.Provider,
                { value: host },
                h(Widget, { ...view, backTo: kind === "sale" && view.sale !== id ? id : null }),
              )
            : tags.p(`<${this.localName}> needs the attribute "${kind}".`),
        ],
        this.#root,
      );
    }
  };

/** @param {string[]} styles the addresses of the style sheets */
export function defineElements(styles) {
  customElements.define("seckill-sale", elementOf("sale", styles));
  customElements.define("seckill-campaign", elementOf("campaign", styles));
}
