/** Compares the buyers' answers with the stored orders. Calls no other package here. */
package io.seckill.rehearsal.verdict;
