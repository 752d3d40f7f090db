/** The designs that the benchmarks compare the product with. Calls no other package here. */
package io.seckill.baselines;
