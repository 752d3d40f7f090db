package io.seckill.stock.list;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.ListChange;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What seckill-service needs to keep the lists in Redis. */
@RestController
@RequestMapping("/internal/v1/lists")
record ListSyncController(BuyerLists lists, ListMapper mapper) {
    private static final int PAGE = 10_000;

    /** The version is checked after the reading, because a replaced one is being deleted. */
    @GetMapping("/{name}/versions/{version}/members")
    Page<String> members(
            @PathVariable String name,
            @PathVariable long version,
            @RequestParam MultiValueMap<String, String> parameters) {
        List<String> ids = mapper.search(version, "", new ListQuery(parameters).afterText(), PAGE);
        if (lists.get(name).version() != version) {
            throw Code.CONFLICT.exception("The list '" + name + "' has been replaced.");
        }
        return new Page<>(ids, ids.size() < PAGE ? null : ListQuery.cursor(ids.get(PAGE - 1)));
    }

    @GetMapping("/{name}/versions/{version}/changes")
    List<ListChange> changes(@PathVariable long version, @RequestParam long after) {
        return mapper.changes(version, after);
    }

    @PostMapping("/{name}/versions/{version}/loaded")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void loaded(@PathVariable String name, @PathVariable long version) {
        mapper.loaded(name, version);
    }
}
