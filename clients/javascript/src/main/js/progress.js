/** @import { Sale, Ticket } from "./types" */

/** A shorter token could be half gone before the sale's page shows the turn. */
const LEAST_TOKEN_SECONDS = 60;
/** The share of a token's time for which an old page is trusted. It varies, or a whole line would ask in one second. */
const PATIENCE = 0.2 + Math.random() / 4;

/** @type {(ticket: Ticket, sale: Sale, sku: string) => { served: number; front: string } | undefined} */
const lineOf = (ticket, sale, sku) =>
  sale.items.find((item) => item.sku === sku)?.line?.find(({ quantity }) => quantity === ticket.quantity);

/**
 * Whether the sale's page shows that the ticket still waits, and would show its turn in time.
 *
 * @param {Ticket | null | undefined} ticket
 * @param {Sale} sale
 * @param {number} triedAt when the page was last asked for
 */
export function isSeenWaiting(ticket, sale, triedAt) {
  const place = ticket?.place;
  const { tokenSeconds = 0, lineAt = "" } = sale;
  const fresh = triedAt - Date.parse(lineAt) < 1000 * tokenSeconds * PATIENCE;
  if (ticket?.status !== "WAITING" || !place || tokenSeconds < LEAST_TOKEN_SECONDS || !fresh) return false;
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

  /** @type {(ticket: Ticket, readAt: number, sale: Sale) => Ticket} */
  return (ticket, readAt, sale) => {
    const { place, numbers, position, positions, estimatedWaitSeconds } = ticket;
    if (!numbers || !position) return ticket;
    if (place !== ofPlace) [best, ofPlace] = [{}, place];
    // An older page may have a count that Redis has lost since.
    const isNewer = Date.parse(sale.lineAt ?? "") > readAt;
    for (const [sku, number] of Object.entries(numbers)) {
      const moved = Math.max(1, number - ((isNewer && lineOf(ticket, sale, sku)?.served) || 0));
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
