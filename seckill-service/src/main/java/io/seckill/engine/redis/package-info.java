/** The keys, the texts stored in them, and the running of scripts. Calls no other package here. */
package io.seckill.engine.redis;
