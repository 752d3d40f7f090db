/** @import { FollowedSale, Order } from "./types" */
/** @import { Problem } from "../common/http" */
import { addressFields, addressLine, countries } from "../common/delivery.js";
import { h, tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { Message } from "./message.js";
import { explain, explainRetry } from "./refusals.js";

const { button, div, form, input, label, option, p, select, span } = tags;

/** @param {{ order: Order, client: FollowedSale, shipsTo?: string[], onDone: () => void }} props */
function AddressForm({ order, client, shipsTo, onDone }) {
  const [state, setState] = useState(/** @type {{ working?: boolean, waitsFor?: Problem, problem?: Problem }} */ ({}));
  const choices = countries().filter(({ code }) => shipsTo?.includes(code) ?? true);
  const known = /** @type {Record<string, string | null> | null | undefined} */ (order.address);
  // The options change places with the language, so the choice is kept here.
  const [wanted, setWanted] = useState(known?.country ?? new Intl.Locale(navigator.language).maximize().region);
  const country = (choices.find(({ code }) => code === wanted) ?? choices[0])?.code;
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = ({ currentTarget }) => setWanted(currentTarget.value);

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function onSubmit(event) {
    event.preventDefault();
    const body = Object.fromEntries(new FormData(event.currentTarget));
    setState({ working: true });
    try {
      await client.setAddress(order.id, body, (waitsFor) => setState({ working: true, waitsFor }));
      onDone();
    } catch (problem) {
      setState({ problem: /** @type {Problem} */ (problem) });
    }
  }

  const wrong = addressFields().find(([name]) => name === state.problem?.field)?.[1];
  return form(
    { class: "stack address", onSubmit },
    p(t("Where should we send it?", "请填写收货地址")),
    label(
      span(t("Country or region", "国家或地区")),
      select(
        { name: "country", autocomplete: "shipping country", value: country, onChange },
        choices.map(({ code, name }) => option({ key: code, value: code }, name)),
      ),
    ),
    addressFields().map(([name, text, attributes]) =>
      label(
        span(text, !attributes.required && t(" (optional)", "（选填）")),
        input({ name, defaultValue: known?.[name] ?? "", ...attributes }),
      ),
    ),
    state.waitsFor && h(Message, { tone: "warn" }, explainRetry(state.waitsFor)),
    state.problem &&
      h(
        Message,
        { tone: "bad", cue: state.problem },
        wrong ? t(`Please check “${wrong}”.`, `请检查“${wrong}”。`) : explain(state.problem),
      ),
    button({ class: "primary", disabled: state.working }, t("Save address", "保存地址")),
    known &&
      button({ type: "button", disabled: state.working, onClick: onDone }, t("Keep the old address", "保留原地址")),
  );
}

/** @param {Order} order */
export const lacksAddress = (order) => Boolean(order.needsAddress) && !order.address;

/**
 * Asks for the address that an order needs, and shows the one that it has.
 *
 * @param {{ order: Order, client: FollowedSale, payable: boolean, shipsTo?: string[], editing: boolean, setEditing: (editing: boolean) => void }} props
 */
export function DeliveryAddress({ order, client, payable, shipsTo, editing, setEditing }) {
  if ((lacksAddress(order) && (payable || order.status === "PAID")) || (editing && payable)) {
    return h(AddressForm, { order, client, shipsTo, onDone: () => setEditing(false) });
  }
  return order.address
    ? div(
        { class: "row spread" },
        p(t("Ships to ", "寄至："), addressLine(order.address)),
        payable &&
          !order.checkingWith &&
          button({ class: "quiet", onClick: () => setEditing(true) }, t("Change address", "修改地址")),
      )
    : null;
}
