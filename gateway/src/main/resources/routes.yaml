# The allow-list: the gateway forwards these calls and no others. Services check roles and ownership.
# After an arrow: where the service takes that call in bundles.
linli.routes:
  user-service:
    login:
      - GET /user/me
      - PUT /user/{id}/role
  shop-service:
    open:
      - GET /shop/{id}
    login:
      - POST /shop
  voucher-service:
    open:
      - GET /voucher/list/{shopId}
    login:
      - POST /voucher-order/seckill/{voucherId} -> /bundles/claims
      - POST /voucher/seckill
      - GET /voucher/{id}/audit
      - GET /audit/sales
  order-service:
    login:
      - GET /voucher-order/{id}
      - GET /voucher-order/of/voucher/{voucherId}
