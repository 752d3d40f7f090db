-- Which copy is taking a job's step for a subject. A row without a step is a pause before the next one.
CREATE TABLE job_claims (
    job        VARBINARY(100) NOT NULL,
    subject    VARBINARY(255) NOT NULL,
    holder     VARBINARY(36)  NOT NULL,
    held_until DATETIME(3)    NOT NULL,
    PRIMARY KEY (job, subject)
) ENGINE = InnoDB;

DROP TABLE provider_leases;

-- Webhooks that named no types get those of 0.1.0. A copy of 0.1.0 that ran beside 0.2.0 has queued others too.
DELETE d FROM deliveries d JOIN webhooks w ON w.id = d.webhook_id JOIN events e ON e.position = d.position
WHERE w.types IS NULL
  AND e.type NOT IN ('CREATED', 'PAID', 'CANCELLED', 'EXPIRED', 'REJECTED', 'REFUNDED', 'REFUND_DUE');

UPDATE webhooks
SET types = 'order.created,order.paid,order.cancelled,order.expired,order.rejected,order.refunded,payment.refund_due'
WHERE types IS NULL;

ALTER TABLE webhooks MODIFY COLUMN types VARCHAR(500) CHARACTER SET ascii NOT NULL;
