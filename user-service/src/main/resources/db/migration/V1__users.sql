CREATE TABLE user (
  id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  nick_name  VARCHAR(32)  NOT NULL,
  icon       VARCHAR(255) NOT NULL DEFAULT '',
  role       ENUM ('USER', 'MERCHANT', 'ADMIN') NOT NULL DEFAULT 'USER',
  created_at DATETIME(3)  NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
);

-- Sessions live in Redis. This says whose they are, so that a change of role reaches all of them.
CREATE TABLE user_session (
  user_id    BIGINT NOT NULL,
  token_hash CHAR(43) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  PRIMARY KEY (user_id, token_hash)
);

-- The built-in admin has no credentials. Its id lies above any that an hmdp installation reaches.
INSERT INTO user (id, nick_name, role) VALUES (9000000000, 'admin', 'ADMIN');
