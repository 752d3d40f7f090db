/** The orders' side of the audit and the stats. May call order. */
package io.seckill.orders.accounting;
