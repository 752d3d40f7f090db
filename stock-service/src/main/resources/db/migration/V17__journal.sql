-- Outbox: changes that Kafka may not have yet, as objects in JSON with commas between them.
CREATE TABLE journal (
    number  BIGINT   NOT NULL PRIMARY KEY,
    chars   INT      NOT NULL,
    changes LONGTEXT NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- The last number given, and the key that the changes are encrypted with in Kafka, in hex.
CREATE TABLE journal_head (
    id     INT      NOT NULL PRIMARY KEY,
    number BIGINT   NOT NULL,
    secret CHAR(64) NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = ascii;

INSERT INTO journal_head (id, number, secret) VALUES (1, 0, HEX(RANDOM_BYTES(32)));

DROP TABLE pending_sales;

ALTER TABLE voids DROP COLUMN published;

-- In a recovery: the list was uploaded after the backup.
ALTER TABLE lists ADD COLUMN upload_lost BOOLEAN NOT NULL DEFAULT FALSE;

-- What names the buyer after this time is new, and a recovery that repeats the erasure leaves it.
ALTER TABLE erasures ADD COLUMN finished_at DATETIME(3) NULL;
