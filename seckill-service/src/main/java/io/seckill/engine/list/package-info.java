/** Copies buyer lists from MySQL into Redis. May call redis and stock. */
package io.seckill.engine.list;
