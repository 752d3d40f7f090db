/** The commands of {@code ./seckill}. May call demo, home, process and stack. */
package io.seckill.launcher.cli;
