/** Buyers' tokens and operators' keys. Calls no other package here. */
package io.seckill.gateway.auth;
