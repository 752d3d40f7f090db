import { Fragment, h, useEffect, useRef, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { field, OUTER_BLANKS, trimmed } from "./form.js";

/**
 * With a mark for each blank at its ends, which would otherwise make two ids look alike.
 *
 * @param {string} id
 */
export const visibleId = (id) => id.replace(OUTER_BLANKS, (blanks) => "␣".repeat(blanks.length));

/** @typedef {{ initial?: string, required?: boolean }} Props `initial` is an exact id, such as an order's buyer */

/** @param {Props} props */
function BuyerIdField({ initial = "", required }) {
  const start = { typed: initial, keep: initial !== trimmed(initial) };
  const [{ typed, keep }, setState] = useState(start);
  // The forms that search go back to their initial values when the address changes.
  const address = useRef(location.hash);
  useEffect(() => {
    if (address.current !== location.hash) setState(start);
    address.current = location.hash;
  }, [location.hash]);
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => setState({ typed: target.value, keep: false });
  return h(
    Fragment,
    null,
    field("buyerId", t("Buyer's id", "买家 ID"), { required, initial, onInput, size: 36, "data-trim": !keep }),
    typed !== trimmed(typed) &&
      field("", t("The spaces around it are part of the id", "前后的空格是 ID 的一部分"), {
        type: "checkbox",
        checked: keep,
        onInput: () => setState({ typed, keep: !keep }),
      }),
  );
}

/**
 * Blanks around a typed id nearly always come from copying, and are dropped. The API allows them in an id, so the
 * operator can keep them.
 *
 * @param {Props} props
 */
export const buyerIdField = (props) => h(BuyerIdField, props);
