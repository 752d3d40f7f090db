/** Requests that a gateway hands to a service together. May call wire. */
package io.seckill.common.wire.batch;
