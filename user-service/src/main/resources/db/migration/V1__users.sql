CREATE TABLE user (
  id            BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  phone         CHAR(11)     CHARACTER SET ascii UNIQUE,
  password_hash VARCHAR(255) CHARACTER SET ascii,
  nick_name     VARCHAR(32)  NOT NULL,
  icon          VARCHAR(255) NOT NULL DEFAULT '',
  role          ENUM ('USER', 'MERCHANT', 'ADMIN') NOT NULL DEFAULT 'USER',
  created_at    DATETIME(3)  NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
);

-- A user gets a row on first editing the profile, following or being followed.
CREATE TABLE user_profile (
  user_id   BIGINT      NOT NULL PRIMARY KEY,
  city      VARCHAR(64) NOT NULL DEFAULT '',
  introduce VARCHAR(128),
  gender    BOOLEAN,
  birthday  DATE,
  fans      INT NOT NULL DEFAULT 0,
  followee  INT NOT NULL DEFAULT 0,
  credits   INT NOT NULL DEFAULT 0,
  level     INT NOT NULL DEFAULT 0,
  counts_version BIGINT NOT NULL DEFAULT 0 -- that of the report which fans and followee came from
);

-- Sessions live in Redis. This says whose they are, so that a change of role or password reaches all of them.
CREATE TABLE user_session (
  id         BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id    BIGINT      NOT NULL,
  token_hash CHAR(43)    CHARACTER SET ascii COLLATE ascii_bin NOT NULL UNIQUE,
  seen_at    DATETIME(3) NOT NULL, -- when it was last known to be open
  KEY (user_id),
  KEY (seen_at)
);

-- The day is the business zone's.
CREATE TABLE check_in (
  user_id BIGINT NOT NULL,
  day     DATE   NOT NULL,
  PRIMARY KEY (user_id, day)
);

-- Orders from a waiting list whose buyers have been sent a text.
CREATE TABLE turn_notice (
  order_id   BIGINT      NOT NULL PRIMARY KEY,
  pay_before DATETIME(3) NOT NULL,
  KEY (pay_before)
);

-- The built-in admin has no credentials. Its id lies above any that an hmdp installation reaches.
INSERT INTO user (id, nick_name, role) VALUES (9000000000, 'admin', 'ADMIN');
