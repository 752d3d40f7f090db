/** A buyer's way to pay: at a provider, from the link to the notice, or in the shop's own checkout. May call feed, inquiry, order, payment, provider and sale. */
package io.seckill.orders.checkout;
