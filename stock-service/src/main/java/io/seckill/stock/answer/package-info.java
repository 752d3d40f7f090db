/** How a sale's purchases and joins were answered, as the other services report it. Calls no other package here. */
package io.seckill.stock.answer;
