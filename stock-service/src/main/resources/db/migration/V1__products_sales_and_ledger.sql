-- Ids are VARBINARY because every text collation takes some different ids for equal. Times are UTC.

CREATE TABLE products (
    sku           VARBINARY(64) NOT NULL PRIMARY KEY,
    name          VARCHAR(200)  NOT NULL,
    list_price    BIGINT        NOT NULL,
    -- As first posted, to tell a repeated request from a different one.
    initial_stock BIGINT        NOT NULL,
    stock         BIGINT        NOT NULL,
    -- The units in no sale.
    available     BIGINT        NOT NULL,
    CONSTRAINT products_available CHECK (available BETWEEN 0 AND stock)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

CREATE TABLE sales (
    id              VARBINARY(64) NOT NULL PRIMARY KEY,
    title           VARCHAR(200)  NOT NULL,
    mode            VARCHAR(16)   NOT NULL,
    currency        CHAR(3)       NOT NULL,
    starts_at       DATETIME(3)   NOT NULL,
    ends_at         DATETIME(3)   NULL,
    limit_per_buyer INT           NOT NULL,
    abandon_limit   INT           NOT NULL,
    payment_seconds INT           NOT NULL,
    grace_seconds   INT           NOT NULL,
    token_seconds   INT           NOT NULL,
    queue_factor    INT           NOT NULL,
    shards          INT           NOT NULL,
    challenge       VARCHAR(16)   NOT NULL,
    test            BOOLEAN       NOT NULL,
    order_key       CHAR(64)      NOT NULL,
    -- The last number given to a load into Redis, and the last one that was allowed to open.
    last_generation BIGINT        NOT NULL DEFAULT 0,
    generation      BIGINT        NOT NULL DEFAULT 0,
    created_at      DATETIME(3)   NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- Each sale's body as first posted, to tell a repeated request from a different one.
CREATE TABLE sale_requests (
    sale_id VARBINARY(64) NOT NULL PRIMARY KEY,
    body    MEDIUMBLOB    NOT NULL,
    CONSTRAINT sale_requests_sale FOREIGN KEY (sale_id) REFERENCES sales (id)
) ENGINE = InnoDB;

CREATE TABLE sale_items (
    sale_id  VARBINARY(64) NOT NULL,
    sku      VARBINARY(64) NOT NULL,
    position INT           NOT NULL,
    price    BIGINT        NOT NULL,
    stock    INT           NOT NULL,
    -- The units of this item's holds in the state HELD.
    taken    INT           NOT NULL DEFAULT 0,
    PRIMARY KEY (sale_id, sku),
    CONSTRAINT sale_items_sale FOREIGN KEY (sale_id) REFERENCES sales (id),
    CONSTRAINT sale_items_product FOREIGN KEY (sku) REFERENCES products (sku),
    CONSTRAINT sale_items_never_oversold CHECK (taken BETWEEN 0 AND stock)
) ENGINE = InnoDB;

-- One row for each purchase that was decided, rejected ones too. It has no foreign key, so that a purchase of an
-- unknown item can be recorded as rejected. Order ids are random, so rows are clustered by seq instead.
CREATE TABLE holds (
    seq          BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    order_id     VARBINARY(96)  NOT NULL,
    sale_id      VARBINARY(64)  NOT NULL,
    buyer_id     VARBINARY(512) NOT NULL,
    sku          VARBINARY(64)  NOT NULL,
    quantity     INT            NOT NULL,
    unit_price   BIGINT         NOT NULL,
    generation   BIGINT         NOT NULL,
    state        VARCHAR(16)    NOT NULL,
    reason       VARCHAR(32)    NULL,
    purchased_at DATETIME(3)    NOT NULL,
    UNIQUE KEY holds_order (order_id),
    KEY holds_buyer (sale_id, buyer_id)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- What operators changed, under the name of their API key.
CREATE TABLE changes (
    seq        BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    changed_at DATETIME(3)   NOT NULL,
    operator   VARCHAR(64)   NOT NULL,
    action     VARCHAR(32)   NOT NULL,
    subject    VARBINARY(64) NOT NULL,
    KEY changes_subject (subject)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;
