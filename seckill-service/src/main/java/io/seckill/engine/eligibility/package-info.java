/** Who may buy: lists and challenges. May call redis and sale. */
package io.seckill.engine.eligibility;
