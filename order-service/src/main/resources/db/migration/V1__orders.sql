-- One row a flash sale. Whoever changes the sale's live orders holds this row's lock.
CREATE TABLE sale_ledger (
  voucher_id BIGINT NOT NULL PRIMARY KEY,
  version    INT    NOT NULL COMMENT 'of the terms that the quota came from',
  quota      INT    NOT NULL,
  taken      INT    NOT NULL DEFAULT 0 COMMENT 'live orders',
  CONSTRAINT never_oversold CHECK (taken BETWEEN 0 AND quota)
);

CREATE TABLE voucher_order (
  id         BIGINT       NOT NULL PRIMARY KEY,
  voucher_id BIGINT       NOT NULL,
  user_id    BIGINT       NOT NULL,
  shop_id    BIGINT       NOT NULL,
  title      VARCHAR(255) NOT NULL,
  pay_value  BIGINT       NOT NULL COMMENT 'fen',
  status     ENUM ('FAILED', 'UNPAID', 'PAID', 'REDEEMED', 'CANCELLED', 'REFUNDING', 'REFUNDED') NOT NULL,
  created_at DATETIME(3)  NOT NULL,
  pay_before DATETIME(3),
  -- NULL rather than 0, since a unique index lets NULLs repeat.
  live       TINYINT AS (IF(status IN ('FAILED', 'CANCELLED', 'REFUNDED'), NULL, 1)) STORED,
  UNIQUE KEY one_live_order (voucher_id, live, user_id),
  KEY by_voucher (voucher_id, id)
);
