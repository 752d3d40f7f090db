package io.seckill.launcher.server;

import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.install.Installer;
import io.seckill.launcher.install.Program;
import io.seckill.launcher.install.Software;
import io.seckill.launcher.process.Command;
import io.seckill.launcher.process.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;

/** MySQL or MariaDB, with every commit flushed to disk. */
public final class MySql implements Part {
    /** A database, and a user of the same name who can reach nothing else. */
    public record Account(String name, String password) {}

    private final Home home;
    private final Installer installer;
    private final List<Account> accounts;
    private final int port;
    private final String rootPassword;

    public MySql(Home home, Installer installer, List<Account> accounts) {
        this.home = home;
        this.installer = installer;
        this.accounts = accounts;
        this.port = home.port("MYSQL_PORT");
        this.rootPassword = home.state().secret("MYSQL_ROOT_PASSWORD");
    }

    /** TLS buys nothing on loopback; without it, MySQL's password exchange needs the server's public key. */
    public String url(String database) {
        return "jdbc:mysql://%s:%s/%s?sslMode=DISABLED&allowPublicKeyRetrieval=true"
                .formatted(Ports.LOOPBACK, port, database);
    }

    public String rootPassword() {
        return rootPassword;
    }

    @Override
    public String name() {
        return "mysql";
    }

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    @Override
    public Command prepare() throws IOException, InterruptedException {
        Path data = home.data(name());
        Program program = new MySqlData(data).open(installer);
        // The server runs this file before it takes its first connection, so root is never without a password.
        Path setUp = Folders.writePrivate(home.run().resolve("mysql.sql"), accountStatements());
        return program.command(data)
                .with("--no-defaults", "--datadir=" + data, "--init-file=" + setUp)
                .with("--bind-address=" + Ports.LOOPBACK, "--port=" + port)
                // Relative to the data folder, since a socket's path may have only about 100 characters.
                .with("--socket=mysql.sock", "--pid-file=mysql.pid")
                .with("--character-set-server=utf8mb4", "--max-connections=500", "--performance-schema=OFF")
                .with("--skip-log-bin", "--innodb-flush-log-at-trx-commit=1", "--innodb-buffer-pool-size=512M")
                .with(
                        program.software() == Software.MYSQL
                                ? List.of(
                                        "--mysqlx=OFF",
                                        "--loose-innodb-log-writer-threads=OFF",
                                        "--loose-innodb-redo-log-capacity=512M")
                                : List.of("--innodb-log-file-size=512M"))
                .with(MySqlData.userOption());
    }

    @Override
    public boolean isReady() {
        String url = url("") + "&connectTimeout=" + Probe.TIMEOUT_MILLIS + "&socketTimeout=" + Probe.TIMEOUT_MILLIS;
        try (Connection connection = DriverManager.getConnection(url, "root", rootPassword)) {
            return connection.isValid(0);
        } catch (SQLException e) {
            return false;
        }
    }

    private String accountStatements() {
        StringBuilder sql = new StringBuilder("ALTER USER 'root'@'localhost' IDENTIFIED BY '" + rootPassword + "';\n");
        for (Account account : accounts) {
            sql.append("""
                    CREATE DATABASE IF NOT EXISTS %1$s;
                    CREATE USER IF NOT EXISTS '%1$s'@'localhost' IDENTIFIED BY '%2$s';
                    ALTER USER '%1$s'@'localhost' IDENTIFIED BY '%2$s';
                    GRANT ALL ON %1$s.* TO '%1$s'@'localhost';
                    """.formatted(account.name(), account.password()));
        }
        return sql.toString();
    }
}
