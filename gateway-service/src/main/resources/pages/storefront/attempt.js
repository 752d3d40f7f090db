import { useEffect, useRef, useState } from "../common/dom.js";
import { newKey, patiently, sleep } from "../common/http.js";
import { thisTab } from "../common/storage.js";
import { solve } from "./challenge.js";
import { now } from "./clock.js";
import { stateOf } from "./offer.js";

/** One request to `purchases` or `queue`, with a challenge if it needs one, until it has a final answer. */
async function send(sale, buyer, { route, key, body }, setStep, onWait) {
  const insist = (path, options) => patiently(() => buyer.call(`/sales/${sale.id}/${path}`, options), onWait);
  const headers = { "Idempotency-Key": key };
  for (let early = 0; ;) {
    try {
      setStep("sending");
      return await insist(route, { method: "POST", body, headers });
    } catch (problem) {
      if (problem.code === "CHALLENGE_REQUIRED" && !headers["Seckill-Challenge"]) {
        const challenge = await insist("challenge");
        setStep(challenge.type === "CAPTCHA" ? "captcha" : "checking");
        headers["Seckill-Challenge"] = await solve(challenge);
      } else if (problem.code === "NOT_STARTED" && stateOf(sale) === "OPEN" && early++ < 4) {
        // This page's idea of the time is off by up to half a round trip.
        await sleep(150 + 200 * Math.random());
      } else {
        throw problem;
      }
    }
  }
}

/**
 * A purchase or a join. It is stored with its key before it is sent and until its outcome is known, so a reload sends
 * the same request again and can never make a second order. Every refusal ends it, also a 401: what a buyer was
 * refused is never sent again by itself.
 */
export function useAttempt(sale, buyer, onAnswer) {
  const name = `attempt.${sale.id}.${buyer?.id}`;
  const [{ step = null, waitsFor = null }, setProgress] = useState({});
  const [problem, setProblem] = useState(null);
  const running = useRef(false);
  const latest = useRef();
  latest.current = onAnswer;

  async function resume(unanswered) {
    const attempt = thisTab.get(name);
    if (!attempt || running.current) return;
    running.current = true;
    setProblem(null);
    const asked = { ...attempt.choice, ...attempt.body };
    function onWait(passing) {
      // Somebody has signed in since. If it is the same buyer, their page has taken the attempt over.
      if (!latest.current) throw passing;
      unanswered ||= passing.status !== 429;
      setProgress({ step: "retrying", waitsFor: passing });
    }
    const [answer, refusal] = await send(sale, buyer, attempt, (next) => setProgress({ step: next }), onWait).then(
      (accepted) => [accepted, null],
      (refused) => [null, Object.assign(refused, { at: now(), asked, unanswered })],
    );
    if (!latest.current) return;
    thisTab.set(name, null);
    running.current = false;
    setProgress({});
    setProblem(refusal);
    latest.current(attempt.route, asked, answer, refusal);
  }
  useEffect(() => {
    resume(true);
    return () => (latest.current = null);
  }, []);

  return {
    step,
    waitsFor,
    problem,
    unfinished: thisTab.get(name) !== null,
    dismiss: () => setProblem(null),
    /** `choice` is the item and the quantity, where the body has only a token. */
    start(route, body, choice) {
      if (thisTab.get(name) === null) thisTab.set(name, { route, key: newKey(), body, choice });
      resume(false);
    },
  };
}
