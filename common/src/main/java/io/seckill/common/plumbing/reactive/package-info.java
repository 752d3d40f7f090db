/** The WebFlux services' set-up, answers and batching. May call plumbing and wire. */
package io.seckill.common.plumbing.reactive;
