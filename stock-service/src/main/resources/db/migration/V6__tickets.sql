ALTER TABLE sales
    ADD COLUMN admit_per_second INT    NULL,
    -- How many rows the sale has in tickets, and the sum of their versions.
    ADD COLUMN tickets          BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN ticket_changes   BIGINT NOT NULL DEFAULT 0;

-- Each buyer's latest ticket. TicketChange explains the columns. No other index slows a crowd's joins down.
CREATE TABLE tickets (
    sale_id          VARBINARY(64)  NOT NULL,
    buyer_id         VARBINARY(512) NOT NULL,
    version          BIGINT         NOT NULL,
    state            VARCHAR(16)    NOT NULL,
    sku              VARBINARY(64)  NOT NULL,
    quantity         INT            NOT NULL,
    place            CHAR(17)       NOT NULL,
    order_hash       CHAR(24)       NOT NULL,
    abandoned_tokens INT            NOT NULL,
    expiry           BIGINT         NOT NULL,
    price_at_join    BIGINT         NULL,
    joined_at        DATETIME(3)    NULL,
    generation       BIGINT         NOT NULL,
    PRIMARY KEY (sale_id, buyer_id)
) ENGINE = InnoDB DEFAULT CHARSET = ascii;
