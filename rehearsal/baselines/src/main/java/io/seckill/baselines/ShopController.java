package io.seckill.baselines;

import com.nimbusds.jose.JOSEException;
import java.text.ParseException;
import java.util.OptionalLong;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ShopController(Tokens tokens, Tables tables, Design design) {

    @PostMapping("/sales/{id}")
    void open(@PathVariable String id, @RequestParam int stock) {
        tables.createSale(id, stock);
        design.open(id, stock);
    }

    @PostMapping("/api/v1/sales/{id}/purchases")
    ResponseEntity<String> buy(@PathVariable String id, @RequestHeader("Authorization") String authorization)
            throws ParseException, JOSEException {
        OptionalLong order = design.buy(id, tokens.buyer(authorization));
        return order.isPresent()
                ? ResponseEntity.accepted().body("{\"orderId\":\"" + order.getAsLong() + "\"}")
                : ResponseEntity.status(HttpStatus.CONFLICT).body(Tokens.SOLD_OUT);
    }
}
