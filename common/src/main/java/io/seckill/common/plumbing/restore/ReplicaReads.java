package io.seckill.common.plumbing.restore;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * Finds out whether a proxy answers reads from a replica. Those can be stale, and a stale read would hand Redis an old
 * stock or miss a payment, so such an address is refused.
 */
final class ReplicaReads {
    static final String REFUSAL = "SECKILL_DB_URL leads to a proxy that sends reads outside a transaction to another"
            + " server, which may be behind. Set it to the primary's own endpoint, or switch the proxy's read/write"
            + " splitting off.";

    /** A proxy may take either for a statement that only the primary can answer. */
    private static final List<String> IDENTITIES =
            List.of("SELECT @@server_id FROM write_checkpoint", "SELECT UUID_SHORT() >> 24 FROM write_checkpoint");

    /** It may send only some of the reads away. */
    private static final int TRIES = 5;

    private ReplicaReads() {}

    /** The connection is in no transaction. */
    static boolean happenOn(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String query : IDENTITIES) {
                String primary = ofPrimary(connection, statement, query);
                for (int n = 0; n < TRIES; n++) {
                    // The second look rules out a failover in between.
                    if (!answer(statement, query).equals(primary)
                            && ofPrimary(connection, statement, query).equals(primary)) {
                        return true;
                    }
                }
            }
            return false;
        }
    }

    private static String ofPrimary(Connection connection, Statement statement, String query) throws SQLException {
        connection.setAutoCommit(false);
        try {
            return answer(statement, query);
        } finally {
            connection.setAutoCommit(true);
        }
    }

    private static String answer(Statement statement, String query) throws SQLException {
        try (ResultSet row = statement.executeQuery(query)) {
            if (!row.next()) {
                throw new SQLException("The checkpoint is missing, as while a dump is loaded");
            }
            return row.getString(1);
        }
    }
}
