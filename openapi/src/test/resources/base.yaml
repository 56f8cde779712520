# The parts of the OpenAPI description that belong to no single controller. The rest is generated and added to it.
openapi: 3.1.0
info:
  title: Linli API
  version: '1'
  license: {name: Apache-2.0, identifier: Apache-2.0}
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
  - url: /api/v1
security:
  - token: []
tags:
  - {name: Accounts, description: 'Login, profile and check-in'}
  - {name: Shops, description: Finding shops}
  - {name: Buying, description: 'Vouchers, flash sales and waiting lists'}
  - {name: Orders, description: 'Paying, cancelling, refunds and the wallet'}
  - {name: Posts, description: 'Posts, comments, likes, pictures and the feed'}
  - {name: Follows, description: Who follows whom}
  - {name: Merchants, description: "For a shop's owner, or an admin"}
  - {name: Admins, description: For admins alone}

paths: {}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: The `data` of a login. The word Bearer is optional.}
    shopKey: {type: http, scheme: bearer, description: 'A key from `POST /shop/{id}/keys`, which acts for that shop alone'}

  # A controller's parameter of one of these names is described like this, unless it has a description of its own.
  parameters:
    orderId: {name: id, in: path, required: true, schema: {$ref: '#/components/schemas/OrderId'}}
    current: {name: current, in: query, schema: {type: integer, format: int32, minimum: 1, default: 1}, description: The page}
    before: {name: before, in: query, schema: {type: integer, format: int64}, description: 'Newest first: the last id of the page before'}
    after: {name: after, in: query, schema: {type: integer, format: int64}, description: 'Oldest first: the last id of the page before'}
    beforeOrder: {name: before, in: query, schema: {type: string}, description: The last id of the page before}
    afterOrder: {name: after, in: query, schema: {type: string}, description: The last id of the page before}
    size: {name: size, in: query, schema: {type: integer, format: int32, minimum: 1, maximum: 100}, description: Items a page}
    from:
      {name: from, in: query, schema: {type: string, format: date}, description: The first day; six before `to` by default}
    to:
      {name: to, in: query, schema: {type: string, format: date}, description: The last day; today by default}
    state: {name: state, in: path, required: true, schema: {type: boolean}, example: true}
    order: {name: order, in: query, schema: {type: string, enum: [oldest, newest], default: oldest}}
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      required: true
      schema: {type: string, minLength: 1, maxLength: 128}
      example: first-try
      description: A repeat with the same key gets the first result, and does nothing more.
    optionalKey:
      name: Idempotency-Key
      in: header
      schema: {type: string, minLength: 1, maxLength: 128}
      description: A repeat with the same key gets the first result, and does nothing more.

  # A response without `content` gets it from its controller's return type, and its `format`, `pattern` and `examples` go to its data.
  responses:
    Done:
      description: Done
      content: {application/json: {schema: {$ref: '#/components/schemas/Success'}}}
    Refused:
      description: Any refusal; see the schema `Code`
      content: {application/json: {schema: {$ref: '#/components/schemas/Refusal'}}}
    Picture:
      description: The picture
      content: {image/*: {schema: {type: string, format: binary}}}
    Acknowledged:
      description: The word that stops Alipay from repeating its notice
      content: {text/plain: {schema: {type: string, const: success}}}
    Id: {description: The new id, examples: [42]}
    OrderId: {description: The order's id, pattern: '^[0-9]+$', examples: ['636507967185264641']}
    Count: {description: A number, format: int64, examples: [3]}
    Flag: {description: Yes or no}
    Token: {description: 'The token, for `authorization`'}
    Upload: {description: The picture's path under `/imgs`, examples: [/blogs/3/7/0b9f6c1e-5a2d-4c8e-9d41-7e3a2f6b8c10.jpg]}
    Platform: {description: The installation}
    MaybeUser: {description: The user; no `data` for an unknown id}
    MaybeProfile: {description: The profile; no `data` while there is none}
    Calendar: {description: The days checked in}
    ShopTypes: {description: 'The types, by `sort`'}
    Statement: {description: Every day of the range}
    StockedVoucher: {description: The voucher}
    StockedVouchers: {description: Vouchers}
    History: {description: 'The creation and the latest 100 steps, oldest first'}
    Totals: {description: Counts by status; a status that no order has is left out, examples: [{UNPAID: 12, PAID: 88}]}
    PayTypes: {description: Values of `payType`}
    Wallet: {description: The balance}
    WalletEntries: {description: Movements}
    SaleAudit: {description: The audit}
    SaleAudits: {description: Audits}
    MoneyAudit: {description: A page of the audit}
    Feed: {description: A page; no `data` past the end}
    ParkedMessages: {description: Messages}

  schemas:
    Code:
      type: string
      description: |
        Why a request was not served: `INVALID_` plus a field's name, or one of these.

        | Code | Status | Means |
        |---|---|---|
      examples: [SOLD_OUT]
    OrderId: {type: string, pattern: '^[0-9]+$', examples: ['636507967185264641']}
    Fen: {type: integer, format: int64, description: Hundredths of a yuan, examples: [2990]}
    Time: {type: string, format: date-time, description: ISO 8601, examples: ['2027-01-31T10:00:00+08:00']}
    PayType: {type: integer, format: int32, enum: [1, 2], description: 1 is the wallet and 2 is Alipay}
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

# Records that are published under another's schema, because they differ from it only in optional fields.
x-merged-schemas: {NearbyShop: Shop, PaymentResult: Order, Balance: Wallet}

# Request bodies that are not JSON. A controller names one in @ApiDetails(body).
x-bodies:
  Upload:
    required: true
    content:
      multipart/form-data:
        schema: {type: object, required: [file], properties: {file: {type: string, format: binary}}}
  AlipayNotice:
    required: true
    content:
      application/x-www-form-urlencoded:
        schema:
          type: object
          description: With all other fields of the notice, which the signature covers
          properties: {out_trade_no: {type: string}, trade_status: {type: string}, total_amount: {type: string}, sign: {type: string}}
