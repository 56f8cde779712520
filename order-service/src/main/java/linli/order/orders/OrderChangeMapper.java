package linli.order.orders;

import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface OrderChangeMapper {

    @Insert("""
            INSERT INTO order_change
              (shop_id, kind, at, orders, order_ids, status, use_by, redeemed_at, redeemed_shop_id, redeemed_by, redeemed_by_key)
            SELECT shop_id, #{kind}, NOW(3), orders, order_ids, status,
                   TIMESTAMP'1970-01-01 00:00:00' + INTERVAL use_by * 1000 MICROSECOND,
                   TIMESTAMP'1970-01-01 00:00:00' + INTERVAL redeemed_at * 1000 MICROSECOND,
                   redeemed_shop_id, redeemed_by, redeemed_by_key
            FROM JSON_TABLE(#{rows}, '$[*]' COLUMNS (
              shop_id BIGINT PATH '$.shopId', orders INT PATH '$.orders',
              order_ids VARCHAR(2100) CHARACTER SET ascii PATH '$.orderIds', status VARCHAR(16) PATH '$.status',
              use_by BIGINT PATH '$.useBy', redeemed_at BIGINT PATH '$.redeemTime',
              redeemed_shop_id BIGINT PATH '$.redeemedShopId', redeemed_by BIGINT PATH '$.redeemedBy',
              redeemed_by_key BIGINT PATH '$.redeemedByKey')) changed""")
    void insert(String kind, String rows);
}
