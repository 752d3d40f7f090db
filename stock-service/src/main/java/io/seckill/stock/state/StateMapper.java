package io.seckill.stock.state;

import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleProgress;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface StateMapper {
    /** A change is stamped before its commit, so the last seconds are read again and again. */
    String LESS_A_SLOW_COMMIT = " - INTERVAL 5 SECOND";

    String SALES = """
            SELECT id, version, phase, decided AS purchases, releases, tickets, ticket_changes, generation,
              requested_generation > generation AS rebuild_requested, stale_generation >= generation AND generation > 0 AS stale
            FROM sales
            """;
    String LISTS = "SELECT name, version, changes, loaded_version = version AS active, size FROM lists";
    String CAMPAIGNS = """
            SELECT campaign_id, shards, id, phase = 'CLOSED' AS closed, generation,
              IF(phase = 'CLOSED', releases, 0) AS releases, test
            FROM sales
            """;

    record Mark(long number, long digest) {}

    /** An open sale follows its releases by itself, so they read as 0 here. */
    record CampaignRow(
            String campaignId, int shards, String id, boolean closed, long generation, long releases, boolean test) {}

    /** One cheap statement, since it is run for as long as a caller waits. A removed sale leaves its campaign. */
    @Select("""
            SELECT FLOOR(UNIX_TIMESTAMP(NOW(3)) * 1000) AS number,
              (SELECT COALESCE(SUM(CRC32(CONCAT_WS(' ', id, changed_at, version, releases, generation))), 0)
               FROM sales FORCE INDEX (sales_changed) WHERE changed_at > NOW(3)""" + LESS_A_SLOW_COMMIT + """
            ) + (SELECT COALESCE(SUM(CRC32(CONCAT_WS(' ', name, version, changes, loaded_version))), 0) FROM lists)
            + (SELECT COALESCE(SUM(last_generation + 1), 0) FROM removed_sales) AS digest""")
    Mark mark();

    @Select(SALES + "FORCE INDEX (sales_changed) WHERE changed_at > FROM_UNIXTIME(#{number} / 1000)"
            + LESS_A_SLOW_COMMIT)
    List<SaleProgress> salesChangedSince(long number);

    @Select(SALES + "WHERE phase IN ('RUNNING', 'PAUSED', 'CLOSING')")
    List<SaleProgress> unclosedSales();

    @Select(LISTS)
    List<ListProgress> lists();

    @Select(LISTS + " WHERE name = #{name}")
    Optional<ListProgress> list(String name);

    @Select(
            CAMPAIGNS
                    + "WHERE campaign_id IN (SELECT campaign_id FROM sales WHERE campaign_id IS NOT NULL AND phase <> 'CLOSED') ORDER BY id")
    List<CampaignRow> runningCampaigns();

    @Select(CAMPAIGNS + "WHERE campaign_id = #{id} ORDER BY id")
    List<CampaignRow> campaign(String id);
}
