-- Kafka has the events up to this position, and only those are shown or delivered.
ALTER TABLE feed_head ADD COLUMN published BIGINT NOT NULL DEFAULT 0;

UPDATE feed_head SET published = position;

-- How much of Kafka this database holds; Checkpoint explains the columns. The name sorts last, so that loading a dump
-- ends with this table.
CREATE TABLE write_checkpoint (
    id            INT             NOT NULL PRIMARY KEY,
    number        BIGINT          NOT NULL DEFAULT 0,
    offsets       MEDIUMTEXT      NULL,
    state         VARCHAR(20)     NOT NULL DEFAULT 'WHOLE',
    server        BIGINT UNSIGNED NOT NULL DEFAULT 0,
    -- In epoch milliseconds, or 0.
    incomplete_at BIGINT          NOT NULL DEFAULT 0
) ENGINE = InnoDB DEFAULT CHARSET = ascii;

INSERT INTO write_checkpoint (id) VALUES (1);
