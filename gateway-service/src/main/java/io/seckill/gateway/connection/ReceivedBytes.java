package io.seckill.gateway.connection;

import io.netty.buffer.ByteBuf;

/**
 * Estimates the memory that a connection's bytes take once they are decoded. It looks at them before the decoder, which
 * tells nothing of unfinished headers. Lines count as well as bytes: 32 KiB of short headers become a megabyte.
 */
final class ReceivedBytes {
    /** The objects of a header or a chunk. */
    private static final int PER_LINE = 160;

    /** Those of a request that waits its turn, counted at the empty line after its headers. */
    private static final int PER_REQUEST = 512;

    private static final int EMPTY_LINE_BYTES = "\r\n".length();

    private long unanswered;
    private long sinceEmptyLine;
    private long lineBytes;

    /** The decoder's own buffer grows to the longest line, and need not shrink again. */
    private long lineBuffer;

    void add(ByteBuf read) {
        unanswered += read.capacity();
        int end = read.writerIndex();
        for (int from = read.readerIndex(); from < end; ) {
            int lineFeed = read.indexOf(from, end, (byte) '\n');
            int bytes = (lineFeed < 0 ? end : lineFeed + 1) - from;
            from += bytes;
            lineBytes += bytes;
            lineBuffer = Math.max(lineBuffer, 2 * lineBytes);
            if (lineFeed < 0) {
                count(bytes);
            } else {
                count(bytes + PER_LINE);
                endLine();
            }
        }
    }

    private void count(int bytes) {
        unanswered += bytes;
        sinceEmptyLine += bytes;
    }

    private void endLine() {
        if (lineBytes <= EMPTY_LINE_BYTES) {
            unanswered += PER_REQUEST;
            sinceEmptyLine = 0;
        }
        lineBytes = 0;
    }

    /** What is left is at most the beginning of the next request's headers, which has no empty line. */
    void allAnswered() {
        unanswered = sinceEmptyLine;
    }

    long estimate() {
        return unanswered + lineBuffer;
    }
}
