CREATE TABLE IF NOT EXISTS baseline_sales (
    id    VARBINARY(64) NOT NULL PRIMARY KEY,
    stock INT           NOT NULL
) ENGINE = InnoDB;

CREATE TABLE IF NOT EXISTS baseline_orders (
    id       BIGINT         NOT NULL PRIMARY KEY,
    sale_id  VARBINARY(64)  NOT NULL,
    buyer_id VARBINARY(512) NOT NULL,
    UNIQUE KEY baseline_orders_buyer (sale_id, buyer_id)
) ENGINE = InnoDB;
