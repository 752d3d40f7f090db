/** Asks the providers what has become of checkouts and payments, and records what is missing. May call change, checkout, inquiry, payment, provider and sale. */
package io.seckill.orders.reconciliation;
