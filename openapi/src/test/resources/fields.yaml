# Descriptions and examples of fields. Their names, types and limits come from the records.

# These hold for every field and parameter of that name.
everywhere:
  id: {examples: [1]}
  shopId: {examples: [1]}
  typeId: {examples: [1]}
  voucherId: {examples: [1]}
  blogId: {examples: [1]}
  commentId: {examples: [1]}
  userId: {examples: [7]}
  phone: {examples: ['13800138000']}
  nickName: {description: At most 32 characters, examples: [小满]}
  city: {description: At most 64 characters, examples: [杭州]}
  introduce: {description: At most 128 characters, examples: [住在运河边]}
  gender: {description: True is female}
  area: {description: At most 128 characters, examples: [拱宸桥]}
  address: {description: At most 255 characters, examples: [青檐巷12号]}
  x: {description: Longitude; GCJ-02 in China, examples: [120.146812]}
  'y': {description: Latitude; GCJ-02 in China, examples: [30.332105]}
  avgPrice: {description: Whole yuan a person, examples: [28]}
  openHours: {description: At most 32 characters, examples: ['06:30-20:30']}
  images: {description: Joined by commas, examples: [/imgs/shops/food-day.svg]}
  title: {description: At most 255 characters, examples: [片儿川双人餐]}
  subTitle: {description: At most 255 characters, examples: [周一至周日可用]}
  rules: {description: At most 1024 characters, examples: [仅限堂食]}
  payValue: {description: Price in fen, examples: [2990]}
  actualValue: {description: Worth in fen, examples: [5600]}
  payWithinSeconds: {minimum: 5, maximum: 86400, examples: [900]}
  beginTime: {description: Only of a flash sale, examples: ['2027-01-01T10:00:00+08:00']}
  endTime: {description: Only of a flash sale, examples: ['2037-01-01T10:00:00+08:00']}
  useBy: {description: An unused order is then refunded, examples: ['2037-12-31T22:00:00+08:00']}
  content: {description: HTML whose only tag is <br/>, examples: [汤头很鲜，笋片很脆。]}
  contactPhone: {description: 'A mobile number, or a landline with its area code', examples: ['13800138000']}
  licenceNo: {description: At most 32 characters, examples: [91330105MA2EXAMPLE]}
  licenceImage: {description: The applicant's own upload, examples: [/imgs/blogs/3/7/0b9f6c1e-5a2d-4c8e-9d41-7e3a2f6b8c10.jpg]}
  shopIds: {description: The shops at which it is good; absent if only its own}
  validDays: {description: 1 is Monday; absent for every day, examples: [[1, 2, 3, 4, 5]]}
  validHours: {description: In the business zone. Hours across midnight belong to the day on which they start, examples: ['11:00-14:00']}
  perBuyerLimit: {description: Only of an ordinary voucher}
  breaches: {examples: [[]]}
  amount: {$ref: '#/components/schemas/Fen'}
  balance: {$ref: '#/components/schemas/Fen'}
  time: {$ref: '#/components/schemas/Time'}
  createTime: {$ref: '#/components/schemas/Time'}
  updateTime: {$ref: '#/components/schemas/Time'}
  decideTime: {$ref: '#/components/schemas/Time'}
  payBefore: {$ref: '#/components/schemas/Time'}
  redeemTime: {$ref: '#/components/schemas/Time'}
  parkedAt: {$ref: '#/components/schemas/Time'}
  orderId: {$ref: '#/components/schemas/OrderId'}
  payType: {$ref: '#/components/schemas/PayType'}
  step: {enum: [CREATE, PAY_BY_WALLET, PAY_BY_ALIPAY, PAY_BY_WECHAT, PAY, CANCEL, EXPIRE, REDEEM, UNREDEEM, BEGIN_REFUND, FINISH_REFUND,
    CANCEL_CLOSED, CANCEL_WITHDRAWN, CANCEL_SUSPENDED, REFUND_CLOSED]}

# These hold in one schema, and take precedence.
schemas:
  Account:
    id: {examples: [7]}
    icon: {description: 'Empty, or an address'}
  AccountChange:
    icon: {description: 'Empty, or an address under /imgs/ or https://', examples: ['']}
  Application:
    name: {examples: [桥西阿婆餐饮有限公司]}
    reason: {description: What the admin wrote when deciding, examples: [营业执照照片不清晰]}
  Backlog:
    parked: {examples: [0]}
  Calendar:
    month: {examples: [2027-01]}
    days: {examples: [[1, 2, 5]]}
    total: {format: int64, examples: [3]}
  Comment:
    name: {examples: [小满]}
    parentId: {description: A reply's top-level comment}
    answerId: {description: The reply that this answers}
    content: {examples: [周末去试试]}
    replies: {examples: [0]}
  Credit:
    amount: {description: Fen, examples: [10000]}
  FeedPage:
    minTime: {examples: [1798761600000]}
    offset: {examples: [1]}
  IssuedKey:
    key: {description: It goes in `authorization`. No other reply shows it}
  Login:
    code: {description: Counts if both are given, examples: ['402817']}
  Merchant:
    name: {description: From their latest approved application, examples: [桥西阿婆餐饮有限公司]}
  MoneyAudit:
    checked: {format: int64, examples: [1000]}
    next: {description: Absent on the last page}
  NewApplication:
    name: {description: The business's name; at most 128 characters, examples: [桥西阿婆餐饮有限公司]}
  NewComment:
    content: {examples: [周末去试试]}
    parentId: {description: The comment that this answers}
  NewKey:
    name: {description: At most 32 characters, examples: [前台收银机]}
  Order:
    redeemCode: {description: 'Once paid, for the buyer alone', examples: [7K3M-QW9X-D2HT]}
    lastChance: {description: 'True if giving up this unpaid order could bar its buyer from the sale, and otherwise absent'}
    payUrl: {description: Only in the answer to paying by Alipay}
    imported: {description: 'True for an order from hmdp, and otherwise absent'}
  OrderStep:
    actorId: {description: Absent where Linli itself acted, examples: [7]}
  OutboxBacklog:
    service: {examples: [order-service]}
    rows: {description: Absent if the service did not answer, examples: [0]}
  ParkedMessage:
    reason: {examples: [rejected]}
    times: {description: How often it has been parked, examples: [1]}
    bytes: {format: int64, examples: [180]}
    body: {description: Its beginning}
  PasswordChange:
    password: {description: At most 72 bytes, minLength: 8}
    oldPassword: {description: 'To replace a password, give this or a code'}
  Platform:
    zone: {examples: [Asia/Shanghai]}
    textsGoToFiles: {description: Login codes are read with ./linli sms}
  Post:
    title: {description: Plain text; at most 255 characters, examples: [巷子里的一碗片儿川]}
    images: {description: 'Up to nine, joined by commas', examples: [/imgs/shops/food-inside.svg]}
    liked: {examples: [12]}
    comments: {examples: [3]}
    name: {description: The author's; absent in a list of one user's posts, examples: [小满]}
    icon: {description: The author's}
    isLike: {description: Whether the caller likes it}
  PostFields:
    title: {description: Plain text; at most 255 characters, examples: [巷子里的一碗片儿川]}
    images: {description: 'Up to nine, joined by commas', examples: [/imgs/shops/food-inside.svg]}
  Profile:
    fans: {examples: [12]}
    followee: {description: How many the user follows, examples: [3]}
  QueueBacklog:
    messages: {description: Without those that a consumer has in hand, examples: [0]}
    consumers: {examples: [1]}
  Redemption:
    redeemCode: {description: 'Case, spaces and dashes do not matter', examples: [7K3M-QW9X-D2HT]}
  Restock:
    add: {description: A negative number lowers the stock, examples: [50]}
  SaleAudit:
    stock: {examples: [100]}
    remaining: {description: By Redis, examples: [37]}
    inFlight: {description: Claims that await their verdict, examples: [0]}
    liveOrders: {description: Counted in MySQL, examples: [63]}
    waiting: {examples: [0]}
  SaleBacklog:
    inFlight: {examples: [20]}
  Shop:
    name: {description: At most 128 characters, examples: [桥西阿婆面馆]}
    sold: {examples: [532]}
    comments: {examples: [198]}
    score: {description: Stars times ten, examples: [43]}
    distance: {description: 'Metres, in a search near a position', examples: [385.2]}
  ShopFields:
    name: {description: At most 128 characters, examples: [桥西阿婆面馆]}
    sold: {description: Only an admin sets it}
    comments: {description: Only an admin sets it}
    score: {description: Only an admin sets it}
  ShopKey:
    name: {examples: [前台收银机]}
    prefix: {description: The key's first characters, examples: [linli_key_3fa91c]}
  ShopType:
    name: {examples: [美食]}
    icon: {description: A path under /imgs, examples: [/types/food.svg]}
    sort: {examples: [1]}
  ShopTypeFields:
    name: {description: At most 32 characters, examples: [书店]}
    icon: {examples: ['']}
    sort: {examples: [11]}
  StockedVoucher:
    type: {description: '1 is a flash sale, which alone has a stock and times', enum: [0, 1]}
    stock: {description: What remains, examples: [37]}
    status: {description: 1 is listed and 2 withdrawn, enum: [1, 2]}
    totalStock: {description: All that a flash sale has been given, examples: [100]}
  Sum:
    orders: {examples: [3]}
  User:
    id: {examples: [7]}
    icon: {description: 'Empty, or an address'}
  VisitorDay:
    visitors: {examples: [12]}
  Visitors:
    total: {description: Somebody who came on several days counts once, examples: [40]}
  Voucher:
    type: {description: '1 is a flash sale, which alone has a stock and times', enum: [0, 1]}
    stock: {description: What remains, examples: [37]}
  VoucherChange:
    status: {description: 1 lists it and 2 withdraws it, enum: [1, 2]}
  Wallet:
    playMoney: {description: 'True where `POST /wallet/play-money` exists, and otherwise absent'}
  WalletEntry:
    amount: {description: Fen; negative for a payment, examples: [-2990]}
  VoucherFields:
    stock: {examples: [100]}
