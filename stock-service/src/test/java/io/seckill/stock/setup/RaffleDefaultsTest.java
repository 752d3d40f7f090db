package io.seckill.stock.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.sale.Mode;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleTerms;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaffleDefaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'mode': 'RAFFLE'                                                    | DRAND | 86400
            'mode': 'RAFFLE', 'beacon': {}                                      | DRAND | 86400
            'mode': 'RAFFLE', 'test': true                                      | NONE  | 86400
            'mode': 'RAFFLE', 'test': true, 'beacon': {'source': 'DRAND'}       | DRAND | 86400
            'mode': 'RAFFLE', 'beacon': {'source': 'NONE'}, 'paymentSeconds': 9 | NONE  | 9
            'mode': 'QUEUE'                                                     |       | 900
            """)
    void aRaffleHasABeaconAndLetsItsWinnersSleep(String fields, Raffle.Source source, int paymentSeconds) {
        byte[] body = ("{'id': 's', 'title': 'T', 'currency': 'EUR', 'startsAt': '2999-01-01T00:00:00Z',"
                        + " 'items': [{'sku': 'a', 'price': 1}], " + fields + "}")
                .replace('\'', '"')
                .getBytes(StandardCharsets.UTF_8);

        SaleTerms terms = NewSale.parse(Fields.parse(body), Instant.EPOCH).terms();

        assertThat(
                        terms.mode() instanceof Mode.RaffleSale raffle
                                ? raffle.beacon().source()
                                : null)
                .isEqualTo(source);
        assertThat(terms.paymentSeconds()).isEqualTo(paymentSeconds);
    }
}
