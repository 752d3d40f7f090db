ALTER TABLE sales
    ADD COLUMN audience  VARBINARY(64) NULL,
    -- 32 bytes in hex, for a sale with a waiting line. A secret until the start.
    ADD COLUMN draw_seed CHAR(64)      NULL;

-- An upload fills a version of its own, so a list is replaced by changing one row.
CREATE TABLE list_versions (
    version    BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    -- From when its rows may be deleted, unless a list has it.
    keep_until DATETIME(3) NOT NULL
) ENGINE = InnoDB;

CREATE TABLE lists (
    name           VARBINARY(64) NOT NULL PRIMARY KEY,
    version        BIGINT        NOT NULL,
    size           BIGINT        NOT NULL,
    -- How many rows its version has in list_changes.
    changes        BIGINT        NOT NULL DEFAULT 0,
    loaded_version BIGINT        NOT NULL DEFAULT 0
) ENGINE = InnoDB;

CREATE TABLE list_members (
    version  BIGINT         NOT NULL,
    buyer_id VARBINARY(512) NOT NULL,
    PRIMARY KEY (version, buyer_id)
) ENGINE = InnoDB;

-- Single buyers who were added or removed, for seckill-service to follow.
CREATE TABLE list_changes (
    version  BIGINT         NOT NULL,
    number   BIGINT         NOT NULL,
    buyer_id VARBINARY(512) NOT NULL,
    added    BOOLEAN        NOT NULL,
    PRIMARY KEY (version, number)
) ENGINE = InnoDB;

INSERT INTO list_versions (version, keep_until) VALUES (1, '2000-01-01');
INSERT INTO lists (name, version, size, loaded_version) VALUES ('blocked', 1, 0, 1);
