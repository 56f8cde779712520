-- Locks are taken in this order, so that no two transactions deadlock: order, alipay_trade, wallet, sale_ledger,
-- shop_sales, shop_day; within a table, by key. The judge of claims starts at sale_ledger, and locks no existing order.

-- One row a flash sale. Whoever changes the sale's live orders holds this row's lock.
CREATE TABLE sale_ledger (
  voucher_id BIGINT NOT NULL PRIMARY KEY,
  version    INT    NOT NULL COMMENT 'of the terms that the quota came from',
  quota      INT    NOT NULL,
  taken      INT    NOT NULL DEFAULT 0 COMMENT 'live orders',
  CONSTRAINT never_oversold CHECK (taken BETWEEN 0 AND quota)
);

-- How many orders a buyer has let expire in a flash sale.
CREATE TABLE sale_expiry (
  voucher_id BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  expired    INT    NOT NULL,
  PRIMARY KEY (voucher_id, user_id)
);

CREATE TABLE voucher_order (
  id          BIGINT       NOT NULL PRIMARY KEY,
  voucher_id  BIGINT       NOT NULL,
  user_id     BIGINT       NOT NULL,
  shop_id     BIGINT       NOT NULL,
  flash       BOOLEAN      NOT NULL DEFAULT TRUE,
  title       VARCHAR(255) NOT NULL,
  pay_value   BIGINT       NOT NULL COMMENT 'fen',
  status      ENUM ('FAILED', 'UNPAID', 'PAID', 'REDEEMED', 'CANCELLED', 'REFUNDING', 'REFUNDED') NOT NULL,
  created_at  DATETIME(3)  NOT NULL,
  pay_before  DATETIME(3),
  use_by      DATETIME(3),
  pay_type    TINYINT               COMMENT '1 wallet, 2 Alipay',
  redeemed_at DATETIME(3),
  -- Holds a unit of a flash sale. NULL rather than 0, since a unique index lets NULLs repeat.
  live        TINYINT AS (IF(flash AND status NOT IN ('FAILED', 'CANCELLED', 'REFUNDED'), 1, NULL)) STORED,
  -- When the order is next acted on unasked.
  due_at      DATETIME(3) AS (CASE status WHEN 'UNPAID' THEN pay_before WHEN 'PAID' THEN use_by END) STORED,
  UNIQUE KEY one_live_order (voucher_id, live, user_id),
  KEY by_voucher (voucher_id, id),
  KEY by_buyer (user_id, id),
  KEY by_deadline (due_at)
);

-- Every step after an order's creation. Rows are only ever added.
CREATE TABLE order_history (
  id       BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  order_id BIGINT      NOT NULL,
  step     VARCHAR(16) NOT NULL,
  actor_id BIGINT               COMMENT 'NULL for Linli itself',
  at       DATETIME(3) NOT NULL,
  KEY by_order (order_id)
);

-- Apart from the orders, so that a sale's inserts do not pay for its index.
CREATE TABLE redeem_code (
  order_id BIGINT   NOT NULL PRIMARY KEY,
  code     CHAR(14) CHARACTER SET ascii NOT NULL UNIQUE
);

CREATE TABLE shop_sales (
  shop_id     BIGINT NOT NULL PRIMARY KEY,
  paid_orders INT    NOT NULL,
  version     BIGINT NOT NULL
);

-- A shop's statement.
CREATE TABLE shop_day (
  shop_id BIGINT NOT NULL,
  day     DATE   NOT NULL COMMENT 'in the business zone',
  kind    ENUM ('PAID', 'REFUNDED', 'REDEEMED') NOT NULL,
  orders  BIGINT NOT NULL,
  amount  BIGINT NOT NULL COMMENT 'fen',
  PRIMARY KEY (shop_id, day, kind)
);

CREATE TABLE wallet (
  user_id BIGINT NOT NULL PRIMARY KEY,
  balance BIGINT NOT NULL DEFAULT 0 COMMENT 'fen; the sum of its entries',
  CONSTRAINT never_overdrawn CHECK (balance >= 0)
);

-- Rows are only ever added.
CREATE TABLE wallet_entry (
  id       BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id  BIGINT      NOT NULL,
  kind     ENUM ('CREDIT', 'PAYMENT', 'REFUND') NOT NULL,
  amount   BIGINT      NOT NULL COMMENT 'fen; negative for a payment',
  order_id BIGINT,
  actor_id BIGINT               COMMENT 'the admin who gave a credit',
  at       DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  UNIQUE KEY money_moves_once (order_id, kind),
  KEY by_user (user_id, id),
  FOREIGN KEY (user_id) REFERENCES wallet (user_id)
);

-- One row for each order whose buyer was sent to Alipay. PAID means that this money paid for the order.
CREATE TABLE alipay_trade (
  order_id   BIGINT      NOT NULL PRIMARY KEY,
  amount     BIGINT      NOT NULL COMMENT 'fen',
  state      ENUM ('OPEN', 'CLOSED', 'PAID', 'REFUNDING', 'REFUNDED') NOT NULL,
  attempts   INT         NOT NULL DEFAULT 0 COMMENT 'calls to Alipay in this state',
  due_at     DATETIME(3)          COMMENT 'of the next call',
  KEY by_deadline (due_at)
);
