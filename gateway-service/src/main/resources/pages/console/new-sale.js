import { h, tags, useState } from "../common/dom.js";
import { t } from "../common/language.js";
import { useLoad } from "../common/load.js";
import { heading, loaded } from "../common/parts.js";
import { thisBrowser } from "../common/storage.js";
import { word } from "../common/words.js";
import { asDecimal, currencies, minorUnits } from "./amounts.js";
import { admin, explain, post } from "./api.js";
import { choices } from "./choices.js";
import { fault, field, Form, nameRule } from "./form.js";
import { itemFields, itemValues } from "./item-fields.js";
import { plainTerms, plainValue } from "./plain-terms.js";
import { usualCurrency } from "./products.js";
import { campaignQuestion, copyWarnings, saleToCopy } from "./sale-copy.js";
import {
  beacons,
  challenges,
  countriesHint,
  countriesIn,
  RAFFLE_PAYMENT_SECONDS,
  RULES,
  termLabels,
  usualBeacon,
} from "./sale-terms.js";
import { itemWarnings, timeWarnings } from "./sale-warnings.js";
import { skuRule } from "./sku.js";
import { chooseZone, instantOf, nextWeek, zone, zones } from "./zones.js";

const { a, button, datalist, div, h2, option, section } = tags;

export const admissionField = (sale) =>
  field("admitPerSecond", termLabels().admitPerSecond, {
    type: "number",
    min: 1,
    initial: sale.admitPerSecond ?? "",
    placeholder: t("No limit", "不限"),
  });

export function timeIn(values, name, timeZone) {
  if (!values[name]) return null;
  const instant = instantOf(values[name], timeZone);
  if (instant) return instant;
  throw fault(name, t(`The clocks in ${timeZone} skip this time.`, `${timeZone} 因夏令时没有这个时间。`));
}

/** The API names an unknown or short product without a field, so the field is found by its SKU. */
function located(problem, { items, id, audience }) {
  const names = (name) => !problem.field && problem.detail?.includes(`'${name}'`);
  const row = items.findIndex((item) => names(item.sku));
  if (problem.code === "CONFLICT" && names(id)) problem.field = "id";
  else if (row >= 0) problem.field = `items[${row}].${problem.code === "NOT_FOUND" ? "sku" : "stock"}`;
  else if (audience && names(audience)) problem.field = "audience";
  return problem;
}

async function warningsFor(sale, products) {
  const ofPrices = sale.items.map((item) => itemWarnings(item, sale.currency, products));
  return (await Promise.all([timeWarnings(sale), ...ofPrices])).flat();
}

async function create(values, from, rows, products, confirm) {
  const sale = {
    id: values.id,
    title: values.title,
    mode: values.mode,
    currency: values.currency,
    challenge: values.challenge,
    ...Object.fromEntries(Object.keys(plainTerms()).map((name) => [name, plainValue(values, name)])),
    campaignId: values.sameCampaign === "yes" ? from.campaignId : values.campaignId || null,
    personClaim: values.personClaim || null,
    unsoldTo: values.unsoldTo || null,
    ...(values.mode === "RAFFLE" && {
      entriesOpenAt: timeIn(values, "entriesOpenAt", values.zone),
      beacon: { source: values["beacon.source"], description: values["beacon.description"] || null },
      weightClaim: values.weightClaim || null,
    }),
    audience: values.audience || null,
    admitPerSecond: values.admitPerSecond ? Number(values.admitPerSecond) : null,
    test: "test" in values,
    shippingFee: values.shippingFee ? minorUnits(values, "shippingFee", values.currency) : 0,
    needsAddress: "needsAddress" in values,
    countries: countriesIn(values.countries),
    startsAt: timeIn(values, "startsAt", values.zone),
    endsAt: timeIn(values, "endsAt", values.zone),
    ...Object.fromEntries(Object.keys(RULES).map((name) => [name, Number(values[name])])),
    items: rows.map((_, n) => ({
      sku: values[`items[${n}].sku`],
      price: minorUnits(values, `items[${n}].price`, values.currency),
      stock: values[`items[${n}].stock`] === "" ? null : Number(values[`items[${n}].stock`]),
      ...itemValues(`items[${n}].`, values, values.currency),
    })),
  };
  confirm([...copyWarnings(sale, from), ...(await warningsFor(sale, products))]);
  await post("/sales", sale).catch((problem) => Promise.reject(located(problem, sale)));
  thisBrowser.set("currency", sale.currency);
  location.hash = `/sales/${sale.id}`;
}

