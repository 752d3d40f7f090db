/** The waiting line: tickets, admission and tokens. May call eligibility, metrics, redis and sale. */
package io.seckill.engine.line;
