package io.seckill.stock.list;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.change.Author;
import io.seckill.stock.file.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The gateway moves a buyer's id from the path into the query, where any character is safe. */
@RestController
@RequestMapping("/admin/v1/lists")
record ListController(BuyerLists lists, ListMapper mapper, Uploads uploads) {
    record Member(String buyerId) {}

    @GetMapping
    Page<BuyerList> all(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(mapper.page(query.afterName(), query.rowsToFetch()), BuyerList::name);
    }

    /** Answers with the list, or in a dry run with a preview. */
    @PutMapping("/{name}")
    Record upload(
            @PathVariable String name,
            @RequestParam MultiValueMap<String, String> query,
            @RequestHeader(HttpHeaders.CONTENT_TYPE) MediaType type,
            InputStream body,
            @RequestAttribute String operator)
            throws IOException {
        Parameters parameters = new Parameters(query, List.of("column", "header", "redeemers", "dryRun", "reason"));
        ReadOptions options = new ReadOptions(type.getCharset(), parameters.text("column"), parameters.flag("header"));
        Author author = new Author(operator, parameters.reason());
        boolean removeRedeemers = "remove".equals(parameters.choice("redeemers", "keep", "remove"));
        return Boolean.TRUE.equals(parameters.flag("dryRun"))
                ? uploads.preview(name, body, options)
                : uploads.replace(name, body, options, removeRedeemers, author);
    }

    @GetMapping("/{name}")
    BuyerList get(@PathVariable String name) {
        return lists.get(name);
    }

    @GetMapping("/{name}/buyers")
    Page<Member> members(@PathVariable String name, @RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "search");
        return query.page(
                        mapper.search(
                                lists.get(name).version(),
                                requireNonNullElse(query.filter("search"), ""),
                                query.afterText(),
                                query.rowsToFetch()),
                        id -> id)
                .map(Member::new);
    }

    @PutMapping("/{name}/buyers")
    BuyerList add(
            @PathVariable String name,
            @RequestParam MultiValueMap<String, String> query,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        Parameters parameters = new Parameters(query, List.of("buyerId", "reason"));
        String inBody = Fields.parse(body).only("reason").reason();
        // A removal has its reason in the query, so callers put this one there too.
        Author author = new Author(operator, inBody == null ? parameters.reason() : inBody);
        return lists.setMember(name, requireNonNull(parameters.text("buyerId")), true, author);
    }

    @DeleteMapping("/{name}/buyers")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(
            @PathVariable String name,
            @RequestParam MultiValueMap<String, String> query,
            @RequestAttribute String operator) {
        Parameters parameters = new Parameters(query, List.of("buyerId", "reason"));
        lists.setMember(
                name, requireNonNull(parameters.text("buyerId")), false, new Author(operator, parameters.reason()));
    }
}
