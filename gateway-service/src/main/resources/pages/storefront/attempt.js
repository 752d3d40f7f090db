import { useEffect, useRef, useState } from "../common/dom.js";
import { newKey, patiently, sleep } from "../common/http.js";
import { thisTab } from "../common/storage.js";
import { solve } from "./challenge.js";
import { stateOf } from "./offer.js";

/** One request to `purchases` or `queue`, with a challenge if it needs one, until it has a final answer. */
async function send(sale, buyer, { route, key, body }, setStep) {
  const insist = (path, options) =>
    patiently(
      () => buyer.call(`/sales/${sale.id}/${path}`, options),
      () => setStep("retrying"),
    );
  const headers = { "Idempotency-Key": key };
  for (let early = 0; ;) {
    try {
      setStep("sending");
      return await insist(route, { method: "POST", body, headers });
    } catch (problem) {
      if (problem.code === "CHALLENGE_REQUIRED" && !headers["Seckill-Challenge"]) {
        const challenge = await insist("challenge");
        setStep("checking");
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
 * the same request again and can never make a second order.
 */
export function useAttempt(sale, buyer, onAnswer) {
  const name = `attempt.${sale.id}.${buyer?.id}`;
  const [step, setStep] = useState(null);
  const [problem, setProblem] = useState(null);
  const running = useRef(false);

  async function resume() {
    const attempt = thisTab.get(name);
    if (!attempt || running.current) return;
    running.current = true;
    setProblem(null);
    try {
      const answer = await send(sale, buyer, attempt, setStep);
      thisTab.set(name, null);
      onAnswer(attempt, answer);
    } catch (refusal) {
      if (!refusal.passing && refusal.status !== 401) thisTab.set(name, null);
      setProblem(refusal);
      onAnswer(attempt, null, refusal);
    }
    running.current = false;
    setStep(null);
  }
  useEffect(() => void resume(), [name]);

  return {
    step,
    problem,
    unfinished: thisTab.get(name) !== null,
    resume,
    start(route, body) {
      if (thisTab.get(name) === null) thisTab.set(name, { route, key: newKey(), body });
      resume();
    },
  };
}
