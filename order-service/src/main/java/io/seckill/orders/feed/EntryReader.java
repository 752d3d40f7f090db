package io.seckill.orders.feed;

import io.seckill.common.plumbing.sql.RowReader;
import org.springframework.stereotype.Component;

/** Reads the columns of {@link FeedMapper#entries}. */
@Component
class EntryReader extends RowReader<Stretch.Entry> {}
