CREATE TABLE shop_type (
  id   BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name VARCHAR(32)  NOT NULL,
  icon VARCHAR(255) NOT NULL DEFAULT '',
  sort INT          NOT NULL
);

INSERT INTO shop_type (id, name, sort) VALUES
  (1, '美食', 1), (2, 'KTV', 2), (3, '美发', 3), (4, '健身', 4), (5, '按摩', 5),
  (6, '美容', 6), (7, '亲子', 7), (8, '酒吧', 8), (9, '聚会', 9), (10, '美甲', 10);

CREATE TABLE shop (
  id          BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  owner_id    BIGINT        NOT NULL,
  name        VARCHAR(128)  NOT NULL,
  type_id     BIGINT        NOT NULL,
  images      VARCHAR(1024) NOT NULL,
  area        VARCHAR(128),
  address     VARCHAR(255)  NOT NULL,
  x           DOUBLE        NOT NULL COMMENT 'longitude',
  y           DOUBLE        NOT NULL COMMENT 'latitude',
  avg_price   INT                    COMMENT 'yuan',
  sold        INT           NOT NULL,
  paid_orders INT           NOT NULL DEFAULT 0 COMMENT 'the part of sold that order-service reported',
  paid_as_of  BIGINT        NOT NULL DEFAULT -1 COMMENT 'the version of that report',
  comments    INT           NOT NULL,
  score       INT           NOT NULL COMMENT 'stars times ten',
  open_hours  VARCHAR(32),
  create_time DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  update_time DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3),
  FOREIGN KEY (type_id) REFERENCES shop_type (id)
);
