-- Locks are taken in this order, so that no two transactions deadlock: voucher_limit_lock, shop_state, voucher,
-- voucher_branch; within a table, by key. Lists of numbers are joined by commas, in ascending order.

ALTER TABLE voucher
  ADD named_shop_ids     TEXT COMMENT 'the shops that the merchant named, with its own; NULL for its own alone',
  ADD shop_ids           TEXT COMMENT 'those of them that are promised to new buyers; NULL for its own alone',
  ADD shop_unavailable   BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'its own shop is not open; up to date only while listed',
  ADD valid_days         VARCHAR(13) COMMENT '1 is Monday',
  ADD valid_hours        VARCHAR(11),
  ADD per_buyer_limit    INT,
  ADD images             VARCHAR(2048),
  ADD withdrawn_by_admin BOOLEAN NOT NULL DEFAULT FALSE,
  ADD withdraw_reason    VARCHAR(1024),
  ADD quota_cap          INT COMMENT 'the quota to which a sale is being lowered; any other change clears it',
  ADD KEY capped (quota_cap);

-- The uploaded files that a row shows, by the rule of PictureFiles. feed-service asks before it deletes one.
ALTER TABLE voucher ADD COLUMN picture_files JSON AS (IF(LOCATE('blogs/', images), CAST(CONCAT('[', REGEXP_REPLACE(images,
    '(?s).*?/([a-z0-9_-]{1,64}+[.](?:jpe?g|png|gif|webp))|.+', '"$1",', 1, 0, 'i'), '""]') AS JSON), JSON_ARRAY())) INVISIBLE;
ALTER TABLE voucher ADD KEY by_picture ((CAST(picture_files AS CHAR(69) ARRAY)));

-- The shops that each listed voucher names beside its own.
CREATE TABLE voucher_branch (
  shop_id    BIGINT NOT NULL,
  voucher_id BIGINT NOT NULL,
  PRIMARY KEY (shop_id, voucher_id),
  KEY by_voucher (voucher_id)
);

-- A copy from shop-service. A shop without a row is open. Every shop in a voucher's named_shop_ids has one.
CREATE TABLE shop_state (
  shop_id  BIGINT NOT NULL PRIMARY KEY,
  status   ENUM ('OPEN', 'SUSPENDED', 'CLOSED') NOT NULL,
  owner_id BIGINT NOT NULL,
  version  BIGINT NOT NULL
);

ALTER TABLE waiter ADD pay_value BIGINT COMMENT 'fen; the price at which the buyer joined, and the most that they pay';
UPDATE waiter JOIN voucher ON voucher.id = waiter.voucher_id SET waiter.pay_value = voucher.pay_value;
