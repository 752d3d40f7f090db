/** The orders' side of a sale's report, which stock-service puts together. May call address. */
package io.seckill.orders.report;
