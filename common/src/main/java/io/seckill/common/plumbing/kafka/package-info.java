/** Topics, security, and reading and writing events. May call plumbing and wire. */
package io.seckill.common.plumbing.kafka;
