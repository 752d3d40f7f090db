/** The timeline of who changed what. Calls no other package here. */
package io.seckill.stock.change;
