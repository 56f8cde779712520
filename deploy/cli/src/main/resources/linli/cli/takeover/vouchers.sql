-- hmdp stores a flash sale with type 0 unless told otherwise, so its row of stock counts for more than its type.
CREATE TABLE sale (PRIMARY KEY (voucher_id)) SELECT * FROM tb_seckill_voucher;

CREATE VIEW judged_voucher AS
SELECT v.*, sale.stock, sale.begin_time, sale.end_time, v.type <=> 1 OR sale.voucher_id IS NOT NULL AS flash
FROM tb_voucher v LEFT JOIN sale ON sale.voucher_id = v.id;

CREATE TABLE checked_tb_voucher (PRIMARY KEY (id))
SELECT v.id, v.shop_id, v.flash, COALESCE(v.title, '') AS title, v.sub_title, v.rules, v.pay_value, v.actual_value,
       v.status <=> 1 AND NOT (v.flash AND v.end_time IS NULL) AS listed,
       COALESCE(v.stock, 0) AS remaining,
       IF(v.flash, COALESCE(v.begin_time, v.create_time), TIMESTAMP '1970-01-01 00:00:00') AS begin_time,
       COALESCE(v.end_time, TIMESTAMP '9999-01-01 00:00:00') AS end_time,
       v.create_time,
       CASE
         WHEN v.id NOT BETWEEN 1 AND @last_id THEN CONCAT('its id is not between 1 and ', @last_id)
         WHEN shop.id IS NULL THEN CONCAT('there is no shop ', v.shop_id)
         WHEN (v.pay_value BETWEEN 0 AND 100000000) IS NOT TRUE THEN 'its price is not between 0 and 100000000 fen'
         WHEN (v.actual_value BETWEEN 1 AND 100000000) IS NOT TRUE THEN 'its value is not between 1 and 100000000 fen'
       END AS skipped,
       CONCAT_WS('; ', NULLIF(v.changed, ''),
         CASE
           WHEN v.flash AND v.end_time IS NULL THEN 'it is a flash sale without an end, so it was withdrawn'
           WHEN v.flash AND v.begin_time IS NULL THEN 'it is a flash sale without a beginning, so it began when it was made'
         END) AS changed
FROM judged_voucher v LEFT JOIN shop ON shop.id = v.shop_id;

CREATE VIEW taken_voucher AS SELECT * FROM checked_tb_voucher WHERE skipped IS NULL;

CREATE TABLE checked_tb_seckill_voucher
SELECT sale.*, IF(v.id IS NULL, 'there is no such voucher', NULL) AS skipped
FROM sale LEFT JOIN taken_voucher v ON v.id = sale.voucher_id;

-- hmdp's statuses: 1 unpaid, 2 paid, 3 redeemed, 4 cancelled, 5 refunding, 6 refunded.
-- A fork whose epoch lies in the future makes negative ids.
CREATE VIEW judged_order AS
SELECT o.*, v.flash AND o.status IN (1, 2, 3, 5) AS is_live,
       CASE
         WHEN ABS(o.id) NOT BETWEEN 1 AND 9223372036854775807 THEN 'its id is 0, or longer than 63 bits'
         WHEN v.id IS NULL THEN CONCAT('there is no voucher ', o.voucher_id)
         WHEN (o.status BETWEEN 1 AND 6) IS NOT TRUE THEN 'its status is not between 1 and 6'
       END AS fault
FROM tb_voucher_order o LEFT JOIN taken_voucher v ON v.id = o.voucher_id;

-- A buyer holds one unit of a sale. Of several live orders that is the one least likely to give it back.
CREATE TABLE holder (PRIMARY KEY (voucher_id, user_id)) IGNORE
SELECT voucher_id, user_id, id AS order_id FROM judged_order
WHERE is_live AND fault IS NULL AND user_id BETWEEN 1 AND @last_user
ORDER BY voucher_id, user_id, FIELD(status, 3, 2, 5, 1), id;

CREATE TABLE checked_tb_voucher_order (PRIMARY KEY (id))
SELECT ABS(o.id) AS id, o.voucher_id, o.user_id, o.status, o.pay_type, o.create_time, o.pay_time, o.use_time, o.refund_time,
       o.update_time, o.is_live AND holder.order_id != o.id AS is_extra,
       COALESCE(o.fault, IF(o.user_id BETWEEN 1 AND @last_user, NULL, CONCAT('there is no user ', o.user_id))) AS skipped,
       CONCAT_WS('; ', NULLIF(o.changed, ''),
         IF(o.id < 0, 'its id has lost its minus sign', NULL),
         IF(user.id IS NULL, CONCAT('there is no user ', o.user_id, ', so only its merchant sees it'), NULL),
         IF(o.is_live AND holder.order_id != o.id,
            CONCAT('its buyer also has order ', ABS(holder.order_id), ', so it stands outside the stock'), NULL)) AS changed
FROM judged_order o
LEFT JOIN holder ON holder.voucher_id = o.voucher_id AND holder.user_id = o.user_id
LEFT JOIN user ON user.id = o.user_id;

-- With no deadline it never expires, and with no pay_type no money of Linli's has paid for it.
CREATE VIEW voucher_order AS
SELECT o.id, o.voucher_id, o.user_id, v.shop_id, v.flash AND NOT o.is_extra AS flash, v.title, v.pay_value,
       ELT(o.status, 'UNPAID', 'PAID', 'REDEEMED', 'CANCELLED', 'REFUNDING', 'REFUNDED') AS status,
       o.create_time AS created_at,
       IF(o.status = 3, COALESCE(o.use_time, o.update_time, o.create_time), NULL) AS redeemed_at,
       TRUE AS imported
FROM checked_tb_voucher_order o STRAIGHT_JOIN checked_tb_voucher v ON v.id = o.voucher_id
WHERE o.skipped IS NULL;

CREATE VIEW order_history AS
SELECT id AS order_id, COALESCE(ELT(pay_type, 'PAY_BY_WALLET', 'PAY_BY_ALIPAY', 'PAY_BY_WECHAT'), 'PAY') AS step,
       pay_time AS at
FROM checked_tb_voucher_order WHERE skipped IS NULL AND pay_time IS NOT NULL
UNION ALL SELECT id, 'REDEEM', use_time FROM checked_tb_voucher_order WHERE skipped IS NULL AND use_time IS NOT NULL
UNION ALL SELECT id, IF(status = 5, 'BEGIN_REFUND', 'FINISH_REFUND'), refund_time
FROM checked_tb_voucher_order WHERE skipped IS NULL AND refund_time IS NOT NULL;

-- hmdp stores what remains, and Linli all that a sale has been given.
CREATE TABLE sale_ledger (PRIMARY KEY (voucher_id))
SELECT v.id AS voucher_id, 1 AS version, v.remaining + COUNT(*) AS quota, COUNT(*) AS taken
FROM holder JOIN checked_tb_voucher v ON v.id = holder.voucher_id
GROUP BY v.id;

CREATE VIEW voucher AS
SELECT v.id, 1 AS version, v.shop_id, v.flash, v.title, v.sub_title, v.rules, v.pay_value, v.actual_value, v.listed,
       900 AS pay_within_seconds, COALESCE(ledger.quota, v.remaining) AS quota, v.begin_time, v.end_time,
       v.create_time AS created_at,
       -- One that is long over has no need of Redis.
       IF(v.flash AND v.end_time < UTC_TIMESTAMP() - INTERVAL 2 DAY, v.remaining, NULL) AS unsold
FROM taken_voucher v LEFT JOIN sale_ledger ledger ON ledger.voucher_id = v.id;
