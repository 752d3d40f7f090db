/** @import { Drop, DropItem } from "./internal" */
/** @import { Parts } from "./parts.js" */

/** @type {(parts: Parts, filters: object) => Promise<Drop[]>} */
export const dropsWith = async ({ rows }, filters) =>
  /** @type {Drop[]} */ (/** @type {unknown} */ (await rows.listSeckillDrops(filters)));

/**
 * Makes the drop's reservation of an item what its rows say: the units that no win has yet, and none after its end.
 * Medusa puts no reserved unit into a cart, so a win's units leave the reservation first.
 *
 * @param {Parts} parts
 * @param {string} dropId
 * @param {DropItem} item
 */
export function reserve(parts, dropId, { sku, variantId, inventoryItemId, stock }) {
  const { rows, inventory } = parts;
  return parts.locked([inventoryItemId], async () => {
    const [drop] = await dropsWith(parts, { id: dropId });
    const wins = await rows.listSeckillWins(
      { drop_id: dropId, variant_id: variantId, has_units: true },
      { select: ["quantity"] },
    );
    const quantity =
      drop.status === "ENDING" || drop.status === "ENDED"
        ? 0
        : stock - wins.reduce((sum, win) => sum + win.quantity, 0);
    const which = { inventory_item_id: inventoryItemId, description: `Seckill ${sku}` };
    const [held] = await inventory.listReservationItems(which);
    if (quantity <= 0) {
      if (held) await inventory.deleteReservationItems(held.id);
    } else if (!held) {
      await inventory.createReservationItems({ ...which, location_id: drop.terms.request.location_id, quantity });
    } else if (Number(held.quantity) !== quantity) {
      await inventory.updateReservationItems({ id: held.id, quantity });
    }
  });
}
