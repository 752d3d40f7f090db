package io.seckill.engine.sync;

import io.seckill.engine.redis.Reply;

/**
 * What became of a change to an open shard. Unless it is done, nothing changed.
 *
 * @param waitMillis above 0 while a gateway's lease may rule out what the change allows
 */
record UpdateResult(boolean done, long waitMillis) {
    static UpdateResult read(Reply reply) {
        return new UpdateResult(reply.is("DONE"), reply.is("WAIT") ? reply.number() : 0);
    }
}
