-- In every service's schema. A row lives from its transaction's commit until the broker confirms it.
CREATE TABLE outbox (
  id         BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  queue      VARCHAR(64) NOT NULL,
  facts      MEDIUMTEXT  NOT NULL,
  created_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY by_queue (queue, id)
);
