-- Text goes over as it is: feed-service makes it harmless whenever it reads it, and names an author who is missing.
-- An id that leads nowhere becomes 0 where Linli could later give it to somebody else.

CREATE TABLE checked_tb_blog (PRIMARY KEY (id))
SELECT b.id, COALESCE(shop.id, 0) AS shop_id, IF(b.user_id BETWEEN 1 AND @last_user, b.user_id, 0) AS user_id, b.title,
       b.images, b.content, b.liked, b.comments, b.create_time, b.update_time,
       IF(b.id BETWEEN 1 AND @last_id, NULL, CONCAT('its id is not between 1 and ', @last_id)) AS skipped,
       CONCAT_WS('; ', NULLIF(b.changed, ''),
         IF(user.id IS NULL, CONCAT('there is no user ', b.user_id, ', so its author is a placeholder'), NULL),
         IF(shop.id IS NULL, CONCAT('there is no shop ', b.shop_id, ', so it is about none'), NULL)) AS changed
FROM tb_blog b
LEFT JOIN user ON user.id = b.user_id
LEFT JOIN shop ON shop.id = b.shop_id;

CREATE VIEW taken_post AS SELECT * FROM checked_tb_blog WHERE skipped IS NULL;

CREATE TABLE judged_comment (PRIMARY KEY (id))
SELECT c.*, IF(c.user_id BETWEEN 1 AND @last_user, c.user_id, 0) AS author,
       CASE
         WHEN c.id NOT BETWEEN 1 AND @last_id THEN CONCAT('its id is not between 1 and ', @last_id)
         WHEN post.id IS NULL THEN CONCAT('there is no post ', c.blog_id)
         WHEN c.status = 2 THEN 'it was hidden'
       END AS skipped
FROM tb_blog_comments c LEFT JOIN taken_post post ON post.id = c.blog_id;

CREATE TABLE checked_tb_blog_comments (PRIMARY KEY (id))
SELECT c.id, c.blog_id, c.author, COALESCE(parent.id, 0) AS parent_id, answered.id AS answer_id,
       answered.author AS answer_user_id, c.content, c.create_time, c.skipped,
       CONCAT_WS('; ', NULLIF(c.changed, ''),
         IF(user.id IS NULL, CONCAT('there is no user ', c.user_id, ', so its author is a placeholder'), NULL),
         IF(c.parent_id != 0 AND parent.id IS NULL,
            CONCAT('its post has no top-level comment ', c.parent_id, ', so it became one'), NULL)) AS changed
FROM judged_comment c
LEFT JOIN user ON user.id = c.user_id
LEFT JOIN judged_comment parent
  ON parent.id = c.parent_id AND parent.blog_id = c.blog_id AND COALESCE(parent.parent_id, 0) = 0 AND parent.skipped IS NULL
LEFT JOIN judged_comment answered
  ON answered.id = c.answer_id AND answered.blog_id = c.blog_id AND answered.parent_id = parent.id AND answered.skipped IS NULL;

CREATE VIEW comment AS
SELECT c.id, c.blog_id AS post_id, c.author AS user_id, c.parent_id, c.answer_id, c.answer_user_id,
       COALESCE(c.content, '') AS content, COALESCE(thread.replies, 0) AS replies, c.create_time
FROM checked_tb_blog_comments c
LEFT JOIN (SELECT parent_id, COUNT(*) AS replies FROM checked_tb_blog_comments WHERE skipped IS NULL GROUP BY parent_id) thread
  ON thread.parent_id = c.id
WHERE c.skipped IS NULL;

CREATE TABLE checked_redis_liked
SELECT l.*, '' AS changed,
       CASE WHEN post.id IS NULL THEN 'there is no such post' WHEN user.id IS NULL THEN 'there is no such user' END AS skipped
FROM redis_liked l
LEFT JOIN taken_post post ON post.id = l.blog_id
LEFT JOIN user ON user.id = l.user_id;

CREATE VIEW post_like AS
SELECT blog_id AS post_id, user_id, ROW_NUMBER() OVER (PARTITION BY blog_id ORDER BY at, user_id) AS revision
FROM checked_redis_liked WHERE skipped IS NULL;

-- A count that is higher than its rows stays, as a baseline.
CREATE VIEW post AS
SELECT p.id, p.shop_id, p.user_id, COALESCE(p.title, '') AS title, COALESCE(p.images, '') AS images,
       COALESCE(p.content, '') AS content,
       GREATEST(COALESCE(p.liked, 0), COALESCE(likes.total, 0)) AS liked,
       GREATEST(COALESCE(p.comments, 0), COALESCE(said.total, 0)) AS comments,
       COALESCE(likes.total, 0) AS like_revision, p.create_time, COALESCE(p.update_time, p.create_time) AS update_time
FROM taken_post p
LEFT JOIN (SELECT blog_id, COUNT(*) AS total FROM checked_redis_liked WHERE skipped IS NULL GROUP BY blog_id) likes
  ON likes.blog_id = p.id
LEFT JOIN (SELECT blog_id, COUNT(*) AS total FROM checked_tb_blog_comments WHERE skipped IS NULL GROUP BY blog_id) said
  ON said.blog_id = p.id;
