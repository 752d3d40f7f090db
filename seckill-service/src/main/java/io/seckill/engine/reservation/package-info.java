/** Reads reservations from Redis, and tells buyers where they stand. May call eligibility, redis and sale. */
package io.seckill.engine.reservation;
