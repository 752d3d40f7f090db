/** The commands of {@code ./seckill}. May call demo, home, process, server and stack. */
package io.seckill.launcher.cli;
