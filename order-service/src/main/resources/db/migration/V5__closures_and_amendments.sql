-- A copy of what shop-service says. A shop without a row is open.
-- A transaction that ends orders locks its shop's row after everything else.
CREATE TABLE shop_state (
  shop_id    BIGINT      NOT NULL PRIMARY KEY,
  version    BIGINT      NOT NULL,
  status     ENUM ('OPEN', 'SUSPENDED', 'CLOSED') NOT NULL,
  since      DATETIME(6) NOT NULL COMMENT 'when this copy got its status',
  to_recheck BOOLEAN     NOT NULL COMMENT 'it is closed, and its vouchers have yet to be put into voucher_recheck',
  cancelled  BIGINT      NOT NULL DEFAULT 0 COMMENT 'orders, by its present closure',
  refunded   BIGINT      NOT NULL DEFAULT 0 COMMENT 'orders, by its present closure',
  amount     BIGINT      NOT NULL DEFAULT 0 COMMENT 'fen, of those refunds',
  KEY to_recheck (to_recheck)
);

-- One row for each voucher whose merchant has changed something about orders that were already placed.
CREATE TABLE voucher_amendment (
  voucher_id        BIGINT NOT NULL PRIMARY KEY,
  amended_version   INT    NOT NULL COMMENT 'orders on terms up to this version are withdrawn or extended',
  withdrawn_version INT    NOT NULL COMMENT 'unpaid orders on terms up to this version are cancelled; -1 for none'
);

-- Orders on earlier versions of the terms can be used at least until use_by.
CREATE TABLE use_by_extension (
  voucher_id BIGINT NOT NULL,
  version    INT    NOT NULL,
  use_by     DATETIME(3) COMMENT 'NULL for no end',
  PRIMARY KEY (voucher_id, version)
);

-- Vouchers whose unpaid and paid orders are being gone through, and how far that has come. A finished row is deleted.
CREATE TABLE voucher_recheck (
  voucher_id   BIGINT      NOT NULL PRIMARY KEY,
  requested_at DATETIME(6) NOT NULL,
  status       ENUM ('UNPAID', 'PAID') NOT NULL DEFAULT 'UNPAID',
  after_time   DATETIME(3)          COMMENT 'of the last order seen in that status; NULL before the first',
  after_id     BIGINT      NOT NULL DEFAULT 0,
  due_at       DATETIME(3) NOT NULL COMMENT 'of the next page',
  KEY by_deadline (due_at)
);
