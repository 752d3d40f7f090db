import { GATEWAY } from "../common/address.js";
import { h, tags, useEffect, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { clockOf } from "../sdk/seckill.js";

export const { now, sync } = clockOf(GATEWAY);

export function useServerClock() {
  const state = useLoad(
    "time",
    () => sync().then(() => true),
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

export const countdown = (label, until) => tags.p(tags.span(label), " ", h(Countdown, { until }));
