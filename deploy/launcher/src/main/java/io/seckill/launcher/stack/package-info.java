/** The parts of a stack, their settings and their order. May call home, install, process and server. */
package io.seckill.launcher.stack;
