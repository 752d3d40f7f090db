import { useEffect, useRef, useState } from "./dom.js";

/**
 * Loads when `key` changes, and again after `againMs(value)` if that gives a number. The last value outlasts a failed
 * attempt. A null key loads nothing.
 */
export function useLoad(key, load, againMs = () => null) {
  const [state, setState] = useState({});
  const [round, setRound] = useState(0);
  const latest = useRef();
  const known = useRef(null);
  latest.current = { load, againMs };

  useEffect(() => {
    if (key === null) return undefined;
    let timer;
    let ended = false;
    let failures = 0;
    async function step() {
      let wait;
      try {
        const { value } = known.current ?? { value: await latest.current.load() };
        known.current = null;
        if (ended) return;
        failures = 0;
        setState({ key, value });
        wait = latest.current.againMs(value);
      } catch (problem) {
        if (ended) return;
        setState((old) => ({ key, value: old.key === key ? old.value : undefined, problem }));
        wait = problem.passing
          ? problem.retryAfterMs + Math.min(15_000, 1000 * 2 ** failures++) * (0.5 + Math.random())
          : null;
      }
      if (typeof wait === "number") timer = setTimeout(step, wait);
    }
    // A phone stops a hidden page's timers, so a page that comes back asks at once.
    function shown() {
      if (!document.hidden && timer) setRound((n) => n + 1);
    }
    document.addEventListener("visibilitychange", shown);
    addEventListener("online", shown);
    step();
    return () => {
      ended = true;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", shown);
      removeEventListener("online", shown);
    };
  }, [key, round]);

  const reload = () => setRound((n) => n + 1);
  return {
    ...(state.key === key && state),
    reload,
    /** Takes a value that is known already in place of a load. */
    show(value) {
      known.current = key === null ? null : { value };
      setState({ key, value });
      reload();
    },
  };
}
