/** How safely Kafka keeps the topics. Calls no other package here. */
package io.seckill.stock.topic;
