package io.seckill.stock.code;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.seckill.common.plumbing.csv.CsvDownload;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.change.Author;
import io.seckill.stock.list.BuyerLists;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The gateway moves a code from the path into the query. */
@RestController
@RequestMapping("/admin/v1/lists/{name}")
record CodeController(Codes codes, CodeMapper rows, BuyerLists lists) {
    private static final int ROWS_PER_QUERY = 5_000;

    @PostMapping("/codes")
    ResponseEntity<Page<CodeMapper.Row>> create(
            @PathVariable String name, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody());
        NewCodes wanted = NewCodes.parse(body);
        return codes.create(
                        name,
                        Ids.idempotencyKey(request.getHeaders().getOrEmpty("Idempotency-Key")),
                        wanted,
                        Author.of(operator, body))
                .answer("/admin/v1/lists/" + name + "/codes");
    }

    @GetMapping("/codes")
    Page<CodeMapper.Row> list(@PathVariable String name, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "code");
        String list = lists.get(name).name();
        String code = query.filter("code");
        return query.page(
                code == null
                        ? rows.page(list, query.afterNumber(), query.rowsToFetch())
                        : rows.find(list, CodeText.plain(code)).stream().toList(),
                CodeMapper.Row::seq);
    }

    /** All that a viewer may know of them. */
    @GetMapping("/code-counts")
    CodeMapper.Counts counts(@PathVariable String name) {
        return rows.counts(lists.get(name).name());
    }

    @GetMapping("/codes.csv")
    void export(
            @PathVariable String name,
            @RequestParam MultiValueMap<String, String> parameters,
            HttpServletResponse response)
            throws IOException {
        CsvDownload.refusePaging(new ListQuery(parameters));
        CsvWriter csv = CsvDownload.start(response, lists.get(name).name() + "-codes.csv", "code", "uses", "used");
        for (List<CodeMapper.Row> page = rows.page(name, 0, ROWS_PER_QUERY);
                !page.isEmpty();
                page = rows.page(name, page.get(page.size() - 1).seq(), ROWS_PER_QUERY)) {
            page.forEach(row -> csv.writeRecord(
                    CsvDownload.text(row.code()), Integer.toString(row.uses()), Integer.toString(row.used())));
        }
        csv.flush();
    }

    @DeleteMapping("/codes")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(
            @PathVariable String name,
            @RequestParam MultiValueMap<String, String> query,
            @RequestAttribute String operator) {
        Parameters parameters = new Parameters(query, List.of("code", "reason"));
        codes.delete(name, requireNonNull(parameters.text("code")), new Author(operator, parameters.reason()));
    }
}
