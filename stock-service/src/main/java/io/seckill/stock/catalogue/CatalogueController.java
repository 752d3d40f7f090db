package io.seckill.stock.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.change.Author;
import io.seckill.stock.file.ProductFile;
import io.seckill.stock.file.UploadedFiles;
import io.seckill.stock.product.Product;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/products")
record CatalogueController(Catalogue catalogue, UploadedFiles uploads) {
    private static final int MOST_SHOWN = 200;

    record Counts(long created, long updated, long unchanged) {
        static Counts of(List<ProductChange> all) {
            long created = all.stream().filter(ProductChange::creates).count();
            long updated = all.stream().filter(ProductChange::updates).count();
            return new Counts(created, updated, all.size() - created - updated);
        }
    }

    /** {@code changes} are the first products that would be created or updated. */
    record Preview(
            @JsonUnwrapped Counts counts,
            @Nullable String charset,
            List<String> ignoredColumns,
            List<ProductChange> changes) {}

    @PatchMapping("/{sku}")
    Product edit(
            @PathVariable String sku,
            @RequestBody(required = false) byte @Nullable [] sent,
            @RequestHeader(InternalHeaders.OPERATOR) String operator) {
        Fields body = Fields.parse(sent);
        if (body.mentions("stock")) {
            throw body.invalid("stock", "is changed only by an adjustment, which says by how much");
        }
        return catalogue.edit(sku, body.only("name", "listPrice", "currency", "reason"), Author.of(operator, body));
    }

    /** Answers with the counts, or in a dry run with a preview. */
    @PutMapping
    Record upload(
            @RequestParam MultiValueMap<String, String> query,
            @RequestHeader(HttpHeaders.CONTENT_TYPE) MediaType type,
            InputStream body,
            @RequestHeader(InternalHeaders.OPERATOR) String operator)
            throws IOException {
        Parameters parameters = new Parameters(query, List.of("currency", "decimal", "dryRun", "reason"));
        ProductFile.Options options = ProductFile.Options.of(type.getCharset(), parameters);
        Author author = new Author(operator, parameters.reason());
        boolean dryRun = Boolean.TRUE.equals(parameters.flag("dryRun"));
        return uploads.with(
                body,
                Limits.PRODUCT_FILE_BYTES,
                Refusals::productFileTooLarge,
                saved -> load(new ProductFile(saved, options), dryRun, author));
    }

    private Record load(ProductFile file, boolean dryRun, Author author) {
        List<ProductChange> all = catalogue.load(file.rows(), dryRun ? null : author);
        return dryRun
                ? new Preview(
                        Counts.of(all),
                        file.charset(),
                        file.ignoredColumns(),
                        all.stream()
                                .filter(one -> one.creates() || one.updates())
                                .limit(MOST_SHOWN)
                                .toList())
                : Counts.of(all);
    }
}
