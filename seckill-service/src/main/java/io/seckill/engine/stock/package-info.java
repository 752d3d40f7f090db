/** The calls to stock-service about sales. Calls no other package here. */
package io.seckill.engine.stock;
