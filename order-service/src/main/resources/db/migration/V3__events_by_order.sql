-- For removing a test sale's events.
ALTER TABLE events ADD KEY events_order (order_seq);
