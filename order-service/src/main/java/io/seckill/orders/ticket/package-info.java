/** Turns admissions in a waiting line, and tickets that got nothing, into events for the shop. May call erasure, feed and order. */
package io.seckill.orders.ticket;
