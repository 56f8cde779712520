
-- ----------------------------
-- Records, to follow tables.sql. mysqldump.sql and ide.sql hold the same.
-- ----------------------------
BEGIN;
INSERT INTO `tb_shop` VALUES (3, '阿婆\'s 面馆; 总店', 1, '/imgs/a.jpg', NULL, '河坊街 1 号\r\n二楼', 120.149192, 30.316078, 25, 0000004215, 0000000012, 47, '10:00-22:00', '2022-01-02 08:00:00', '2022-01-03 08:00:00');
INSERT INTO `tb_shop_type` VALUES (1, '小吃', '/types/xc.png', 1, '2022-01-01 08:00:00', '2022-01-01 08:00:00');
INSERT INTO `tb_user` VALUES (1, '13900000001', '', '小满🍜', '', '2022-01-01 07:30:00', '2022-01-01 07:30:00');
INSERT INTO `tb_user` VALUES (2, '13900000002', '', '-- a\\b', '', '2022-01-01 09:00:00', '2022-01-01 09:00:00');
COMMIT;

SET FOREIGN_KEY_CHECKS = 1;
