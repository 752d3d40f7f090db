/** Writes rows as CSV or as a workbook while they are read. Calls no other package here. */
package io.seckill.orders.export;
