/** Reservations and their counts, as the services compare them. May call wire. */
package io.seckill.common.wire.ledger;
