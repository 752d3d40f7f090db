-- Checkout explains the columns.
ALTER TABLE checkouts
    MODIFY COLUMN device VARCHAR(16) CHARACTER SET ascii NULL,
    CHANGE COLUMN payer_address payer VARCHAR(128) NULL,
    ADD COLUMN jsapi     TEXT           NULL,
    ADD COLUMN reference VARBINARY(128) NULL;

-- Payment explains the columns.
ALTER TABLE payments
    ADD COLUMN discount BIGINT         NOT NULL DEFAULT 0,
    ADD COLUMN checkout VARBINARY(128) NULL;
