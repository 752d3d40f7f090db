-- Null once the reconciliation of a sale's closing has started. Until that time it is left to the copy that is starting it.
ALTER TABLE sales
    ADD COLUMN reconcile_at DATETIME(3) NULL DEFAULT '2000-01-01',
    ADD KEY sales_reconciliation (phase, reconcile_at);

-- An upgrade asks the providers about no old sale.
UPDATE sales SET reconcile_at = NULL WHERE phase = 'CLOSED';
