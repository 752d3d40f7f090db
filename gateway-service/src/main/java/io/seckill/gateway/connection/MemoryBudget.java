package io.seckill.gateway.connection;

import io.netty.channel.Channel;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What all connections together may hold. Past it, those that hold the most are closed, so a purchase, which holds
 * little, is the last to go. To refuse whoever comes last would let those who came first keep everyone else out.
 *
 * <p>A closed connection gives its memory back only once its event loop has read from all the others that are ready,
 * which may be thousands. Until then it still counts, and a ceiling stops those others from growing.
 */
final class MemoryBudget {
    /** Room is made for a while, since that takes a look at every connection. */
    private static final double AFTER_CLOSING = 0.75;

    private static final double CEILING = 1.25;

    /** Enough for a purchase, which the ceiling lets pass. */
    private static final long SMALL_BYTES = 24 * 1024;

    private final Set<Share> shares = ConcurrentHashMap.newKeySet();
    private final Set<Share> closing = ConcurrentHashMap.newKeySet();
    private final AtomicLong total = new AtomicLong();
    private final long mostBytes;
    private final Runnable onClosing;

    MemoryBudget(long mostBytes, Runnable onClosing) {
        this.mostBytes = mostBytes;
        this.onClosing = onClosing;
    }

    long heldBytes() {
        return total.get();
    }

    Share shareOf(Channel connection) {
        Share share = new Share(connection);
        shares.add(share);
        return share;
    }

    private void makeRoomIfDue() {
        if (total.get() > mostBytes && closing.isEmpty()) {
            makeRoom();
        }
    }

    private synchronized void makeRoom() {
        long held = total.get();
        if (held <= mostBytes || !closing.isEmpty()) {
            return;
        }
        // The shares go on changing, which a sort does not bear.
        record Seen(Share share, long bytes) {}
        List<Seen> largestFirst = shares.stream()
                .map(share -> new Seen(share, share.held))
                .filter(seen -> seen.bytes() > 0)
                .sorted(Comparator.comparingLong(Seen::bytes).reversed())
                .toList();
        for (Seen seen : largestFirst) {
            if (held > AFTER_CLOSING * mostBytes) {
                held -= seen.bytes();
                seen.share().close();
            }
        }
    }

    /** One connection's part. Only its own event loop calls it, but any may close it. */
    final class Share {
        private final Channel connection;
        private volatile long held;
        private volatile boolean ended;

        private Share(Channel connection) {
            this.connection = connection;
        }

        /** Whether the connection may come to hold this much. If not, it is closed. */
        boolean allows(long bytes) {
            if (bytes > SMALL_BYTES && bytes > held && total.get() > CEILING * mostBytes) {
                close();
            }
            return !ended;
        }

        void set(long bytes) {
            if (bytes != held && allows(bytes)) {
                total.addAndGet(bytes - held);
                held = bytes;
                makeRoomIfDue();
            }
        }

        /** Once the connection's memory is free. */
        void release() {
            synchronized (this) {
                ended = true;
            }
            total.addAndGet(-held);
            held = 0;
            shares.remove(this);
            closing.remove(this);
            makeRoomIfDue();
        }

        private void close() {
            synchronized (this) {
                if (ended) {
                    return;
                }
                ended = true;
                closing.add(this);
            }
            onClosing.run();
            var unused = connection.close();
        }
    }
}
