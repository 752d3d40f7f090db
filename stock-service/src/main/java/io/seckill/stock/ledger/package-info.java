/** The ledger: decides purchases, takes released units back, and keeps the tickets. May call product. */
package io.seckill.stock.ledger;
