package io.seckill.stock.change;

import java.net.URI;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;

/** The result of a create request, which is safe to repeat: {@code fresh} is false when it was a repeat. */
public record Creation<T>(T value, boolean fresh) {
    public ResponseEntity<T> answer(String location) {
        return ResponseEntity.status(fresh ? HttpStatus.CREATED : HttpStatus.OK)
                .location(URI.create(location))
                .body(value);
    }
}
