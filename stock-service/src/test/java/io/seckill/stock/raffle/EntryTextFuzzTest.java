package io.seckill.stock.raffle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Entry;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class EntryTextFuzzTest {
    private static final Cap CAP = new Cap(16 << 20, Duration.ofSeconds(5));

    @Provide
    Arbitrary<String> pages() {
        byte[] page = "0123456789abcdef,shoe-42,1,1\nfedcba9876543210,a,20,100\n".getBytes(UTF_8);
        return Damage.to(List.of(page), ",", "\n", "\r", "-", "9", "0", "F").map(bytes -> new String(bytes, UTF_8));
    }

    @Property(tries = 2_000, seed = "26")
    void aDamagedPageIsRefusedOrHasEntriesThatADrawCanTake(@ForAll("pages") String page) {
        CAP.check(() -> {
            List<Entry> entries = readOrNone(page);
            Statistics.collect(entries.isEmpty());
            assertThat(entries).allSatisfy(entry -> {
                assertThat(entry.weight()).isBetween(1, Limits.WEIGHT);
                assertThat(SortableEntry.of(new byte[16], entry).entry()).isEqualTo(entry);
            });
        });
        Statistics.coverage(tries -> tries.check(false).percentage(share -> share > 5));
    }

    private static List<Entry> readOrNone(String page) {
        try {
            return EntryText.read(page);
        } catch (IllegalArgumentException refused) {
            return List.of();
        }
    }
}
