/** Reads reservations from Redis. May call redis and sale. */
package io.seckill.engine.reservation;
