package io.seckill.stock.file;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.file.ProductColumns.Column;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the uploader says about a file of products. Whatever is null is taken from the file, or asked for. */
public final class ProductOptions {
    final @Nullable Charset charset;
    final Map<Column, @Nullable String> columns = new EnumMap<>(Column.class);
    final @Nullable String currency;
    final @Nullable Character decimalMark;
    final @Nullable String priceUnit;
    final @Nullable Long stock;

    public ProductOptions(@Nullable Charset charset, Parameters query) {
        this.charset = charset;
        List.of(Column.values()).forEach(column -> columns.put(column, query.text(column.field + "Column")));
        currency = query.text("currency");
        if (currency != null && !Fields.isCurrency(currency)) {
            throw Parameters.invalid("currency", "must be an ISO 4217 code in capitals, such as CNY");
        }
        String decimal = query.choice("decimal", "point", "comma");
        decimalMark = decimal == null ? null : decimal.equals("point") ? '.' : ',';
        priceUnit = query.choice("priceUnit", "major", "minor");
        stock = query.number("stock", Limits.PRODUCT_STOCK);
    }
}
