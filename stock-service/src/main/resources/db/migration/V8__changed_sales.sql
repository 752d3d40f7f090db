-- By MySQL's clock, and kept by MySQL itself, so that it also follows what a copy of 0.1.0 writes.
ALTER TABLE sales
    ADD COLUMN changed_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3),
    ADD KEY sales_changed (changed_at),
    ADD KEY sales_audience (audience, phase);
