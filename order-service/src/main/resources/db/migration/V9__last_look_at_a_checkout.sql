-- When the provider last said that the checkout was unpaid. A buyer who comes back from it waits for a later time.
ALTER TABLE checkouts ADD COLUMN unpaid_at DATETIME(3) NULL;
