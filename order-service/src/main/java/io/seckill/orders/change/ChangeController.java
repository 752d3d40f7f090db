package io.seckill.orders.change;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.correction.ReportedChange;
import io.seckill.common.wire.request.Limits;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/v1/changes")
record ChangeController(ChangeMapper pending, Changes changes) {
    @GetMapping
    List<ReportedChange> oldest() {
        return pending.oldest(Limits.PAGE_SIZE).stream()
                .map(body -> Json.read(body, ReportedChange.class))
                .toList();
    }

    /** At least one id. */
    @PostMapping("/fetched")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void fetched(@RequestBody List<String> ids) {
        changes.fetched(ids);
    }
}
