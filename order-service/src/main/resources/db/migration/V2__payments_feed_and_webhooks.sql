ALTER TABLE orders
    -- The number of the order's latest event.
    ADD COLUMN version    INT     NOT NULL DEFAULT 0,
    -- Names the batch that stored the verdict, which is the only one that may write the order's first event.
    ADD COLUMN decided_in BIGINT  NULL,
    ADD COLUMN restocked  BOOLEAN NOT NULL DEFAULT FALSE,
    -- expires_at is cleared when an order stops waiting for its payment, so this finds only those that can expire.
    ADD KEY orders_expiry (expires_at);

CREATE TABLE payments (
    seq         BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    reference   VARBINARY(128) NOT NULL,
    order_id    VARBINARY(96)  NOT NULL,
    sale_id     VARBINARY(64)  NOT NULL,
    amount      BIGINT         NOT NULL,
    currency    CHAR(3)        NOT NULL,
    outcome     VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    -- Why it was not applied; NULL if it was.
    reason      VARCHAR(16)    CHARACTER SET ascii NULL,
    paid_at     DATETIME(3)    NULL,
    reported_at DATETIME(3)    NOT NULL,
    -- The names of API keys. A test payment has none.
    reported_by VARCHAR(64)    NULL,
    refunded_at DATETIME(3)    NULL,
    refunded_by VARCHAR(64)    NULL,
    test        BOOLEAN        NOT NULL,
    UNIQUE KEY payments_reference (reference),
    KEY payments_order (order_id),
    KEY payments_sale (sale_id),
    KEY payments_outcome (outcome)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- Outbox: orders that let their units go, until Kafka has the news.
CREATE TABLE pending_releases (
    seq      BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    order_id VARBINARY(96)  NOT NULL,
    sale_id  VARBINARY(64)  NOT NULL,
    buyer_id VARBINARY(512) NOT NULL,
    reason   VARCHAR(16)    CHARACTER SET ascii NOT NULL
) ENGINE = InnoDB;

-- Outbox: events that have no place in the feed yet. A row holds only what can change in an order.
CREATE TABLE pending_events (
    seq         BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    order_seq   BIGINT         NOT NULL,
    type        VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    version     INT            NOT NULL,
    status      VARCHAR(20)    CHARACTER SET ascii NOT NULL,
    payment     VARBINARY(128) NULL,
    occurred_at DATETIME(3)    NOT NULL
) ENGINE = InnoDB;

CREATE TABLE events (
    position    BIGINT         NOT NULL PRIMARY KEY,
    order_seq   BIGINT         NOT NULL,
    type        VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    version     INT            NOT NULL,
    status      VARCHAR(20)    CHARACTER SET ascii NOT NULL,
    payment     VARBINARY(128) NULL,
    occurred_at DATETIME(3)    NOT NULL
) ENGINE = InnoDB;

-- The last position given. Whoever gives more holds this row's lock, so positions commit in their order.
CREATE TABLE feed_head (
    id       INT    NOT NULL PRIMARY KEY,
    position BIGINT NOT NULL
) ENGINE = InnoDB;
INSERT INTO feed_head (id, position) VALUES (1, 0);

CREATE TABLE webhooks (
    id         VARBINARY(64)   NOT NULL PRIMARY KEY,
    url        VARBINARY(2000) NOT NULL,
    secret     VARCHAR(64)     NOT NULL,
    -- Events up to this position are in deliveries, or were delivered, or came before the webhook.
    queued_to  BIGINT          NOT NULL,
    created_at DATETIME(3)     NOT NULL,
    created_by VARCHAR(64)     NOT NULL,
    UNIQUE KEY webhooks_url (url)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- Events that a receiver has not acknowledged.
CREATE TABLE deliveries (
    webhook_id    VARBINARY(64) NOT NULL,
    position      BIGINT        NOT NULL,
    queued_at     DATETIME(3)   NOT NULL,
    -- NULL once it is given up.
    due_at        DATETIME(3)   NULL,
    attempts      INT           NOT NULL DEFAULT 0,
    last_tried_at DATETIME(3)   NULL,
    last_error    VARCHAR(300)  NULL,
    PRIMARY KEY (webhook_id, position),
    KEY deliveries_due (webhook_id, due_at),
    CONSTRAINT deliveries_webhook FOREIGN KEY (webhook_id) REFERENCES webhooks (id) ON DELETE CASCADE
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;
