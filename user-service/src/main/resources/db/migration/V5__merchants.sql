ALTER TABLE user ADD KEY by_role (role);

CREATE TABLE merchant_application (
  id              BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id         BIGINT        NOT NULL,
  name            VARCHAR(512)  NOT NULL,
  contact_phone   VARCHAR(16)   CHARACTER SET ascii NOT NULL,
  licence_no      VARCHAR(64)   NOT NULL,
  licence_image   VARCHAR(255)  NOT NULL,
  status          ENUM ('PENDING', 'APPROVED', 'REJECTED') NOT NULL DEFAULT 'PENDING',
  reason          VARCHAR(1024),
  decided_by      BIGINT,
  decided_at      DATETIME(3),
  created_at      DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  pending_user_id BIGINT        AS (IF(status = 'PENDING', user_id, NULL)) STORED,
  -- See PictureFiles. The address is always that of one upload.
  picture_files   JSON          AS (JSON_ARRAY(SUBSTRING_INDEX(licence_image, '/', -1))) INVISIBLE,
  UNIQUE KEY one_pending (pending_user_id),
  KEY by_user (user_id),
  KEY by_status (status)
);
ALTER TABLE merchant_application ADD KEY by_picture ((CAST(picture_files AS CHAR(69) ARRAY)));

-- A key that is revoked is deleted.
CREATE TABLE shop_key (
  id           BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id      BIGINT       NOT NULL,
  owner_id     BIGINT       NOT NULL COMMENT 'who owned the shop when the key was made',
  shop_version BIGINT       NOT NULL COMMENT 'that of the ShopState which named the owner',
  name         VARCHAR(320) NOT NULL,
  key_hash     CHAR(43)     CHARACTER SET ascii COLLATE ascii_bin NOT NULL UNIQUE,
  prefix       VARCHAR(16)  CHARACTER SET ascii NOT NULL,
  created_at   DATETIME(3)  NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY by_shop (shop_id, owner_id),
  KEY by_owner (owner_id)
);
