/** Writes a database's changes to Kafka, and reads them back. May call plumbing and wire. */
package io.seckill.common.plumbing.journal;
