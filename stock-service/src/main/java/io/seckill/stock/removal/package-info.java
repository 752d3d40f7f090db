/** Removes test sales. May call change, product and sale. */
package io.seckill.stock.removal;
