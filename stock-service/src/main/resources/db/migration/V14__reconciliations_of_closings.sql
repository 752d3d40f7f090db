-- The reconciliation of the sale's closing has started.
ALTER TABLE sales
    ADD COLUMN reconciled BOOLEAN NOT NULL DEFAULT FALSE,
    ADD KEY sales_reconciliation (phase, reconciled);

-- An upgrade asks the providers about no old sale.
UPDATE sales SET reconciled = TRUE WHERE phase = 'CLOSED';
