package linli.order;

import linli.common.api.ErrorCode;

/** The reasons for which order-service refuses a request. */
public enum OrderCode implements ErrorCode {
    BAD_NOTICE(400, "支付通知未通过校验", "The payment notice failed its checks"),
    USER_NOT_FOUND(404, "用户不存在", "There is no such user"),
    SHOP_NOT_FOUND(404, "店铺不存在！", "There is no such shop"),
    VOUCHER_NOT_FOUND(404, "优惠券不存在", "There is no such voucher"),
    ORDER_NOT_FOUND(404, "订单不存在", "There is no such order"),
    REDEEM_CODE_NOT_FOUND(404, "本店没有这个核销码", "No order that is good at this shop has this code"),
    ENDED(409, "秒杀已经结束", "The sale has ended"),
    WITHDRAWN(409, "优惠券已下架", "The voucher has been withdrawn"),
    SHOP_UNAVAILABLE(409, "店铺已暂停营业或已关闭", "The shop is suspended or closed"),
    FLASH_SALE_ONLY(409, "秒杀券只能抢购", "This voucher is sold only in its flash sale"),
    WRONG_STATUS(409, "订单当前状态不允许此操作", "The order's status does not allow this"),
    INSUFFICIENT_BALANCE(409, "余额不足", "The wallet's balance is too low"),
    ALIPAY_NOT_CONFIGURED(409, "未开通支付宝支付，请使用余额", "Alipay is not set up here; pay by wallet"),
    NOTHING_TO_PAY(409, "免费订单请使用余额支付", "A free order is paid by wallet"),
    WALLET_ONLY(409, "从旧系统导入的订单只能使用余额支付", "An imported order is paid by wallet"),
    PAID_BEFORE_IMPORT(409, "该订单在旧系统中支付，不能在这里退款", "This order was paid in the old system, and cannot be refunded here"),
    NOT_VALID_NOW(409, "现在不在此券的可用时间内", "The voucher is not valid on this day or at this hour"),
    TOO_LATE_TO_REVERSE(409, "核销已超过一小时，不能撤销", "A redemption can be reversed only within an hour"),
    LIMIT_REACHED(409, "已达到每人限购数量", "You have as many of this voucher as one buyer may have"),
    TOO_MANY_UNPAID(409, "待支付的订单过多，请先支付或取消", "You have too many unpaid orders; pay or cancel some first"),
    CURSOR_EXPIRED(
            410,
            "此位置之后的部分变更已过保留期，请重新同步订单",
            "Changes after this cursor are no longer kept; list the orders and start again"),
    TOO_MANY_GUESSES(429, "核销码错误次数过多，请过几分钟再试", "Too many wrong codes; try again in a few minutes");

    private final Meaning meaning;

    OrderCode(int status, String chinese, String english) {
        this.meaning = new Meaning(status, chinese, english);
    }

    @Override
    public Meaning meaning() {
        return meaning;
    }
}
