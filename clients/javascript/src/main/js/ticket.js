/** @import { BuyerContext, TicketMemory } from "./internal" */
/** @import { Order, Problem, Sale, Ticket, TicketOutcome } from "./types" */
import { isOver } from "./offer.js";
import { poll, triggers } from "./poll.js";
import { isSeenWaiting, movingUp } from "./progress.js";

/** @param {Ticket | null | undefined} ticket */
export const isLive = (ticket) => ticket?.status === "WAITING" || ticket?.status === "ADMITTED";

/** The sale's page is read about so often. */
const PAGE_MS = 5000;
/** For what that page cannot show, such as a leave on another device. */
const FAR_BACK_MS = 600_000;

/**
 * An admitted ticket is asked for sooner than it says, because a pause moves its end. One that is far back is hardly
 * asked for, since the sale's page tells of its turn.
 *
 * @param {Ticket | null} ticket
 * @param {BuyerContext} context
 */
function ticketPollMs(ticket, { sale, pageTriedAt }) {
  const toldMs = ticket?.pollAfterMs ?? null;
  if (ticket?.status === "ADMITTED") return Math.min(Number(toldMs) + 300, 5000);
  const farBack = toldMs !== null && toldMs > PAGE_MS && isSeenWaiting(ticket, sale(), pageTriedAt());
  return farBack ? Math.max(toldMs, FAR_BACK_MS * (1 + Math.random() / 2)) : toldMs;
}

/**
 * Whether that holds for each of the ticket's choices, or undefined if the sale does not say.
 *
 * @type {(ticket: Ticket | null | undefined, sale: Sale) => boolean | undefined}
 */
function isAllPaid(ticket, sale) {
  const choices = sale.items.filter(({ sku }) => sku === ticket?.sku || ticket?.alternatives?.includes(sku));
  return (choices.find((item) => !item.allPaid) ?? choices[0])?.allPaid;
}

/**
 * Far back in a line the next poll is minutes away, while the sale already tells that the wait is over.
 *
 * @param {Ticket} ticket
 * @param {Sale} sale
 */
function statusIn(ticket, sale) {
  if (ticket.status === "ADMITTED" && sale.state === "CLOSED") return "ENDED";
  if (ticket.status !== "WAITING") return ticket.status;
  if (isAllPaid(ticket, sale)) return "SOLD_OUT";
  return isOver(sale) ? "ENDED" : "WAITING";
}

/**
 * What became of a ticket that made no order, or null if there is nothing to tell.
 *
 * @param {Ticket | null} ticket
 * @param {TicketMemory} memory
 * @param {Order[] | null} orders null while they are not known for sure
 * @param {Sale} sale
 * @returns {TicketOutcome | null}
 */
export function outcomeOf(ticket, { liveSince, admitted, entryId }, orders, sale) {
  // A checkout whose answer was lost, or one on another device, shows only in the orders.
  const unused = liveSince !== undefined && orders?.every((order) => Date.parse(order.createdAt ?? "") < liveSince);
  if (ticket === null) return unused ? "GONE" : null;
  const { status } = ticket;
  if ((ticket.entryId ?? entryId) && (status === "SOLD_OUT" || status === "ENDED")) {
    if (!sale.drawSeed) return "NOT_DRAWN";
    return orders?.length === 0 ? "NOT_WON" : null;
  }
  if (status === "EXPIRED" || status === "SKIPPED" || status === "SOLD_OUT") return status;
  // A closed sale gives everyone an ended ticket, with no item.
  if (status !== "ENDED" || (!unused && (ticket.sku === null || admitted))) return null;
  return admitted ? "ENDED_IN_TURN" : "ENDED";
}

/**
 * The buyer's ticket in a line or a raffle.
 *
 * @param {BuyerContext} context
 */
export function ownTicket(context) {
  const { gateway, saleId, buyerId, now, thisBrowser, onChange } = context;
  const path = `/sales/${saleId}/queue`;
  const name = `ticket.${saleId}.${context.sale().drawCommitment}.${buyerId}`;
  const when = triggers();
  const movedUp = movingUp();
  let wasSeenWaiting = false;
  let readAt = 0;
  let abandonedTokens = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resultTimer;
  const polled = poll({
    name: `${gateway} ${name}`,
    /** @type {() => Promise<Ticket | null>} */
    load: () =>
      context
        .call(path)
        .catch((/** @type {Problem} */ problem) => (problem.status === 404 ? null : Promise.reject(problem))),
    againMs: (ticket) => ticketPollMs(ticket, context),
    // A token has three quarters of its time left when its buyer is expected back, and half is promised.
    lateMs: () => 200 * (context.sale().tokenSeconds ?? Infinity),
    onChange() {
      const ticket = polled.value;
      readAt = now();
      abandonedTokens = ticket?.abandonedTokens ?? abandonedTokens;
      if (ticket?.sku && ticket.status !== "ENDED" && !polled.problem) {
        thisBrowser.set(name, {
          entryId: ticket.entryId,
          inDraw: ticket.inDraw,
          admitted: ticket.status === "ADMITTED",
          liveSince: isLive(ticket) ? (thisBrowser.get(name)?.liveSince ?? now()) : undefined,
        });
      }
      onChange();
    },
  });

  return {
    polled,

    /**
     * The ticket is undefined until it is known, and null if there is none.
     *
     * @param {Sale} sale
     */
    read(sale) {
      const ticket = polled.value;
      const allPaid = isAllPaid(ticket, sale);
      // An operator may move the end, and then the place is good again.
      when("goes on", !isOver(sale), () => ticket?.status === "ENDED" && polled.reload());
      // Units that are added after a sell-out go to those who had waited.
      when("restocked", ticket?.status === "SOLD_OUT" && allPaid === false, polled.reload);
      when("not all paid", !allPaid, () => ticket?.status === "WAITING" && polled.reload());
      const seenWaiting = isSeenWaiting(ticket, sale, context.pageTriedAt());
      if (wasSeenWaiting && !seenWaiting && ticket?.status === "WAITING" && sale.state !== "CLOSED") polled.reload();
      wasSeenWaiting = seenWaiting;
      // An entry's next poll can be minutes away, and a winner's time to pay runs from the draw on.
      const awaitsResult = Boolean(sale.drawSeed && ticket?.entryId && ticket.status === "WAITING" && !ticket.position);
      when("drawn", awaitsResult, () => (resultTimer = setTimeout(polled.reload, 2000 + 58_000 * Math.random())));
      if (!awaitsResult) clearTimeout(resultTimer);

      /** @type {TicketMemory} */
      const memory = thisBrowser.get(name) ?? {};
      return {
        ticket: ticket && {
          ...movedUp(ticket, readAt, sale),
          status: statusIn(ticket, sale),
          entryId: ticket.entryId ?? memory.entryId,
          inDraw: ticket.inDraw ?? memory.inDraw,
        },
        memory,
        abandonedTokens,
      };
    },

    /** @param {(problem: Problem) => void} [onWait] */
    async leave(onWait) {
      const admitted = polled.value?.status === "ADMITTED";
      try {
        await context.insist(path, { method: "DELETE" }, onWait);
      } catch (problem) {
        polled.reload();
        throw problem;
      }
      if (admitted) abandonedTokens++;
      // The ticket's absence needs no explaining.
      thisBrowser.set(name, null);
      polled.show(null);
    },

    close() {
      clearTimeout(resultTimer);
      polled.close();
    },
  };
}
