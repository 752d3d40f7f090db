package io.seckill.stock.product;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.change.Author;
import io.seckill.stock.file.ProductFile;
import io.seckill.stock.file.ProductOptions;
import io.seckill.stock.file.ProductRow;
import io.seckill.stock.file.UploadedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ProductUploadController(Products products, UploadedFiles uploads) {
    private static final int MOST_SHOWN = 200;
    private static final List<String> PARAMETERS = List.of(
            "skuColumn",
            "nameColumn",
            "listPriceColumn",
            "currencyColumn",
            "stockColumn",
            "currency",
            "decimal",
            "priceUnit",
            "stock",
            "dryRun",
            "reason");

    /** The last two are there only if rows are left out. */
    @JsonInclude(NON_NULL)
    record Outcome(
            long created,
            long updated,
            long unchanged,
            @Nullable Long skippedCount,
            @Nullable List<ProductFile.Skipped> skipped) {
        static Outcome of(ProductFile file, List<ProductChange> all) {
            long created = all.stream().filter(ProductChange::creates).count();
            long updated = all.stream().filter(ProductChange::updates).count();
            boolean whole = file.skippedCount() == 0;
            return new Outcome(
                    created,
                    updated,
                    all.size() - created - updated,
                    whole ? null : file.skippedCount(),
                    whole ? null : file.skipped());
        }
    }

    /**
     * How a file is read.
     *
     * @param withoutStock how many new products have no stock in the file
     * @param changes the first products that would be created or updated
     */
    record Preview(
            @JsonUnwrapped Outcome outcome,
            @Nullable String charset,
            List<String> columns,
            Map<String, Integer> mapping,
            List<String> ignoredColumns,
            long withoutStock,
            List<ProductChange> changes) {
        static Preview of(ProductFile file, List<ProductChange> all) {
            List<String> columns = file.headings();
            Map<String, Integer> mapping = file.mapping();
            List<ProductRow> rows = file.rows();
            return new Preview(
                    Outcome.of(file, all),
                    file.charset(),
                    columns,
                    mapping,
                    IntStream.range(0, columns.size())
                            .filter(place -> !mapping.containsValue(place + 1))
                            .mapToObj(columns::get)
                            .filter(heading -> !heading.isEmpty())
                            .toList(),
                    IntStream.range(0, all.size())
                            .filter(n -> all.get(n).creates() && !rows.get(n).hasStock())
                            .count(),
                    all.stream()
                            .filter(one -> one.creates() || one.updates())
                            .limit(MOST_SHOWN)
                            .toList());
        }
    }

    /** Answers with the outcome, or in a dry run with a preview. */
    @PutMapping("/admin/v1/products")
    Record upload(
            @RequestParam MultiValueMap<String, String> query,
            @RequestHeader(HttpHeaders.CONTENT_TYPE) MediaType type,
            InputStream body,
            @RequestAttribute String operator)
            throws IOException {
        Parameters parameters = new Parameters(query, PARAMETERS);
        ProductOptions options = new ProductOptions(type.getCharset(), parameters);
        Author author = new Author(operator, parameters.reason());
        boolean dryRun = Boolean.TRUE.equals(parameters.flag("dryRun"));
        return uploads.with(body, Limits.PRODUCT_FILE_BYTES, Refusals::productFileTooLarge, saved -> {
            ProductFile file = new ProductFile(saved, options);
            List<ProductChange> all = products.load(file, dryRun ? null : author);
            return dryRun ? Preview.of(file, all) : Outcome.of(file, all);
        });
    }
}