function SaleForm({ from, products }) {
  const [timeZone, setTimeZone] = useState(zone);
  const [typedTime, setTypedTime] = useState(false);
  const [mode, setMode] = useState(from.mode);
  const [test, setTest] = useState(Boolean(from.test));
  const [beacon, setBeacon] = useState(null);
  const [sameCampaign, setSameCampaign] = useState("");
  const asksForCampaign = Boolean(from.id && from.campaignId);
  const source = beacon ?? usualBeacon(from, test);
  const rules = mode === "RAFFLE" && from.mode !== mode ? { ...from, paymentSeconds: RAFFLE_PAYMENT_SECONDS } : from;
  const [times, setTimes] = useState(from.id ? nextWeek(from, timeZone) : {});
  const [rows, setRows] = useState((from.items ?? [{}]).map((item, key) => ({ ...item, key })));

  /** A copy's times are its original's as that zone's clocks showed them, until the operator types their own. */
  function onZone({ target }) {
    chooseZone(target.value);
    setTimeZone(target.value);
    if (from.id && !typedTime) setTimes(nextWeek(from, target.value));
  }
  const time = (name, text, hint) =>
    field(name, text, { type: "datetime-local", hint, initial: times[name], onInput: () => setTypedTime(true) });
  const item = (row, n) =>
    div(
      { class: "fields", key: row.key, role: "group", "aria-label": t(`Item ${n + 1}`, `商品 ${n + 1}`) },
      field(`items[${n}].sku`, "SKU", { ...skuRule(), list: "products", initial: row.sku }),
      field(`items[${n}].price`, t("Sale price", "秒杀价"), {
        required: true,
        inputMode: "decimal",
        initial: row.sku && asDecimal(row.price, from.currency),
      }),
      field(`items[${n}].stock`, t("Units", "数量"), {
        type: "number",
        min: 0,
        initial: row.stock,
        placeholder: t("All that it has", "全部可用库存"),
        hint:
          row.adjustedStock !== row.stock &&
          t(
            `The original began with ${row.stock}, and was adjusted to ${row.adjustedStock}.`,
            `原活动初始为 ${row.stock} 件，后调整为 ${row.adjustedStock} 件。`,
          ),
      }),
      itemFields(`items[${n}].`, row, from.currency),
      rows.length > 1 &&
        button({ type: "button", onClick: () => setRows(rows.filter((other) => other !== row)) }, t("Remove", "移除")),
    );
  const group = (title, ...content) => section({ class: "card stack" }, h2(title), ...content);
  const fields = (...content) => div({ class: "fields" }, ...content);
  return h(
    Form,
    {
      submit: (values, confirm) => create(values, from, rows, products, confirm),
      action: t("Create sale", "创建活动"),
      beside: a({ class: "button", href: "#/sales" }, t("Go back", "返回")),
    },
    group(
      t("Basics", "基本信息"),
      fields(
        field("title", t("Title", "标题"), { required: true, maxLength: 200, initial: from.title }),
        field("id", "ID", { ...nameRule(), hint: t("Part of the sale's address.", "用于活动的网址。") }),
        field("mode", t("Mode", "方式"), {
          options: choices("NewSale.mode"),
          initial: from.mode,
          onChange: ({ target }) => setMode(target.value),
        }),
        field("currency", t("Currency", "币种"), { options: currencies(), initial: from.currency ?? usualCurrency() }),
        Object.entries(plainTerms()).map(([name, term]) =>
          field(name, term.text, { ...term, initial: name === "notice" ? "" : (from[name] ?? "") }),
        ),
        field("test", t("Test sale", "测试活动"), {
          type: "checkbox",
          initial: from.test,
          onChange: ({ target }) => setTest(target.checked),
          hint: t("Its orders are paid without money.", "订单无需真实付款。"),
        }),
      ),
    ),
    group(
      t("Times", "时间"),
      fields(
        field("zone", t("Time zone", "时区"), { options: zones(), initial: timeZone, onChange: onZone }),
        time("startsAt", t("Start", "开始时间"), t("Empty: at once.", "留空表示立即开始。")),
        time("endsAt", t("End", "结束时间"), t("Empty: until it is closed.", "留空表示直到关闭。")),
      ),
    ),
    mode === "RAFFLE" &&
      group(
        word("RAFFLE"),
        fields(
          time(
            "entriesOpenAt",
            termLabels().entriesOpenAt,
            t("Empty: at once. They close at the start.", "留空表示立即开始，报名在活动开始时截止。"),
          ),
          field("beacon.source", termLabels().beacon, {
            options: choices("Beacon.source", beacons()),
            value: source,
            onChange: ({ target }) => setBeacon(target.value),
          }),
          source === "MANUAL" &&
            field("beacon.description", t("The public number", "公开数字"), {
              required: true,
              maxLength: 500,
              initial: from.beacon?.description ?? "",
              hint: t("Which one, yet to come.", "一个尚未产生的公开数字。"),
            }),
          field("weightClaim", termLabels().weightClaim, { initial: from.weightClaim ?? "", "data-trim": true }),
        ),
      ),
    group(
      t("Items", "商品"),
      datalist(
        { id: "products" },
        products.map(({ sku, name, available }) => option({ value: sku }, `${name} (${available})`)),
      ),
      rows.map(item),
      div(
        button(
          { type: "button", onClick: () => setRows([...rows, { key: rows.at(-1).key + 1 }]) },
          t("Add item", "添加一项"),
        ),
      ),
    ),
    group(
      t("Shipping", "配送"),
      fields(
        field("shippingFee", termLabels().shippingFee, {
          inputMode: "decimal",
          initial: from.shippingFee ? asDecimal(from.shippingFee, from.currency) : "",
          hint: t("For each order. Empty: none.", "按订单收取，留空表示免运费。"),
        }),
        field("needsAddress", termLabels().needsAddress, { type: "checkbox", initial: from.needsAddress }),
        field("countries", termLabels().countries, { initial: from.countries?.join(", "), hint: countriesHint() }),
      ),
    ),
    group(
      t("Rules", "规则"),
      fields(
        Object.entries(RULES).map(([name, [usual, min]]) =>
          field(name, termLabels()[name], { type: "number", required: true, min, initial: rules[name] ?? usual }),
        ),
        admissionField(from),
        asksForCampaign && campaignQuestion(from.campaignId, setSameCampaign),
        (!asksForCampaign || sameCampaign === "no") &&
          field("campaignId", termLabels().campaignId, {
            ...nameRule(),
            required: false,
            initial: asksForCampaign ? "" : (from.campaignId ?? ""),
          }),
        field("personClaim", termLabels().personClaim, {
          initial: from.personClaim ?? "",
          placeholder: "phone_number",
          "data-trim": true,
        }),
        field("unsoldTo", termLabels().unsoldTo, {
          ...nameRule(),
          required: false,
          initial: from.unsoldTo ?? "",
          hint: t(
            "A later sale's id. This one then closes at its end.",
            "填写之后某场活动的 ID，本场将在结束时自动关闭。",
          ),
        }),
        field("challenge", termLabels().challenge, { options: choices("NewSale.challenge", challenges()), initial: from.challenge }),
        field("audience", termLabels().audience, {
          ...nameRule(),
          required: false,
          initial: from.audience ?? "",
        }),
      ),
    ),
  );
}

async function sessionOf(campaignId) {
  const { shards, personClaim } = await admin(`/campaigns/${campaignId}`);
  return { campaignId, shards, personClaim };
}

export function NewSale({ original, campaignId }) {
  const start = useLoad("start", () =>
    Promise.all([
      original ? saleToCopy(original) : campaignId ? sessionOf(campaignId) : {},
      admin("/products?limit=1000"),
    ]),
  );
  return [
    heading(original ? t("Copy sale", "复制活动") : t("New sale", "新建活动")),
    loaded(start, explain, ([from, products]) => h(SaleForm, { from, products: products.items })),
  ];
}
