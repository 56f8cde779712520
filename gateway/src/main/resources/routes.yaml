# The allow-list: the gateway forwards these calls and no others. Services check roles and ownership.
# After an arrow: where the service takes that call in bundles.
linli.routes:
  user-service:
    open:
      - POST /user/code
      - POST /user/login
    login:
      - POST /user/logout
      - PUT /user/password
      - GET /user/me -> /bundles/me
      - PUT /user/me
      - GET /user/{id} -> /bundles/faces
      - GET /user/info/{id} -> /bundles/profiles
      - PUT /user/info
      - POST /user/sign -> /bundles/check-ins
      - GET /user/sign/count -> /bundles/streaks
      - GET /user/sign/month
      - PUT /user/{id}/role
  shop-service:
    open:
      - GET /shop/{id} -> /bundles/shops
      - GET /shop/of/type -> /bundles/nearby
      - GET /shop/of/name -> /bundles/searches
      - GET /shop-type/list
    login:
      - POST /shop
      - PUT /shop
      - PUT /shop/{id}/owner
      - GET /shop/{id}/uv
      - POST /shop-type
      - PUT /shop-type/{id}
      - DELETE /shop-type/{id}
  voucher-service:
    open:
      - GET /voucher/list/{shopId}
    login:
      - POST /voucher-order/seckill/{voucherId} -> /bundles/claims
      - POST /voucher/seckill
      - POST /voucher
      - PUT /voucher
      - POST /voucher/{voucherId}/restock
      - POST /voucher/{voucherId}/withdraw
      - PUT /voucher/{voucherId}/waitlist
      - DELETE /voucher/{voucherId}/waitlist
      - GET /voucher/{id}/audit
      - GET /audit/sales
  order-service:
    open:
      - POST /payment/alipay/notify
    login:
      - POST /voucher-order/buy/{voucherId}
      - POST /voucher-order/{id}/pay -> /bundles/payments
      - POST /voucher-order/{id}/cancel
      - POST /voucher-order/{id}/refund
      - POST /voucher-order/redeem
      - POST /voucher-order/{id}/unredeem
      - GET /voucher-order/{id}/history
      - GET /voucher-order/of/me
      - GET /wallet
      - POST /wallet/credit
      - GET /audit/wallets
      - GET /audit/payments
      - GET /voucher-order/{id}
      - GET /voucher-order/of/voucher/{voucherId}
  feed-service:
    open:
      - GET /imgs/blogs/{folder}/{subfolder}/{file} (file)
    login:
      - POST /upload/blog (file)
      - DELETE /upload/blog
      - GET /upload/blog/delete
