import { tags } from "../common/dom.js";
import { hex } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { notice } from "../common/parts.js";
import { thisBrowser } from "../common/storage.js";

const { code, dd, details, dl, dt, p, summary } = tags;

/** The seed is held against the commitment that this browser saw first, so one that was swapped later fails too. */
async function check(sale, buyerId) {
  const name = `commitment.${sale.id}.${sale.startsAt}`;
  const commitment = thisBrowser.get(name) ?? sale.drawCommitment;
  thisBrowser.set(name, commitment);
  if (!sale.drawSeed) return { commitment };
  const seed = Uint8Array.from(sale.drawSeed.match(/../g), (pair) => parseInt(pair, 16));
  const key = await crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return {
    commitment,
    honest: hex(await crypto.subtle.digest("SHA-256", seed)) === commitment,
    value: buyerId && hex(await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(buyerId))),
  };
}

/** `entrant` is the buyer if they were in the draw. */
export function Draw({ sale, entrant }) {
  const { value: draw, problem } = useLoad(`${sale.drawSeed}.${entrant?.id}`, () => check(sale, entrant?.id));
  const entry = (label, value) => value && [dt(label), dd(code(value))];
  return details(
    summary(t("Check the draw", "验证抽签")),
    p(
      { class: "hint" },
      t(
        "The order of the draw follows from a secret seed. Its fingerprint is published first, and the seed at the start. The lowest draw value goes first.",
        "抽签顺序由一个保密的种子决定：先公布其指纹，开始时再公布种子。抽签值越小越靠前。",
      ),
    ),
    problem && notice("warn", t("This browser can check the draw only over HTTPS.", "浏览器只能在 HTTPS 下验证抽签。")),
    draw?.honest === true &&
      notice(
        "good",
        t("Checked in your browser: the seed matches its fingerprint.", "已在你的浏览器中验证：种子与指纹一致。"),
      ),
    draw?.honest === false &&
      notice("bad", t("The seed does not match the published fingerprint.", "种子与公布的指纹不一致。")),
    dl(
      entry(t("Fingerprint", "指纹"), draw?.commitment),
      entry(t("Seed", "种子"), sale.drawSeed),
      entry(t("Your draw value", "你的抽签值"), draw?.value),
    ),
  );
}
