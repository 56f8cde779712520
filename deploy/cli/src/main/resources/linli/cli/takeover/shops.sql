CREATE TABLE checked_tb_shop_type (PRIMARY KEY (id))
SELECT *, IF(id BETWEEN 1 AND @last_id, NULL, CONCAT('its id is not between 1 and ', @last_id)) AS skipped
FROM tb_shop_type;

CREATE TABLE checked_tb_shop (PRIMARY KEY (id))
SELECT s.id, s.name, s.type_id, s.images, s.area, s.address, s.x, s.y, s.avg_price, s.sold, s.comments, s.score,
       s.open_hours, s.create_time, s.update_time,
       CASE
         WHEN s.id NOT BETWEEN 1 AND @last_shop THEN CONCAT('its id is not between 1 and ', @last_shop)
         WHEN s.type_id NOT BETWEEN 1 AND @last_id THEN 'it has no type'
         WHEN s.x IS NULL OR s.y IS NULL THEN 'it has no position'
         WHEN ABS(s.x) > 180 OR ABS(s.y) > 85.05
           THEN CONCAT('longitude ', s.x, ' and latitude ', s.y, ' are off the map')
       END AS skipped,
       CONCAT_WS('; ', NULLIF(s.changed, ''),
         IF(type.id IS NULL, CONCAT('there is no type ', s.type_id, ', so one was made for it'), NULL)) AS changed
FROM tb_shop s LEFT JOIN checked_tb_shop_type type ON type.id = s.type_id;

CREATE VIEW shop AS
SELECT id, 9000000000 AS owner_id, COALESCE(name, '') AS name, type_id, COALESCE(images, '') AS images, area,
       COALESCE(address, '') AS address, x, y, avg_price, COALESCE(sold, 0) AS sold, COALESCE(comments, 0) AS comments,
       COALESCE(score, 0) AS score, open_hours, create_time, COALESCE(update_time, create_time) AS update_time
FROM checked_tb_shop WHERE skipped IS NULL;

CREATE TABLE shop_type (PRIMARY KEY (id))
SELECT used.id, COALESCE(NULLIF(TRIM(type.name), ''), CONCAT('类型 ', used.id)) AS name, COALESCE(type.icon, '') AS icon,
       COALESCE(type.sort, 1000) AS sort
FROM (SELECT id FROM checked_tb_shop_type WHERE skipped IS NULL UNION SELECT type_id FROM shop) used
LEFT JOIN checked_tb_shop_type type ON type.id = used.id;
