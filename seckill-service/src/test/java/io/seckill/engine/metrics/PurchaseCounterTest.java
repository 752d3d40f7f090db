package io.seckill.engine.metrics;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.client.StockClient;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.engine.ContractBase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class PurchaseCounterTest extends ContractBase {
    @Test
    void reportsAsStockServicesContractSays(@Autowired StockClient stock) {
        stock.report(List.of(new AnswerReport("spring-drop", "one", Map.of("SOLD_OUT", 7L))));

        // The stub server's own 404, for what fits no contract, is not stock-service's.
        assertThatThrownBy(() -> stock.report(List.of())).hasMessageContaining("stock-service is not answering");
    }
}
