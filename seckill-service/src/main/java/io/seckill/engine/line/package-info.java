/** The waiting line: tickets, admission and tokens. May call eligibility, loaded, metrics, outbox, redis and sale. */
package io.seckill.engine.line;
