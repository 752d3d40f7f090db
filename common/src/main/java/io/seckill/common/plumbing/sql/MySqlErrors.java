package io.seckill.common.plumbing.sql;

import java.sql.SQLException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the errors that are the server's, and pass, from those that are a statement's. The numbers are MySQL's and MariaDB's. */
public final class MySqlErrors {
    /** Read-only by a setting, as a table, as a transaction, by {@code innodb_read_only} (two), and by a global read lock. */
    private static final Set<Integer> READ_ONLY = Set.of(1290, 1036, 1792, 1836, 1874, 1223);

    private static final Set<Integer> NOT_WRITTEN = Set.of(
            3, // A file, such as the binary log's cache, could not be written.
            1004, // It could not be created.
            1021, // The disk is full.
            1026, // A write failed.
            1030, // The storage engine has passed on an error of the system's.
            1114, // The table is full, which is how InnoDB reports a full disk.
            1180, // The commit failed.
            1598, // The binary log could not be written.
            1637, // There is no room for undo records.
            3100); // Replication has refused the commit.

    /** Faults of a statement that have the general SQL state: of collations, defaults, values and checks. */
    private static final Set<Integer> OF_A_STATEMENT = Set.of(1267, 1364, 1366, 3819, 3854, 3988);

    /** Some hosts enforce a quota by taking the right to write. Flyway tries reads that it has no right to, at each start. */
    private static final int DENIED = 1142;

    /** As while a dump is loaded. */
    private static final int NO_SUCH_TABLE = 1146;

    private MySqlErrors() {}

    static boolean isReadOnly(SQLException error) {
        return READ_ONLY.contains(error.getErrorCode());
    }

    /** By the failure or one of its causes. */
    public static boolean refusesWrites(@Nullable Throwable failure) {
        return failure != null
                && ((failure instanceof SQLException error && isRefusedWrite(error))
                        || refusesWrites(failure.getCause()));
    }

    /** A read can fill a temporary table too, which has such a name. */
    private static boolean isRefusedWrite(SQLException error) {
        return isReadOnly(error)
                || (NOT_WRITTEN.contains(error.getErrorCode())
                        && !String.valueOf(error.getMessage()).contains("#sql"))
                || (error.getErrorCode() == DENIED
                        && String.valueOf(error.getMessage()).matches("(?s)(INSERT|UPDATE|DELETE).*"));
    }

    /** An error that we do not know counts as the server's: a caller who tries again in vain loses less than one who gives up. */
    public static boolean isTheServers(Throwable failure) {
        return failure instanceof SQLException error
                && (error.getErrorCode() == NO_SUCH_TABLE
                        || ("HY000".equals(error.getSQLState()) && !OF_A_STATEMENT.contains(error.getErrorCode())));
    }
}
