/** @import { Drop, DropItem } from "./internal" */
/** @import { Parts } from "./parts.js" */
/** @import { NewDrop } from "./types" */
import { isDeepStrictEqual } from "node:util";
import { MedusaError } from "@medusajs/framework/utils";
import { Refusal, notAllowed, unlessUnknown } from "./parts.js";
import { dropsWith, reserve } from "./stock.js";

/** Units that an order lets go reach Seckill's products within this time. */
const ENDING_MS = 60_000;

/** @type {(message: string) => MedusaError} */
const invalid = (message) => new MedusaError(MedusaError.Types.INVALID_DATA, message);

/**
 * A repeat gives the same drop. One that a crash or an outage cuts short is finished by `tend`.
 *
 * @param {Parts} parts
 * @param {NewDrop} request
 */
export const createDrop = (parts, request) =>
  parts.locked([`seckill-drop:${request.id}`], async () => {
    const [known] = await dropsWith(parts, { id: request.id });
    if (known && !isDeepStrictEqual(known.terms.request, request)) {
      throw notAllowed(`There is a drop '${request.id}' on other terms.`);
    }
    if (!known) {
      if (await unlessUnknown(parts.seckill("GET", `/sales/${request.id}`))) {
        throw notAllowed(`Seckill has a sale '${request.id}' already.`);
      }
      const terms = await termsOf(parts, request);
      for (const { sku } of terms.items) {
        if (await unlessUnknown(parts.seckill("GET", `/products/${sku}`)))
          throw notAllowed(`Seckill has a product '${sku}' already.`);
      }
      await parts.rows.createSeckillDrops({ id: request.id, status: "CREATING", terms });
    }
    await advance(parts, request.id);
    return (await dropsWith(parts, { id: request.id }))[0];
  });

/**
 * Finishes a drop's creation, or ends it after its sale.
 *
 * @type {(parts: Parts, id: string) => Promise<void>}
 */
export const tend = (parts, id) => parts.locked([`seckill-drop:${id}`], () => advance(parts, id));

/** @type {(parts: Parts, request: NewDrop) => Promise<Drop["terms"]>} */
async function termsOf({ find, seckill }, request) {
  const [region] = await find("region", ["currency_code"], { id: request.region_id });
  if (!region) throw invalid(`There is no region '${request.region_id}'.`);
  const currency = region.currency_code.toUpperCase();
  const decimals = (await seckill("GET", "/api/v1/settings")).currencyDecimals[currency] ?? 2;
  const fields = ["id", "title", "manage_inventory", "inventory_items.*", "product.title", "product.thumbnail"];
  const found = await find("variant", fields, { id: request.variants.map(({ id }) => id) });
  const inventoryItemIds = found.flatMap((variant) =>
    variant.inventory_items.map((/** @type {any} */ kept) => kept.inventory_item_id),
  );
  const users = await find("product_variant_inventory_item", ["variant_id", "inventory_item_id"], {
    inventory_item_id: inventoryItemIds,
  });
  const items = request.variants.map(({ id, stock, price }, n) => {
    const variant = found.find((one) => one.id === id);
    if (!variant) throw invalid(`There is no variant '${id}'.`);
    const [kept, another] = variant.inventory_items;
    if (!variant.manage_inventory || another || Number(kept?.required_quantity) !== 1) {
      throw invalid(`The variant '${id}' must have managed inventory, of one unit of one item.`);
    }
    if (users.some((user) => user.inventory_item_id === kept.inventory_item_id && user.variant_id !== id)) {
      throw invalid(`The variant '${id}' shares its inventory with another, through which anyone could buy it.`);
    }
    if (Number(price.toFixed(decimals)) !== price) throw invalid(`A price in ${currency} has ${decimals} decimals.`);
    const { title, thumbnail } = variant.product;
    return {
      sku: `${request.id}-${n + 1}`,
      variantId: id,
      inventoryItemId: kept.inventory_item_id,
      name: [...`${title}, ${variant.title}`].slice(0, 200).join(""),
      label: [...variant.title].length <= 24 ? variant.title : null,
      imageUrl: thumbnail?.startsWith("https://") ? thumbnail : null,
      stock,
      price: Math.round(price * 10 ** decimals),
    };
  });
  return { request, currency, decimals, items };
}

