import { createContext, Fragment, h, tags, useContext, useEffect, useRef, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { closeDialog, Dialog, notice } from "../common/parts.js";
import { explain, may } from "./api.js";
import { Form } from "./form.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Role } from "./api.js" */
/** @import { Submit } from "./form.js" */

/**
 * @typedef {object} FormParts
 * @property {ComponentChildren} [fields]
 * @property {Submit} submit
 * @property {boolean} [disabled] while there is nothing to send yet
 *
 * @typedef {(parts: FormParts) => ComponentChildren} DrawForm
 *
 * @typedef {object} Common
 * @property {string} name on the button, and the dialog's title
 * @property {string} [says] what will happen
 * @property {boolean} [primary]
 * @property {ComponentChildren} [currentState] is shown once the page no longer offers the action
 * @property {(answer: any) => void} onDone
 *
 * @typedef {Common & (FormParts | { content: (form: DrawForm) => ComponentChildren })} Action
 *   `content` is for a form that has a state of its own.
 *
 * @typedef {Action & { owner: object, offered: boolean }} Opened
 * @typedef {(change: (opened: Opened | null) => Opened | null) => void} SetOpened
 */

const { button, p, span } = tags;
const Opening = createContext(/** @type {SetOpened} */ (() => {}));

/** @param {{ opened: Opened, onClose: () => void, onLateFailure: (text: string) => void }} props */
function ActionDialog({ opened, onClose, onLateFailure }) {
  const back = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const close = () => back.current && closeDialog(back.current);
  const outdated = notice(
    "warn",
    span(t("This has changed since you opened the dialog. ", "打开此对话框后，情况已有变化。"), opened.currentState),
  );

  /** @type {DrawForm} */
  const form = ({ fields, submit, disabled }) =>
    h(
      Form,
      {
        action: opened.name,
        disabled,
        beside: button({ type: "button", ref: back, onClick: close }, t("Go back", "返回")),
        async submit(values, confirm) {
          try {
            const answer = await submit(values, confirm);
            close();
            opened.onDone(answer);
          } catch (problem) {
            if (!back.current) onLateFailure(`${opened.name}${t(": ", "：")}${explain(problem)}`);
            throw problem;
          }
        },
      },
      opened.says && p(opened.says),
      !opened.offered && outdated,
      fields,
    );
  return h(Dialog, {
    title: opened.name,
    onClose,
    children: "content" in opened ? opened.content(form) : form(opened),
  });
}

/**
 * Holds the open dialog of the actions inside it. Screens are redrawn as they poll, so a dialog that belonged to its
 * button would vanish with it, and its fields would follow other people's changes.
 *
 * @param {{ children?: ComponentChildren }} props
 */
export function Actions({ children }) {
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const [failure, setFailure] = useState("");
  useEffect(() => {
    const leave = () => setOpened(null);
    addEventListener("hashchange", leave);
    return () => removeEventListener("hashchange", leave);
  }, []);
  return h(
    Fragment,
    null,
    failure !== "" &&
      notice("bad", span(failure), button({ class: "quiet", onClick: () => setFailure("") }, t("Dismiss", "知道了"))),
    h(Opening.Provider, { value: setOpened }, children),
    opened &&
      h(ActionDialog, {
        key: opened.owner,
        opened,
        onClose: () => setOpened((now) => (now?.owner === opened.owner ? null : now)),
        onLateFailure: setFailure,
      }),
  );
}

/**
 * The dialog keeps the fields and the `submit` of the moment of the click. Only what it says follows the page.
 *
 * @param {Action} props
 */
function ActionButton(props) {
  const setOpened = useContext(Opening);
  const owner = useRef({});
  /** @param {{ says?: string, offered?: boolean }} change */
  const update = (change) => setOpened((now) => (now?.owner === owner.current ? { ...now, ...change } : now));
  useEffect(() => update({ says: props.says }), [props.says]);
  useEffect(() => () => update({ offered: false }), []);
  function onClick() {
    owner.current = {};
    setOpened(() => ({ ...props, owner: owner.current, offered: true }));
  }
  return button({ class: props.primary ? "primary" : "", onClick }, props.name);
}

/**
 * A button whose dialog says what will happen and asks first. A key whose role is too low gets nothing.
 *
 * @param {Action & { role?: Role }} props
 */
export const action = ({ role = "operator", ...rest }) => may(role) && h(ActionButton, { key: rest.name, ...rest });
