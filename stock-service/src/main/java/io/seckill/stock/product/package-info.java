/** Products and their stock, one by one or from a file. May call change and file. */
package io.seckill.stock.product;
