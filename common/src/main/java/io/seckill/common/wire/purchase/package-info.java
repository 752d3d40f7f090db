/** A purchase between the gateway and seckill-service. May call wire. */
package io.seckill.common.wire.purchase;
