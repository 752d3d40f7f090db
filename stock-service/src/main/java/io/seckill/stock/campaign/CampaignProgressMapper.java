package io.seckill.stock.campaign;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface CampaignProgressMapper {
    String SELECT =
            "SELECT campaign_id, shards, id, phase = 'CLOSED' AS closed, generation, IF(phase = 'CLOSED', releases, 0) AS releases, test FROM sales ";

    /** An open sale follows its releases by itself, so they read as 0 here. */
    record Row(
            String campaignId, int shards, String id, boolean closed, long generation, long releases, boolean test) {}

    @Select(
            SELECT
                    + "WHERE campaign_id IN (SELECT campaign_id FROM sales WHERE campaign_id IS NOT NULL AND phase <> 'CLOSED') ORDER BY id")
    List<Row> ofRunning();

    @Select(SELECT + "WHERE campaign_id = #{id} ORDER BY id")
    List<Row> of(String id);
}
