/** Makes the calls that are due at each provider, from one copy at a time. May call checkout, payment, provider and reconciliation. */
package io.seckill.orders.worker;
