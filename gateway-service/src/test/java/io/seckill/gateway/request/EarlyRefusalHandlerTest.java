package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EarlyRefusalHandlerTest {
    private static final String HEAD = "POST /sale HTTP/1.1\r\nContent-Length: 4\r\n\r\n";

    private final EmbeddedChannel connection =
            new EmbeddedChannel(new HttpServerCodec(), new EarlyRefusalHandler(new EarlyRefusalHandler.Check() {
                @Override
                public String saleOf(HttpRequest head) {
                    return "sale";
                }

                @Override
                public Problem refusal(String saleId, HttpRequest head, byte[] body, Channel channel) {
                    return new String(body, UTF_8).equals("lose") ? Refusals.SOLD_OUT : null;
                }

                @Override
                public void addHeaders(HttpRequest head, BiConsumer<String, String> answer) {
                    answer.accept("Vary", "Origin");
                }
            }));

    @Test
    void aWholeHopelessPurchaseIsAnsweredAndGoesNoFurther() {
        receive(HEAD + "lose");

        assertThat(connection.<ByteBuf>readOutbound().toString(UTF_8))
                .startsWith("HTTP/1.1 409")
                .contains("Vary: Origin");
        assertThat(connection.inboundMessages()).isEmpty();
    }

    @Test
    void aPurchaseThatArrivesInPartsIsPassedOn() {
        receive(HEAD);
        receive("lose");

        assertThat(connection.inboundMessages()).hasSize(2);
        assertThat(connection.outboundMessages()).isEmpty();
    }

    @Test
    void aRefusalNeverOvertakesAnAnswerThatIsOwed() {
        receive(HEAD + "wins" + HEAD + "lose");
        assertThat(connection.inboundMessages()).hasSize(4);
        assertThat(connection.outboundMessages()).isEmpty();

        Stream.of(HttpResponseStatus.ACCEPTED, HttpResponseStatus.CONFLICT)
                .forEach(status -> connection.writeOutbound(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status)));
        receive(HEAD + "lose");
        assertThat(connection.inboundMessages()).hasSize(4);
    }

    private void receive(String text) {
        connection.writeInbound(Unpooled.copiedBuffer(text, UTF_8));
    }
}
