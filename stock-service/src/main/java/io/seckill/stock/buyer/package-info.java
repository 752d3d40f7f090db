/** What is kept of a buyer, their erasure, and the retention period. May call change, list, report and sale. */
package io.seckill.stock.buyer;
