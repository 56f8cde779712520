CREATE TABLE checked_tb_follow
SELECT f.*,
       CASE
         WHEN follower.id IS NULL THEN 'there is no such follower'
         WHEN followee.id IS NULL THEN 'there is no such user to follow'
         WHEN f.user_id = f.follow_user_id THEN 'nobody follows themselves'
         WHEN ROW_NUMBER() OVER (PARTITION BY f.user_id, f.follow_user_id ORDER BY f.create_time) > 1
           THEN 'it repeats an earlier row'
       END AS skipped
FROM tb_follow f
LEFT JOIN user follower ON follower.id = f.user_id
LEFT JOIN user followee ON followee.id = f.follow_user_id;

CREATE VIEW follow AS
SELECT user_id AS follower_id, follow_user_id AS followee_id, create_time AS change_time,
       ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY create_time, follow_user_id) AS revision
FROM checked_tb_follow WHERE skipped IS NULL;

-- A count in tb_user_info that is higher than its rows stays, as a baseline.
CREATE TABLE counted_person (PRIMARY KEY (user_id))
SELECT user_id, MAX(fans) AS fans, MAX(followees) AS followees, MAX(follow_rows) AS follow_revision
FROM (SELECT user_id, 0 AS fans, COUNT(*) AS followees, COUNT(*) AS follow_rows
      FROM checked_tb_follow WHERE skipped IS NULL GROUP BY user_id
      UNION ALL
      SELECT follow_user_id, COUNT(*), 0, 0 FROM checked_tb_follow WHERE skipped IS NULL GROUP BY follow_user_id
      UNION ALL
      SELECT user_id, COALESCE(fans, 0), COALESCE(followee, 0), 0 FROM checked_tb_user_info WHERE skipped IS NULL) counts
GROUP BY user_id;

CREATE VIEW person AS SELECT *, fans >= 1000 AS pulled FROM counted_person;

CREATE VIEW user_profile AS
SELECT p.user_id, COALESCE(i.city, '') AS city, i.introduce, i.gender, i.birthday, p.fans, p.followees AS followee,
       COALESCE(i.credits, 0) AS credits, COALESCE(i.level, 0) AS level
FROM counted_person p LEFT JOIN checked_tb_user_info i ON i.user_id = p.user_id;
