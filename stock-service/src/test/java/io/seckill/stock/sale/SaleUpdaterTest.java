package io.seckill.stock.sale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import io.seckill.common.client.SeckillClient;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.FencedSale;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.StockTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** seckill-service is played by the test, which acts while the call for a fence is under way. */
class SaleUpdaterTest extends StockTest {
    private static final String SALE = "spring-drop";

    @Autowired
    private SaleUpdater real;

    private final List<Long> fencedVersions = new ArrayList<>();

    @Test
    void theSalesRowIsFreeWhileSeckillServiceIsAsked() {
        rename(() -> {
            CompletableFuture.runAsync(() -> sql.queryForList("SELECT id FROM sales FOR UPDATE NOWAIT"))
                    .join();
            return 0;
        });

        assertThat(fencedVersions).hasSize(1);
        assertThat(title()).isEqualTo("Spring drop!");
    }

    @Test
    void aFenceThatANewVersionHasLiftedIsAskedForAgain() {
        rename(() -> {
            if (fencedVersions.size() == 1) {
                sql.update("UPDATE sales SET version = version + 1");
            }
            return 0;
        });

        assertThat(fencedVersions).containsExactly(fencedVersions.get(0), fencedVersions.get(0) + 1);
        assertThat(title()).isEqualTo("Spring drop!");
    }

    @Test
    void aFenceOnAGenerationThatIsBeingReplacedIsAskedForAgain() {
        rename(() -> {
            sql.update("UPDATE sales SET snapshot_generation = 2");
            return fencedVersions.size();
        });

        assertThat(fencedVersions).hasSize(2);
        assertThat(title()).isEqualTo("Spring drop!");
    }

    @Test
    void aSaleThatKeepsChangingGives503AndNothingIsChanged() {
        assertThatThrownBy(() -> rename(() -> sql.update("UPDATE sales SET version = version + 1")))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problem().code()).isEqualTo(Code.UNAVAILABLE));

        assertThat(title()).isEqualTo("Spring drop");
    }

    /** The change writes before it asks for its fence, so a run that was not rolled back shows in the title. */
    private void rename(LongSupplier fencedGeneration) {
        SeckillClient seckill = mock(SeckillClient.class);
        when(seckill.fence(eq(SALE), any())).thenAnswer(call -> {
            fencedVersions.add(call.<SaleDefinition>getArgument(1).version());
            return new FencedSale(
                    SaleState.PAUSED,
                    new Balance(fencedGeneration.getAsLong(), 0, 0, 0, 0, 0, Map.of()),
                    LineCounts.NONE);
        });
        new SaleUpdater(real.sales(), real.mapper(), seckill, real.journal(), real.transaction())
                .changeFenced(SALE, (sale, fence) -> {
                    sql.update("UPDATE sales SET terms = REPLACE(terms, 'Spring drop', 'Spring drop!')");
                    return fence.get().state() == SaleState.PAUSED;
                });
    }

    private String title() {
        return real.sales().get(SALE).terms().title();
    }
}
