/** Kafka's topics and events. May call wire. */
package io.seckill.common.wire.event;
