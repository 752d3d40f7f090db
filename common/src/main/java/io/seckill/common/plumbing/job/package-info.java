/** Runs the work that MySQL's rows say is unfinished, on one copy at a time. May call plumbing and wire. */
package io.seckill.common.plumbing.job;
