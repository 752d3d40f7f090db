-- The units that a sale's tickets ask for. It and joins are counted as tickets are stored, so that no report reads those.
CREATE TABLE demand (
    sale_id        VARBINARY(64) NOT NULL,
    sku            VARBINARY(64) NOT NULL,
    wanted         BIGINT        NOT NULL,
    as_alternative BIGINT        NOT NULL,
    PRIMARY KEY (sale_id, sku)
) ENGINE = InnoDB;
INSERT INTO demand SELECT sale_id, sku, SUM(quantity), 0 FROM tickets GROUP BY sale_id, sku;

-- The buyers who first joined in each second.
CREATE TABLE joins (
    sale_id      VARBINARY(64) NOT NULL,
    epoch_second BIGINT        NOT NULL,
    buyers       BIGINT        NOT NULL,
    PRIMARY KEY (sale_id, epoch_second)
) ENGINE = InnoDB;
INSERT INTO joins
SELECT sale_id, TIMESTAMPDIFF(SECOND, '1970-01-01', joined_at) AS epoch_second, COUNT(*)
FROM tickets WHERE joined_at IS NOT NULL GROUP BY sale_id, epoch_second;

-- The answers to purchases and joins, by the second in which they were reported.
CREATE TABLE requests (
    sale_id      VARBINARY(64) NOT NULL,
    epoch_second BIGINT        NOT NULL,
    answer       VARBINARY(32) NOT NULL,
    times        BIGINT        NOT NULL,
    PRIMARY KEY (sale_id, epoch_second, answer)
) ENGINE = InnoDB;

-- Buyers who have hit their rate limit with a purchase or a join.
CREATE TABLE rate_limited (
    sale_id  VARBINARY(64)  NOT NULL,
    buyer_id VARBINARY(512) NOT NULL,
    PRIMARY KEY (sale_id, buyer_id)
) ENGINE = InnoDB;

CREATE TABLE first_sell_outs (
    sale_id     VARBINARY(64) NOT NULL,
    sku         VARBINARY(64) NOT NULL,
    sold_out_at DATETIME(3)   NOT NULL,
    PRIMARY KEY (sale_id, sku)
) ENGINE = InnoDB;
INSERT INTO first_sell_outs
SELECT o.sale_id, o.sku, MIN(o.changed_at) FROM sell_outs o JOIN sale_items i ON i.sale_id = o.sale_id AND i.sku = o.sku
WHERE o.sold_out AND i.stock > 0 GROUP BY o.sale_id, o.sku;

-- The shop has been told of the closed sale's tickets that got nothing. An upgrade tells it of no old sale's.
ALTER TABLE sales
    ADD COLUMN losers_told BOOLEAN NOT NULL DEFAULT FALSE,
    ADD KEY sales_losers (phase, losers_told);
UPDATE sales SET changed_at = changed_at, losers_told = TRUE WHERE phase = 'CLOSED';
