ALTER TABLE shop
  ADD COLUMN phone         VARCHAR(32),
  ADD COLUMN status        ENUM ('OPEN', 'SUSPENDED', 'CLOSED') NOT NULL DEFAULT 'OPEN',
  ADD COLUMN status_reason VARCHAR(1024) COMMENT 'null in a suspended shop means that its owner lost the merchant role',
  ADD COLUMN status_time   DATETIME(3)  COMMENT 'when the status was last set',
  ADD COLUMN state_version BIGINT NOT NULL DEFAULT 0 COMMENT 'rises when the status or the owner changes';
ALTER TABLE shop ADD KEY by_status (status);

CREATE TABLE shop_staff (
  shop_id     INT         NOT NULL,
  user_id     BIGINT      NOT NULL,
  by_phone    BOOLEAN     NOT NULL DEFAULT FALSE COMMENT 'the manager has typed their phone number',
  create_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  PRIMARY KEY (shop_id, user_id),
  KEY by_user (user_id, shop_id)
);

-- Users who have lost the merchant role at some time. They may have it again.
CREATE TABLE former_merchant (
  user_id BIGINT NOT NULL PRIMARY KEY
);
