
-- A small town, to follow hmdp's tables. {id} and {run} keep its ids and phones clear of other tests'.
INSERT INTO `tb_shop_type` VALUES (1, '美食', '/types/old-food.png', 1, '2021-12-22 20:17:47', '2021-12-22 20:17:47');

INSERT INTO `tb_user` VALUES ({id}1, '1290{run}1', '', '没有手机', '', '2022-01-01 08:00:00', '2022-01-01 08:00:00');
INSERT INTO `tb_user` VALUES ({id}2, '1390{run}2', '', '小满🍜', '/imgs/icons/a.jpg', '2022-01-01 08:00:00', '2022-01-01 08:00:00');
INSERT INTO `tb_user` VALUES ({id}3, '1390{run}3', '', '阿青', '', '2022-01-01 08:00:00', '2022-01-01 08:00:00');
INSERT INTO `tb_user_info` VALUES ({id}2, '杭州', '爱吃面', 0, 0, 1, '1990-05-06', 30, 5, '2022-01-01 08:00:00', '2022-01-01 08:00:00');
INSERT INTO `tb_user_info` VALUES ({id}3, '', NULL, 40, 0, 0, NULL, 0, 0, '2022-01-01 08:00:00', '2022-01-01 08:00:00');
INSERT INTO `tb_sign` VALUES (1, {id}2, 2022, 3, '2022-03-02', 1);
INSERT INTO `tb_follow` VALUES (1, {id}2, {id}3, '2022-01-05 08:00:00');
INSERT INTO `tb_follow` VALUES (2, {id}2, {id}3, '2022-01-06 08:00:00');
INSERT INTO `tb_follow` VALUES (3, {id}1, {id}3, '2022-01-06 08:00:00');

INSERT INTO `tb_shop` VALUES ({id}1, '阿婆面馆{run}', 1, '/imgs/a.jpg', '大关', '河坊街 1 号', {x}, 45.001, 25, 0000004215, 0000000012, 47, ' 11:30-03:00', '2022-01-02 08:00:00', '2022-01-03 08:00:00');
INSERT INTO `tb_shop` VALUES ({id}2, '阿公茶室{run}', 1, '', NULL, '河坊街 2 号', {x}, 45.002, NULL, 0000000001, 0000000002, 30, NULL, '2022-01-02 08:00:00', '2022-01-03 08:00:00');

INSERT INTO `tb_voucher` VALUES ({id}1, {id}1, '50元代金券', '周一可用', '全场通用\\n仅限堂食', 4750, 5000, 0, 1, '2022-01-04 09:00:00', '2022-01-04 09:00:00');
INSERT INTO `tb_voucher` VALUES ({id}2, {id}1, '秒杀券', NULL, NULL, 800, 1000, 1, 1, '2022-01-04 09:00:00', '2022-01-04 09:00:00');
INSERT INTO `tb_voucher` VALUES ({id}3, {id}1, '没写时间', NULL, NULL, 800, 1000, 1, 1, '2022-01-04 09:00:00', '2022-01-04 09:00:00');
INSERT INTO `tb_voucher` VALUES ({id}4, {id}2, '早已结束', NULL, NULL, 800, 1000, 1, 1, '2022-01-04 09:00:00', '2022-01-04 09:00:00');
INSERT INTO `tb_seckill_voucher` VALUES ({id}2, 3, '2022-01-04 09:00:00', '2022-01-04 10:00:00', '2037-01-04 10:00:00', '2022-01-04 09:00:00');
INSERT INTO `tb_seckill_voucher` VALUES ({id}3, 5, '2022-01-04 09:00:00', '0000-00-00 00:00:00', '0000-00-00 00:00:00', '2022-01-04 09:00:00');
INSERT INTO `tb_seckill_voucher` VALUES ({id}4, 9, '2022-01-04 09:00:00', '2022-01-04 10:00:00', '2022-01-05 10:00:00', '2022-01-04 09:00:00');

INSERT INTO `tb_voucher_order` VALUES (36507967185{run}1, {id}2, {id}2, 1, 1, '2022-01-04 10:00:01', NULL, NULL, NULL, '2022-01-04 10:00:01');
INSERT INTO `tb_voucher_order` VALUES (36507967185{run}2, {id}2, {id}2, 1, 1, '2022-01-04 10:00:01', NULL, NULL, NULL, '2022-01-04 10:00:01');
INSERT INTO `tb_voucher_order` VALUES (36507967185{run}3, {id}3, {id}2, 1, 1, '2022-01-04 10:00:02', NULL, NULL, NULL, '2022-01-04 10:00:02');
INSERT INTO `tb_voucher_order` VALUES (36507967185{run}4, {id}3, {id}1, 3, 2, '2022-01-04 10:00:03', '2022-01-04 10:05:00', NULL, NULL, '2022-01-04 10:05:00');
INSERT INTO `tb_voucher_order` VALUES (36507967185{run}5, {id}1, {id}4, 2, 5, '2022-01-04 10:00:04', '2022-01-04 10:05:00', NULL, NULL, '2022-01-04 10:05:00');
INSERT INTO `tb_voucher_order` VALUES (36507967185{run}6, {id}3, {id}4, 1, 1, '2022-01-04 10:00:05', NULL, NULL, NULL, '2022-01-04 10:00:05');

INSERT INTO `tb_blog` VALUES ({id}1, {id}1, {id}3, '好吃<img src=x onerror=alert(1)>', '/imgs/blogs/1/2/a.jpg,javascript:alert(1)', '第一行<br/><script>alert(1)</script>第二行', 7, 104, '2022-01-10 08:00:00', '2022-01-10 08:00:00');
INSERT INTO `tb_blog` VALUES ({id}2, {id}1, {id}3, '再来', '', '还是好吃', 0, NULL, '2022-01-11 08:00:00', '2022-01-11 08:00:00');
INSERT INTO `tb_blog` VALUES ({id}3, {id}2, {id}9, '作者不在了', '', '笔记还在', 0, NULL, '2022-01-12 08:00:00', '2022-01-12 08:00:00');
INSERT INTO `tb_blog_comments` VALUES ({id}1, {id}2, {id}1, 0, 0, '<b onclick=alert(1)>同意</b>', NULL, 0, '2022-01-10 09:00:00', '2022-01-10 09:00:00');
