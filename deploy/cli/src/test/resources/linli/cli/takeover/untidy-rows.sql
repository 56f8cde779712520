-- Rows to follow tables.sql, with all that hmdp and its forks let in.

ALTER TABLE tb_user MODIFY nick_name varchar(64);
INSERT INTO tb_user (id, phone, password, nick_name, icon, create_time) VALUES
  (1, '13900000001', CONCAT('$2a$10$', REPEAT('a', 53)), '小满', '/imgs/icons/a.jpg', DEFAULT),
  (2, '13900000002', 'salt@0123456789abcdef', '', 'javascript:alert(1)', DEFAULT),
  (3, '15,12345678', '', REPEAT('🍜', 33), '', DEFAULT),
  (4, '13900000001', NULL, '阿青', NULL, '0000-00-00 00:00:00'),
  (5, '13900000005', '', '站长', '', DEFAULT),
  (9000000000, '13900000009', '', 'admin', '', DEFAULT);

INSERT INTO tb_user_info (user_id, city, fans, birthday) VALUES (2, '杭州', 5000, '0000-00-00'), (99, '', 0, NULL);

INSERT INTO tb_follow (user_id, follow_user_id, create_time) VALUES
  (1, 3, '2022-01-01'), (1, 2, '2022-01-02'), (1, 2, '2022-01-03'), (2, 3, '2022-01-04'), (1, 1, '2022-01-05'),
  (1, 99, '2022-01-06');

INSERT INTO tb_shop_type (id, name) VALUES (1, '小吃');

INSERT INTO tb_shop (id, name, type_id, x, y, score) VALUES
  (1, '面馆', 1, 120.1, 30.3, 47), (2, '书店', 77, 120.1, 30.3, 99), (3, '茶室', 1, 30.3, 120.1, 40),
  (3000000000, '远方', 1, 120.1, 30.3, 40);

INSERT INTO tb_voucher (id, shop_id, title, pay_value, actual_value, type, status, create_time) VALUES
  (1, 1, '普通', 100, 200, 0, 1, '2022-01-01 08:00:00'),
  (2, 1, '没写类型的秒杀', 100, 200, 0, 1, '2022-01-01 08:00:00'),
  (3, 1, '没写时间的秒杀', 100, 200, 1, 1, '2022-01-01 08:00:00'),
  (4, 1, '过期', 100, 200, 0, 3, '2022-01-01 08:00:00'),
  (5, 3, '店不在', 100, 200, 1, 1, '2022-01-01 08:00:00'),
  (6, 1, '负面值', 100, -200, 0, 1, '2022-01-01 08:00:00');

INSERT INTO tb_seckill_voucher (voucher_id, stock, begin_time, end_time) VALUES
  (2, 7, '2022-02-01 10:00:00', '2037-02-01 10:00:00'), (3, -2, DEFAULT, DEFAULT), (5, 1, DEFAULT, DEFAULT);

INSERT INTO tb_voucher_order (id, user_id, voucher_id, status) VALUES
  (11, 1, 2, 1), (13, 2, 2, 4), (14, 2, 2, 1), (15, 99, 2, 1), (16, 1, 1, 2), (-17, 1, 1, 1), (18, 1, 5, 1), (19, 3, 2, 9);
INSERT INTO tb_voucher_order (id, user_id, voucher_id, status, pay_type, pay_time, use_time) VALUES
  (12, 1, 2, 3, 3, '2022-02-01 11:00:00', '2022-02-02 11:00:00');

INSERT INTO tb_blog (id, shop_id, user_id, title, images, content, liked, comments) VALUES
  (1, 1, 1, '好吃', '', '真的', 7, 104), (2, 3, 99, '人和店都不在', '', '还在', 0, NULL),
  (3, 1, 9000000000, '不是管理员写的', '', '不是', 0, 0);

INSERT INTO tb_blog_comments (id, user_id, blog_id, parent_id, answer_id, content, status) VALUES
  (1, 1, 1, 0, 0, '顶层', 0), (2, 2, 1, 1, 1, '回复顶层', 1), (3, 1, 1, 1, 2, '回复回复', NULL), (4, 1, 1, 0, 0, '隐藏', 2),
  (5, 2, 1, 4, 4, '回复隐藏', 0), (6, 1, 2, 0, 0, '唯一', 0), (7, 1, 50, 0, 0, '笔记不在', 0);
