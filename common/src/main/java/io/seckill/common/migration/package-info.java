/** Reads what earlier releases have stored. May call wire. */
package io.seckill.common.migration;
