/** Starts, watches and ends processes. May call home. */
package io.seckill.launcher.process;
