package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DirectHandlerTest {
    private static final String HEAD = "POST /sale HTTP/1.1\r\nContent-Length: 4\r\n\r\n";

    private final CompletableFuture<FullHttpResponse> later = new CompletableFuture<>();
    private final LongAdder underWay = new LongAdder();
    private final EmbeddedChannel connection = new EmbeddedChannel(
            new HttpServerCodec(),
            new DirectHandler(
                    (head, body, channel) -> switch (new String(body, UTF_8)) {
                        case "lose" -> CompletableFuture.completedFuture(answer(HttpResponseStatus.CONFLICT));
                        case "wait" -> later;
                        default -> null;
                    },
                    underWay));

    private static FullHttpResponse answer(HttpResponseStatus status) {
        return new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status);
    }

    @Test
    void whatFollowsARequestWaitsForItsAnswerAndThenKeepsItsOrder() {
        receive(HEAD + "wait" + HEAD + "lose");
        receive(HEAD + "else" + HEAD + "lose");
        assertThat(connection.inboundMessages()).isEmpty();
        assertThat(connection.outboundMessages()).isEmpty();
        assertThat(underWay.sum()).isOne();

        later.complete(answer(HttpResponseStatus.ACCEPTED));
        connection.runPendingTasks();

        assertThat(connection.outboundMessages())
                .map(part -> ((ByteBuf) part).toString(UTF_8).substring(9, 12))
                .containsExactly("202", "409");
        assertThat(connection.inboundMessages()).hasSize(4);
        assertThat(underWay.sum()).isZero();
    }

    @Test
    void aClientThatHangsUpEndsItsWait() {
        receive(HEAD + "wait" + HEAD + "lose");

        connection.close().syncUninterruptibly();
        connection.runPendingTasks();

        assertThat(later).isCancelled();
        assertThat(underWay.sum()).isZero();
        assertThat(connection.outboundMessages()).isEmpty();
    }

    @Test
    void aWholeHopelessPurchaseIsAnsweredAndGoesNoFurther() {
        receive(HEAD + "lose");

        assertThat(connection.<ByteBuf>readOutbound().toString(UTF_8)).startsWith("HTTP/1.1 409");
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
                .forEach(status -> connection.writeOutbound(answer(status)));
        receive(HEAD + "lose");
        assertThat(connection.inboundMessages()).hasSize(4);
    }

    private void receive(String text) {
        connection.writeInbound(Unpooled.copiedBuffer(text, UTF_8));
    }
}
