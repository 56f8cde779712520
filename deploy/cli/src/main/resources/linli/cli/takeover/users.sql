-- The scripts in this folder run in the scratch server, on views of hmdp's tables that HmdpTable describes.
--
-- Each source table gets a table checked_<name> with all of its rows. There `skipped` is why a row is not taken, or
-- NULL, and `changed` is what had to be altered in it, or empty. What is taken then goes into a table or view with the
-- name and the columns of Linli's own.

CREATE TABLE shared_phone (PRIMARY KEY (phone))
SELECT phone, MIN(id) AS first_id FROM tb_user WHERE phone != '' GROUP BY phone HAVING COUNT(*) > 1;

CREATE VIEW judged_user AS
SELECT u.*,
       CASE
         WHEN u.phone IS NULL OR u.phone NOT REGEXP '^1[3-9][0-9]{9}\\z' THEN 'is not a mainland mobile number'
         WHEN admin.phone IS NOT NULL THEN 'belongs to an admin of Linli'
         WHEN shared.first_id != u.id THEN CONCAT('belongs to user ', shared.first_id)
       END AS phone_fault,
       u.password REGEXP '^[$]2[aby][$][0-9]{2}[$][./A-Za-z0-9]{53}\\z' AS has_bcrypt,
       u.icon = '' OR u.icon REGEXP '^(/imgs/|https?://)[-A-Za-z0-9_./%?=&:~]+\\z' AS has_safe_icon
FROM tb_user u
LEFT JOIN shared_phone shared ON shared.phone = u.phone
LEFT JOIN admin_phone admin ON admin.phone = u.phone;

CREATE TABLE checked_tb_user (PRIMARY KEY (id))
SELECT id,
       IF(phone_fault IS NULL, phone, NULL) AS phone,
       IF(has_bcrypt, CONCAT('{bcrypt}', password), NULL) AS password_hash,
       COALESCE(NULLIF(TRIM(nick_name), ''), CONCAT('user_', id)) AS nick_name,
       IF(has_safe_icon, icon, '') AS icon,
       create_time,
       IF(id BETWEEN 1 AND @last_user, NULL, CONCAT('its id is not between 1 and ', @last_user)) AS skipped,
       CONCAT_WS('; ', NULLIF(changed, ''),
         CONCAT('its phone ', phone_fault, ', so nobody can log in to it'),
         IF(password != '' AND NOT has_bcrypt, 'its password is not bcrypt, so its owner logs in by SMS', NULL),
         IF(NOT has_safe_icon, 'its icon is not the address of a picture, and was dropped', NULL)) AS changed
FROM judged_user;

CREATE VIEW user AS
SELECT id, phone, password_hash, nick_name, icon, create_time AS created_at FROM checked_tb_user WHERE skipped IS NULL;

CREATE TABLE checked_tb_user_info (PRIMARY KEY (user_id))
SELECT i.*, IF(user.id IS NULL, 'there is no such user', NULL) AS skipped
FROM tb_user_info i LEFT JOIN user ON user.id = i.user_id;

CREATE TABLE checked_tb_sign
SELECT s.*, CASE WHEN user.id IS NULL THEN 'there is no such user' WHEN s.date IS NULL THEN 'it has no date' END AS skipped
FROM tb_sign s LEFT JOIN user ON user.id = s.user_id;

CREATE TABLE checked_redis_sign
SELECT s.*, '' AS changed, IF(user.id IS NULL, 'there is no such user', NULL) AS skipped
FROM redis_sign s LEFT JOIN user ON user.id = s.user_id;

CREATE VIEW check_in AS
SELECT user_id, date AS day FROM checked_tb_sign WHERE skipped IS NULL
UNION SELECT user_id, date FROM checked_redis_sign WHERE skipped IS NULL;
