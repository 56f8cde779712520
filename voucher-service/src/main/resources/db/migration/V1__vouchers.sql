CREATE TABLE voucher (
  id                 BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  version            INT           NOT NULL COMMENT 'rises with every change',
  shop_id            BIGINT        NOT NULL,
  flash              BOOLEAN       NOT NULL,
  title              VARCHAR(255)  NOT NULL,
  sub_title          VARCHAR(255),
  rules              VARCHAR(1024),
  pay_value          BIGINT        NOT NULL COMMENT 'fen',
  actual_value       BIGINT        NOT NULL COMMENT 'fen',
  listed             BOOLEAN       NOT NULL,
  pay_within_seconds INT           NOT NULL,
  use_by             DATETIME(3),
  quota              INT           NOT NULL COMMENT 'all the units that a flash sale has been given',
  begin_time         DATETIME(3)   NOT NULL,
  end_time           DATETIME(3)   NOT NULL,
  unsold             INT                    COMMENT 'set when a flash sale is retired from Redis',
  created_at         DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY by_shop (shop_id, listed),
  KEY in_redis (flash, unsold)
);

-- The order of the ids is the order of the line. A row goes once its buyer's order is committed.
CREATE TABLE waiter (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  voucher_id BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  UNIQUE KEY once_in_line (voucher_id, user_id),
  KEY in_order (voucher_id, id)
);

-- Each process that issues order ids inserts one row, whose id is its prefix.
CREATE TABLE order_id_lease (
  id        BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  leased_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
);
