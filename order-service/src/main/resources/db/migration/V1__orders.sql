-- Ids are VARBINARY because every text collation takes some different ids for equal. Times are UTC.
-- Order ids are random, so rows are clustered, and lists are paged, by seq.
CREATE TABLE orders (
    seq        BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id         VARBINARY(96)  NOT NULL,
    sale_id    VARBINARY(64)  NOT NULL,
    buyer_id   VARBINARY(512) NOT NULL,
    sku        VARBINARY(64)  NOT NULL,
    quantity   INT            NOT NULL,
    unit_price BIGINT         NOT NULL,
    currency   CHAR(3)        NOT NULL,
    status     VARCHAR(20)    CHARACTER SET ascii NOT NULL,
    created_at DATETIME(3)    NOT NULL,
    -- Both are set by the ledger's verdict: the deadline that the buyer sees, and that plus the sale's grace.
    pay_by     DATETIME(3)    NULL,
    expires_at DATETIME(3)    NULL,
    -- A JSON object of strings.
    metadata   TEXT           NOT NULL,
    test       BOOLEAN        NOT NULL,
    UNIQUE KEY orders_id (id),
    KEY orders_sale (sale_id),
    KEY orders_buyer (buyer_id),
    KEY orders_status (status)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;
