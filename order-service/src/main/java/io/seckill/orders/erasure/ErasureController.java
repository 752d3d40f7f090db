package io.seckill.orders.erasure;

import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.orders.feed.Feed;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** stock-service decides who is erased, and asks until it is answered. */
@RestController
record ErasureController(Erasures erasures, Feed feed) {
    @PostMapping("/internal/v1/erasures")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void erase(@RequestHeader(InternalHeaders.BUYER) String buyer, @RequestBody Erasure erasure) {
        erasures.erase(InternalHeaders.decodeBuyer(buyer), erasure);
        feed.publish();
    }

    @DeleteMapping("/internal/v1/sales/{saleId}/buyers")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void eraseBuyersOf(@PathVariable String saleId) {
        erasures.eraseBuyersOf(saleId);
    }
}
