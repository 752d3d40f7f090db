/** Removes test sales. May call change, loading, product and sale. */
package io.seckill.stock.removal;
