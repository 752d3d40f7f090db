/** A sale, its state and its lists, as the services tell each other. May call wire. */
package io.seckill.common.wire.sale;
