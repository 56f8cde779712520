-- Counts only ever move by the rows that come and go. So one that is loaded higher than its rows keeps that baseline.
-- Users and shops belong to other services, and need not exist.
-- A title or content that is loaded with markup in it is made harmless when it is read.

CREATE TABLE post (
  id            BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id       BIGINT        NOT NULL,
  user_id       BIGINT        NOT NULL,
  title         VARCHAR(255)  NOT NULL,
  images        VARCHAR(2048) NOT NULL DEFAULT '',
  content       TEXT          NOT NULL,
  liked         INT           NOT NULL DEFAULT 0,
  comments      INT           NOT NULL DEFAULT 0,
  like_revision BIGINT        NOT NULL DEFAULT 0 COMMENT 'the highest revision among its rows in post_like',
  create_time   DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  update_time   DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY by_author (user_id, create_time),
  KEY by_shop (shop_id, create_time),
  KEY by_likes (liked)
);

-- A like that is taken back stays as an inactive row, so that Redis can catch up from any revision.
CREATE TABLE post_like (
  post_id  BIGINT  NOT NULL,
  user_id  BIGINT  NOT NULL,
  active   BOOLEAN NOT NULL DEFAULT TRUE,
  revision BIGINT  NOT NULL COMMENT 'counts the changes to one post''s likes, from 1; no two of its rows share one',
  PRIMARY KEY (post_id, user_id),
  KEY changes (post_id, revision, active)
);

CREATE TABLE comment (
  id             BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  post_id        BIGINT      NOT NULL,
  user_id        BIGINT      NOT NULL,
  parent_id      BIGINT      NOT NULL DEFAULT 0 COMMENT 'the top-level comment of a reply',
  answer_id      BIGINT      COMMENT 'the reply that this one answers',
  answer_user_id BIGINT      COMMENT 'its author, who is still named after it is deleted',
  content        TEXT        NOT NULL,
  replies        INT         NOT NULL DEFAULT 0,
  create_time    DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY by_post (post_id),
  KEY by_parent (post_id, parent_id)
);

-- Whoever has followed or been followed. Both ends of every follow have a row.
CREATE TABLE person (
  user_id         BIGINT  NOT NULL PRIMARY KEY,
  fans            INT     NOT NULL DEFAULT 0,
  followees       INT     NOT NULL DEFAULT 0,
  counts_version  BIGINT  NOT NULL DEFAULT 0 COMMENT 'rises with either count; user-service keeps the latest it is told',
  follow_revision BIGINT  NOT NULL DEFAULT 0 COMMENT 'the highest revision among their rows in follow, as the follower',
  pulled          BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'true for good from 1,000 fans: posts are no longer pushed'
);

-- Inactive rows and revisions are as in post_like, counted for each follower.
CREATE TABLE follow (
  follower_id BIGINT      NOT NULL,
  followee_id BIGINT      NOT NULL,
  active      BOOLEAN     NOT NULL DEFAULT TRUE,
  revision    BIGINT      NOT NULL,
  change_time DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  PRIMARY KEY (follower_id, followee_id),
  KEY changes (follower_id, revision, active),
  KEY fans (followee_id, active, change_time)
);
