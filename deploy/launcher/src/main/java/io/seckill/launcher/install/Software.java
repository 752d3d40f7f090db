package io.seckill.launcher.install;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The native servers, and what each package manager calls them. */
public enum Software {
    REDIS(
            "Redis",
            List.of("redis-server"),
            List.of("redis-server"),
            List.of("redis-server", "redis-tools"),
            Map.of(
                    "apt-get",
                    "redis-server",
                    "dnf",
                    "redis",
                    "zypper",
                    "redis",
                    "pacman",
                    "redis",
                    "apk",
                    "redis",
                    "brew",
                    "redis")),
    MYSQL(
            "MySQL",
            List.of("mysqld"),
            List.of("mysql-server=8.4"),
            List.of(),
            Map.of("dnf", "mysql-server", "brew", "mysql")),
    MARIADB(
            "MariaDB",
            List.of("mariadbd", "mysqld"),
            List.of(),
            List.of("mariadb-server-core", "mariadb-server", "mariadb-client-core"),
            Map.of(
                    "apt-get",
                    "mariadb-server",
                    "dnf",
                    "mariadb-server",
                    "zypper",
                    "mariadb",
                    "pacman",
                    "mariadb",
                    "apk",
                    "mariadb",
                    "brew",
                    "mariadb"));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of and Map.of.
    private final Names names;

    record Names(List<String> programs, List<String> conda, List<String> debian, Map<String, String> system) {}

    Software(String title, List<String> programs, List<String> conda, List<String> debian, Map<String, String> system) {
        this.title = title;
        this.names = new Names(programs, conda, debian, system);
    }

    public String title() {
        return title;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Names names() {
        return names;
    }

    /** MariaDB also goes by the name {@code mysqld}, so only its version line tells the two apart. */
    boolean printed(String versionLine) {
        return versionLine.contains("-MariaDB") == (this == MARIADB);
    }
}
