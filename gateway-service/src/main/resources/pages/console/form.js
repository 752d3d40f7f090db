import { createContext, h, tags, useContext, useEffect, useId, useRef, useState } from "../common/dom.js";
import { newKey } from "../common/http.js";
import { t } from "../common/language.js";
import { closeDialog, Dialog, notice } from "../common/parts.js";
import { explain, may } from "./api.js";

const { button, div, form, input, label, option, p, select } = tags;
const Errors = createContext({});

export const fault = (field, message) => Object.assign(new Error(message), { field });

function complaint({ validity, min, max, title }) {
  if (validity.valueMissing) return t("This is required.", "此项必填。");
  if (validity.rangeUnderflow) return t(`It must be at least ${min}.`, `不能小于 ${min}。`);
  if (validity.rangeOverflow) return t(`It must be at most ${max}.`, `不能大于 ${max}。`);
  return title || t("This is not valid.", "格式不正确。");
}

function Field({ name, text, hint, options, initial, ...rest }) {
  const id = useId();
  const error = useContext(Errors)[name];
  const shared = { id, name, "aria-invalid": Boolean(error), "aria-describedby": `${id}-note`, ...rest };
  const choice = (entry) => {
    const [value, shown] = Array.isArray(entry) ? entry : [entry, entry];
    return option({ key: value, value, defaultSelected: value === initial }, shown);
  };
  return div(
    { class: "field" },
    label({ for: id }, text),
    options
      ? select(shared, options.map(choice))
      : input({ ...shared, [rest.type === "checkbox" ? "defaultChecked" : "defaultValue"]: initial }),
    (error || hint) && p({ id: `${id}-note`, class: error ? "error" : "hint" }, error || hint),
  );
}

/** Its name is the API's name of the field, so that a refusal appears beside it. */
export const field = (name, text, more) => h(Field, { name, text, ...more });

export const nameRule = () => ({
  required: true,
  maxLength: 64,
  pattern: "[A-Za-z0-9][A-Za-z0-9._\\-]*",
  title: t(
    "Use letters, digits, '.', '_' and '-', starting with a letter or a digit.",
    "只能使用字母、数字、“.”、“_”和“-”，并以字母或数字开头。",
  ),
});

export const reasonField = (required) =>
  field("reason", t("Reason, for the timeline", "原因（记入时间线）"), { required, maxLength: 500 });

/** `submit` gets the fields' texts, and a header whose key stays the same until the request has a final answer. */
export function Form({ submit, action, beside, children }) {
  const [state, setState] = useState({ errors: {} });
  const element = useRef();
  const key = useRef(newKey());
  useEffect(() => element.current.querySelector("[aria-invalid=true]")?.focus(), [state]);

  async function onSubmit(event) {
    event.preventDefault();
    if (state.working) return;
    const { elements } = element.current;
    const wrong = [...elements].filter((one) => one.name && !one.validity.valid);
    setState({
      errors: Object.fromEntries(wrong.map((one) => [one.name, complaint(one)])),
      working: wrong.length === 0,
    });
    if (wrong.length > 0) return;
    try {
      await submit(Object.fromEntries(new FormData(element.current)), { "Idempotency-Key": key.current });
      key.current = newKey();
      setState({ errors: {} });
    } catch (problem) {
      const hasField = problem.field && elements.namedItem(problem.field);
      setState(hasField ? { errors: { [problem.field]: explain(problem) } } : { errors: {}, problem });
    }
  }
  return form(
    { class: "stack", ref: element, noValidate: true, onSubmit, "aria-busy": state.working },
    h(Errors.Provider, { value: state.errors }, children),
    state.problem && notice("bad", explain(state.problem)),
    div(
      { class: "row" },
      button({ class: "primary", disabled: state.working }, state.working ? t("Working…", "处理中…") : action),
      beside,
    ),
  );
}

function Action({ name, says, fields, submit, onDone, primary }) {
  const [open, setOpen] = useState(false);
  const back = useRef();
  async function confirmed(...request) {
    const answer = await submit(...request);
    if (back.current) closeDialog(back.current);
    onDone(answer);
  }
  return [
    button({ class: primary ? "primary" : "", onClick: () => setOpen(true) }, name),
    open &&
      h(
        Dialog,
        { title: name, onClose: () => setOpen(false) },
        h(
          Form,
          {
            submit: confirmed,
            action: name,
            beside: button(
              { type: "button", ref: back, onClick: ({ target }) => closeDialog(target) },
              t("Go back", "返回"),
            ),
          },
          says && p(says),
          fields,
        ),
      ),
  ];
}

/** A button whose dialog says what will happen and asks first. A key whose role is too low gets nothing. */
export const action = ({ role = "operator", ...rest }) => may(role) && h(Action, { key: rest.name, ...rest });
