import { h, tags, useEffect, useId, useRef } from "./dom.js";
import { t } from "./language.js";
import { toneOf, word } from "./words.js";

const { button, dialog, div, h2, p, span } = tags;

export const badge = (name) => span({ class: `badge ${toneOf(name)}` }, word(name));

export const notice = (tone, ...content) =>
  div({ class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status" }, ...content);

export const empty = (...content) => div({ class: "empty" }, ...content);

export const busy = (text) => p({ class: "busy", role: "status" }, text);

/** What `useLoad` gave: `draw(value)`, or that it is loading, or why it failed. */
export function loaded(state, explain, draw) {
  const failure =
    state.problem &&
    notice(
      state.value === undefined ? "bad" : "warn",
      span(explain(state.problem)),
      state.problem.passing && button({ class: "quiet", onClick: state.reload }, t("Try again", "重试")),
    );
  return [failure, state.value === undefined ? !failure && busy(t("Loading…", "加载中…")) : draw(state.value)];
}

/** Modal while it is drawn. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({ title, onClose, children }) {
  const element = useRef();
  const id = useId();
  useEffect(() => element.current.showModal(), []);
  return dialog({ ref: element, onClose, "aria-labelledby": id }, h2({ id }, title), children);
}

export const closeDialog = (inside) => inside.closest("dialog")?.close();

/** Asks before a step that cannot be undone. `no` and `yes` are the buttons' labels. */
export const confirmation = ({ title, says, no, yes, onYes, onClose }) =>
  h(
    Dialog,
    { title, onClose },
    div(
      { class: "stack" },
      p(says),
      div(
        { class: "row" },
        button({ onClick: ({ target }) => closeDialog(target) }, no),
        button({ class: "primary", onClick: onYes }, yes),
      ),
    ),
  );

export function Title({ text }) {
  useEffect(() => {
    document.title = text;
  }, [text]);
  return null;
}

export const heading = (text) => [h(Title, { text }), tags.h1({ tabIndex: -1 }, text)];
