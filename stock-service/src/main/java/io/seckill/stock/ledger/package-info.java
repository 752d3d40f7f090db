/** The ledger: decides purchases, and takes released units back. May call product. */
package io.seckill.stock.ledger;
