/** What order-service needs of a sale, from its page in seckill-service. Calls no other package here. */
package io.seckill.orders.sale;
