/** What is kept of a buyer, their erasure, and the retention period. May call audit, change, list and sale. */
package io.seckill.stock.buyer;
