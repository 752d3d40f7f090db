package io.seckill.stock.product;

/** Real stock that sales draw on; {@code available} is the part that is in no sale. */
public record Product(String sku, String name, long listPrice, long stock, long available) {}
