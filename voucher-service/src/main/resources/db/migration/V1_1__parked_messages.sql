-- Messages of any service that could not succeed. A row lives until an operator replays or discards it.
CREATE TABLE parked_message (
    id        BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    queue     VARCHAR(255) NOT NULL,
    reason    VARCHAR(255) NOT NULL,
    times     INT          NOT NULL DEFAULT 1,
    parked_at DATETIME(3)  NOT NULL DEFAULT CURRENT_TIMESTAMP(3) COMMENT 'the last time',
    digest    BINARY(32)   NOT NULL COMMENT 'SHA-256 of the body',
    preview   TEXT         NOT NULL,
    body      LONGBLOB     NOT NULL,
    UNIQUE KEY once (queue, digest)
);
