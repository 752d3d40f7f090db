/** Lists and exports orders. May call order and payment. */
package io.seckill.orders.lookup;
