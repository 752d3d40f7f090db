package io.seckill.orders.feed;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.sql.RowReader;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.OrderStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the columns of {@link FeedMapper#entries}. */
@Component
class EntryReader extends RowReader<Stretch.Entry> {
    @Override
    protected Stretch.Entry read(ResultSet row) throws SQLException {
        String reference = row.getString(9);
        return new Stretch.Entry(
                row.getLong(1),
                EventType.valueOf(row.getString(2)),
                row.getInt(3),
                OrderStatus.valueOf(row.getString(4)),
                requireNonNull(time(row, 5)),
                row.getString(6),
                time(row, 7),
                row.getBoolean(8),
                reference,
                reference == null ? null : row.getLong(10),
                row.getString(11),
                row.getString(12),
                time(row, 13),
                time(row, 14),
                row.getString(15),
                time(row, 16),
                row.getString(17),
                reference == null ? null : row.getBoolean(18),
                row.getBoolean(19) ? true : null,
                row.getString(20),
                unlessZero(row.getLong(21)),
                row.getString(22),
                unlessZero(row.getLong(23)),
                row.getString(24));
    }

    private static @Nullable Long unlessZero(long amount) {
        return amount == 0 ? null : amount;
    }
}
