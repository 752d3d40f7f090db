/** The time that most clocks agree on. May call plumbing.background and wire. */
package io.seckill.common.plumbing.time;
