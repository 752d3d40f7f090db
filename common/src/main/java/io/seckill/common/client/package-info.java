/** One Feign client for each service that is called. May call plumbing.call, warmup and wire. */
package io.seckill.common.client;
