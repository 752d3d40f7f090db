package io.seckill.stock.campaign;

import io.seckill.common.wire.correction.Erasure;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface CampaignMapper {
    String SELECT =
            "SELECT id, title, description, image_url, limit_per_buyer, person_claim, shards, person_key, created_at FROM campaigns ";
    String TERMS = """
            title = #{t.title}, description = #{t.description}, image_url = #{t.imageUrl}, limit_per_buyer = #{t.limitPerBuyer},
            person_claim = #{t.personClaim}, shards = #{t.shards}""";

    @Insert("INSERT INTO campaigns SET " + TERMS
            + ", id = #{id}, person_key = #{personKey}, created_at = #{now}, version = 1, first_posted = #{posted}")
    void insert(String id, CampaignTerms t, String personKey, Instant now, String posted);

    @Update("UPDATE campaigns SET " + TERMS + ", version = version + 1 WHERE id = #{id}")
    void update(String id, CampaignTerms t);

    @Select("SELECT first_posted FROM campaigns WHERE id = #{id}")
    String firstPosted(String id);

    @Select(SELECT + "WHERE id = #{id}")
    Optional<Campaign> find(String id);

    @Select(SELECT + "WHERE id = #{id} FOR UPDATE")
    Optional<Campaign> lock(String id);

    /** Test sales and real ones count apart. */
    @Select("SELECT EXISTS (SELECT 1 FROM sales s STRAIGHT_JOIN holds h FORCE INDEX (holds_buyer) ON h.sale_id = s.id"
            + " WHERE s.campaign_id = #{id} AND s.test = #{test} AND h.state = 'HELD' AND h.buyer_id LIKE '"
            + Erasure.PREFIX + "%')")
    boolean hasUnitsOfErasedBuyers(String id, boolean test);

    @Select(SELECT + "WHERE id > #{after} ORDER BY id LIMIT #{rows}")
    List<Campaign> page(String after, int rows);

    @Update("UPDATE sales SET campaign_limit = #{limit} WHERE id = #{id}")
    void setCampaignLimit(String id, @Nullable Integer limit);
}
