/** @import { FollowedSale, SaleState } from "./types" */
/** @import { Problem } from "../common/http" */
import { h, tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";
import { Message } from "./message.js";
import { explain } from "./refusals.js";

const { button, form, input, p } = tags;

/**
 * Whether a code would mend it.
 *
 * @param {Problem | null} problem
 */
export const lacksInvitation = (problem) => problem?.code === "NOT_ELIGIBLE" && !problem.claim;

/**
 * Asks for a code, while the API says that the buyer is not on the sale's list.
 *
 * @param {{ state: SaleState, client: FollowedSale }} props
 */
export function Invitation({ state: { refusal, exclusion }, client }) {
  const [state, setState] = useState(/** @type {{ working?: boolean, done?: boolean, problem?: Problem }} */ ({}));

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function onSubmit(event) {
    event.preventDefault();
    const code = String(new FormData(event.currentTarget).get("code"));
    setState({ working: true });
    try {
      await client.redeem(code);
      setState({ done: true });
    } catch (problem) {
      setState({ problem: /** @type {Problem} */ (problem) });
    }
  }

  const problem = [refusal, exclusion].find(lacksInvitation);
  if (!problem) {
    return state.done && notice("good", t("Your code is accepted. You can take part.", "邀请码有效，你可以参加了。"));
  }
  const name = t("Invitation code", "邀请码");
  return h(
    Message,
    { tone: "info", cue: state.problem ?? (problem === refusal ? refusal : true) },
    p(explain(problem)),
    form(
      { class: "row code", onSubmit },
      input({
        name: "code",
        "aria-label": name,
        placeholder: name,
        required: true,
        pattern: ".*\\S.*",
        maxLength: 100,
        autocomplete: "off",
      }),
      button({ disabled: state.working }, t("Use code", "使用邀请码")),
    ),
    state.problem && notice("bad", explain(state.problem)),
  );
}
