import { h, tags, useEffect, useState } from "../common/dom.js";
import { request } from "../common/http.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";

let offset = 0;

/** The server's time. It runs on the monotonic clock, so the device's own time never matters. */
export const now = () => performance.now() + offset;

export function useServerClock() {
  const state = useLoad(
    "time",
    async () => {
      const asked = performance.now();
      const time = await request("/api/v1/time");
      offset = Date.parse(time.now) - (asked + performance.now()) / 2;
      return true;
    },
    () => 300_000,
  );
  return state.value ? { value: true } : state;
}

/** Draws the component again whenever the server's second changes. */
export function useSeconds() {
  const [, tick] = useState();
  useEffect(() => {
    const timer = setTimeout(() => tick({}), 1005 - (now() % 1000));
    return () => clearTimeout(timer);
  });
}

function Countdown({ until }) {
  useSeconds();
  const seconds = Math.max(0, Math.ceil((Date.parse(until) - now()) / 1000));
  const days = Math.floor(seconds / 86_400);
  const parts = [(seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return tags.time(
    { role: "timer", dateTime: until },
    days > 0 && t(`${days}d `, `${days} 天 `),
    parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"),
  );
}

export const countdown = (label, until) => tags.p(label, " ", h(Countdown, { until }));
