/** Calls between services: the secret, and the choice of a copy. May call plumbing and wire. */
package io.seckill.common.plumbing.call;
