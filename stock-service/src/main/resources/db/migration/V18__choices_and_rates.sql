-- A list of Rates in JSON.
ALTER TABLE sale_items ADD COLUMN rates TEXT CHARACTER SET utf8mb4 NULL;

-- OrderLine explains the text.
ALTER TABLE holds ADD COLUMN rate_lines VARCHAR(1000) CHARACTER SET ascii NULL;

-- TicketChange explains the columns.
ALTER TABLE tickets
    ADD COLUMN choices VARBINARY(400) NULL,
    ADD COLUMN rates   VARCHAR(720)   NULL,
    ADD COLUMN prices  VARCHAR(800)   NULL;
