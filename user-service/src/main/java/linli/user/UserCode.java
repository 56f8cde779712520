package linli.user;

import linli.common.api.ErrorCode;

/** The reasons for which user-service refuses a request. */
public enum UserCode implements ErrorCode {
    WRONG_CODE(400, "验证码错误", "The code is wrong or has expired"),
    WRONG_PASSWORD(400, "手机号或密码错误", "The phone number or the password is wrong"),
    USER_NOT_FOUND(404, "用户不存在", "There is no such user"),
    SHOP_NOT_FOUND(404, "店铺不存在！", "There is no such shop"),
    KEY_NOT_FOUND(404, "该店铺没有这个密钥", "This shop has no such key"),
    APPLICATION_NOT_FOUND(404, "入驻申请不存在", "There is no such application"),
    NO_PHONE(409, "该账号没有绑定手机号", "This account has no phone number"),
    OWN_ROLE(409, "不能修改自己的角色", "You cannot change your own role"),
    ALREADY_MERCHANT(409, "你已经可以开店，无需申请", "You can already run shops, and need not apply"),
    APPLICATION_PENDING(409, "你已有一份申请正在审核", "You already have an application that awaits a decision"),
    APPLICATION_DECIDED(409, "这份申请已经审核过了", "This application has already been decided"),
    TOO_MANY_KEYS(409, "每家店铺最多 20 个密钥", "A shop can have at most 20 keys"),
    TOO_MANY_CODES(429, "验证码发送过于频繁，请稍后再试", "Too many codes have been sent; try again later"),
    TOO_MANY_PASSWORDS(429, "密码尝试次数过多，请稍后再试或用验证码登录", "Too many password attempts; wait, or log in by SMS"),
    SMS_NOT_SENT(503, "短信发送失败，请稍后再试", "The text could not be sent; try again later");

    private final Meaning meaning;

    UserCode(int status, String chinese, String english) {
        this.meaning = new Meaning(status, chinese, english);
    }

    @Override
    public Meaning meaning() {
        return meaning;
    }
}
