-- The codes that a sale ships to, joined by commas. Null for all.
ALTER TABLE sales
    ADD COLUMN countries VARCHAR(1000) CHARACTER SET ascii NULL;

-- The shipping fee when a raffle's entry was made.
ALTER TABLE tickets
    ADD COLUMN shipping_fee_at_join BIGINT NULL;

-- Entries that were made before this migration have none, so their raffle's fee of this moment stands in.
ALTER TABLE sales
    ADD COLUMN older_entries_fee BIGINT NULL;
UPDATE sales SET older_entries_fee = shipping_fee WHERE raffle IS NOT NULL;
