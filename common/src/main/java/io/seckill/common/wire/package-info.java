/** What crosses the wire: JSON here, and the formats in the packages below. Calls no other package here. */
package io.seckill.common.wire;
