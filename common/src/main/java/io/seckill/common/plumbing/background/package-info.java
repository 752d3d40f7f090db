/** Work that is retried, and logs an outage once. Calls no other package here. */
package io.seckill.common.plumbing.background;
