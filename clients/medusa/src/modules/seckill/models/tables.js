import { model } from "@medusajs/framework/utils";

export const SeckillDrop = model.define("seckill_drop", {
  id: model.text().primaryKey(),
  status: model.text(),
  terms: model.json(),
});

export const SeckillWin = model.define("seckill_win", {
  id: model.text().primaryKey(),
  drop_id: model.text(),
  customer_id: model.text(),
  variant_id: model.text(),
  quantity: model.number(),
  unit_price: model.float(),
  currency_code: model.text(),
  /** Its units have left the drop's reservation, for a cart or an order. */
  has_units: model.boolean(),
  /** When it is next held against both sides. */
  check_at: model.dateTime().nullable(),
});

/** Every cart that was ever made for a win, since each keeps the drop's price. A buyer can change a cart's metadata. */
export const SeckillCart = model.define("seckill_cart", {
  id: model.text().primaryKey(),
  win_id: model.text(),
  /** It surely has the checkout on its win until then. */
  held_until: model.dateTime().nullable(),
});

/** How far Seckill's feed has been read. */
export const SeckillCursor = model.define("seckill_cursor", {
  id: model.text().primaryKey(),
  next: model.text(),
});
