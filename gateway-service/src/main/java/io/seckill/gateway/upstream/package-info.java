/** Every call to another service. May call limit. */
package io.seckill.gateway.upstream;
