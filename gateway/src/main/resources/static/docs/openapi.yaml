# Generated from the controllers by ./linli openapi. Do not edit.
openapi: 3.1.0
info:
  title: Linli API
  version: '1'
  license:
    name: Apache-2.0
    identifier: Apache-2.0
  description: |
    Every answer is `{"success":true,"data":…}` or `{"success":false,"code":…,"errorMsg":…}`. Nulls are left out.
    Messages are Chinese, or English when `Accept-Language` prefers it.

    - Money is whole fen. Order ids are strings, and other ids are numbers below 2^53.
    - Times go out as ISO 8601 with an offset. One that comes in without an offset is in the business zone.
    - A list takes `current` and `size`, and is `[]` past its end. Where it also takes `before` or `after`, `current`
      reaches the first 1,000 items, and the last item's id reaches the rest.
    - A `PUT` changes only the fields that it is given, and `null` clears an optional one. A field that cannot be changed
      is accepted only with its present value. A field that the call does not know gets 400 `UNKNOWN_FIELD`.
    - In China, `x` and `y` are in GCJ-02, as on Chinese maps. A browser or a GPS receiver gives WGS-84, which must be
      converted first.
    - Every reply has the header `Trace-Id`.
    - A bad field gets 400, with `field` and the code `INVALID_` plus its name, such as `INVALID_PAY_VALUE`.
      Every other code is listed in the schema `Code`. 429 and 503 come with `Retry-After`.
