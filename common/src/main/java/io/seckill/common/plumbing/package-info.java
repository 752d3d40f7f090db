/** What services share that knows nothing of selling. Calls no other package here. */
package io.seckill.common.plumbing;
