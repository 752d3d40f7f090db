/** @import { Attempt, BuyerContext, StoredAttempt } from "./internal" */
/** @import { Refusal, RequestOptions } from "./types" */
import { solve } from "./challenge.js";
import { Problem, newKey, patiently, sleep } from "./http.js";

const givenUp = () => new Problem(409, { code: "GIVEN_UP", detail: "The buyer has given it up, or has gone away." });

/**
 * Sends it until it has a final answer, with a challenge if it needs one.
 *
 * @param {BuyerContext} context
 * @param {StoredAttempt} stored
 * @param {boolean} isRepeat then it may be answered without a challenge
 * @param {() => boolean} isWanted asked before each try
 * @param {(news: Partial<Attempt>) => void} tell
 */
async function sendAttempt(context, { route, key, body }, isRepeat, isWanted, tell) {
  /** @type {(path: string, options: RequestOptions) => Promise<any>} */
  const insist = (path, options) =>
    patiently(
      () => (isWanted() ? context.call(`/sales/${context.saleId}/${path}`, options) : Promise.reject(givenUp())),
      (waitsFor) => tell({ step: "RETRYING", waitsFor }),
    );
  /** @type {Record<string, string>} */
  const headers = { "Idempotency-Key": key, ...(route === "purchases" && { Prefer: "wait=2" }) };
  async function passChallenge() {
    const challenge = await insist("challenge", {});
    tell({ step: challenge.type === "CAPTCHA" ? "CAPTCHA" : "PROOF_OF_WORK" });
    headers["Seckill-Challenge"] = await solve(challenge, context.solveCaptcha);
  }
  // In a crowd, a join that is sure to be refused would cost nearly as much as the real one.
  if (route === "queue" && context.sale().challenge === "ALWAYS" && !isRepeat) {
    tell({ step: "SENDING" });
    await passChallenge();
  }
  for (let early = 0; ;) {
    try {
      tell({ step: "SENDING" });
      return await insist(route, { method: "POST", body, headers });
    } catch (problem) {
      const { code } = /** @type {Problem} */ (problem);
      if (code === "CHALLENGE_REQUIRED" && !headers["Seckill-Challenge"]) {
        await passChallenge();
      } else if (code === "NOT_STARTED" && context.sale().state === "OPEN" && early++ < 4) {
        // The clock is off by up to half a round trip.
        await sleep(150 + 200 * Math.random());
      } else {
        throw problem;
      }
    }
  }
}

/**
 * A purchase or a join. It is stored with its key before it is sent and until its outcome is known, so a reload sends
 * the same request again and can never make a second order. Every refusal ends it, also a 401 that no new token
 * mends: what a buyer was refused, has given up or has left behind is never sent again by itself.
 *
 * @param {BuyerContext} context
 * @param {(attempt: StoredAttempt, answer: any, refusal: Refusal | null) => void} onAnswer
 * @returns {Attempt}
 */
export function attempts(context, onAnswer) {
  const { saleId, buyerId, now, visit, thisTab, onChange } = context;
  const name = `attempt.${saleId}.${buyerId}`;
  /** @param {string} orderId */
  const pendingName = (orderId) => `${name}.${orderId}`;
  /** @type {() => StoredAttempt | null} */
  const read = () => thisTab.get(name);
  /** Set while one is being sent. @type {(() => void) | null} */
  let stop = null;

  /** @param {Partial<Attempt>} news */
  function tell(news) {
    Object.assign(attempt, { waitsFor: null }, news);
    onChange();
  }

  /** @param {boolean} unanswered an earlier try may have had its effect */
  async function resume(unanswered) {
    const stored = read();
    if (stored?.givenUp) return stop?.();
    if (!stored || stop) return;
    let stopped = false;
    const stopping = new Promise((_, reject) => {
      stop = () => {
        stopped = true;
        reject(givenUp());
      };
    });
    Object.assign(attempt, { refusal: null, since: now() });
    const sending = sendAttempt(
      context,
      stored,
      unanswered,
      () => !stopped && stored.visit === visit(),
      (news) => {
        unanswered ||= Boolean(news.waitsFor && news.waitsFor.status !== 429);
        if (!stopped) tell(news);
      },
    );
    let answer = null;
    let refusal = null;
    try {
      answer = await Promise.race([sending, stopping]);
    } catch (problem) {
      const asked = { ...stored.choice, ...stored.body };
      refusal = /** @type {Refusal} */ (
        Object.assign(/** @type {Problem} */ (problem), { at: now(), asked, unanswered })
      );
    }
    if (stopped) {
      // A try that was on its way may still get through, with or without an answer.
      const unsure = /** @type {Refusal} */ ({ ...refusal, unanswered: true });
      sending.then(
        (late) => context.closed || onAnswer(stored, late, null),
        () => context.closed || onAnswer(stored, null, unsure),
      );
    }
    // Whoever follows the sale next for this buyer takes the attempt over, unless it was another buyer who pressed.
    const ended = !context.closed || (refusal?.status === 401 && !unanswered);
    if (ended && read()?.key === stored.key) {
      thisTab.set(name, refusal?.code === "GIVEN_UP" ? { ...stored, givenUp: true } : null);
    }
    if (context.closed) return;
    if (answer?.status === "PENDING") thisTab.set(pendingName(answer.orderId), stored);
    stop = null;
    tell({ step: null, refusal });
    onAnswer(stored, answer, refusal);
  }

  /** @type {Attempt} */
  const attempt = {
    step: null,
    since: 0,
    waitsFor: null,
    refusal: null,
    start(route, body, choice, ordersBefore) {
      const last = read();
      // What was given up may have made an order that is not known yet, so the same wish gets the same key.
      const again = last?.ordersBefore === ordersBefore && JSON.stringify(last.choice) === JSON.stringify(choice);
      if (!last || last.givenUp) {
        thisTab.set(name, { route, key: again ? last.key : newKey(), body, choice, ordersBefore, visit: visit() });
      }
      resume(false);
    },
    resume: () => resume(true),
    giveUp() {
      const stored = read();
      if (stored) thisTab.set(name, { ...stored, givenUp: true });
      stop?.();
    },
    repeat(orderId) {
      const pending = thisTab.get(pendingName(orderId));
      const last = read();
      if (pending && (!last || last.givenUp)) thisTab.set(name, { ...pending, visit: visit() });
      thisTab.set(pendingName(orderId), null);
      resume(true);
    },
  };
  return attempt;
}
