# The gateway forwards these calls and no others. The services check roles and ownership.
# Every route has a Path and then a Method predicate. It needs a login, and its metadata can say:
#   open     it needs no login
#   grouped  its service does the work of many concurrent calls at once, so more of them may be under way
#   account  it is told the client's address and session, and may end or change that session
#   keys     a shop's key may call it too. Its service must check that the key is for the shop in question
#   file     a file goes up or comes down. It travels alone, where all other calls travel in batches
spring.cloud.gateway.server.webflux.routes:
  - id: claims
    uri: lb://voucher-service
    predicates: ['Path=/voucher-order/seckill/{voucherId}, /voucher/seckill, /voucher', Method=POST]
    metadata: {grouped: true}
  - id: user-hot-reads
    uri: lb://user-service
    predicates: ['Path=/user/me, /user/{id}, /user/info/{id}, /user/sign/count', Method=GET]
    metadata: {grouped: true}
  - id: shop-open-reads
    uri: lb://shop-service
    predicates: ['Path=/shop/{id}, /shop/of/type, /shop/of/name, /shop/of/ids', Method=GET]
    metadata: {open: true, grouped: true}
  # Before /blog/{id}, which would match /blog/hot too.
  - id: feed-open-reads
    uri: lb://feed-service
    predicates: ['Path=/blog/hot, /blog/of/shop, /blog/{id}/comments', Method=GET]
    metadata: {open: true, grouped: true}
  - id: feed-reads
    uri: lb://feed-service
    predicates:
      - Path=/blog/{id}, /blog/of/me, /blog/of/user, /blog/of/follow, /blog/likes/{id}, /follow/or/not/{userId},
        /follow/common/{userId}, /follow/fans/{userId}, /follow/followees/{userId}, /upload/blog/delete
      - Method=GET
    metadata: {grouped: true}
  - id: balances
    uri: lb://order-service
    predicates: ['Path=/wallet', Method=GET]
    metadata: {grouped: true}
  - id: redemptions
    uri: lb://order-service
    predicates: ['Path=/voucher-order/redeem, /voucher-order/redeem/preview', Method=POST]
    metadata: {grouped: true, keys: true}
  - id: shops-order-reads
    uri: lb://order-service
    predicates:
      - Path=/voucher-order/changes, /voucher-order/lookup, /voucher-order/{id}, /voucher-order/{id}/history,
        /voucher-order/of/shop/{shopId}
      - Method=GET
    metadata: {keys: true}
  - id: order-reads
    uri: lb://order-service
    predicates:
      - Path=/wallet/entries, /voucher-order/of/me, /voucher-order/of/voucher/{voucherId},
        /voucher-order/of/voucher/{voucherId}/totals, /shop/{id}/statement, /payment/types, /audit/wallets,
        /audit/payments, /shop/{id}/closure
      - Method=GET

  # user-service
  - id: platform
    uri: lb://user-service
    predicates: ['Path=/platform', Method=GET]
    metadata: {open: true}
  - id: logins
    uri: lb://user-service
    predicates: ['Path=/user/code, /user/login', Method=POST]
    metadata: {open: true, account: true}
  - id: user-reads
    uri: lb://user-service
    predicates: ['Path=/user/sign/month, /user/of/phone', Method=GET]
  - id: check-ins
    uri: lb://user-service
    predicates: ['Path=/user/sign', Method=POST]
    metadata: {grouped: true}
  - id: account-posts
    uri: lb://user-service
    predicates: ['Path=/user/logout, /user/me/code', Method=POST]
    metadata: {account: true}
  - id: account-puts
    uri: lb://user-service
    predicates: ['Path=/user/password, /user/me, /user/info, /user/{id}/role', Method=PUT]
    metadata: {account: true}
  - id: merchant-reads
    uri: lb://user-service
    predicates:
      - Path=/merchants, /merchant/applications, /merchant/applications/of/me, /shop/{id}/keys
      - Method=GET
  - id: merchant-posts
    uri: lb://user-service
    predicates:
      - Path=/merchant/applications, /merchant/applications/{id}/approve, /merchant/applications/{id}/reject,
        /shop/{id}/keys
      - Method=POST
  - id: key-revocations
    uri: lb://user-service
    predicates: ['Path=/shop/{id}/keys/{keyId}', Method=DELETE]

  # shop-service
  - id: shop-types
    uri: lb://shop-service
    predicates: ['Path=/shop-type/list', Method=GET]
    metadata: {open: true}
  - id: shop-reads
    uri: lb://shop-service
    predicates:
      - Path=/shop/of/me, /shop/of/staff, /shop/of/status, /shop/of/owner/{userId}, /shop/{id}/uv, /shop/{id}/status,
        /shop/{id}/owner, /shop/{id}/staff
      - Method=GET
  - id: shop-writes
    uri: lb://shop-service
    predicates: ['Path=/shop', 'Method=POST, PUT']
    metadata: {grouped: true}
  - id: shop-posts
    uri: lb://shop-service
    predicates: ['Path=/shop-type, /shop/{id}/staff', Method=POST]
  - id: shop-puts
    uri: lb://shop-service
    predicates: ['Path=/shop/{id}/owner, /shop/{id}/status, /shop/{id}/staff/{userId}, /shop-type/{id}', Method=PUT]
  - id: shop-deletes
    uri: lb://shop-service
    predicates: ['Path=/shop-type/{id}, /shop/{id}/staff/{userId}', Method=DELETE]

  # voucher-service
  - id: voucher-lists
    uri: lb://voucher-service
    predicates: ['Path=/voucher/list/{shopId}', Method=GET]
    metadata: {open: true}
  - id: voucher-reads
    uri: lb://voucher-service
    predicates:
      - Path=/voucher/{voucherId}, /voucher/of/shop/{shopId}, /voucher/{voucherId}/waitlist, /voucher/{id}/audit,
        /voucher/{voucherId}/waitlist/price, /audit/sales, /repair/backlog, /repair/parked
      - Method=GET
  - id: voucher-posts
    uri: lb://voucher-service
    predicates:
      - Path=/voucher/{voucherId}/restock, /voucher/{voucherId}/withdraw, /repair/parked/{id}/replay,
        /repair/sales/{voucherId}/reconcile
      - Method=POST
  - id: voucher-puts
    uri: lb://voucher-service
    predicates: ['Path=/voucher, /voucher/{voucherId}/waitlist', Method=PUT]
  - id: voucher-deletes
    uri: lb://voucher-service
    predicates: ['Path=/voucher/{voucherId}/waitlist, /repair/parked/{id}', Method=DELETE]

  # order-service
  - id: payment-notices
    uri: lb://order-service
    predicates: ['Path=/payment/alipay/notify', Method=POST]
    metadata: {open: true}
  - id: order-steps
    uri: lb://order-service
    predicates: ['Path=/voucher-order/{id}/pay, /voucher-order/{id}/cancel, /voucher-order/{id}/refund', Method=POST]
    metadata: {grouped: true}
  - id: order-posts
    uri: lb://order-service
    predicates:
      - Path=/voucher-order/buy/{voucherId}, /voucher-order/{id}/unredeem,
        /wallet/credit, /wallet/play-money
      - Method=POST

  # feed-service
  - id: likes-and-follows
    uri: lb://feed-service
    predicates: ['Path=/blog/like/{id}, /blog/like/{id}/{isLike}, /follow/{userId}/{isFollow}', Method=PUT]
    metadata: {grouped: true}
  - id: new-posts
    uri: lb://feed-service
    predicates: ['Path=/blog', Method=POST]
    metadata: {grouped: true}
  - id: feed-posts
    uri: lb://feed-service
    predicates: ['Path=/blog/{id}/comments', Method=POST]
  - id: feed-puts
    uri: lb://feed-service
    predicates: ['Path=/blog/{id}', Method=PUT]
  - id: feed-deletes
    uri: lb://feed-service
    predicates: ['Path=/blog/{id}, /blog/{id}/comments/{commentId}', Method=DELETE]
  - id: picture-deletions
    uri: lb://feed-service
    predicates: ['Path=/upload/blog', Method=DELETE]
    metadata: {grouped: true}
  - id: pictures
    uri: lb://feed-service
    predicates: ['Path=/imgs/blogs/{folder}/{subfolder}/{file}', Method=GET]
    metadata: {open: true, file: true}
  # The wait for the reply starts with the request's first byte, so it includes the time to upload.
  - id: uploads
    uri: lb://feed-service
    predicates: ['Path=/upload/blog', Method=POST]
    metadata: {file: true, response-timeout: 120000}
