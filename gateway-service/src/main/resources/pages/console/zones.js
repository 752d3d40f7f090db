import { moment } from "../common/format.js";
import { thisBrowser } from "../common/storage.js";

const DAY = 86_400_000;

// Read once: another tab's choice must not change what the times in this one's open forms mean.
let chosen = thisBrowser.get("zone") ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

export const zone = () => chosen;

export function chooseZone(name) {
  chosen = name;
  thisBrowser.set("zone", name);
}

export const zones = () => [...new Set([zone(), "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();

export const when = (time) => (time ? moment(time, zone()) : "–");

/** What a clock in the zone shows, as `2027-03-01T10:00:00`. Swedish happens to write times in that order. */
export const wallTime = (time, timeZone) => new Date(time).toLocaleString("sv-SE", { timeZone }).replace(" ", "T");

/** The moment at which the zone's clocks show this time: the earlier if they do twice, and null if they skip it. */
export function instantOf(wall, timeZone) {
  const shown = (time) => Date.parse(`${wallTime(time, timeZone)}Z`);
  const wanted = Date.parse(`${wall}Z`);
  const found = [wanted - DAY, wanted + DAY]
    .map((near) => wanted - (shown(near) - near))
    .find((time) => shown(time) === wanted);
  return found === undefined ? null : new Date(found).toISOString();
}

/** A copy's times: whole weeks later and in the future, by the zone's clocks, so summer time does not move them. */
export function nextWeek({ startsAt, endsAt, entriesOpenAt }, timeZone) {
  const weeks = Math.max(1, Math.ceil((Date.now() - Date.parse(startsAt)) / (7 * DAY)));
  const later = (time) =>
    new Date(Date.parse(`${wallTime(time, timeZone)}Z`) + weeks * 7 * DAY).toISOString().slice(0, 16);
  return {
    startsAt: later(startsAt),
    endsAt: endsAt ? later(endsAt) : "",
    entriesOpenAt: entriesOpenAt ? later(entriesOpenAt) : "",
  };
}
