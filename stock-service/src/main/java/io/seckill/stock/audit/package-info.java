/** The audit, the stats, the tickets and the support view. May call answer, change, ledger, list, raffle and sale. */
package io.seckill.stock.audit;
