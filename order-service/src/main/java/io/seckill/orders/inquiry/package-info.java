/** What the providers are still to be asked. Calls no other package here. */
package io.seckill.orders.inquiry;