servers:
- {url: /api/v1}
security:
- {token: []}
tags:
- {name: Accounts, description: 'Login, profile and check-in'}
- {name: Shops, description: Finding shops}
- {name: Buying, description: 'Vouchers, flash sales and waiting lists'}
- {name: Orders, description: 'Paying, cancelling, refunds and the wallet'}
- {name: Posts, description: 'Posts, comments, likes, pictures and the feed'}
- {name: Follows, description: Who follows whom}
- {name: Merchants, description: 'For a shop''s owner, or an admin'}
- {name: Admins, description: For admins alone}
paths:
  /merchant/applications/of/me:
    get:
      operationId: listMyApplications
      tags: [Accounts]
      summary: The caller's applications, newest first
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/size'}
      - {$ref: '#/components/parameters/before'}
      responses:
        '200': {$ref: '#/components/responses/Applications'}
        default: {$ref: '#/components/responses/Refused'}
  /platform:
    get:
      operationId: getPlatform
      tags: [Accounts]
      summary: The server's clock and zone
      security:
      - {}
      - {token: []}
      responses:
        '200': {$ref: '#/components/responses/Platform'}
        default: {$ref: '#/components/responses/Refused'}
  /user/code:
    post:
      operationId: sendCode
      tags: [Accounts]
      summary: Send a login code by SMS
      description: On a local cluster, `./linli sms PHONE` prints the code.
      security:
      - {}
      - {token: []}
      parameters:
      - {name: phone, in: query, required: true, schema: {type: string}, example: '13800138000'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_CODES}
        '503': {$ref: '#/components/responses/Refused', description: SMS_NOT_SENT}
        default: {$ref: '#/components/responses/Refused'}
  /user/info:
    put:
      operationId: editProfile
      tags: [Accounts]
      summary: Change the caller's profile
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ProfileChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refused'}
  /user/info/{id}:
    get:
      operationId: getProfile
      tags: [Accounts]
      summary: A user's profile
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/MaybeProfile'}
        default: {$ref: '#/components/responses/Refused'}
  /user/login:
    post:
      operationId: logIn
      tags: [Accounts]
      summary: Log in by code or password
      description: A first login by code registers the phone.
      security:
      - {}
      - {token: []}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Login'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Token'}
        '400': {$ref: '#/components/responses/Refused', description: 'WRONG_CODE, WRONG_PASSWORD'}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_PASSWORDS}
        default: {$ref: '#/components/responses/Refused'}
  /user/logout:
    post:
      operationId: logOut
      tags: [Accounts]
      summary: End this session
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refused'}
  /user/me:
    get:
      operationId: getMe
      tags: [Accounts]
      summary: The caller
      responses:
        '200': {$ref: '#/components/responses/Account'}
        default: {$ref: '#/components/responses/Refused'}
    put:
      operationId: editMe
      tags: [Accounts]
      summary: Change the caller's name or picture
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/AccountChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refused'}
  /user/me/code:
    post:
      operationId: sendOwnCode
      tags: [Accounts]
      summary: Send a code to the account's own phone, for replacing the password
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '409': {$ref: '#/components/responses/Refused', description: NO_PHONE}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_CODES}
        '503': {$ref: '#/components/responses/Refused', description: SMS_NOT_SENT}
        default: {$ref: '#/components/responses/Refused'}
  /user/password:
    put:
      operationId: setPassword
      tags: [Accounts]
      summary: Set or replace the password
      description: Ends the user's other sessions.
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/PasswordChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '400': {$ref: '#/components/responses/Refused', description: WRONG_CODE}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_REQUESTS}
        default: {$ref: '#/components/responses/Refused'}
  /user/sign:
    post:
      operationId: checkIn
      tags: [Accounts]
      summary: Check in for today
      description: Safe to repeat.
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refused'}
  /user/sign/count:
    get:
      operationId: getStreak
      tags: [Accounts]
      summary: Days checked in, in a row ending today
      responses:
        '200': {$ref: '#/components/responses/Count'}
        default: {$ref: '#/components/responses/Refused'}
  /user/sign/month:
    get:
      operationId: getCalendar
      tags: [Accounts]
      summary: A month's check-ins
      parameters:
      - {name: month, in: query, description: By default this one., schema: {type: string}, example: 2027-01}
      responses:
        '200': {$ref: '#/components/responses/Calendar'}
        default: {$ref: '#/components/responses/Refused'}
  /user/{id}:
    get:
      operationId: getUser
      tags: [Accounts]
      summary: A user's name and picture
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/MaybeUser'}
        default: {$ref: '#/components/responses/Refused'}
  /shop-type/list:
    get:
      operationId: listShopTypes
      tags: [Shops]
      summary: The types of shop
      security:
      - {}
      - {token: []}
      responses:
        '200': {$ref: '#/components/responses/ShopTypes'}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/ids:
    get:
      operationId: getShops
      tags: [Shops]
      summary: Several shops, whatever their status
      description: In the order of the ids. Unknown ids are left out, and no visit is counted.
      security:
      - {}
      - {token: []}
      parameters:
      - {name: ids, in: query, description: 'At most 100, joined by commas', required: true, schema: {type: array, items: {type: integer, format: int64}}}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/name:
    get:
      operationId: findShopsByName
      tags: [Shops]
      summary: Shops whose name contains a text
      security:
      - {}
      - {token: []}
      parameters:
      - {name: name, in: query, description: At most 128 characters, schema: {type: string}, example: 面馆}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/type:
    get:
      operationId: findShopsByType
      tags: [Shops]
      summary: Shops of a type, near a position
      description: Five a page by default. With `x` and `y`, each has its `distance`.
      security:
      - {}
      - {token: []}
      parameters:
      - {name: typeId, in: query, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: x, in: query, schema: {type: number, format: double, maximum: 180, minimum: -180}, description: Longitude; GCJ-02 in China, example: 120.146812}
      - {name: y, in: query, schema: {type: number, format: double, maximum: 85.05, minimum: -85.05}, description: Latitude; GCJ-02 in China, example: 30.332105}
      - {name: radius, in: query, description: Metres, schema: {type: integer, format: int32, default: 5000}}
      - {name: sortBy, in: query, schema: {type: string, enum: [distance, score, comments]}}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}:
    get:
      operationId: getShop
      tags: [Shops]
      summary: A shop
      description: Counts as a visit.
      security:
      - {}
      - {token: []}
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Shop'}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/buy/{voucherId}:
    post:
      operationId: buy
      tags: [Buying]
      summary: Order an ordinary voucher
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/OrderId'}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'FLASH_SALE_ONLY, ENDED, WITHDRAWN, SHOP_UNAVAILABLE, LIMIT_REACHED, TOO_MANY_UNPAID, IDEMPOTENCY_KEY_REUSED'}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_REQUESTS}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/seckill/{voucherId}:
    post:
      operationId: claim
      tags: [Buying]
      summary: Claim a unit of a flash sale
      description: 'Success means that the order is committed. After `ORDER_PENDING`, poll the `Location`. After `OUTCOME_UNKNOWN`, claim again: the answer reveals the outcome.'
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: Prefer, in: header, description: Do not wait for the commit., schema: {type: string, enum: [respond-async]}}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/OrderId'}
        '202': {$ref: '#/components/responses/Refused', description: ORDER_PENDING}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'NOT_STARTED, ENDED, WITHDRAWN, SOLD_OUT, ALREADY_ORDERED, BARRED, NOT_A_FLASH_SALE, SHOP_UNAVAILABLE'}
        '503': {$ref: '#/components/responses/Refused', description: OUTCOME_UNKNOWN}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/list/{shopId}:
    get:
      operationId: listVouchers
      tags: [Buying]
      summary: A shop's listed vouchers
      description: With those of other branches that are good at this shop.
      security:
      - {}
      - {token: []}
      parameters:
      - {name: shopId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Vouchers'}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/{voucherId}/waitlist:
    get:
      operationId: getPlace
      tags: [Buying]
      summary: The caller's place in line
      description: From 1; 0 for somebody who is not in line.
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Count'}
        default: {$ref: '#/components/responses/Refused'}
    put:
      operationId: joinWaitlist
      tags: [Buying]
      summary: Wait for a unit of a sold-out sale
      description: Gives the place from 1, or 0 if the turn came that instant. A turn arrives as an unpaid order.
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Count'}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'NOT_SOLD_OUT, WAITLIST_FULL, ALREADY_ORDERED, BARRED, NOT_STARTED, ENDED, WITHDRAWN, SHOP_UNAVAILABLE'}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: leaveWaitlist
      tags: [Buying]
      summary: Give up the place
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: NOT_A_FLASH_SALE}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/{voucherId}/waitlist/price:
    get:
      operationId: getWaitingPrice
      tags: [Buying]
      summary: What the caller's turn would cost now
      description: 'In fen: the lower of the present price and the one at which the caller joined.'
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Count'}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: NOT_A_FLASH_SALE}
        default: {$ref: '#/components/responses/Refused'}
  /payment/alipay/notify:
    post:
      operationId: alipayNotice
      tags: [Orders]
      summary: Alipay's signed notice of a payment
      description: Called by Alipay alone. Safe to repeat.
      security:
      - {}
      - {token: []}
      requestBody:
        required: true
        content: {application/x-www-form-urlencoded: {schema: {type: object, description: 'With all other fields of the notice, which the signature covers', properties: {out_trade_no: {type: string}, trade_status: {type: string}, total_amount: {type: string}, sign: {type: string}}}}}
      responses:
        '200': {$ref: '#/components/responses/Acknowledged'}
        '400': {$ref: '#/components/responses/Refused', description: BAD_NOTICE}
        default: {$ref: '#/components/responses/Refused'}
  /payment/types:
    get:
      operationId: listPayTypes
      tags: [Orders]
      summary: The ways to pay that this installation takes
      responses:
        '200': {$ref: '#/components/responses/PayTypes'}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/of/me:
    get:
      operationId: listMyOrders
      tags: [Orders]
      summary: The caller's orders, newest first
      parameters:
      - {name: status, in: query, schema: {$ref: '#/components/schemas/OrderStatus'}}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/beforeOrder'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Orders'}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/{id}:
    get:
      operationId: getOrder
      tags: [Orders]
      summary: An order
      description: For its buyer, and the managers and keys of the shops that sold it and redeemed it. Only the buyer sees `redeemCode`.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {$ref: '#/components/parameters/orderId'}
      - {name: voucherId, in: query, description: A pending order is found only with this., schema: {type: integer, format: int64}}
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '404': {$ref: '#/components/responses/Refused', description: ORDER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/{id}/cancel:
    post:
      operationId: cancel
      tags: [Orders]
      summary: Cancel an unpaid order
      parameters:
      - {$ref: '#/components/parameters/orderId'}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '404': {$ref: '#/components/responses/Refused', description: ORDER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: WRONG_STATUS}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/{id}/history:
    get:
      operationId: getOrderHistory
      tags: [Orders]
      summary: An order's steps
      description: The buyer is not shown a step's `reason`.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {$ref: '#/components/parameters/orderId'}
      responses:
        '200': {$ref: '#/components/responses/History'}
        '404': {$ref: '#/components/responses/Refused', description: ORDER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/{id}/pay:
    post:
      operationId: pay
      tags: [Orders]
      summary: Pay for an order
      description: For Alipay the order is still unpaid, and has a `payUrl` to send the buyer to.
      parameters:
      - {$ref: '#/components/parameters/orderId'}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Payment'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '404': {$ref: '#/components/responses/Refused', description: ORDER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'WRONG_STATUS, INSUFFICIENT_BALANCE, ALIPAY_NOT_CONFIGURED, NOTHING_TO_PAY, WALLET_ONLY, SHOP_UNAVAILABLE'}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/{id}/refund:
    post:
      operationId: refund
      tags: [Orders]
      summary: Refund a paid order
      description: For its buyer or merchant. The money goes back the way it came.
      parameters:
      - {$ref: '#/components/parameters/orderId'}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Refund'}}}
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '404': {$ref: '#/components/responses/Refused', description: ORDER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'WRONG_STATUS, PAID_BEFORE_IMPORT'}
        default: {$ref: '#/components/responses/Refused'}
  /wallet:
    get:
      operationId: getWallet
      tags: [Orders]
      summary: The caller's balance
      responses:
        '200': {$ref: '#/components/responses/Wallet'}
        default: {$ref: '#/components/responses/Refused'}
  /wallet/entries:
    get:
      operationId: listWalletEntries
      tags: [Orders]
      summary: The wallet's movements, newest first
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/WalletEntries'}
        default: {$ref: '#/components/responses/Refused'}
  /wallet/play-money:
    post:
      operationId: takePlayMoney
      tags: [Orders]
      summary: Add 500 yuan of play money to the caller's wallet
      description: This call exists only under the profile `local`, where the wallet has `playMoney`.
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      responses:
        '200': {$ref: '#/components/responses/Wallet'}
        '404': {$ref: '#/components/responses/Refused', description: NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /blog:
    post:
      operationId: createPost
      tags: [Posts]
      summary: Publish a post
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewPost'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /blog/hot:
    get:
      operationId: listHotPosts
      tags: [Posts]
      summary: Posts, most liked first
      security:
      - {}
      - {token: []}
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Posts'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/like/{id}:
    put:
      operationId: toggleLike
      tags: [Posts]
      summary: Toggle a like
      description: Sent twice, it undoes itself.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '404': {$ref: '#/components/responses/Refused', description: BLOG_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /blog/like/{id}/{state}:
    put:
      operationId: setLike
      tags: [Posts]
      summary: Set or clear a like
      description: Safe to repeat.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/state'}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '404': {$ref: '#/components/responses/Refused', description: BLOG_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /blog/likes/{id}:
    get:
      operationId: listLikers
      tags: [Posts]
      summary: The first five who like a post
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Users'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/of/follow:
    get:
      operationId: getFeed
      tags: [Posts]
      summary: Posts of those whom the caller follows, newest first
      description: Start with the present time. For the next page, send the reply's `minTime` as `lastId`, with its `offset`. Past the end there is no `data`.
      parameters:
      - {name: lastId, in: query, description: Epoch milliseconds, required: true, schema: {type: integer, format: int64, minimum: 0}, example: 4102444800000}
      - {name: offset, in: query, schema: {type: integer, format: int32, default: 0, maximum: 10000, minimum: 0}}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Feed'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/of/me:
    get:
      operationId: listMyPosts
      tags: [Posts]
      summary: The caller's posts
      parameters:
      - {$ref: '#/components/parameters/order'}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/after'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Posts'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/of/shop:
    get:
      operationId: listShopPosts
      tags: [Posts]
      summary: Posts about a shop, newest first
      security:
      - {}
      - {token: []}
      parameters:
      - {name: id, in: query, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Posts'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/of/user:
    get:
      operationId: listUserPosts
      tags: [Posts]
      summary: A user's posts
      parameters:
      - {name: id, in: query, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/order'}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/after'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Posts'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/{id}:
    get:
      operationId: getPost
      tags: [Posts]
      summary: A post
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Post'}
        '404': {$ref: '#/components/responses/Refused', description: BLOG_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    put:
      operationId: editPost
      tags: [Posts]
      summary: Change a post
      description: For its author or an admin.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/PostFields'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, BLOG_NOT_FOUND'}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: deletePost
      tags: [Posts]
      summary: Delete a post, with its likes and comments
      description: For its author or an admin.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: BLOG_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /blog/{id}/comments:
    get:
      operationId: listComments
      tags: [Posts]
      summary: A post's comments
      security:
      - {}
      - {token: []}
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: parentId, in: query, description: '0 for top-level comments only, or a comment''s id for its replies.', schema: {type: integer, format: int64}}
      - {$ref: '#/components/parameters/order'}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/after'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Comments'}
        '404': {$ref: '#/components/responses/Refused', description: BLOG_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: comment
      tags: [Posts]
      summary: Comment on a post, or reply
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewComment'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '404': {$ref: '#/components/responses/Refused', description: 'BLOG_NOT_FOUND, COMMENT_NOT_FOUND'}
        default: {$ref: '#/components/responses/Refused'}
  /blog/{id}/comments/{commentId}:
    delete:
      operationId: deleteComment
      tags: [Posts]
      summary: Delete a comment, with its replies
      description: For its author, the post's author or an admin.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: commentId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'COMMENT_NOT_FOUND, BLOG_NOT_FOUND'}
        default: {$ref: '#/components/responses/Refused'}
  /imgs/blogs/{folder}/{subfolder}/{file}:
    get:
      operationId: getPicture
      tags: [Posts]
      summary: An uploaded picture
      description: An application's licence is served only to its applicant and to admins.
      security:
      - {}
      - {token: []}
      parameters:
      - {name: folder, in: path, required: true, schema: {type: string}}
      - {name: subfolder, in: path, required: true, schema: {type: string}}
      - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '404': {$ref: '#/components/responses/Refused', description: IMAGE_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /upload/blog:
    post:
      operationId: upload
      tags: [Posts]
      summary: Upload a picture
      description: JPEG, PNG, WebP or GIF, of at most 10 MB. It is served at `/imgs` followed by the path in the reply.
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        required: true
        content: {multipart/form-data: {schema: {type: object, required: [file], properties: {file: {type: string, format: binary}}}}}
      responses:
        '200': {$ref: '#/components/responses/Upload'}
        '413': {$ref: '#/components/responses/Refused', description: FILE_TOO_LARGE}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_IMAGES}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: deleteUpload
      tags: [Posts]
      summary: Delete an uploaded picture
      parameters:
      - {name: name, in: query, description: The path that the upload gave., required: true, schema: {type: string}}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: IMAGE_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: IMAGE_IN_USE}
        default: {$ref: '#/components/responses/Refused'}
  /upload/blog/delete:
    get:
      operationId: deleteUploadByGet
      tags: [Posts]
      summary: Delete an uploaded picture, as hmdp's pages do
      parameters:
      - {name: name, in: query, description: The path that the upload gave., required: true, schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: IMAGE_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: IMAGE_IN_USE}
        default: {$ref: '#/components/responses/Refused'}
  /follow/common/{userId}:
    get:
      operationId: listCommonFollowees
      tags: [Follows]
      summary: Those whom both the caller and a user follow
      parameters:
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      responses:
        '200': {$ref: '#/components/responses/Users'}
        default: {$ref: '#/components/responses/Refused'}
  /follow/fans/{userId}:
    get:
      operationId: listFans
      tags: [Follows]
      summary: Those who follow a user, latest first
      parameters:
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Users'}
        default: {$ref: '#/components/responses/Refused'}
  /follow/followees/{userId}:
    get:
      operationId: listFollowees
      tags: [Follows]
      summary: Those whom a user follows, latest first
      parameters:
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Users'}
        default: {$ref: '#/components/responses/Refused'}
  /follow/or/not/{userId}:
    get:
      operationId: isFollowing
      tags: [Follows]
      summary: Whether the caller follows a user
      parameters:
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      responses:
        '200': {$ref: '#/components/responses/Flag'}
        default: {$ref: '#/components/responses/Refused'}
  /follow/{userId}/{state}:
    put:
      operationId: setFollow
      tags: [Follows]
      summary: Follow a user, or stop
      description: Safe to repeat.
      parameters:
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      - {$ref: '#/components/parameters/state'}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '404': {$ref: '#/components/responses/Refused', description: USER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'FOLLOWING_ONESELF, TOO_MANY_FOLLOWEES'}
        default: {$ref: '#/components/responses/Refused'}
  /shop:
    put:
      operationId: editShop
      tags: [Merchants]
      summary: Change a shop
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ShopChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: createShop
      tags: [Merchants]
      summary: Open a shop
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewShop'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_SHOPS}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/me:
    get:
      operationId: listMyShops
      tags: [Merchants]
      summary: The caller's shops, newest first
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/staff:
    get:
      operationId: listShopsOfCashier
      tags: [Merchants]
      summary: The shops where the caller is a cashier, newest first
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/closure:
    get:
      operationId: getShopClosure
      tags: [Merchants]
      summary: How far a closed shop's cancellations and refunds have come
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/ClosureProgress'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/keys:
    get:
      operationId: listKeys
      tags: [Merchants]
      summary: All of a shop's keys, newest first
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/ShopKeys'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: createKey
      tags: [Merchants]
      summary: Make a key for a shop's own programs
      description: Only this reply shows the key. A shop can have 20 keys.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewShopKey'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/IssuedKey'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_KEYS}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/keys/{keyId}:
    delete:
      operationId: revokeKey
      tags: [Merchants]
      summary: Revoke a key
      description: It stops working within a second.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: keyId, in: path, required: true, schema: {type: integer, format: int64}}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/KeyRevocation'}}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, KEY_NOT_FOUND'}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/staff:
    get:
      operationId: listStaff
      tags: [Merchants]
      summary: All of a shop's cashiers, in the order in which they were added
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Cashiers'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addCashierByPhone
      tags: [Merchants]
      summary: Add a cashier by phone
      description: One caller may look up 500 numbers a day, and 20 an hour that nobody has.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewCashier'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Cashier'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, USER_NOT_FOUND'}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_STAFF}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/staff/{userId}:
    put:
      operationId: addCashier
      tags: [Merchants]
      summary: Add a cashier
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/StaffChange'}}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, USER_NOT_FOUND'}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_STAFF}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: removeCashier
      tags: [Merchants]
      summary: Remove a cashier
      description: Succeeds also if the user is not one.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/StaffChange'}}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/statement:
    get:
      operationId: getStatement
      tags: [Merchants]
      summary: What was paid, refunded and redeemed each day
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/from'}
      - {$ref: '#/components/parameters/to'}
      responses:
        '200': {$ref: '#/components/responses/Statement'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/status:
    get:
      operationId: getShopStatus
      tags: [Merchants]
      summary: A shop's status, with its reason
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/ShopStatusDetails'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    put:
      operationId: setShopStatus
      tags: [Merchants]
      summary: Suspend, close or reopen a shop
      description: An admin sets any status, and the owner may close. Suspending and closing need a `reason`. The answer counts the orders that closing cancels and refunds. `dryRun` changes nothing.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ShopStatusChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/MaybeClosurePreview'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: OWNER_NOT_MERCHANT}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/uv:
    get:
      operationId: getVisitors
      tags: [Merchants]
      summary: Visitors per day
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/from'}
      - {$ref: '#/components/parameters/to'}
      responses:
        '200': {$ref: '#/components/responses/Visitors'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher:
    put:
      operationId: editVoucher
      tags: [Merchants]
      summary: Change a voucher
      description: Orders keep the terms on which they were bought, except that a later `useBy` reaches them too.
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/VoucherChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'VOUCHER_NOT_FOUND, SHOP_NOT_FOUND'}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_VOUCHERS}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: createVoucher
      tags: [Merchants]
      summary: List an ordinary voucher
      description: A shop lists at most 1,000 vouchers, and has at most 20,000 with the withdrawn ones.
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewVoucher'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_VOUCHERS}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/changes:
    get:
      operationId: listOrderChanges
      tags: [Merchants]
      summary: Every change of a shop's orders, oldest first
      description: For the shop's manager and keys. Changes are kept for 30 days. The orders come without their `rules` and `shopIds`.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {name: shopId, in: query, description: A key may leave it out, schema: {type: integer, format: int64, exclusiveMinimum: 0}}
      - {name: after, in: query, description: The `next` of the page before, schema: {type: string, minimum: 0}}
      - {name: size, in: query, description: Changes a page; 100 by default, schema: {type: integer, format: int32, maximum: 1000, minimum: 1}}
      responses:
        '200': {$ref: '#/components/responses/OrderChanges'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        '410': {$ref: '#/components/responses/Refused', description: CURSOR_EXPIRED}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/lookup:
    get:
      operationId: lookUpOrder
      tags: [Merchants]
      summary: Find one of a shop's orders by its number or code
      description: For the shop's manager and keys. A wrong code counts as it does in a redemption.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {name: shopId, in: query, required: true, schema: {type: integer, format: int64, exclusiveMinimum: 0}, example: 1}
      - {name: q, in: query, description: 'An order''s number, or its code', required: true, schema: {type: string, maxLength: 64, minLength: 0}}
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, ORDER_NOT_FOUND'}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_GUESSES}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/of/shop/{shopId}:
    get:
      operationId: listShopOrders
      tags: [Merchants]
      summary: A shop's orders, newest first
      description: Those that it sold or redeemed, without their `rules` and `shopIds`.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {name: shopId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/from'}
      - {$ref: '#/components/parameters/to'}
      - {name: voucherId, in: query, schema: {type: integer, format: int64}}
      - {name: status, in: query, schema: {$ref: '#/components/schemas/OrderStatus'}}
      - {name: before, in: query, description: The last id of the page before, schema: {type: string}}
      - {name: size, in: query, description: Items a page; ten by default, schema: {type: integer, format: int32, maximum: 1000, minimum: 1}}
      responses:
        '200': {$ref: '#/components/responses/Orders'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/of/voucher/{voucherId}:
    get:
      operationId: listVoucherOrders
      tags: [Merchants]
      summary: A voucher's orders, oldest first
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/afterOrder'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Orders'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/of/voucher/{voucherId}/totals:
    get:
      operationId: countVoucherOrders
      tags: [Merchants]
      summary: How many of a voucher's orders have each status
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/Totals'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/redeem:
    post:
      operationId: redeem
      tags: [Merchants]
      summary: Redeem an order by its code
      description: For a shop's manager, cashiers and keys. By default `shopId` is a key's shop, or else the voucher's own.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Redemption'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, REDEEM_CODE_NOT_FOUND'}
        '409': {$ref: '#/components/responses/Refused', description: 'SHOP_UNAVAILABLE, WRONG_STATUS, NOT_VALID_NOW'}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_GUESSES}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/redeem/preview:
    post:
      operationId: previewRedemption
      tags: [Merchants]
      summary: The order of a code, and whether it can be redeemed now
      description: For a shop's manager, cashiers and keys. It spends nothing, but a wrong code counts.
      security:
      - {token: []}
      - {shopKey: []}
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/PresentedCode'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/RedemptionPreview'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, REDEEM_CODE_NOT_FOUND'}
        '429': {$ref: '#/components/responses/Refused', description: TOO_MANY_GUESSES}
        default: {$ref: '#/components/responses/Refused'}
  /voucher-order/{id}/unredeem:
    post:
      operationId: unredeem
      tags: [Merchants]
      summary: Reverse a redemption, within an hour
      description: For the manager of the shop at which it was made, and the cashier who made it.
      parameters:
      - {$ref: '#/components/parameters/orderId'}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Reversal'}}}
      responses:
        '200': {$ref: '#/components/responses/Order'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: ORDER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'WRONG_STATUS, TOO_LATE_TO_REVERSE'}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/of/shop/{shopId}:
    get:
      operationId: listShopVouchers
      tags: [Merchants]
      summary: A shop's vouchers, withdrawn ones too, newest first
      parameters:
      - {name: shopId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/StockedVouchers'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/seckill:
    post:
      operationId: createSale
      tags: [Merchants]
      summary: Open a flash sale
      description: The sale is ready when this returns. A merchant has at most 10,000 sales that are not retired.
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewSale'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_VOUCHERS}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/{voucherId}:
    get:
      operationId: getVoucher
      tags: [Merchants]
      summary: A voucher, listed or not
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/StockedVoucher'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/{voucherId}/audit:
    get:
      operationId: auditSale
      tags: [Merchants]
      summary: Check a flash sale's stock against its orders
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/SaleAudit'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: NOT_A_FLASH_SALE}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/{voucherId}/restock:
    post:
      operationId: restock
      tags: [Merchants]
      summary: Raise or lower the stock of a flash sale
      description: New units go to the waiting list first. A negative `add` lowers the stock, but never below what buyers hold.
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Restock'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: 'NOT_A_FLASH_SALE, ENDED, WITHDRAWN, STOCK_IN_USE, IDEMPOTENCY_KEY_REUSED'}
        default: {$ref: '#/components/responses/Refused'}
  /voucher/{voucherId}/withdraw:
    post:
      operationId: withdraw
      tags: [Merchants]
      summary: Stop selling a voucher
      description: Its orders stay valid, but `cancelUnpaid` cancels the unpaid ones. What an admin withdrew, only an admin can list again.
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Withdrawal'}}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /audit/payments:
    get:
      operationId: auditPayments
      tags: [Admins]
      summary: Check each order's money against its price and status
      parameters:
      - {name: after, in: query, description: The `next` of the page before., schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/MoneyAudit'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /audit/sales:
    get:
      operationId: auditSales
      tags: [Admins]
      summary: Audit every flash sale, by voucher id
      description: Only an empty page is the last.
      parameters:
      - {name: after, in: query, description: The last voucher id of the page before., schema: {type: integer, format: int64, default: 0}}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/SaleAudits'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /audit/wallets:
    get:
      operationId: auditWallets
      tags: [Admins]
      summary: Check each balance against its ledger
      parameters:
      - {name: after, in: query, description: The `next` of the page before., schema: {type: string}}
      responses:
        '200': {$ref: '#/components/responses/MoneyAudit'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /merchant/applications:
    get:
      operationId: listApplications
      tags: [Admins]
      summary: Applications, newest first
      parameters:
      - {name: status, in: query, schema: {$ref: '#/components/schemas/ApplicationStatus'}}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/size'}
      - {$ref: '#/components/parameters/before'}
      responses:
        '200': {$ref: '#/components/responses/Applications'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: applyAsMerchant
      tags: [Accounts]
      summary: Apply to become a merchant
      description: '`licenceImage` is the caller''s own upload. From now on only they and admins can fetch it.'
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewApplication'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '409': {$ref: '#/components/responses/Refused', description: 'ALREADY_MERCHANT, APPLICATION_PENDING'}
        default: {$ref: '#/components/responses/Refused'}
  /merchant/applications/{id}/approve:
    post:
      operationId: approveApplication
      tags: [Admins]
      summary: Make an applicant a merchant
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ApplicationDecision'}}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: APPLICATION_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: APPLICATION_DECIDED}
        default: {$ref: '#/components/responses/Refused'}
  /merchant/applications/{id}/reject:
    post:
      operationId: rejectApplication
      tags: [Admins]
      summary: Reject an application
      description: The applicant is shown the reason, and may apply again.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ApplicationRejection'}}}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: APPLICATION_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: APPLICATION_DECIDED}
        default: {$ref: '#/components/responses/Refused'}
  /merchants:
    get:
      operationId: listMerchants
      tags: [Admins]
      summary: The merchants, newest account first
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/size'}
      - {$ref: '#/components/parameters/before'}
      responses:
        '200': {$ref: '#/components/responses/Merchants'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /repair/backlog:
    get:
      operationId: getBacklog
      tags: [Admins]
      summary: Where work waits
      description: A part that cannot be seen during an outage is left out.
      responses:
        '200': {$ref: '#/components/responses/Backlog'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /repair/parked:
    get:
      operationId: listParked
      tags: [Admins]
      summary: Messages that could not be handled, oldest first
      parameters:
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/after'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/ParkedMessages'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /repair/parked/{id}:
    delete:
      operationId: discardParked
      tags: [Admins]
      summary: Discard a parked message
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: MESSAGE_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /repair/parked/{id}/replay:
    post:
      operationId: replayParked
      tags: [Admins]
      summary: Send a parked message back to its queue
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: MESSAGE_NOT_FOUND}
        '503': {$ref: '#/components/responses/Refused', description: OUTCOME_UNKNOWN}
        default: {$ref: '#/components/responses/Refused'}
  /repair/sales/{voucherId}/reconcile:
    post:
      operationId: reconcileSale
      tags: [Admins]
      summary: Bring a sale's figures in Redis into line with MySQL
      parameters:
      - {name: voucherId, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/SaleAudit'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: VOUCHER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: NOT_A_FLASH_SALE}
        default: {$ref: '#/components/responses/Refused'}
  /shop-type:
    post:
      operationId: createShopType
      tags: [Admins]
      summary: Add a type of shop
      parameters:
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/NewShopType'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Id'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '409': {$ref: '#/components/responses/Refused', description: TOO_MANY_SHOP_TYPES}
        default: {$ref: '#/components/responses/Refused'}
  /shop-type/{id}:
    put:
      operationId: editShopType
      tags: [Admins]
      summary: Change a type of shop
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ShopTypeFields'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_TYPE_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: deleteShopType
      tags: [Admins]
      summary: Delete a type that has no shops
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: SHOP_TYPE_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: SHOP_TYPE_IN_USE}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/owner/{userId}:
    get:
      operationId: listShopsOfOwner
      tags: [Admins]
      summary: A user's shops, newest first
      parameters:
      - {name: userId, in: path, required: true, schema: {type: integer, format: int64}, example: 7}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /shop/of/status:
    get:
      operationId: listShopsWithStatus
      tags: [Admins]
      summary: The shops that have a status, newest first
      parameters:
      - {name: status, in: query, required: true, schema: {type: string, enum: [OPEN, SUSPENDED, CLOSED]}}
      - {$ref: '#/components/parameters/current'}
      - {$ref: '#/components/parameters/before'}
      - {$ref: '#/components/parameters/size'}
      responses:
        '200': {$ref: '#/components/responses/Shops'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        default: {$ref: '#/components/responses/Refused'}
  /shop/{id}/owner:
    get:
      operationId: getShopOwner
      tags: [Admins]
      summary: Who owns a shop
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      responses:
        '200': {$ref: '#/components/responses/ShopOwner'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, USER_NOT_FOUND'}
        default: {$ref: '#/components/responses/Refused'}
    put:
      operationId: setShopOwner
      tags: [Admins]
      summary: Hand a shop to a user
      description: The shop keeps its status, and loses its cashiers and keys.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/OwnerChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: 'SHOP_NOT_FOUND, USER_NOT_FOUND'}
        default: {$ref: '#/components/responses/Refused'}
  /user/of/phone:
    get:
      operationId: findUserByPhone
      tags: [Admins]
      summary: Find a user by phone
      parameters:
      - {name: phone, in: query, required: true, schema: {type: string}, example: '13800138000'}
      responses:
        '200': {$ref: '#/components/responses/Account'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: USER_NOT_FOUND}
        default: {$ref: '#/components/responses/Refused'}
  /user/{id}/role:
    put:
      operationId: setRole
      tags: [Admins]
      summary: Change a user's role
      description: Making a merchant a USER suspends their shops and revokes those shops' keys.
      parameters:
      - {name: id, in: path, required: true, schema: {type: integer, format: int64}, example: 1}
      - {$ref: '#/components/parameters/optionalKey'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/RoleChange'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: USER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: OWN_ROLE}
        default: {$ref: '#/components/responses/Refused'}
  /wallet/credit:
    post:
      operationId: credit
      tags: [Admins]
      summary: Add money to a wallet
      parameters:
      - {$ref: '#/components/parameters/Idempotency-Key'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Credit'}}}
        required: true
      responses:
        '200': {$ref: '#/components/responses/Wallet'}
        '403': {$ref: '#/components/responses/Refused', description: FORBIDDEN}
        '404': {$ref: '#/components/responses/Refused', description: USER_NOT_FOUND}
        '409': {$ref: '#/components/responses/Refused', description: IDEMPOTENCY_KEY_REUSED}
        default: {$ref: '#/components/responses/Refused'}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The `data` of a login. The word Bearer is optional.
    shopKey:
      type: http
      scheme: bearer
      description: A key from `POST /shop/{id}/keys`, which acts for that shop alone
  parameters:
    orderId:
      name: id
      in: path
      required: true
      schema:
        $ref: '#/components/schemas/OrderId'
    current:
      name: current
      in: query
      schema:
        type: integer
        format: int32
        minimum: 1
        default: 1
      description: The page
    before:
      name: before
      in: query
      schema:
        type: integer
        format: int64
      description: 'Newest first: the last id of the page before'
    after:
      name: after
      in: query
      schema:
        type: integer
        format: int64
      description: 'Oldest first: the last id of the page before'
    beforeOrder:
      name: before
      in: query
      schema:
        type: string
      description: The last id of the page before
    afterOrder:
      name: after
      in: query
      schema:
        type: string
      description: The last id of the page before
    size:
      name: size
      in: query
      schema:
        type: integer
        format: int32
        minimum: 1
        maximum: 100
      description: Items a page
    from:
      name: from
      in: query
      schema:
        type: string
        format: date
      description: The first day; six before `to` by default
    to:
      name: to
      in: query
      schema:
        type: string
        format: date
      description: The last day; today by default
    state:
      name: state
      in: path
      required: true
      schema:
        type: boolean
      example: true
    order:
      name: order
      in: query
      schema:
        type: string
        enum: [oldest, newest]
        default: oldest
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      required: true
      schema:
        type: string
        minLength: 1
        maxLength: 128
      example: first-try
      description: A repeat with the same key gets the first result, and does nothing more.
    optionalKey:
      name: Idempotency-Key
      in: header
      schema:
        type: string
        minLength: 1
        maxLength: 128
      description: A repeat with the same key gets the first result, and does nothing more.
  responses:
    Done:
      description: Done
      content:
        application/json: {schema: {$ref: '#/components/schemas/Success'}}
    Refused:
      description: Any refusal; see the schema `Code`
      content:
        application/json: {schema: {$ref: '#/components/schemas/Refusal'}}
    Picture:
      description: The picture
      content:
        image/*: {schema: {type: string, format: binary}}
    Acknowledged:
      description: The word that stops Alipay from repeating its notice
      content:
        text/plain: {schema: {type: string, const: success}}
    Id:
      description: The new id
      content:
        application/json: {schema: {title: IdReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: integer, format: int64, examples: [42]}}}}
    OrderId:
      description: The order's id
      content:
        application/json: {schema: {title: OrderIdReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: string, pattern: '^[0-9]+$', examples: ['636507967185264641']}}}}
    Count:
      description: A number
      content:
        application/json: {schema: {title: CountReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: integer, format: int64, examples: [3]}}}}
    Flag:
      description: Yes or no
      content:
        application/json: {schema: {title: FlagReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: boolean}}}}
    Token:
      description: The token, for `authorization`
      content:
        application/json: {schema: {title: TokenReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: string}}}}
    Upload:
      description: The picture's path under `/imgs`
      content:
        application/json: {schema: {title: UploadReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: string, examples: [/blogs/3/7/0b9f6c1e-5a2d-4c8e-9d41-7e3a2f6b8c10.jpg]}}}}
    Platform:
      description: The installation
      content:
        application/json: {schema: {title: PlatformReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Platform'}}}}
    MaybeUser:
      description: The user; no `data` for an unknown id
      content:
        application/json: {schema: {title: MaybeUserReply, type: object, required: [success], properties: {success: {const: true}, data: {$ref: '#/components/schemas/User'}}}}
    MaybeProfile:
      description: The profile; no `data` while there is none
      content:
        application/json: {schema: {title: MaybeProfileReply, type: object, required: [success], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Profile'}}}}
    Calendar:
      description: The days checked in
      content:
        application/json: {schema: {title: CalendarReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Calendar'}}}}
    ShopTypes:
      description: The types, by `sort`
      content:
        application/json: {schema: {title: ShopTypesReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/ShopType'}}}}}
    Statement:
      description: Every day of the range
      content:
        application/json: {schema: {title: StatementReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/StatementDay'}}}}}
    StockedVoucher:
      description: The voucher
      content:
        application/json: {schema: {title: StockedVoucherReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/StockedVoucher'}}}}
    StockedVouchers:
      description: Vouchers
      content:
        application/json: {schema: {title: StockedVouchersReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/StockedVoucher'}}}}}
    History:
      description: The creation and the latest 100 steps, oldest first
      content:
        application/json: {schema: {title: HistoryReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/OrderStep'}}}}}
    Totals:
      description: Counts by status; a status that no order has is left out
      content:
        application/json: {schema: {title: TotalsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: object, additionalProperties: {type: integer, format: int64}, examples: [{UNPAID: 12, PAID: 88}]}}}}
    PayTypes:
      description: Values of `payType`
      content:
        application/json: {schema: {title: PayTypesReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/PayType'}}}}}
    Wallet:
      description: The balance
      content:
        application/json: {schema: {title: WalletReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Wallet'}}}}
    WalletEntries:
      description: Movements
      content:
        application/json: {schema: {title: WalletEntriesReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/WalletEntry'}}}}}
    SaleAudit:
      description: The audit
      content:
        application/json: {schema: {title: SaleAuditReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/SaleAudit'}}}}
    SaleAudits:
      description: Audits
      content:
        application/json: {schema: {title: SaleAuditsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/SaleAudit'}}}}}
    MoneyAudit:
      description: A page of the audit
      content:
        application/json: {schema: {title: MoneyAuditReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/MoneyAudit'}}}}
    Feed:
      description: A page; no `data` past the end
      content:
        application/json: {schema: {title: FeedReply, type: object, required: [success], properties: {success: {const: true}, data: {$ref: '#/components/schemas/FeedPage'}}}}
    ParkedMessages:
      description: Messages
      content:
        application/json: {schema: {title: ParkedMessagesReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/ParkedMessage'}}}}}
    Applications:
      description: Applications
      content:
        application/json: {schema: {title: ApplicationsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Application'}}}}}
    Account:
      description: Account
      content:
        application/json: {schema: {title: AccountReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Account'}}}}
    Shops:
      description: Shops
      content:
        application/json: {schema: {title: ShopsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Shop'}}}}}
    Shop:
      description: Shop
      content:
        application/json: {schema: {title: ShopReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Shop'}}}}
    Vouchers:
      description: Vouchers
      content:
        application/json: {schema: {title: VouchersReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Voucher'}}}}}
    Orders:
      description: Orders
      content:
        application/json: {schema: {title: OrdersReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Order'}}}}}
    Order:
      description: Order
      content:
        application/json: {schema: {title: OrderReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Order'}}}}
    Posts:
      description: Posts
      content:
        application/json: {schema: {title: PostsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Post'}}}}}
    Users:
      description: Users
      content:
        application/json: {schema: {title: UsersReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/User'}}}}}
    Post:
      description: Post
      content:
        application/json: {schema: {title: PostReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Post'}}}}
    Comments:
      description: Comments
      content:
        application/json: {schema: {title: CommentsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Comment'}}}}}
    ClosureProgress:
      description: ClosureProgress
      content:
        application/json: {schema: {title: ClosureProgressReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/ClosureProgress'}}}}
    ShopKeys:
      description: ShopKeys
      content:
        application/json: {schema: {title: ShopKeysReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/ShopKey'}}}}}
    IssuedKey:
      description: IssuedKey
      content:
        application/json: {schema: {title: IssuedKeyReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/IssuedKey'}}}}
    Cashiers:
      description: Cashiers
      content:
        application/json: {schema: {title: CashiersReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Cashier'}}}}}
    Cashier:
      description: Cashier
      content:
        application/json: {schema: {title: CashierReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Cashier'}}}}
    ShopStatusDetails:
      description: ShopStatusDetails
      content:
        application/json: {schema: {title: ShopStatusDetailsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/ShopStatusDetails'}}}}
    MaybeClosurePreview:
      description: MaybeClosurePreview
      content:
        application/json: {schema: {title: MaybeClosurePreviewReply, type: object, required: [success], properties: {success: {const: true}, data: {$ref: '#/components/schemas/ClosurePreview'}}}}
    Visitors:
      description: Visitors
      content:
        application/json: {schema: {title: VisitorsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Visitors'}}}}
    OrderChanges:
      description: OrderChanges
      content:
        application/json: {schema: {title: OrderChangesReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/OrderChanges'}}}}
    RedemptionPreview:
      description: RedemptionPreview
      content:
        application/json: {schema: {title: RedemptionPreviewReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/RedemptionPreview'}}}}
    Merchants:
      description: Merchants
      content:
        application/json: {schema: {title: MerchantsReply, type: object, required: [success, data], properties: {success: {const: true}, data: {type: array, items: {$ref: '#/components/schemas/Merchant'}}}}}
    Backlog:
      description: Backlog
      content:
        application/json: {schema: {title: BacklogReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/Backlog'}}}}
    ShopOwner:
      description: ShopOwner
      content:
        application/json: {schema: {title: ShopOwnerReply, type: object, required: [success, data], properties: {success: {const: true}, data: {$ref: '#/components/schemas/ShopOwner'}}}}
  schemas:
    Code:
      type: string
      description: |
        Why a request was not served: `INVALID_` plus a field's name, or one of these.

        | Code | Status | Means |
        |---|---|---|
        | ORDER_PENDING | 202 | You got one; the order is being written |
        | BAD_NOTICE | 400 | The payment notice failed its checks |
        | MALFORMED_JSON | 400 | The body is not a valid JSON object |
        | MALFORMED_REQUEST | 400 | The request is malformed |
        | UNKNOWN_FIELD | 400 | This call does not take that field |
        | WRONG_CODE | 400 | The code is wrong or has expired |
        | WRONG_PASSWORD | 400 | The phone number or the password is wrong |
        | UNAUTHENTICATED | 401 | Please log in |
        | FORBIDDEN | 403 | You are not allowed to do this |
        | APPLICATION_NOT_FOUND | 404 | There is no such application |
        | BLOG_NOT_FOUND | 404 | There is no such post |
        | COMMENT_NOT_FOUND | 404 | This post has no such comment |
        | IMAGE_NOT_FOUND | 404 | There is no such picture |
        | KEY_NOT_FOUND | 404 | This shop has no such key |
        | MESSAGE_NOT_FOUND | 404 | There is no such parked message |
        | NOT_FOUND | 404 | There is no such path |
        | ORDER_NOT_FOUND | 404 | There is no such order |
        | REDEEM_CODE_NOT_FOUND | 404 | No order that is good at this shop has this code |
        | SHOP_NOT_FOUND | 404 | There is no such shop |
        | SHOP_TYPE_NOT_FOUND | 404 | There is no such shop type |
        | USER_NOT_FOUND | 404 | There is no such user |
        | VOUCHER_NOT_FOUND | 404 | There is no such voucher |
        | METHOD_NOT_ALLOWED | 405 | This path does not take that method |
        | BODY_TOO_SLOW | 408 | The body took too long to arrive |
        | ALIPAY_NOT_CONFIGURED | 409 | Alipay is not set up here; pay by wallet |
        | ALREADY_MERCHANT | 409 | You can already run shops, and need not apply |
        | ALREADY_ORDERED | 409 | You already have an order in this sale |
        | APPLICATION_DECIDED | 409 | This application has already been decided |
        | APPLICATION_PENDING | 409 | You already have an application that awaits a decision |
        | BARRED | 409 | You have given up too many unpaid orders in this sale, and cannot buy in it again |
        | ENDED | 409 | The sale has ended |
        | FLASH_SALE_ONLY | 409 | This voucher is sold only in its flash sale |
        | FOLLOWING_ONESELF | 409 | You cannot follow yourself |
        | IDEMPOTENCY_KEY_REUSED | 409 | This Idempotency-Key was used for another request |
        | IMAGE_IN_USE | 409 | The picture is still in use, and cannot be deleted |
        | INSUFFICIENT_BALANCE | 409 | The wallet's balance is too low |
        | LIMIT_REACHED | 409 | You have as many of this voucher as one buyer may have |
        | NOTHING_TO_PAY | 409 | A free order is paid by wallet |
        | NOT_A_FLASH_SALE | 409 | This voucher is not a flash sale |
        | NOT_SOLD_OUT | 409 | The sale is not sold out; buy now |
        | NOT_STARTED | 409 | The sale has not started |
        | NOT_VALID_NOW | 409 | The voucher is not valid on this day or at this hour |
        | NO_PHONE | 409 | This account has no phone number |
        | OWNER_NOT_MERCHANT | 409 | The owner is not a merchant; give them the role, or hand the shop over |
        | OWN_ROLE | 409 | You cannot change your own role |
        | PAID_BEFORE_IMPORT | 409 | This order was paid in the old system, and cannot be refunded here |
        | SHOP_TYPE_IN_USE | 409 | Shops of this type still exist |
        | SHOP_UNAVAILABLE | 409 | The shop is suspended or closed |
        | SOLD_OUT | 409 | Sold out |
        | STOCK_IN_USE | 409 | The stock cannot go below what buyers hold |
        | TOO_LATE_TO_REVERSE | 409 | A redemption can be reversed only within an hour |
        | TOO_MANY_FOLLOWEES | 409 | You can follow at most 2000 people |
        | TOO_MANY_KEYS | 409 | A shop can have at most 20 keys |
        | TOO_MANY_SHOPS | 409 | A merchant can own at most 1000 shops |
        | TOO_MANY_SHOP_TYPES | 409 | There can be at most 100 shop types |
        | TOO_MANY_STAFF | 409 | A shop can have at most 200 cashiers |
        | TOO_MANY_UNPAID | 409 | You have too many unpaid orders; pay or cancel some first |
        | TOO_MANY_VOUCHERS | 409 | A shop can list at most 1000 vouchers |
        | WAITLIST_FULL | 409 | The waiting list is full |
        | WALLET_ONLY | 409 | An imported order is paid by wallet |
        | WITHDRAWN | 409 | The voucher has been withdrawn |
        | WRONG_STATUS | 409 | The order's status does not allow this |
        | CURSOR_EXPIRED | 410 | Changes after this cursor are no longer kept; list the orders and start again |
        | BODY_TOO_LARGE | 413 | The body is larger than 64 KB |
        | FILE_TOO_LARGE | 413 | The file is larger than 10 MB |
        | UNSUPPORTED_MEDIA_TYPE | 415 | Content-Type must be application/json |
        | TOO_MANY_CODES | 429 | Too many codes have been sent; try again later |
        | TOO_MANY_GUESSES | 429 | Too many wrong codes; try again in a few minutes |
        | TOO_MANY_IMAGES | 429 | Too many pictures have been uploaded in a day; try again later |
        | TOO_MANY_PASSWORDS | 429 | Too many password attempts; wait, or log in by SMS |
        | TOO_MANY_REQUESTS | 429 | Too many requests; try again shortly |
        | INTERNAL_ERROR | 500 | Something went wrong on our side |
        | OUTCOME_UNKNOWN | 503 | The outcome is unknown; ask again to learn it |
        | SMS_NOT_SENT | 503 | The text could not be sent; try again later |
        | UNAVAILABLE | 503 | The service is busy; try again shortly |
      examples: [SOLD_OUT]
    OrderId:
      type: string
      pattern: ^[0-9]+$
      examples: ['636507967185264641']
    Fen:
      type: integer
      format: int64
      description: Hundredths of a yuan
      examples: [2990]
    Time:
      type: string
      format: date-time
      description: ISO 8601
      examples: ['2027-01-31T10:00:00+08:00']
    PayType:
      type: integer
      format: int32
      enum: [1, 2]
      description: 1 is the wallet and 2 is Alipay
    Success:
      type: object
      required: [success]
      properties:
        success: {const: true}
    Refusal:
      type: object
      required: [success, code, errorMsg]
      properties:
        success: {const: false}
        code: {$ref: '#/components/schemas/Code'}
        errorMsg: {type: string, examples: [库存不足]}
        field: {type: string, description: The input at fault}
        orderId: {$ref: '#/components/schemas/OrderId'}
        status: {$ref: '#/components/schemas/OrderStatus'}
    Account:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [7]}
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        icon: {type: string, description: 'Empty, or an address'}
        role: {$ref: '#/components/schemas/Role'}
      required: [icon, id, nickName, role]
    AccountChange:
      type: object
      properties:
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        icon: {type: string, maxLength: 255, minLength: 0, description: 'Empty, or an address under /imgs/ or https://', examples: ['']}
    Application:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        userId: {type: integer, format: int64, examples: [7]}
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        name: {type: string, examples: [桥西阿婆餐饮有限公司]}
        contactPhone: {type: string, description: 'A mobile number, or a landline with its area code', examples: ['13800138000']}
        licenceNo: {type: string, description: At most 32 characters, examples: [91330105MA2EXAMPLE]}
        licenceImage: {type: string, description: The applicant's own upload, examples: [/imgs/blogs/3/7/0b9f6c1e-5a2d-4c8e-9d41-7e3a2f6b8c10.jpg]}
        status: {$ref: '#/components/schemas/ApplicationStatus'}
        reason: {type: string, description: What the admin wrote when deciding, examples: [营业执照照片不清晰]}
        createTime: {$ref: '#/components/schemas/Time'}
        decideTime: {$ref: '#/components/schemas/Time'}
      required: [contactPhone, createTime, id, licenceImage, licenceNo, name, nickName, status, userId]
    ApplicationDecision:
      type: object
      properties:
        reason: {type: string}
    ApplicationStatus:
      type: string
      enum: [PENDING, APPROVED, REJECTED]
    Backlog:
      type: object
      properties:
        queues: {type: array, items: {$ref: '#/components/schemas/QueueBacklog'}}
        outboxes: {type: array, items: {$ref: '#/components/schemas/OutboxBacklog'}}
        sales: {type: array, items: {$ref: '#/components/schemas/SaleBacklog'}}
        parked: {type: integer, format: int64, examples: [0]}
      required: [outboxes]
    Calendar:
      type: object
      properties:
        month: {type: string, examples: [2027-01]}
        days: {type: array, items: {type: integer, format: int32}, examples: [[1, 2, 5]]}
        total: {type: integer, format: int64, examples: [3]}
      required: [days, month, total]
    Cashier:
      type: object
      properties:
        userId: {type: integer, format: int64, examples: [7]}
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        phone: {type: string, examples: ['13800138000']}
      required: [nickName, userId]
    ClosurePreview:
      type: object
      properties:
        unpaid: {type: integer, format: int64}
        unredeemed: {type: integer, format: int64}
        amount: {$ref: '#/components/schemas/Fen'}
      required: [amount, unpaid, unredeemed]
    ClosureProgress:
      type: object
      properties:
        status: {type: string, enum: [NOT_CLOSED, RUNNING, FINISHED]}
        cancelled: {type: integer, format: int64}
        refunded: {type: integer, format: int64}
        amount: {$ref: '#/components/schemas/Fen'}
        remaining: {$ref: '#/components/schemas/ClosurePreview'}
        paidBeforeImport: {type: integer, format: int64}
      required: [amount, cancelled, paidBeforeImport, refunded, remaining, status]
    Comment:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        blogId: {type: integer, format: int64, examples: [1]}
        userId: {type: integer, format: int64, examples: [7]}
        name: {type: string, examples: [小满]}
        icon: {type: string}
        parentId: {type: integer, format: int64, description: A reply's top-level comment}
        answerId: {type: integer, format: int64, description: The reply that this answers}
        answerName: {type: string}
        content: {type: string, examples: [周末去试试], description: HTML whose only tag is <br/>}
        replies: {type: integer, format: int32, examples: [0]}
        createTime: {$ref: '#/components/schemas/Time'}
      required: [blogId, content, createTime, icon, id, name, replies, userId]
    Credit:
      type: object
      properties:
        userId: {type: integer, format: int64, examples: [7]}
        amount: {type: integer, format: int64, maximum: 10000000000, minimum: 1, description: Fen, examples: [10000]}
      required: [amount, userId]
    FeedPage:
      type: object
      properties:
        list: {type: array, items: {$ref: '#/components/schemas/Post'}}
        minTime: {type: integer, format: int64, examples: [1798761600000]}
        offset: {type: integer, format: int32, examples: [1]}
      required: [list, minTime, offset]
    IssuedKey:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        key: {type: string, description: It goes in `authorization`. No other reply shows it}
      required: [id, key]
    KeyRevocation:
      type: object
      properties:
        reason: {type: string}
    Login:
      type: object
      properties:
        phone: {type: string, examples: ['13800138000']}
        code: {type: string, description: Counts if both are given, examples: ['402817']}
        password: {type: string}
      required: [phone]
    Merchant:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        phone: {type: string, examples: ['13800138000']}
        name: {type: string, description: From their latest approved application, examples: [桥西阿婆餐饮有限公司]}
      required: [id, nickName]
    MoneyAudit:
      type: object
      properties:
        checked: {type: integer, format: int64, examples: [1000]}
        breaches: {type: array, items: {type: string}, examples: [[]]}
        next: {type: string, description: Absent on the last page}
      required: [breaches, checked]
    NewApplication:
      type: object
      properties:
        name: {type: string, minLength: 1, description: The business's name; at most 128 characters, examples: [桥西阿婆餐饮有限公司]}
        contactPhone: {type: string, minLength: 1, description: 'A mobile number, or a landline with its area code', examples: ['13800138000']}
        licenceNo: {type: string, minLength: 1, description: At most 32 characters, examples: [91330105MA2EXAMPLE]}
        licenceImage: {type: string, maxLength: 200, minLength: 0, description: The applicant's own upload, examples: [/imgs/blogs/3/7/0b9f6c1e-5a2d-4c8e-9d41-7e3a2f6b8c10.jpg]}
      required: [contactPhone, licenceImage, licenceNo, name]
    NewCashier:
      type: object
      properties:
        phone: {type: string, examples: ['13800138000']}
        reason: {type: string}
      required: [phone]
    NewComment:
      type: object
      properties:
        content: {type: string, examples: [周末去试试], description: HTML whose only tag is <br/>}
        parentId: {type: integer, format: int64, description: The comment that this answers}
      required: [content]
    NewKey:
      type: object
      properties:
        name: {type: string, description: At most 32 characters, examples: [前台收银机]}
        reason: {type: string}
    Order:
      type: object
      properties:
        id: {$ref: '#/components/schemas/OrderId'}
        voucherId: {type: integer, format: int64, examples: [1]}
        userId: {type: integer, format: int64, examples: [7]}
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        payValue: {type: integer, format: int64, description: Price in fen, examples: [2990]}
        status: {$ref: '#/components/schemas/OrderStatus'}
        createTime: {$ref: '#/components/schemas/Time'}
        payBefore: {$ref: '#/components/schemas/Time'}
        useBy: {type: string, format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        payType: {$ref: '#/components/schemas/PayType'}
        redeemTime: {$ref: '#/components/schemas/Time'}
        redeemedShopId: {type: integer, format: int64}
        redeemedBy: {type: integer, format: int64}
        redeemedByKey: {type: integer, format: int64}
        redeemCode: {type: string, description: 'Once paid, for the buyer alone', examples: [7K3M-QW9X-D2HT]}
        actualValue: {type: integer, format: int64, description: Worth in fen, examples: [5600]}
        subTitle: {type: string, description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: string, description: At most 1024 characters, examples: [仅限堂食]}
        validHours: {type: string, description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        lastChance: {type: boolean, description: 'True if giving up this unpaid order could bar its buyer from the sale, and otherwise absent'}
        imported: {type: boolean, description: 'True for an order from hmdp, and otherwise absent'}
        shopIds: {type: array, items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: array, items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        payUrl: {type: string, format: uri, description: Only in the answer to paying by Alipay}
      required: [id, payValue, shopId, status, title, userId, voucherId]
    OrderChange:
      type: object
      properties:
        id: {$ref: '#/components/schemas/OrderId'}
        voucherId: {type: integer, format: int64, examples: [1]}
        userId: {type: integer, format: int64, examples: [7]}
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        payValue: {type: integer, format: int64, description: Price in fen, examples: [2990]}
        status: {$ref: '#/components/schemas/OrderStatus'}
        createTime: {$ref: '#/components/schemas/Time'}
        payBefore: {$ref: '#/components/schemas/Time'}
        useBy: {type: string, format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        payType: {$ref: '#/components/schemas/PayType'}
        redeemTime: {$ref: '#/components/schemas/Time'}
        redeemedShopId: {type: integer, format: int64}
        redeemedBy: {type: integer, format: int64}
        redeemedByKey: {type: integer, format: int64}
        redeemCode: {type: string}
        actualValue: {type: integer, format: int64, description: Worth in fen, examples: [5600]}
        subTitle: {type: string, description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: string, description: At most 1024 characters, examples: [仅限堂食]}
        validHours: {type: string, description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        lastChance: {type: boolean}
        change: {type: string}
        changeTime: {type: string, format: date-time}
        imported: {type: boolean}
        shopIds: {type: array, items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: array, items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
      required: [change, changeTime, id, payValue, shopId, status, title, userId, voucherId]
    OrderChanges:
      type: object
      properties:
        orders: {type: array, items: {$ref: '#/components/schemas/OrderChange'}}
        next: {$ref: '#/components/schemas/OrderId'}
      required: [next, orders]
    OrderStatus:
      type: string
      enum: [PENDING, FAILED, UNPAID, PAID, REDEEMED, CANCELLED, REFUNDING, REFUNDED]
    OrderStep:
      type: object
      properties:
        step: {type: string, enum: [CREATE, PAY_BY_WALLET, PAY_BY_ALIPAY, PAY_BY_WECHAT, PAY, CANCEL, EXPIRE, REDEEM, UNREDEEM, BEGIN_REFUND, FINISH_REFUND, CANCEL_CLOSED, CANCEL_WITHDRAWN, CANCEL_SUSPENDED, REFUND_CLOSED]}
        actorId: {type: integer, format: int64, description: Absent where Linli itself acted, examples: [7]}
        keyId: {type: integer, format: int64}
        shopId: {type: integer, format: int64, examples: [1]}
        reason: {type: string}
        time: {$ref: '#/components/schemas/Time'}
      required: [step, time]
    OutboxBacklog:
      type: object
      properties:
        service: {type: string, examples: [order-service]}
        rows: {type: integer, format: int64, description: Absent if the service did not answer, examples: [0]}
        oldestSeconds: {type: integer, format: int64}
      required: [service]
    OwnerChange:
      type: object
      properties:
        userId: {type: integer, format: int64, exclusiveMinimum: 0, examples: [7]}
        reason: {type: string}
      required: [userId]
    ParkedMessage:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        queue: {type: string}
        reason: {type: string, examples: [rejected]}
        times: {type: integer, format: int32, description: How often it has been parked, examples: [1]}
        parkedAt: {$ref: '#/components/schemas/Time'}
        bytes: {type: integer, format: int64, examples: [180]}
        body: {type: string, description: Its beginning}
      required: [body, bytes, id, parkedAt, queue, reason, times]
    PasswordChange:
      type: object
      properties:
        password: {type: string, description: At most 72 bytes, minLength: 8}
        oldPassword: {type: string, description: 'To replace a password, give this or a code'}
        code: {type: string}
      required: [password]
    Payment:
      type: object
      properties:
        payType: {$ref: '#/components/schemas/PayType'}
      required: [payType]
    Platform:
      type: object
      properties:
        time: {$ref: '#/components/schemas/Time'}
        zone: {type: string, examples: [Asia/Shanghai]}
        textsGoToFiles: {type: boolean, description: Login codes are read with ./linli sms}
      required: [textsGoToFiles, time, zone]
    Post:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        shopId: {type: integer, format: int64, examples: [1]}
        userId: {type: integer, format: int64, examples: [7]}
        title: {type: string, description: Plain text; at most 255 characters, examples: [巷子里的一碗片儿川]}
        images: {type: string, description: 'Up to nine, joined by commas', examples: [/imgs/shops/food-inside.svg]}
        content: {type: string, description: HTML whose only tag is <br/>, examples: [汤头很鲜，笋片很脆。]}
        liked: {type: integer, format: int32, examples: [12]}
        comments: {type: integer, format: int32, examples: [3]}
        createTime: {$ref: '#/components/schemas/Time'}
        updateTime: {$ref: '#/components/schemas/Time'}
        name: {type: string, description: The author's; absent in a list of one user's posts, examples: [小满]}
        icon: {type: string, description: The author's}
        isLike: {type: boolean, description: Whether the caller likes it}
      required: [comments, content, createTime, id, images, liked, shopId, title, updateTime, userId]
    PostFields:
      type: object
      properties:
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: Plain text; at most 255 characters, examples: [巷子里的一碗片儿川]}
        content: {type: string, description: HTML whose only tag is <br/>, examples: [汤头很鲜，笋片很脆。]}
        images: {type: string, description: 'Up to nine, joined by commas', examples: [/imgs/shops/food-inside.svg]}
    PresentedCode:
      type: object
      properties:
        redeemCode: {type: string, maxLength: 64, minLength: 0}
        shopId: {type: integer, format: int64, exclusiveMinimum: 0, examples: [1]}
      required: [redeemCode]
    Profile:
      type: object
      properties:
        userId: {type: integer, format: int64, examples: [7]}
        city: {type: string, description: At most 64 characters, examples: [杭州]}
        introduce: {type: string, description: At most 128 characters, examples: [住在运河边]}
        gender: {type: boolean, description: True is female}
        birthday: {type: string, format: date}
        fans: {type: integer, format: int32, examples: [12]}
        followee: {type: integer, format: int32, description: How many the user follows, examples: [3]}
        credits: {type: integer, format: int32}
        level: {type: integer, format: int32}
      required: [city, credits, fans, followee, level, userId]
    ProfileChange:
      type: object
      properties:
        city: {type: [string, 'null'], description: At most 64 characters, examples: [杭州]}
        introduce: {type: [string, 'null'], description: At most 128 characters, examples: [住在运河边]}
        gender: {type: [boolean, 'null'], description: True is female}
        birthday: {type: [string, 'null'], format: date}
    QueueBacklog:
      type: object
      properties:
        name: {type: string}
        messages: {type: integer, format: int64, description: Without those that a consumer has in hand, examples: [0]}
        consumers: {type: integer, format: int32, examples: [1]}
      required: [consumers, messages, name]
    Redemption:
      type: object
      properties:
        redeemCode: {type: string, maxLength: 64, minLength: 0, description: 'Case, spaces and dashes do not matter', examples: [7K3M-QW9X-D2HT]}
        shopId: {type: integer, format: int64, exclusiveMinimum: 0, examples: [1]}
        reason: {type: string}
      required: [redeemCode]
    RedemptionPreview:
      type: object
      properties:
        id: {$ref: '#/components/schemas/OrderId'}
        voucherId: {type: integer, format: int64, examples: [1]}
        userId: {type: integer, format: int64, examples: [7]}
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        payValue: {type: integer, format: int64, description: Price in fen, examples: [2990]}
        status: {$ref: '#/components/schemas/OrderStatus'}
        createTime: {$ref: '#/components/schemas/Time'}
        payBefore: {$ref: '#/components/schemas/Time'}
        useBy: {type: string, format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        payType: {$ref: '#/components/schemas/PayType'}
        redeemTime: {$ref: '#/components/schemas/Time'}
        redeemedShopId: {type: integer, format: int64}
        redeemedBy: {type: integer, format: int64}
        redeemedByKey: {type: integer, format: int64}
        redeemCode: {type: string}
        actualValue: {type: integer, format: int64, description: Worth in fen, examples: [5600]}
        subTitle: {type: string, description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: string, description: At most 1024 characters, examples: [仅限堂食]}
        validHours: {type: string, description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        lastChance: {type: boolean}
        redeemable: {type: boolean}
        reason: {type: string}
        message: {type: string}
        imported: {type: boolean}
        shopIds: {type: array, items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: array, items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
      required: [id, payValue, redeemable, shopId, status, title, userId, voucherId]
    Refund:
      type: object
      properties:
        reason: {type: string}
    Restock:
      type: object
      properties:
        add: {type: integer, format: int32, minimum: -10000000, description: A negative number lowers the stock, examples: [50]}
        reason: {type: string}
      required: [add]
    Reversal:
      type: object
      properties:
        reason: {type: string}
    Role:
      type: string
      enum: [USER, MERCHANT, ADMIN]
    RoleChange:
      type: object
      properties:
        role: {$ref: '#/components/schemas/Role'}
        reason: {type: string}
      required: [role]
    SaleAudit:
      type: object
      properties:
        voucherId: {type: integer, format: int64, examples: [1]}
        stock: {type: integer, format: int32, examples: [100]}
        remaining: {type: integer, format: int32, description: By Redis, examples: [37]}
        inFlight: {type: integer, format: int32, description: Claims that await their verdict, examples: [0]}
        liveOrders: {type: integer, format: int32, description: Counted in MySQL, examples: [63]}
        waiting: {type: integer, format: int32, examples: [0]}
        consistent: {type: boolean}
        breaches: {type: array, items: {type: string}, examples: [[]]}
      required: [breaches, consistent, inFlight, liveOrders, remaining, stock, voucherId, waiting]
    SaleBacklog:
      type: object
      properties:
        voucherId: {type: integer, format: int64, examples: [1]}
        inFlight: {type: integer, format: int32, examples: [20]}
      required: [inFlight, voucherId]
    Shop:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        name: {type: string, description: At most 128 characters, examples: [桥西阿婆面馆]}
        typeId: {type: integer, format: int64, examples: [1]}
        images: {type: string, description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
        area: {type: string, description: At most 128 characters, examples: [拱宸桥]}
        address: {type: string, description: At most 255 characters, examples: [青檐巷12号]}
        x: {type: number, format: double, description: Longitude; GCJ-02 in China, examples: [120.146812]}
        y: {type: number, format: double, description: Latitude; GCJ-02 in China, examples: [30.332105]}
        avgPrice: {type: integer, format: int32, description: Whole yuan a person, examples: [28]}
        sold: {type: integer, format: int32, examples: [532]}
        comments: {type: integer, format: int32, examples: [198]}
        score: {type: integer, format: int32, description: Stars times ten, examples: [43]}
        openHours: {type: string, description: At most 32 characters, examples: ['06:30-20:30']}
        phone: {type: string, examples: ['13800138000']}
        status: {type: string, enum: [OPEN, SUSPENDED, CLOSED]}
        createTime: {$ref: '#/components/schemas/Time'}
        updateTime: {$ref: '#/components/schemas/Time'}
        distance: {type: number, format: double, description: 'Metres, in a search near a position', examples: [385.2]}
      required: [address, comments, createTime, id, images, name, score, sold, status, typeId, updateTime, x, y]
    ShopFields:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        name: {type: string, description: At most 128 characters, examples: [桥西阿婆面馆]}
        typeId: {type: integer, format: int64, examples: [1]}
        images: {type: [string, 'null'], maxLength: 1024, minLength: 0, description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
        area: {type: [string, 'null'], description: At most 128 characters, examples: [拱宸桥]}
        address: {type: string, description: At most 255 characters, examples: [青檐巷12号]}
        x: {type: number, format: double, maximum: 180, minimum: -180, description: Longitude; GCJ-02 in China, examples: [120.146812]}
        y: {type: number, format: double, maximum: 85.05, minimum: -85.05, description: Latitude; GCJ-02 in China, examples: [30.332105]}
        avgPrice: {type: [integer, 'null'], format: int32, maximum: 1000000, minimum: 0, description: Whole yuan a person, examples: [28]}
        sold: {type: integer, format: int32, maximum: 1000000000, minimum: 0, description: Only an admin sets it}
        comments: {type: integer, format: int32, maximum: 1000000000, minimum: 0, description: Only an admin sets it}
        score: {type: integer, format: int32, maximum: 50, minimum: 0, description: Only an admin sets it}
        openHours: {type: [string, 'null'], description: At most 32 characters, examples: ['06:30-20:30']}
        phone: {type: [string, 'null'], example: 0571-8800 0000, examples: ['13800138000']}
    ShopKey:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        name: {type: string, examples: [前台收银机]}
        prefix: {type: string, description: The key's first characters, examples: [linli_key_3fa91c]}
        createTime: {$ref: '#/components/schemas/Time'}
      required: [createTime, id, name, prefix]
    ShopOwner:
      type: object
      properties:
        userId: {type: integer, format: int64, examples: [7]}
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        phone: {type: string, examples: ['13800138000']}
      required: [nickName, userId]
    ShopStatusChange:
      type: object
      properties:
        status: {type: string, enum: [OPEN, SUSPENDED, CLOSED]}
        reason: {type: string}
        dryRun: {type: boolean}
      required: [status]
    ShopStatusDetails:
      type: object
      properties:
        status: {type: string, enum: [OPEN, SUSPENDED, CLOSED]}
        reason: {type: string}
        changedAt: {type: string, format: date-time}
      required: [status]
    ShopType:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        name: {type: string, examples: [美食]}
        icon: {type: string, description: A path under /imgs, examples: [/types/food.svg]}
        sort: {type: integer, format: int32, examples: [1]}
      required: [icon, id, name, sort]
    ShopTypeFields:
      type: object
      properties:
        name: {type: string, description: At most 32 characters, examples: [书店]}
        icon: {type: string, maxLength: 255, minLength: 0, examples: ['']}
        sort: {type: integer, format: int32, maximum: 1000000, minimum: 0, examples: [11]}
    StaffChange:
      type: object
      properties:
        reason: {type: string}
    StatementDay:
      type: object
      properties:
        date: {type: string, format: date}
        paid: {$ref: '#/components/schemas/Sum'}
        refunded: {$ref: '#/components/schemas/Sum'}
        redeemed: {$ref: '#/components/schemas/Sum'}
      required: [date, paid, redeemed, refunded]
    StockedVoucher:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        subTitle: {type: string, description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: string, description: At most 1024 characters, examples: [仅限堂食]}
        payValue: {type: integer, format: int64, description: Price in fen, examples: [2990]}
        actualValue: {type: integer, format: int64, description: Worth in fen, examples: [5600]}
        payWithinSeconds: {type: integer, format: int32, minimum: 5, maximum: 86400, examples: [900]}
        useBy: {type: string, format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        type: {type: integer, format: int32, description: '1 is a flash sale, which alone has a stock and times', enum: [0, 1]}
        stock: {type: integer, format: int32, description: What remains, examples: [37]}
        beginTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2027-01-01T10:00:00+08:00']}
        endTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2037-01-01T10:00:00+08:00']}
        shopIds: {type: array, items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: array, items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        validHours: {type: string, description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        perBuyerLimit: {type: integer, format: int32, description: Only of an ordinary voucher}
        images: {type: string, description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
        status: {type: integer, format: int32, description: 1 is listed and 2 withdrawn, enum: [1, 2]}
        totalStock: {type: integer, format: int32, description: All that a flash sale has been given, examples: [100]}
        withdrawnByAdmin: {type: boolean}
        withdrawReason: {type: string}
      required: [actualValue, id, payValue, payWithinSeconds, shopId, status, title, type, withdrawnByAdmin]
    Sum:
      type: object
      properties:
        orders: {type: integer, format: int64, examples: [3]}
        amount: {$ref: '#/components/schemas/Fen'}
      required: [amount, orders]
    User:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [7]}
        nickName: {type: string, description: At most 32 characters, examples: [小满]}
        icon: {type: string, description: 'Empty, or an address'}
      required: [icon, id, nickName]
    VisitorDay:
      type: object
      properties:
        date: {type: string, format: date}
        visitors: {type: integer, format: int64, examples: [12]}
      required: [date, visitors]
    Visitors:
      type: object
      properties:
        days: {type: array, items: {$ref: '#/components/schemas/VisitorDay'}}
        total: {type: integer, format: int64, description: Somebody who came on several days counts once, examples: [40]}
      required: [days, total]
    Voucher:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        subTitle: {type: string, description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: string, description: At most 1024 characters, examples: [仅限堂食]}
        payValue: {type: integer, format: int64, description: Price in fen, examples: [2990]}
        actualValue: {type: integer, format: int64, description: Worth in fen, examples: [5600]}
        payWithinSeconds: {type: integer, format: int32, minimum: 5, maximum: 86400, examples: [900]}
        useBy: {type: string, format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        type: {type: integer, format: int32, description: '1 is a flash sale, which alone has a stock and times', enum: [0, 1]}
        stock: {type: integer, format: int32, description: What remains, examples: [37]}
        beginTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2027-01-01T10:00:00+08:00']}
        endTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2037-01-01T10:00:00+08:00']}
        shopIds: {type: array, items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: array, items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        validHours: {type: string, description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        perBuyerLimit: {type: integer, format: int32, description: Only of an ordinary voucher}
        images: {type: string, description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
      required: [actualValue, id, payValue, payWithinSeconds, shopId, title, type]
    VoucherChange:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        subTitle: {type: [string, 'null'], description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: [string, 'null'], description: At most 1024 characters, examples: [仅限堂食]}
        payValue: {type: integer, format: int64, maximum: 100000000, minimum: 0, description: Price in fen, examples: [2990]}
        actualValue: {type: integer, format: int64, maximum: 100000000, minimum: 1, description: Worth in fen, examples: [5600]}
        status: {type: integer, format: int32, maximum: 2, minimum: 1, description: 1 lists it and 2 withdraws it, enum: [1, 2]}
        payWithinSeconds: {type: integer, format: int32, minimum: 5, maximum: 86400, examples: [900]}
        useBy: {type: [string, 'null'], format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        beginTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2027-01-01T10:00:00+08:00']}
        endTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2037-01-01T10:00:00+08:00']}
        shopIds: {type: [array, 'null'], items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: [array, 'null'], items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        validHours: {type: [string, 'null'], description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        perBuyerLimit: {type: [integer, 'null'], format: int32, maximum: 10000, minimum: 1, description: Only of an ordinary voucher}
        images: {type: [string, 'null'], description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
        reason: {type: string}
      required: [id]
    VoucherFields:
      type: object
      properties:
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        subTitle: {type: [string, 'null'], description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: [string, 'null'], description: At most 1024 characters, examples: [仅限堂食]}
        payValue: {type: integer, format: int64, maximum: 100000000, minimum: 0, description: Price in fen, examples: [2990]}
        actualValue: {type: integer, format: int64, maximum: 100000000, minimum: 1, description: Worth in fen, examples: [5600]}
        type: {type: integer, format: int32, maximum: 1, minimum: 0}
        status: {type: integer, format: int32, maximum: 2, minimum: 1}
        payWithinSeconds: {type: integer, format: int32, minimum: 5, maximum: 86400, examples: [900]}
        useBy: {type: [string, 'null'], format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        stock: {type: integer, format: int32, maximum: 10000000, minimum: 0, examples: [100]}
        beginTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2027-01-01T10:00:00+08:00']}
        endTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2037-01-01T10:00:00+08:00']}
        shopIds: {type: [array, 'null'], items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: [array, 'null'], items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        validHours: {type: [string, 'null'], description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        perBuyerLimit: {type: [integer, 'null'], format: int32, maximum: 10000, minimum: 1, description: Only of an ordinary voucher}
        images: {type: [string, 'null'], description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
      required: [actualValue, payValue, shopId, title]
    Wallet:
      type: object
      properties:
        balance: {$ref: '#/components/schemas/Fen'}
        playMoney: {type: boolean, description: 'True where `POST /wallet/play-money` exists, and otherwise absent'}
      required: [balance]
    WalletEntry:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        kind: {type: string, enum: [CREDIT, PAYMENT, REFUND]}
        amount: {type: integer, format: int64, description: Fen; negative for a payment, examples: [-2990]}
        orderId: {$ref: '#/components/schemas/OrderId'}
        time: {$ref: '#/components/schemas/Time'}
      required: [amount, id, kind, time]
    Withdrawal:
      type: object
      properties:
        cancelUnpaid: {type: boolean}
        reason: {type: string}
    NewPost:
      type: object
      properties:
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: Plain text; at most 255 characters, examples: [巷子里的一碗片儿川]}
        content: {type: string, description: HTML whose only tag is <br/>, examples: [汤头很鲜，笋片很脆。]}
        images: {type: string, description: 'Up to nine, joined by commas', examples: [/imgs/shops/food-inside.svg]}
      required: [shopId, title, content]
    ShopChange:
      type: object
      properties:
        id: {type: integer, format: int64, examples: [1]}
        name: {type: string, description: At most 128 characters, examples: [桥西阿婆面馆]}
        typeId: {type: integer, format: int64, examples: [1]}
        images: {type: [string, 'null'], maxLength: 1024, minLength: 0, description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
        area: {type: [string, 'null'], description: At most 128 characters, examples: [拱宸桥]}
        address: {type: string, description: At most 255 characters, examples: [青檐巷12号]}
        x: {type: number, format: double, maximum: 180, minimum: -180, description: Longitude; GCJ-02 in China, examples: [120.146812]}
        y: {type: number, format: double, maximum: 85.05, minimum: -85.05, description: Latitude; GCJ-02 in China, examples: [30.332105]}
        avgPrice: {type: [integer, 'null'], format: int32, maximum: 1000000, minimum: 0, description: Whole yuan a person, examples: [28]}
        sold: {type: integer, format: int32, maximum: 1000000000, minimum: 0, description: Only an admin sets it}
        comments: {type: integer, format: int32, maximum: 1000000000, minimum: 0, description: Only an admin sets it}
        score: {type: integer, format: int32, maximum: 50, minimum: 0, description: Only an admin sets it}
        openHours: {type: [string, 'null'], description: At most 32 characters, examples: ['06:30-20:30']}
        phone: {type: [string, 'null'], example: 0571-8800 0000, examples: ['13800138000']}
      required: [id]
    NewShop:
      type: object
      properties:
        name: {type: string, description: At most 128 characters, examples: [桥西阿婆面馆]}
        typeId: {type: integer, format: int64, examples: [1]}
        images: {type: [string, 'null'], maxLength: 1024, minLength: 0, description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
        area: {type: [string, 'null'], description: At most 128 characters, examples: [拱宸桥]}
        address: {type: string, description: At most 255 characters, examples: [青檐巷12号]}
        x: {type: number, format: double, maximum: 180, minimum: -180, description: Longitude; GCJ-02 in China, examples: [120.146812]}
        y: {type: number, format: double, maximum: 85.05, minimum: -85.05, description: Latitude; GCJ-02 in China, examples: [30.332105]}
        avgPrice: {type: [integer, 'null'], format: int32, maximum: 1000000, minimum: 0, description: Whole yuan a person, examples: [28]}
        sold: {type: integer, format: int32, maximum: 1000000000, minimum: 0, description: Only an admin sets it}
        comments: {type: integer, format: int32, maximum: 1000000000, minimum: 0, description: Only an admin sets it}
        score: {type: integer, format: int32, maximum: 50, minimum: 0, description: Only an admin sets it}
        openHours: {type: [string, 'null'], description: At most 32 characters, examples: ['06:30-20:30']}
        phone: {type: [string, 'null'], example: 0571-8800 0000, examples: ['13800138000']}
      required: [name, typeId, address, x, y]
    NewShopKey:
      type: object
      properties:
        name: {type: string, description: At most 32 characters, examples: [前台收银机]}
        reason: {type: string}
      required: [name]
    NewVoucher:
      type: object
      properties:
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        subTitle: {type: [string, 'null'], description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: [string, 'null'], description: At most 1024 characters, examples: [仅限堂食]}
        payValue: {type: integer, format: int64, maximum: 100000000, minimum: 0, description: Price in fen, examples: [2990]}
        actualValue: {type: integer, format: int64, maximum: 100000000, minimum: 1, description: Worth in fen, examples: [5600]}
        payWithinSeconds: {type: integer, format: int32, minimum: 5, maximum: 86400, examples: [900]}
        useBy: {type: [string, 'null'], format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        shopIds: {type: [array, 'null'], items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: [array, 'null'], items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        validHours: {type: [string, 'null'], description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        perBuyerLimit: {type: [integer, 'null'], format: int32, maximum: 10000, minimum: 1, description: Only of an ordinary voucher}
        images: {type: [string, 'null'], description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
      required: [actualValue, payValue, shopId, title]
    NewSale:
      type: object
      properties:
        shopId: {type: integer, format: int64, examples: [1]}
        title: {type: string, description: At most 255 characters, examples: [片儿川双人餐]}
        subTitle: {type: [string, 'null'], description: At most 255 characters, examples: [周一至周日可用]}
        rules: {type: [string, 'null'], description: At most 1024 characters, examples: [仅限堂食]}
        payValue: {type: integer, format: int64, maximum: 100000000, minimum: 0, description: Price in fen, examples: [2990]}
        actualValue: {type: integer, format: int64, maximum: 100000000, minimum: 1, description: Worth in fen, examples: [5600]}
        payWithinSeconds: {type: integer, format: int32, minimum: 5, maximum: 86400, examples: [900]}
        useBy: {type: [string, 'null'], format: date-time, description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
        stock: {type: integer, format: int32, maximum: 10000000, minimum: 0, examples: [100]}
        beginTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2027-01-01T10:00:00+08:00']}
        endTime: {type: string, format: date-time, description: Only of a flash sale, examples: ['2037-01-01T10:00:00+08:00']}
        shopIds: {type: [array, 'null'], items: {type: integer, format: int64}, description: The shops at which it is good; absent if only its own}
        validDays: {type: [array, 'null'], items: {type: integer, format: int32}, description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
        validHours: {type: [string, 'null'], description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
        images: {type: [string, 'null'], description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
      required: [actualValue, payValue, shopId, title, stock, beginTime, endTime]
    ApplicationRejection:
      type: object
      properties:
        reason: {type: string}
      required: [reason]
    NewShopType:
      type: object
      properties:
        name: {type: string, description: At most 32 characters, examples: [书店]}
        icon: {type: string, maxLength: 255, minLength: 0, examples: ['']}
        sort: {type: integer, format: int32, maximum: 1000000, minimum: 0, examples: [11]}
      required: [name]
