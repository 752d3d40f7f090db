-- In a recovery: the sale's units are back with its products, until they are counted again at the end.
ALTER TABLE sales ADD COLUMN recounting BOOLEAN NOT NULL DEFAULT FALSE;

-- Outbox: sales whose latest version Kafka may not have yet.
CREATE TABLE pending_sales (
    seq     BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    sale_id VARBINARY(64) NOT NULL
) ENGINE = InnoDB;

INSERT INTO pending_sales (sale_id) SELECT id FROM sales WHERE phase <> 'CLOSED';

-- What a recovery could not bring back, until an operator has decided. The sale itself may be gone.
CREATE TABLE losses (
    sale_id  VARBINARY(64) NOT NULL,
    kind     VARCHAR(32)   NOT NULL,
    found_at DATETIME(3)   NOT NULL,
    PRIMARY KEY (sale_id, kind)
) ENGINE = InnoDB DEFAULT CHARSET = ascii;

-- The incomplete recoveries of order-service that have had their rows in losses.
CREATE TABLE order_recoveries (
    ended_at DATETIME(3) NOT NULL PRIMARY KEY
) ENGINE = InnoDB;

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