/** @type {(parts: Parts, id: string) => Promise<void>} */
async function advance(parts, id) {
  const [drop] = await dropsWith(parts, { id });
  if (drop?.status === "CREATING") {
    await open(parts, drop).catch(async (failure) => {
      const refused = failure instanceof Refusal ? !failure.passing : MedusaError.isMedusaError(failure);
      // An earlier try may have made the sale, whose variants must then stay guarded.
      if (refused && !(await unlessUnknown(parts.seckill("GET", `/sales/${id}`)))) await undo(parts, drop);
      throw failure;
    });
  } else if (drop?.status === "OPEN") {
    if (await isOver(parts, drop)) await parts.rows.updateSeckillDrops({ id, status: "ENDING" });
    for (const item of drop.terms.items) await reserve(parts, id, item);
  } else if (drop?.status === "ENDING") {
    await end(parts, drop);
  }
}

/**
 * The units are reserved before Seckill can sell one.
 *
 * @type {(parts: Parts, drop: Drop) => Promise<void>}
 */
async function open(parts, { id, terms: { request, currency, items } }) {
  for (const item of items) await reserve(parts, id, item);
  if (!(await unlessUnknown(parts.seckill("GET", `/sales/${id}`)))) {
    for (const { sku, name, stock } of items)
      await parts.seckill("POST", "/products", { sku, name, stock, listPrice: 0 });
    const offered = items.map(({ sku, price, stock, label, imageUrl }) => ({ sku, price, stock, label, imageUrl }));
    await parts.seckill("POST", "/sales", { title: items[0].name, ...request.sale, id, currency, items: offered });
  }
  await parts.rows.updateSeckillDrops({ id, status: "OPEN" });
}

/** @type {(parts: Parts, drop: Drop) => Promise<void>} */
async function undo(parts, drop) {
  for (const item of drop.terms.items) await reserve(parts, drop.id, { ...item, stock: 0 });
  await parts.rows.deleteSeckillDrops(drop.id);
  for (const { sku } of drop.terms.items) {
    // The refusal that led here is the one to tell, and this call may get the same.
    await parts.seckill("DELETE", `/products/${sku}`).catch(() => {});
  }
}

/**
 * A closed sale's unpaid orders can still be paid. A removed test sale has none.
 *
 * @type {(parts: Parts, drop: Drop) => Promise<boolean>}
 */
async function isOver({ seckill }, { id }) {
  const sale = await unlessUnknown(seckill("GET", `/sales/${id}`));
  if (sale?.state !== "CLOSED") return sale === null;
  return (await seckill("GET", `/orders?saleId=${id}&status=AWAITING_PAYMENT&limit=1`)).items.length === 0;
}

/**
 * The unsold units are the shop's again, so Seckill's products lose them.
 *
 * @type {(parts: Parts, drop: Drop) => Promise<void>}
 */
async function end(parts, drop) {
  for (const { sku } of drop.terms.items) {
    const { available, stock } = await parts.seckill("GET", `/products/${sku}`);
    const adjustment = { delta: -available, reason: "Back to Medusa" };
    if (available > 0) await parts.seckill("POST", `/products/${sku}/adjustments`, adjustment, `${stock}-${available}`);
  }
  for (const item of drop.terms.items) await reserve(parts, drop.id, item);
  if (Date.now() - drop.updated_at.getTime() > ENDING_MS)
    await parts.rows.updateSeckillDrops({ id: drop.id, status: "ENDED" });
}

/**
 * After a win has got its units, or has let them go.
 *
 * @type {(parts: Parts, id: string, variantId: string) => Promise<void>}
 */
export const followUnits = (parts, id, variantId) =>
  parts.locked([`seckill-drop:${id}`], async () => {
    const [drop] = await dropsWith(parts, { id });
    if (drop.status === "ENDED") await parts.rows.updateSeckillDrops({ id, status: "ENDING" });
    await reserve(
      parts,
      id,
      itemOf(drop, (item) => item.variantId === variantId),
    );
  });

/** @type {(drop: Drop, which: (item: DropItem) => boolean) => DropItem} */
export function itemOf(drop, which) {
  const item = drop.terms.items.find(which);
  if (!item) throw notAllowed("This item was not put into the drop from Medusa.");
  return item;
}
