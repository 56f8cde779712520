ALTER TABLE voucher_terms
  ADD shop_ids        TEXT        CHARACTER SET ascii COMMENT 'joined by commas; NULL for its own shop alone',
  ADD valid_days      VARCHAR(13) CHARACTER SET ascii COMMENT 'joined by commas, where 1 is Monday; NULL for every day',
  ADD valid_hours     VARCHAR(11) CHARACTER SET ascii COMMENT 'NULL for all day',
  ADD per_buyer_limit INT;

-- Finds the versions that are good at a shop. A version without rows is good at its own shop.
CREATE TABLE voucher_terms_shop (
  shop_id    BIGINT NOT NULL,
  voucher_id BIGINT NOT NULL,
  version    INT    NOT NULL,
  PRIMARY KEY (shop_id, voucher_id, version),
  KEY by_version (voucher_id, version)
);

INSERT INTO voucher_terms_shop (shop_id, voucher_id, version) SELECT shop_id, voucher_id, version FROM voucher_terms;

ALTER TABLE voucher_order
  ADD redeemed_shop_id BIGINT COMMENT 'NULL in a redeemed order means its own shop',
  ADD redeemed_by      BIGINT COMMENT 'a user',
  ADD redeemed_by_key  BIGINT;

ALTER TABLE order_history
  ADD key_id  BIGINT       COMMENT 'the API key that took the step',
  ADD shop_id BIGINT       COMMENT 'where an order was redeemed, or its redemption reversed',
  ADD reason  VARCHAR(1024);

-- The orders that are redeemed at another shop than their own, for that shop's list. Apart from the orders, so that a
-- sale's inserts do not pay for its indexes.
CREATE TABLE branch_redemption (
  order_id   BIGINT      NOT NULL PRIMARY KEY,
  shop_id    BIGINT      NOT NULL,
  voucher_id BIGINT      NOT NULL,
  created_at DATETIME(3) NOT NULL COMMENT 'of the order',
  KEY by_shop (shop_id, created_at),
  KEY by_voucher (shop_id, voucher_id, created_at)
);

-- Up to 100 orders that one transaction changed alike, and what they were afterwards.
CREATE TABLE order_change (
  id               BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id          BIGINT      NOT NULL COMMENT 'whose feed it belongs to',
  position         BIGINT               COMMENT 'of its last order in that feed; given only after the row has been committed',
  kind             VARCHAR(16) NOT NULL COMMENT 'CREATE, EXTEND or a step',
  at               DATETIME(3) NOT NULL,
  orders           INT         NOT NULL,
  order_ids        VARCHAR(2100) CHARACTER SET ascii NOT NULL COMMENT 'joined by commas',
  status           ENUM ('UNPAID', 'PAID', 'REDEEMED', 'CANCELLED', 'REFUNDING', 'REFUNDED') NOT NULL,
  use_by           DATETIME(3),
  redeemed_at      DATETIME(3),
  redeemed_shop_id BIGINT,
  redeemed_by      BIGINT,
  redeemed_by_key  BIGINT,
  KEY by_position (shop_id, position)
);

-- Whoever gives positions in a shop's feed, reads it or deletes from it holds this row's lock. Writers of changes do not.
CREATE TABLE change_feed (
  shop_id       BIGINT NOT NULL PRIMARY KEY,
  last_position BIGINT NOT NULL DEFAULT 0,
  last_deleted  BIGINT NOT NULL DEFAULT 0 COMMENT 'a cursor below this position has missed changes'
);
