-- The orders whose units have left the shop.
CREATE TABLE shipments (
    order_id VARBINARY(96) NOT NULL PRIMARY KEY
);
