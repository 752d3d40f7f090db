ALTER TABLE webhooks
    -- The receiver answered 410. Nothing is sent until an operator retries.
    ADD COLUMN disabled     BOOLEAN     NOT NULL DEFAULT FALSE,
    -- The receiver asked for a pause, with Retry-After or a status that means overload.
    ADD COLUMN paused_until DATETIME(3) NULL;
