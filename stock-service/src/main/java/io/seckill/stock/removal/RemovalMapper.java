package io.seckill.stock.removal;

import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface RemovalMapper {
    @Delete("DELETE FROM holds WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteReservations(String id, int rows);

    @Delete("DELETE FROM releases WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteReleases(String id, int rows);

    @Delete("DELETE FROM tickets WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteTickets(String id, int rows);

    @Delete("DELETE FROM entry_pages WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteEntryPages(String id, int rows);

    @Delete("DELETE FROM joins WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteJoins(String id, int rows);

    @Delete("DELETE FROM requests WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteRequests(String id, int rows);

    @Delete("DELETE FROM rate_limited WHERE sale_id = #{id} LIMIT #{rows}")
    int deleteRateLimited(String id, int rows);

    @Delete("DELETE FROM demand WHERE sale_id = #{id}")
    void deleteDemand(String id);

    @Delete("DELETE FROM first_sell_outs WHERE sale_id = #{id}")
    void deleteFirstSellOuts(String id);

    @Delete("DELETE FROM pending_draws WHERE sale_id = #{id}")
    void deletePendingDraw(String id);

    @Delete("DELETE FROM voids WHERE sale_id = #{id}")
    void deleteVoids(String id);

    @Delete("DELETE FROM sell_outs WHERE sale_id = #{id}")
    void deleteSellOuts(String id);

    @Delete("DELETE FROM answers WHERE sale_id = #{id}")
    void deleteAnswers(String id);

    @Delete("DELETE FROM adjustments WHERE sale_id = #{id}")
    void deleteAdjustments(String id);

    @Delete("DELETE FROM changes WHERE subject = #{id} AND action LIKE 'sale.%'")
    void deleteTimeline(String id);

    @Delete("DELETE FROM sale_items WHERE sale_id = #{id}")
    void deleteItems(String id);

    @Delete("DELETE FROM sale_requests WHERE sale_id = #{id}")
    void deleteRequest(String id);

    @Delete("DELETE FROM losses WHERE sale_id = #{id}")
    void deleteLosses(String id);

    @Insert("REPLACE INTO removed_sales (id, last_generation) SELECT id, last_generation FROM sales WHERE id = #{id}")
    void remember(String id);

    @Delete("DELETE FROM sales WHERE id = #{id}")
    void deleteSale(String id);
}
