/** Traces of sampled purchases. May call plumbing.startup and wire. */
package io.seckill.common.plumbing.trace;
