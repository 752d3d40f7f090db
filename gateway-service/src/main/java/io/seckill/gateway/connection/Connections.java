package io.seckill.gateway.connection;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.gateway.site.CrossOrigin;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.embedded.netty.NettyServerCustomizer;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/** Bounds the number of open connections, and gives each one its time limits. */
@Component
class Connections implements NettyServerCustomizer {
    /** Past this share of the bound, no connection is kept for a next request. That leaves room for newcomers. */
    private static final double KEEP_ALIVE_SHARE = 0.8;

    private final OutageLog full = new OutageLog(LoggerFactory.getLogger(Connections.class));
    private final ConnectionSettings settings;
    private final MeterRegistry meters;
    private final BareRefusals bareRefusals;
    private final Counter refused;
    private final Counter timedOut;

    Connections(ConnectionSettings settings, CrossOrigin crossOrigin, MeterRegistry meters) {
        this.settings = settings;
        this.meters = meters;
        this.bareRefusals = new BareRefusals(crossOrigin.isOn(), settings.requestSeconds());
        this.refused = meters.counter("seckill.connections.dropped", "cause", "too_many");
        this.timedOut = meters.counter("seckill.connections.dropped", "cause", "too_slow");
    }

    /** The management port gets a count of its own, so probes pass a full gateway. The gauge keeps the first port's. */
    @Override
    public HttpServer apply(HttpServer server) {
        AtomicInteger open = new AtomicInteger();
        meters.gauge("seckill.connections.open", open);
        return server.doOnChannelInit((observer, channel, address) -> admit(channel, open));
    }

    private void admit(Channel channel, AtomicInteger open) {
        var unused = channel.closeFuture().addListener(closed -> open.decrementAndGet());
        if (open.incrementAndGet() > settings.connections()) {
            refused.increment();
            full.warn("New connections are closed at once, because SECKILL_LIMITS_CONNECTIONS are open");
            unused = channel.close();
        } else if (channel.pipeline().get(NettyPipeline.HttpCodec) != null) {
            ClientLimits limits = new ClientLimits(
                    settings, () -> open.get() > KEEP_ALIVE_SHARE * settings.connections(), timedOut::increment);
            channel.pipeline()
                    .addBefore(NettyPipeline.HttpCodec, "arrivingBytes", limits.beforeDecoding())
                    .addAfter(NettyPipeline.HttpCodec, "clientLimits", limits)
                    .addAfter(NettyPipeline.HttpCodec, "bareRefusals", bareRefusals);
        }
    }
}
