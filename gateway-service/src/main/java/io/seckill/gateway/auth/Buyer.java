package io.seckill.gateway.auth;

import io.seckill.common.sale.Standing;

/** Whom a verified token names, and what the shop's risk system says of them. */
public record Buyer(String id, Standing standing) {}
