CREATE TABLE shop_type (
  id   BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name VARCHAR(32)  NOT NULL,
  icon VARCHAR(255) NOT NULL DEFAULT '',
  sort INT          NOT NULL
);

INSERT INTO shop_type (id, name, icon, sort) VALUES
  (1, '美食', '/types/food.svg', 1),
  (2, 'KTV', '/types/karaoke.svg', 2),
  (3, '美发', '/types/hair.svg', 3),
  (4, '健身', '/types/gym.svg', 4),
  (5, '按摩', '/types/massage.svg', 5),
  (6, '美容', '/types/beauty.svg', 6),
  (7, '亲子', '/types/kids.svg', 7),
  (8, '酒吧', '/types/bar.svg', 8),
  (9, '聚会', '/types/party.svg', 9),
  (10, '美甲', '/types/nails.svg', 10);

CREATE TABLE shop (
  id          INT           NOT NULL AUTO_INCREMENT PRIMARY KEY COMMENT '32 bits, as the bitmap indexes are',
  revision    BIGINT        NOT NULL UNIQUE COMMENT 'from shop_revision, at every insert and edit',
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
  KEY best_selling (sold),
  KEY by_owner (owner_id),
  CONSTRAINT within_redis_geo CHECK (x BETWEEN -180 AND 180 AND y BETWEEN -85.05 AND 85.05),
  FOREIGN KEY (type_id) REFERENCES shop_type (id)
);

-- One row. A writer holds its lock until it commits, so revisions become visible in order, and whoever has read up to
-- one has missed nothing before it.
CREATE TABLE shop_revision (
  id     TINYINT NOT NULL PRIMARY KEY CHECK (id = 1),
  latest BIGINT  NOT NULL
);

INSERT INTO shop_revision VALUES (1, 0);

CREATE TABLE shop_uv (
  shop_id INT  NOT NULL,
  day     DATE NOT NULL,
  sketch  BLOB NOT NULL COMMENT 'a Redis HyperLogLog',
  PRIMARY KEY (shop_id, day)
);
