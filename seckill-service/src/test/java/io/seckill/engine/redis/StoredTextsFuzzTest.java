package io.seckill.engine.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** A damaged text is read or is refused as an IllegalArgumentException, and what is read can be written again. */
class StoredTextsFuzzTest {
    private static final Cap CAP = new Cap(64 << 20, Duration.ofSeconds(5));
    private static final LoadedSale SALE = LoadedSale.of(TestRedis.definition(TestRedis.PAST, null, 1, 1, 1), 1);
    private static final String ORDER = "c".repeat(24);
    private static final String PERSON = "d".repeat(32);

    @Provide
    Arbitrary<String> tickets() {
        return damaged(
                "W|a|1|00123456789abcdef|" + ORDER + "|7|0|0|100|0|1700000000000|1",
                "S|a|2|10000000000000001|" + ORDER + "|-7|1|1700000000000|100||1700000000000|3",
                "U|a|1|20123456789abcdef|" + ORDER + "|7|0|0|100|2500|1700000000000|2|" + PERSON
                        + "|0123456789abcdef|3|{\"city\":\"北京|\"}");
    }

    @Provide
    Arbitrary<String> reservations() {
        return damaged(
                "HELD|a|1|100|1700000000000|ann|",
                "HELD|a|2|100|1700000000000|%E5%BC%A0+%40@" + PERSON + ";2500|{\"city\":\"北京|\"}");
    }

    @Property(tries = 2_000, seed = "26")
    void aTicket(@ForAll("tickets") String text) {
        CAP.check(() -> {
            Optional<TicketChange> read = attempt(() -> TicketText.read("ann", text, SALE));
            read.ifPresent(ticket -> assertThat(TicketText.read("ann", TicketText.of(ticket), SALE))
                    .isEqualTo(ticket));
        });
    }

    @Property(tries = 2_000, seed = "26")
    void aReservation(@ForAll("reservations") String text) {
        CAP.check(() -> attempt(() -> purchase(text)).ifPresent(read -> {
            Purchase again = purchase(
                    "HELD|a|1|1|1|" + ReservationText.tail(read.buyerId(), read.person(), null, read.metadata()));
            assertThat(again.buyerId()).isEqualTo(read.buyerId());
            assertThat(again.person()).isEqualTo(read.person());
            assertThat(again.metadata()).isEqualTo(read.metadata());
        }));
    }

    private static Purchase purchase(String text) {
        return ReservationText.purchase(SALE.id() + '_' + ORDER, text, SALE.definition(), SALE.first());
    }

    private static <T> Optional<T> attempt(Supplier<T> reading) {
        Optional<T> read;
        try {
            read = Optional.of(reading.get());
        } catch (IllegalArgumentException refused) {
            read = Optional.empty();
        }
        Statistics.collect(read.isPresent());
        Statistics.coverage(tries -> {
            tries.check(true).percentage(share -> share > 5);
            tries.check(false).percentage(share -> share > 5);
        });
        return read;
    }

    private static Arbitrary<String> damaged(String... samples) {
        return Damage.to(
                        Stream.of(samples).map(text -> text.getBytes(UTF_8)).toList(),
                        "|",
                        "@",
                        ";",
                        "%",
                        "-",
                        "9",
                        "S",
                        "{",
                        "[",
                        "\"",
                        "\\")
                .map(bytes -> new String(bytes, UTF_8));
    }
}
