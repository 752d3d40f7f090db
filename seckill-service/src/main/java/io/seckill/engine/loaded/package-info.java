/** The sales that are open in Redis: which they are, their rules, and which are active. May call redis. */
package io.seckill.engine.loaded;
