-- Refund explains the columns.
ALTER TABLE refunds
    ADD COLUMN asked       BIGINT         NULL,
    ADD COLUMN provider_id VARBINARY(128) NULL,
    ADD COLUMN sent_at     DATETIME(3)    NULL,
    ADD COLUMN refused_at  DATETIME(3)    NULL;

ALTER TABLE payments
    ADD COLUMN owed           BIGINT      NOT NULL DEFAULT 0,
    -- Of its disputes, those with the status that matters most.
    ADD COLUMN dispute_status VARCHAR(16) CHARACTER SET ascii NULL,
    ADD COLUMN dispute_amount BIGINT      NOT NULL DEFAULT 0,
    DROP KEY payments_outcome,
    ADD KEY payments_owed (owed);

CREATE TABLE disputes (
    order_id          VARBINARY(96)  NOT NULL,
    payment_reference VARBINARY(128) NOT NULL,
    reference         VARBINARY(128) NOT NULL,
    amount            BIGINT         NOT NULL,
    status            VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    opened_at         DATETIME(3)    NOT NULL,
    version           INT            NOT NULL,
    PRIMARY KEY (order_id, payment_reference, reference),
    KEY disputes_status (status)
) ENGINE = InnoDB;

-- Movement explains the columns. Rows are only added.
CREATE TABLE movements (
    seq               BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    order_id          VARBINARY(96)  NOT NULL,
    payment_reference VARBINARY(128) NOT NULL,
    number            INT            NOT NULL,
    sale_id           VARBINARY(64)  NOT NULL,
    kind              VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    subject           VARBINARY(128) NOT NULL,
    provider          VARCHAR(16)    CHARACTER SET ascii NULL,
    reference         VARBINARY(128) NOT NULL,
    amount            BIGINT         NOT NULL,
    moved_at          DATETIME(3)    NOT NULL,
    UNIQUE KEY movements_number (order_id, payment_reference, number),
    KEY movements_sale (sale_id)
) ENGINE = InnoDB;

-- Inquiry explains the columns.
CREATE TABLE inquiries (
    seq               BIGINT         NOT NULL AUTO_INCREMENT PRIMARY KEY,
    provider          VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    kind              VARCHAR(16)    CHARACTER SET ascii NOT NULL,
    reference         VARBINARY(128) NOT NULL,
    sale_id           VARBINARY(64)  NULL,
    noticed           BOOLEAN        NOT NULL,
    refunded_at_least BIGINT         NOT NULL DEFAULT 0,
    asks              INT            NOT NULL DEFAULT 1,
    asked_at          DATETIME(3)    NOT NULL,
    due_at            DATETIME(3)    NOT NULL,
    UNIQUE KEY inquiries_subject (provider, kind, reference),
    KEY inquiries_due (provider, noticed, due_at),
    KEY inquiries_sale (sale_id)
) ENGINE = InnoDB;

INSERT INTO inquiries (provider, kind, reference, noticed, asked_at, due_at)
VALUES ('wechat', 'BILLS', '', FALSE, UTC_TIMESTAMP(3), UTC_TIMESTAMP(3));

-- The last of each sale. It runs while the sale has inquiries.
CREATE TABLE reconciliations (
    sale_id    VARBINARY(64) NOT NULL PRIMARY KEY,
    started_at DATETIME(3)   NOT NULL,
    checked    BIGINT        NOT NULL DEFAULT 0,
    corrected  BIGINT        NOT NULL DEFAULT 0,
    skipped    BIGINT        NOT NULL DEFAULT 0,
    error      VARCHAR(300)  NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4;

-- 0.1.0 refunded only whole payments, and stored neither a refund nor its amount.
INSERT INTO refunds (payment_reference, reference, order_id, amount, currency, restock, status, attempt, version,
                     requested_at, requested_by, refunded_at)
SELECT p.reference, '', p.order_id, p.amount - p.refunded, p.currency, p.reason IS NULL AND COALESCE(o.restocked, FALSE),
       'SUCCEEDED', 1, 1, COALESCE(p.refunded_at, p.reported_at), p.refunded_by, COALESCE(p.refunded_at, p.reported_at)
FROM payments p LEFT JOIN orders o ON o.id = p.order_id
WHERE p.outcome = 'REFUNDED' AND p.refunded < p.amount
  AND NOT EXISTS (SELECT 1 FROM refunds r WHERE r.payment_reference = p.reference AND r.reference = '')
ORDER BY p.seq;

UPDATE events e JOIN orders o ON o.seq = e.order_seq SET e.refunded = o.unit_price * o.quantity
WHERE e.status = 'REFUNDED' AND e.refunded = 0;
UPDATE pending_events e JOIN orders o ON o.seq = e.order_seq SET e.refunded = o.unit_price * o.quantity
WHERE e.status = 'REFUNDED' AND e.refunded = 0;

-- 0.2.0 went on counting a refund that had come back.
UPDATE refunds SET refunded_at = NULL WHERE status <> 'SUCCEEDED';
UPDATE refunds SET sent_at = requested_at WHERE status = 'PENDING';
UPDATE payments SET owed = amount WHERE outcome = 'REFUND_DUE';

UPDATE payments p JOIN (
    SELECT payment_reference, SUM(IF(status = 'SUCCEEDED', amount, 0)) AS back, SUM(IF(status = 'SUCCEEDED', 0, amount)) AS unpaid
    FROM refunds GROUP BY payment_reference) r ON r.payment_reference = p.reference
SET p.refunded = r.back, p.owed = IF(p.outcome = 'APPLIED', r.unpaid, p.amount - r.back);

UPDATE payments SET outcome = 'REFUND_DUE', refunded_at = NULL, refunded_by = NULL WHERE outcome = 'REFUNDED' AND owed > 0;

UPDATE payments p JOIN orders o ON o.id = p.order_id SET o.refunded = p.refunded
WHERE COALESCE(p.reason, 'VOIDED') = 'VOIDED' AND o.refunded <> p.refunded;

INSERT INTO movements (order_id, payment_reference, number, sale_id, kind, subject, provider, reference, amount, moved_at)
SELECT r.order_id, r.payment_reference, ROW_NUMBER() OVER (PARTITION BY r.payment_reference ORDER BY r.seq), p.sale_id,
       'REFUND', r.reference, r.provider, r.reference, -r.amount, r.refunded_at
FROM refunds r JOIN payments p ON p.reference = r.payment_reference
WHERE r.status = 'SUCCEEDED' AND r.amount > 0 ORDER BY r.refunded_at, r.seq;
