-- A sale that takes a removed one's id goes on from its generations, so that nothing remembered of the old one fits it.
CREATE TABLE removed_sales (
    id              VARBINARY(64) NOT NULL PRIMARY KEY,
    last_generation BIGINT        NOT NULL
) ENGINE = InnoDB;
