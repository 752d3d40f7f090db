/** Requests that a gateway hands to a service together, apart from purchases. May call wire. */
package io.seckill.common.wire.batch;
