/** Notices that a database has gone back in time, and takes back what Kafka has. May call plumbing and wire. */
package io.seckill.common.plumbing.restore;
