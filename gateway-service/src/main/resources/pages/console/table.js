import { h, tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { empty, loaded } from "../common/parts.js";
import { admin, explain } from "./api.js";

const { button, div, span, tbody, td, th, thead, tr } = tags;

/** A cell that may be long, and so wraps. */
export const text = (content) => span({ class: "text" }, content);

/** Each column is a heading and a function from a row to its cell, or false to leave it out. */
export function table(
  name,
  rows,
  allColumns,
  idOf = (row) => row.id ?? row.reference ?? row.sku ?? row.buyerId ?? row.name ?? row.code,
) {
  const columns = allColumns.filter(Boolean);
  return div(
    { class: "card scroll", tabIndex: 0, role: "region", "aria-label": name },
    tags.table(
      thead(
        tr(
          columns.map(([heading]) => th({ scope: "col" }, heading || span({ class: "unseen" }, t("Actions", "操作")))),
        ),
      ),
      tbody(
        rows.map((row) =>
          tr(
            { key: idOf(row) },
            columns.map(([heading, cell]) => td({ "data-heading": heading || undefined }, cell(row))),
          ),
        ),
      ),
    ),
  );
}

function Paged({ path, name, columns, none, version, againMs = () => 5000 }) {
  const [cursors, setCursors] = useState([]);
  const address = `${path}${path.includes("?") ? "&" : "?"}limit=50${cursors.length > 0 ? `&cursor=${cursors.at(-1)}` : ""}`;
  const page = useLoad(`${address} ${version}`, () => admin(address), againMs);
  return loaded(page, explain, ({ items, next }) => [
    items.length > 0 ? table(name, items, columns(page.reload)) : empty(none),
    (next || cursors.length > 0) &&
      div(
        { class: "row" },
        button(
          { disabled: cursors.length === 0, onClick: () => setCursors(cursors.slice(0, -1)) },
          t("Previous", "上一页"),
        ),
        button({ disabled: !next, onClick: () => setCursors([...cursors, next]) }, t("Next", "下一页")),
      ),
  ]);
}

/** One of the API's lists, a page at a time. `columns` gets a function that loads the page again. */
export const paged = (props) => h(Paged, { key: props.path, ...props });

export function useVersion() {
  const [version, setVersion] = useState(0);
  return [version, () => setVersion((old) => old + 1)];
}
