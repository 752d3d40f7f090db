import { decimalsOf } from "../common/format.js";
import { t } from "../common/language.js";
import { fault } from "./form.js";

export const currencies = () => Intl.supportedValuesOf("currency");

export const asDecimal = (minor, currency) => (minor / 10 ** decimalsOf(currency)).toFixed(decimalsOf(currency));

/** A field's amount in the minor unit. It is read digit by digit, so nothing is rounded. */
export function minorUnits(values, field, currency) {
  const digits = decimalsOf(currency);
  const [, whole, fraction = ""] = /^(\d{1,12})(?:\.(\d+))?$/.exec(values[field].trim()) ?? [];
  if (whole === undefined || fraction.length > digits) {
    const example = asDecimal(1299 * 10 ** digits, currency);
    throw fault(
      field,
      t(
        `Write it like ${example}: ${currency} has ${digits} decimals.`,
        `请按 ${example} 的格式填写，${currency} 有 ${digits} 位小数。`,
      ),
    );
  }
  return Number(whole + fraction.padEnd(digits, "0"));
}
