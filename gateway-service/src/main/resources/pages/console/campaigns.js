import { addressOf } from "../common/address.js";
import { h, tags } from "../common/dom.js";
import { count } from "../common/format.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { badge, empty, heading, loaded } from "../common/parts.js";
import { word } from "../common/words.js";
import { action } from "./action.js";
import { admin, explain, may, post } from "./api.js";
import { changeColumns } from "./changes.js";
import { changesIn, inWords, saveEdit } from "./edit.js";
import { field, nameRule, reasonField } from "./form.js";
import { labelOf, shownValue, termLabels } from "./sale-terms.js";
import { paged, table, text } from "./table.js";
import { when } from "./zones.js";

/** @import { Column } from "./table.js" */
/**
 * @typedef {Pick<import("./api.js").Sale, "id" | "title" | "mode" | "state" | "startsAt" | "endsAt" | "unsoldTo" | "test">} Session
 * @typedef {{ title: string, description: string | null, imageUrl: string | null, limitPerBuyer: number | null, personClaim: string | null, shards: number }} Terms
 * @typedef {Terms & { id: string, sales: Session[] }} Campaign
 */

const { a, code, div, h2, p } = tags;

const limitLabel = () => t("Units per buyer, in all its sales", "所有场次合计每人限购");

/** @param {Partial<Campaign>} campaign */
function termFields({ title, description, imageUrl, limitPerBuyer, personClaim, shards, sales }) {
  const labels = termLabels();
  const fixed = Boolean(sales?.length) && {
    readOnly: true,
    hint: t("Fixed, since the campaign has a sale.", "已有场次，不可修改。"),
  };
  return [
    field("title", labels.title, { required: true, maxLength: 200, initial: title }),
    field("description", labels.description, { multiline: true, maxLength: 5000, initial: description ?? "" }),
    field("imageUrl", labels.imageUrl, { initial: imageUrl ?? "", "data-trim": true }),
    field("limitPerBuyer", limitLabel(), { type: "number", min: 1, initial: limitPerBuyer ?? "" }),
    field("personClaim", labels.personClaim, { initial: personClaim ?? "", "data-trim": true, ...fixed }),
    field("shards", labels.shards, { type: "number", required: true, min: 1, max: 64, initial: shards ?? 1, ...fixed }),
  ];
}

/** @type {(values: Record<string, string>) => Terms} */
const termsIn = (values) => ({
  title: values.title,
  description: values.description || null,
  imageUrl: values.imageUrl || null,
  limitPerBuyer: values.limitPerBuyer ? Number(values.limitPerBuyer) : null,
  personClaim: values.personClaim || null,
  shards: Number(values.shards),
});

const create = () =>
  action({
    name: t("New campaign", "新建系列活动"),
    primary: true,
    onDone: ({ id }) => (location.hash = `/campaigns/${id}`),
    fields: [div({ class: "fields" }, field("id", "ID", nameRule()), termFields({})), reasonField(false)],
    submit: (values) => post("/campaigns", { id: values.id, ...termsIn(values), reason: values.reason || null }),
  });

const describe = inWords(
  (conflict) => (conflict.field === "limitPerBuyer" ? limitLabel() : labelOf(conflict)),
  (name, values) => shownValue(name, values[name], ""),
);

/**
 * @param {Campaign} campaign
 * @param {() => void} onDone
 */
const edit = (campaign, onDone) =>
  action({
    name: t("Edit", "编辑"),
    onDone,
    says: t("Once a sale has started, the limit can only be raised.", "任一场次开始后，限购数量只能提高。"),
    fields: [div({ class: "fields" }, termFields(campaign)), reasonField(false)],
    submit: (values, confirm) =>
      saveEdit(
        { path: `/campaigns/${campaign.id}`, seen: campaign, describe },
        changesIn(campaign, termsIn(values)),
        confirm,
        { reason: values.reason },
      ),
  });

/** @param {Campaign} campaign */
const limitOf = ({ limitPerBuyer, personClaim }) =>
  limitPerBuyer === null ? t("No limit", "不限") : [count(limitPerBuyer), personClaim && [" · ", code(personClaim)]];

/** @returns {Column<Session>[]} */
const sessionColumns = () => [
  [
    t("Title and id", "标题和 ID"),
    ({ id, title }) => text([a({ class: "title", href: `#/sales/${id}` }, title), code(id)]),
  ],
  [t("State", "状态"), (sale) => div({ class: "row" }, badge(sale.state), sale.test && badge("TEST"))],
  [t("Mode", "方式"), (sale) => word(sale.mode)],
  [t("Start", "开始时间"), (sale) => when(sale.startsAt)],
  [t("End", "结束时间"), (sale) => when(sale.endsAt)],
  [termLabels().unsoldTo, (sale) => sale.unsoldTo && code(sale.unsoldTo)],
];

/** @param {{ id: string }} props */
function CampaignScreen({ id }) {
  const state = useLoad(
    id,
    () => admin(`/campaigns/${id}`),
    () => 3000,
  );
  return loaded(state, explain, (/** @type {Campaign} */ campaign) => [
    div(
      { class: "row spread" },
      heading(campaign.title),
      div(
        { class: "row" },
        edit(campaign, state.reload),
        may("operator") &&
          a({ class: "button primary", href: `#/new-sale?campaignId=${id}` }, t("Add a sale", "添加场次")),
      ),
    ),
    p(
      { class: "hint" },
      limitLabel(),
      t(": ", "："),
      limitOf(campaign),
      " · ",
      a({ href: addressOf(`/?campaign=${id}`) }, t("See it as a buyer", "查看买家页面")),
    ),
    campaign.sales.length > 0
      ? table(t("Its sales", "场次"), campaign.sales, sessionColumns())
      : empty(t("It has no sales yet.", "还没有场次。")),
    h2(t("Timeline", "时间线")),
    paged({ path: `/campaigns/${id}/timeline`, name: t("Timeline", "时间线"), columns: () => changeColumns() }),
  ]);
}

/** @param {{ id?: string }} props */
export function Campaigns({ id }) {
  if (id) return h(CampaignScreen, { key: id, id });
  const name = t("Campaigns", "系列活动");
  /** @type {Column<Campaign>[]} */
  const columns = [
    [
      t("Title and id", "标题和 ID"),
      (one) => text([a({ class: "title", href: `#/campaigns/${one.id}` }, one.title), code(one.id)]),
    ],
    [t("Its sales", "场次"), (one) => count(one.sales.length)],
    [limitLabel(), limitOf],
  ];
  return [
    div({ class: "row spread" }, heading(name), create()),
    paged({
      path: "/campaigns",
      name,
      none: t(
        "There are none yet. A campaign groups sales, with one limit for all.",
        "还没有系列活动。它可以将多个场次归为一组，并统一限购。",
      ),
      columns: () => columns,
    }),
  ];
}
