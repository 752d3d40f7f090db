/** What follows a closing: the reconciliation, and the events of lost tickets. Calls no other package here. */
package io.seckill.stock.closing;
