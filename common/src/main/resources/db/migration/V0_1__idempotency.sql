-- In every service's schema: the result of each request that came with an Idempotency-Key.
CREATE TABLE idempotency (
  user_id    BIGINT       NOT NULL,
  idem_key   VARCHAR(128) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  request    VARCHAR(255) NOT NULL,
  result     BIGINT,
  created_at DATETIME(3)  NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  PRIMARY KEY (user_id, idem_key)
);
