-- The providers whose last call has failed. The copy that makes the calls keeps it, and all copies read it.
CREATE TABLE provider_outages (
    provider VARCHAR(16) NOT NULL PRIMARY KEY
) ENGINE = InnoDB DEFAULT CHARSET = ascii;
