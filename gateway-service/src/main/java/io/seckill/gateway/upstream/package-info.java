/** Every call to another service, and to the shop's login. May call limit. */
package io.seckill.gateway.upstream;
