import { tags } from "../common/dom.js";
import { t } from "../common/language.js";
import { field } from "./form.js";
import { chooseZone, zone, zones } from "./zones.js";

/** @param {() => void} onChange draws the console again */
export const zoneChoice = (onChange) =>
  tags.footer(
    { class: "fields" },
    field("shownZone", t("Show times in", "时间显示时区"), {
      options: zones(),
      value: zone(),
      /** @param {{ target: HTMLSelectElement }} event */
      onChange({ target }) {
        chooseZone(target.value);
        onChange();
      },
    }),
  );
