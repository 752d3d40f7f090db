-- Which copy is taking a job's step for a subject. A row without a step is a pause before the next one.
CREATE TABLE job_claims (
    job        VARBINARY(100) NOT NULL,
    subject    VARBINARY(255) NOT NULL,
    holder     VARBINARY(36)  NOT NULL,
    held_until DATETIME(3)    NOT NULL,
    PRIMARY KEY (job, subject)
) ENGINE = InnoDB;

ALTER TABLE voids DROP COLUMN due_at;
ALTER TABLE pending_draws DROP COLUMN due_at;
