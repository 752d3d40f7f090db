/** Error answers and their codes. May call wire. */
package io.seckill.common.wire.problem;
