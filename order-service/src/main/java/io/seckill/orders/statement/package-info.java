/** Each movement of money, as a file. May call export. */
package io.seckill.orders.statement;
