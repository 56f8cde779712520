package linli.voucher;

import linli.common.api.ErrorCode;

/** The reasons for a refusal that are particular to vouchers and flash sales. */
public enum VoucherCode implements ErrorCode {
    SHOP_NOT_FOUND(404, "店铺不存在！", "There is no such shop"),
    VOUCHER_NOT_FOUND(404, "优惠券不存在", "There is no such voucher"),
    MESSAGE_NOT_FOUND(404, "没有这条搁置的消息", "There is no such parked message"),
    ORDER_PENDING(202, "已抢到，订单生成中", "You got one; the order is being written"),
    NOT_STARTED(409, "秒杀尚未开始", "The sale has not started"),
    ENDED(409, "秒杀已经结束", "The sale has ended"),
    WITHDRAWN(409, "优惠券已下架", "The voucher has been withdrawn"),
    SHOP_UNAVAILABLE(409, "店铺已暂停营业或已关闭", "The shop is suspended or closed"),
    SOLD_OUT(409, "库存不足", "Sold out"),
    ALREADY_ORDERED(409, "不能重复下单", "You already have an order in this sale"),
    BARRED(
            409,
            "未支付就放弃的订单过多，不能再参加本场秒杀",
            "You have given up too many unpaid orders in this sale, and cannot buy in it again"),
    NOT_SOLD_OUT(409, "还有库存，请直接抢购", "The sale is not sold out; buy now"),
    WAITLIST_FULL(409, "候补名单已满", "The waiting list is full"),
    NOT_A_FLASH_SALE(409, "这不是秒杀券", "This voucher is not a flash sale"),
    STOCK_IN_USE(409, "库存不能低于已被抢到的数量", "The stock cannot go below what buyers hold"),
    TOO_MANY_VOUCHERS(409, "一家店铺最多上架 1000 张优惠券", "A shop can list at most 1000 vouchers");

    private final Meaning meaning;

    VoucherCode(int status, String chinese, String english) {
        this.meaning = new Meaning(status, chinese, english);
    }

    @Override
    public Meaning meaning() {
        return meaning;
    }
}
