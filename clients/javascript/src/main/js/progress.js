/** @import { Sale, Ticket } from "./types" */

/** A shorter token could be half gone before the sale's page shows the turn. */
const LEAST_TOKEN_SECONDS = 60;

/** @type {(ticket: Ticket, sale: Sale, sku: string) => { served: number; front: string } | undefined} */
const lineOf = (ticket, sale, sku) =>
  sale.items.find((item) => item.sku === sku)?.line?.find(({ quantity }) => quantity === ticket.quantity);

/**
 * Whether the sale's page shows that the ticket still waits, and would show its turn in time.
 *
 * @param {Ticket | null | undefined} ticket
 * @param {Sale} sale
 */
export function isSeenWaiting(ticket, sale) {
  const place = ticket?.place;
  if (ticket?.status !== "WAITING" || !place || (sale.tokenSeconds ?? 0) < LEAST_TOKEN_SECONDS) return false;
  return Object.keys(ticket.numbers ?? {}).every((sku) => {
    const line = lineOf(ticket, sale, sku);
    return line !== undefined && line.front <= place;
  });
}

/** Gives a function that moves a ticket up by those who have been served since it was read. No position rises. */
export function movingUp() {
  /** @type {Record<string, number>} */
  let best = {};
  /** @type {string | undefined} */
  let ofPlace;

  /** @type {(ticket: Ticket, sale: Sale) => Ticket} */
  return (ticket, sale) => {
    const { place, numbers, position, positions, estimatedWaitSeconds } = ticket;
    if (!numbers || !position) return ticket;
    if (place !== ofPlace) [best, ofPlace] = [{}, place];
    for (const [sku, number] of Object.entries(numbers)) {
      const moved = Math.max(1, number - (lineOf(ticket, sale, sku)?.served ?? 0));
      best[sku] = Math.min(best[sku] ?? moved, moved, positions ? (positions[sku] ?? moved) : position);
    }
    const now = Math.min(position, ...Object.values(best));
    return {
      ...ticket,
      position: now,
      ...(positions && { positions: Object.fromEntries(Object.keys(positions).map((sku) => [sku, best[sku]])) }),
      ...(estimatedWaitSeconds && { estimatedWaitSeconds: Math.ceil((estimatedWaitSeconds * now) / position) }),
    };
  };
}
