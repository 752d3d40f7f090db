package io.seckill.stock.sale;

import io.seckill.common.problem.Code;
import io.seckill.common.request.ListQuery;
import io.seckill.common.request.Page;
import io.seckill.common.sale.NewGeneration;
import io.seckill.common.sale.SaleDefinition;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What seckill-service needs to load a sale into Redis. Generations are counted here, as Redis may forget. */
@RestController
@RequestMapping("/internal/v1/sales")
class LoadingController {
    private final SaleMapper mapper;
    private final Sales sales;

    LoadingController(SaleMapper mapper, Sales sales) {
        this.mapper = mapper;
        this.sales = sales;
    }

    @GetMapping
    Page<String> ids(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(mapper.ids(query.afterName(), query.rowsToFetch()), id -> id);
    }

    @GetMapping("/{id}")
    SaleDefinition definition(@PathVariable String id) {
        return sales.definition(id);
    }

    @PostMapping("/{id}/generations")
    @Transactional
    NewGeneration newGeneration(@PathVariable String id) {
        mapper.advanceGeneration(id);
        SaleDefinition sale = sales.definition(id);
        return new NewGeneration(mapper.lastGeneration(id), sale);
    }

    /** Recorded before Redis opens, so that "Redis has nothing" can later be told from "nothing was ever sold". */
    @PostMapping("/{id}/generations/{number}/open")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void open(@PathVariable String id, @PathVariable long number) {
        if (!mapper.openGeneration(id, number)) {
            throw Code.CONFLICT.exception("Generation " + number + " is not the newest of the sale '" + id + "'.");
        }
    }
}
