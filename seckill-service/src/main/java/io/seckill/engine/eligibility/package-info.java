/** Who may buy: lists, claims and challenges. May call list, redis and sale. */
package io.seckill.engine.eligibility;
