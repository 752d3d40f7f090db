/** Removes test sales. May call change, closing, product and sale. */
package io.seckill.stock.removal;
