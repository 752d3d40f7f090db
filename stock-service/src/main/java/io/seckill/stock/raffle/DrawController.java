package io.seckill.stock.raffle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.Entry;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.stock.change.Author;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DrawController {
    private static final int VALUE_CHARS = 200;

    /** Anyone may download the entries, and each download has a thread. */
    private final Semaphore downloads = new Semaphore(16);

    private final Sales sales;
    private final Draws draws;
    private final Clock clock;

    DrawController(Sales sales, Draws draws, Clock clock) {
        this.sales = sales;
        this.draws = draws;
        this.clock = clock;
    }

    @GetMapping("/api/v1/sales/{id}/draw")
    DrawView draw(@PathVariable String id) {
        return DrawView.of(sales.view(id), clock.instant());
    }

    @GetMapping("/api/v1/sales/{id}/draw/entries.csv")
    void entries(@PathVariable String id, HttpServletResponse response) throws IOException {
        Raffle raffle = sales.get(id).requireRaffle();
        String hash = raffle.entriesHash();
        if (hash == null) {
            throw Code.CONFLICT.exception("The entries are not sealed yet.");
        }
        if (!downloads.tryAcquire()) {
            throw Code.UNAVAILABLE.exception("Too many are downloading entries. Send the same request again.");
        }
        try {
            response.setContentType("text/csv");
            OutputStream file = response.getOutputStream();
            file.write(EntryText.HEADER.getBytes(US_ASCII));
            for (int number = 0; number < EntryText.pages(requireNonNull(raffle.entries())); number++) {
                file.write(draws.page(id, hash, number).getBytes(US_ASCII));
            }
        } finally {
            downloads.release();
        }
    }

    @PostMapping("/admin/v1/sales/{id}/draw")
    DrawView enter(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody()).only("value", "reason");
        draws.enter(id, body.text("value", VALUE_CHARS), Author.of(operator, body));
        return draw(id);
    }

    @PostMapping("/internal/v1/sales/{id}/draw/sealing")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void seal(@PathVariable String id) {
        draws.requestSealing(id);
    }

    @GetMapping("/internal/v1/sales/{id}/draw/order/{page}")
    List<Entry> drawn(@PathVariable String id, @PathVariable int page) {
        Sale sale = sales.get(id);
        sale.requireRaffle();
        String key = DrawValues.keyOf(sale).orElseThrow(() -> Code.CONFLICT.exception("The raffle is not drawn yet."));
        return EntryText.read(draws.page(id, key, page));
    }
}
