/** The refusal to start with a wrong setting. Calls no other package here. */
package io.seckill.common.plumbing.startup;
