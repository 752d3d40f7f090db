/** Products and their stock. May call change. */
package io.seckill.stock.product;
