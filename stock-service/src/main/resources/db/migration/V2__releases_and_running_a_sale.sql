ALTER TABLE sales
    -- Grows with each change that Redis has to hear of.
    ADD COLUMN version              BIGINT      NOT NULL DEFAULT 1,
    ADD COLUMN phase                VARCHAR(16) NOT NULL DEFAULT 'RUNNING',
    -- How many rows the sale has in holds, and in releases.
    ADD COLUMN decided              BIGINT      NOT NULL DEFAULT 0,
    ADD COLUMN releases             BIGINT      NOT NULL DEFAULT 0,
    -- The newest generation that was given the ledger's counts, the newest that the ledger knows to be wrong, and the
    -- oldest that will satisfy an operator's request for a rebuild.
    ADD COLUMN snapshot_generation  BIGINT      NOT NULL DEFAULT 0,
    ADD COLUMN stale_generation     BIGINT      NOT NULL DEFAULT 0,
    ADD COLUMN requested_generation BIGINT      NOT NULL DEFAULT 0,
    ADD KEY sales_phase (phase);

UPDATE sales SET decided = (SELECT COUNT(*) FROM holds WHERE holds.sale_id = sales.id);

-- Units that went back to the product when the sale closed, or afterwards.
ALTER TABLE sale_items ADD COLUMN returned INT NOT NULL DEFAULT 0;
ALTER TABLE sale_items ADD CONSTRAINT sale_items_returned CHECK (returned BETWEEN 0 AND stock - taken);

ALTER TABLE holds ADD COLUMN release_number BIGINT NULL;

-- Released holds, numbered in each sale from 1 with no gap, for seckill-service to follow.
CREATE TABLE releases (
    sale_id  VARBINARY(64)  NOT NULL,
    number   BIGINT         NOT NULL,
    order_id VARBINARY(96)  NOT NULL,
    buyer_id VARBINARY(512) NOT NULL,
    state    VARCHAR(16)    NOT NULL,
    PRIMARY KEY (sale_id, number)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- Stock changes by their Idempotency-Key. sale_id is empty for a product's own.
CREATE TABLE adjustments (
    sale_id         VARBINARY(64)  NOT NULL,
    sku             VARBINARY(64)  NOT NULL,
    idempotency_key VARBINARY(128) NOT NULL,
    delta           BIGINT         NOT NULL,
    PRIMARY KEY (sale_id, idempotency_key, sku)
) ENGINE = InnoDB;

ALTER TABLE changes
    ADD COLUMN reason VARCHAR(500) NULL,
    ADD COLUMN detail TEXT         NULL;

-- How often each process has given each answer to a sale's purchases.
CREATE TABLE answers (
    sale_id  VARBINARY(64) NOT NULL,
    reporter VARBINARY(64) NOT NULL,
    answer   VARBINARY(32) NOT NULL,
    times    BIGINT        NOT NULL,
    PRIMARY KEY (sale_id, reporter, answer)
) ENGINE = InnoDB;
