-- The highest ids that Linli takes: below its built-in admin's, within a shop's 32 bits, and exact in JavaScript. The
-- last two leave room for the rows to come.
SET @last_user = 8999999999, @last_shop = 2000000000, @last_id = 9000000000000000;

CREATE TABLE admin_phone (phone VARCHAR(32) NOT NULL PRIMARY KEY);

-- What hmdp's Redis holds, if it is read.
CREATE TABLE redis_liked (
  blog_id BIGINT NOT NULL,
  user_id BIGINT NOT NULL,
  at      DOUBLE NOT NULL,
  PRIMARY KEY (blog_id, user_id)
);

CREATE TABLE redis_sign (
  user_id BIGINT NOT NULL,
  date    DATE   NOT NULL,
  PRIMARY KEY (user_id, date)
);

CREATE TABLE checked_redis_other (
  name    VARCHAR(200) NOT NULL PRIMARY KEY,
  skipped VARCHAR(100) NOT NULL,
  changed CHAR(1)      NOT NULL DEFAULT ''
);
