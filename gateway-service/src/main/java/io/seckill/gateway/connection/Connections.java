package io.seckill.gateway.connection;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.RecvByteBufAllocator;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.gateway.site.CrossOrigin;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/** Bounds the number of open connections and their memory, and gives each one its time limits. */
@Component
class Connections implements NettyServerCustomizer {
    /** Past this share of the bound, no connection is kept for a next request. That leaves room for newcomers. */
    private static final double KEEP_ALIVE_SHARE = 0.8;

    /** Of the heap's limit, which by default is also that of the buffers outside it. */
    private static final double MEMORY_SHARE = 0.25;

    /** Netty would go from 2 KiB straight to 32, and a request of 3 KiB would then hold ten times its size. */
    private static final RecvByteBufAllocator READS = new FixedRecvByteBufAllocator(4 * 1024).maxMessagesPerRead(16);

    private final OutageLog heavy = new OutageLog(LoggerFactory.getLogger(Connections.class));
    private final OutageLog full = new OutageLog(LoggerFactory.getLogger(Connections.class));
    private final ConnectionSettings settings;
    private final MeterRegistry meters;
    private final BareRefusals bareRefusals;
    private final Counter refused;
    private final Counter timedOut;
    private final MemoryBudget memory;

    @Autowired
    Connections(ConnectionSettings settings, CrossOrigin crossOrigin, MeterRegistry meters) {
        this(settings, crossOrigin.isOn(), meters, (long)
                (MEMORY_SHARE * Runtime.getRuntime().maxMemory()));
    }

    Connections(ConnectionSettings settings, boolean crossOrigin, MeterRegistry meters, long mostBytes) {
        this.settings = settings;
        this.meters = meters;
        this.bareRefusals = new BareRefusals(crossOrigin, settings.requestSeconds());
        this.refused = meters.counter("seckill.connections.dropped", "cause", "too_many");
        this.timedOut = meters.counter("seckill.connections.dropped", "cause", "too_slow");
        Counter tooLarge = meters.counter("seckill.connections.dropped", "cause", "too_large");
        this.memory = new MemoryBudget(mostBytes, () -> {
            tooLarge.increment();
            heavy.warn(
                    "The connections that hold the most are closed, because all together hold a quarter of the heap");
        });
        meters.gauge("seckill.connections.held.bytes", memory, MemoryBudget::heldBytes);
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
            channel.config().setRecvByteBufAllocator(READS);
            Backlog backlog = new Backlog(channel, memory);
            channel.pipeline()
                    .addBefore(NettyPipeline.HttpCodec, "backlogBytes", backlog.beforeDecoding())
                    .addBefore(NettyPipeline.HttpCodec, "arrivingBytes", limits.beforeDecoding())
                    .addAfter(NettyPipeline.HttpCodec, "clientLimits", limits)
                    .addAfter(NettyPipeline.HttpCodec, "bareRefusals", bareRefusals)
                    .addAfter(NettyPipeline.HttpCodec, "backlog", backlog);
        }
    }
}
