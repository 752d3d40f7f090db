import { addressOf } from "../common/address.js";
import { tags, useState } from "../common/dom.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { notice } from "../common/parts.js";
import { thisTab } from "../common/storage.js";
import { explain } from "./api.js";
import { keepSession } from "./session.js";

const STORED = "signIn";

async function leaveForProvider() {
  const redirectUri = location.origin + addressOf("/console/");
  const { url, attempt } = await request("/admin/v1/sign-ins", { method: "POST", body: { redirectUri } });
  thisTab.set(STORED, { attempt, hash: location.hash });
  location.assign(url);
}

/**
 * Begins the session if the provider has just sent the browser back. It is called once, before the console is drawn,
 * and leaves the address as it was before the sign-in.
 */
export async function finishSignIn() {
  const { code, state, error } = Object.fromEntries(new URLSearchParams(location.search));
  /** @type {{ attempt: string, hash: string } | null} */
  const started = thisTab.get(STORED);
  if (!started || !(code || error)) return;
  thisTab.set(STORED, null);
  history.replaceState(null, "", location.pathname + started.hash);
  if (error) throw new Error(t(`The provider refused the sign-in: ${error}.`, `身份提供方拒绝了登录：${error}。`));
  const body = { attempt: started.attempt, code, state };
  keepSession(await request("/admin/v1/sessions", { method: "POST", body }));
}

/** @param {{ failure?: unknown }} props of the sign-in that has just come back */
export function StaffSignIn({ failure }) {
  const [problem, setProblem] = useState(failure);
  // A 401 is about the sign-in here, and not about a key.
  const why = () =>
    explain(Object(problem).status === 401 ? { ...Object(problem), status: 403, code: "FORBIDDEN" } : problem);
  return [
    Boolean(problem) && notice("bad", why()),
    tags.button(
      { class: "primary", onClick: () => leaveForProvider().catch(setProblem) },
      t("Sign in with your staff account", "使用员工账号登录"),
    ),
  ];
}
