package io.seckill.rehearsal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class PublishedDrawTest {
    private static final byte[] ENTRIES =
            "entryId,sku,quantity,weight\n0a,shoe,2,1\n0b,shoe,2,3\n0c,shoe,1,1\n".getBytes(UTF_8);

    private static ObjectNode draw() throws Exception {
        ObjectNode draw = new JsonMapper()
                .createObjectNode()
                .put("drawSeed", "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f")
                .put("drawCommitment", "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd")
                .put(
                        "entriesHash",
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256").digest(ENTRIES)))
                .put("entries", 3)
                .put("beaconValue", "");
        draw.putObject("stock").put("shoe", 3);
        return draw;
    }

    @Test
    void anEntryThatDoesNotFitIsPassedOver() throws Exception {
        assertThat(PublishedDraw.check(draw(), ENTRIES).winners())
                .map(PublishedDraw.Entry::quantity)
                .containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void aChangedSeedOrEntryOrCountIsNoticed() throws Exception {
        ObjectNode draw = draw();
        assertThatThrownBy(() -> PublishedDraw.check(draw.deepCopy().put("drawSeed", "11".repeat(32)), ENTRIES))
                .hasMessageContaining("seed");
        assertThatThrownBy(() -> PublishedDraw.check(
                        draw, new String(ENTRIES, UTF_8).replace("2,3", "2,4").getBytes(UTF_8)))
                .hasMessageContaining("entriesHash");
        assertThatThrownBy(() -> PublishedDraw.check(draw.deepCopy().put("entries", 4), ENTRIES))
                .hasMessageContaining("3 entries");
    }
}
