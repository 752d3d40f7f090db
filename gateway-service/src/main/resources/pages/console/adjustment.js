import { h, useState } from "../common/dom.js";
import { newKey, Problem } from "../common/http.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";
import { thisBrowser } from "../common/storage.js";
import { action } from "./action.js";
import { post } from "./api.js";
import { field, reasonField } from "./form.js";
import { when } from "./zones.js";

/** @import { DrawForm } from "./action.js" */

/**
 * An adjustment that was sent and has had no answer. It is stored, so that its idempotency key outlasts the dialog, a
 * reload and the tab.
 *
 * @typedef {{ key: string, delta: number, reason: string, sentAt: number }} Unanswered
 * @typedef {{ path: string, sku?: string }} Target a product's path, or a sale's with one of its items
 */

const STORED = "unansweredAdjustments";

/** @param {Target} target */
const nameOf = ({ path, sku = "" }) => `${path} ${sku}`;

/** @type {(target: Target) => Unanswered | undefined} */
const unansweredOf = (target) => thisBrowser.get(STORED)?.[nameOf(target)];

/** @type {(target: Target, unanswered: Unanswered | undefined) => void} */
const store = (target, unanswered) =>
  thisBrowser.set(STORED, { ...thisBrowser.get(STORED), [nameOf(target)]: unanswered });

/**
 * Sends it under the key of an unanswered one, if there is any. The server then applies at most one of the two.
 *
 * @param {Target} target
 * @param {number} delta
 * @param {string} reason
 * @param {Unanswered | undefined} shown another tab may have settled it since the form showed it
 */
async function send(target, delta, reason, shown) {
  const earlier = shown ?? unansweredOf(target);
  const key = earlier?.key ?? newKey();
  store(target, { key, delta, reason, sentAt: Date.now() });
  try {
    await post(`${target.path}/adjustments`, { sku: target.sku, delta, reason }, { "Idempotency-Key": key });
    store(target, undefined);
  } catch (problem) {
    if (!(problem instanceof Problem) || problem.passing) throw problem;
    // Only a 409 and a 422 come after the server has looked the key up, so other refusals say nothing of the earlier one.
    store(target, [409, 422].includes(problem.status) ? undefined : earlier);
    if (problem.code !== "KEY_REUSED") throw problem;
    throw new Error(
      t(
        "The earlier change was applied after all, so this one was not. Send it again only if you mean both.",
        "此前的调整其实已经生效，因此本次未执行。如果两次调整都需要，请再次提交。",
      ),
      { cause: problem },
    );
  }
}

/** @param {Unanswered} unanswered */
function reminder({ delta, sentAt }) {
  const change = delta > 0 ? `+${delta}` : delta;
  return notice(
    "warn",
    t(
      `A change of ${change}, sent on ${when(sentAt)}, got no answer and may have been applied. Send it again to be sure: it counts only once.`,
      `${when(sentAt)} 提交的调整（${change}）没有收到响应，可能已经生效。请再次提交以确认，它只会生效一次。`,
    ),
  );
}

/** @param {{ target: Target, form: DrawForm }} props */
function AdjustmentForm({ target, form }) {
  const [atOpening] = useState(() => unansweredOf(target));
  const [unanswered, setUnanswered] = useState(atOpening);
  return form({
    fields: [
      unanswered && reminder(unanswered),
      field("delta", t("Units to add", "增加数量"), {
        type: "number",
        required: true,
        initial: atOpening?.delta,
        hint: t("A negative number takes units away.", "填负数表示减少。"),
      }),
      reasonField(true, atOpening?.reason),
    ],
    submit: ({ delta, reason }) =>
      send(target, Number(delta), reason, unanswered).finally(() => setUnanswered(unansweredOf(target))),
  });
}

/**
 * "Change stock", of a product or of a sale's item.
 *
 * @param {Target & { says: string, currentState?: import("preact").ComponentChildren, onDone: () => void }} props
 */
export const changeStock = ({ path, sku, ...rest }) =>
  action({
    ...rest,
    name: t("Change stock", "调整库存"),
    content: (form) => h(AdjustmentForm, { target: { path, sku }, form }),
  });
