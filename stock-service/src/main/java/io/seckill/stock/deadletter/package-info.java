/** Shows and replays unreadable Kafka records. May call change. */
package io.seckill.stock.deadletter;
