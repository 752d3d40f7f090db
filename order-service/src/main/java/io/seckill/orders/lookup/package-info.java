/** Lists and exports orders. May call address, export, order and payment. */
package io.seckill.orders.lookup;
