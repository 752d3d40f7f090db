ALTER TABLE orders
    -- Its OrderLines in JSON, and their sum. Both are NULL unless its item has rates.
    ADD COLUMN rate_lines  TEXT     NULL,
    ADD COLUMN lines_total BIGINT   NULL,
    -- The keyed hash of the buyer's network address.
    ADD COLUMN network     CHAR(16) CHARACTER SET ascii NULL;

-- It holds each event of a ticket: its admission, or its loss at the closing.
RENAME TABLE admissions TO ticket_events;
ALTER TABLE ticket_events
    ADD COLUMN type VARCHAR(16) CHARACTER SET ascii NOT NULL DEFAULT 'ADMITTED',
    MODIFY COLUMN expires_at DATETIME(3) NULL,
    DROP KEY admissions_id,
    DROP KEY admissions_sale,
    DROP KEY admissions_buyer,
    ADD UNIQUE KEY ticket_events_id (id, type),
    ADD KEY ticket_events_sale (sale_id, type),
    ADD KEY ticket_events_buyer (buyer_id);
