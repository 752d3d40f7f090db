import { locale } from "./language.js";
import { settings } from "./settings.js";

/** From ISO 4217, as in the API. A browser's own table differs for some currencies. */
export const decimalsOf = (currency) => settings.currencyDecimals[currency] ?? 2;

export const count = (number) => number.toLocaleString(locale());

export function money(minor, currency) {
  const digits = decimalsOf(currency);
  return (minor / 10 ** digits).toLocaleString(locale(), {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export const moment = (time, timeZone) =>
  new Date(time).toLocaleString(locale(), {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
    timeZone,
  });
