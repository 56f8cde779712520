package linli.shop;

import linli.common.api.ErrorCode;

/** The reasons for which shop-service refuses a request. */
public enum ShopCode implements ErrorCode {
    USER_NOT_FOUND(404, "用户不存在", "There is no such user"),
    SHOP_NOT_FOUND(404, "店铺不存在！", "There is no such shop"),
    SHOP_TYPE_NOT_FOUND(404, "店铺类型不存在", "There is no such shop type"),
    TOO_MANY_SHOP_TYPES(409, "店铺类型最多 100 个", "There can be at most 100 shop types"),
    SHOP_TYPE_IN_USE(409, "该类型下还有店铺", "Shops of this type still exist"),
    TOO_MANY_SHOPS(409, "一个商家最多开 1000 家店铺", "A merchant can own at most 1000 shops"),
    TOO_MANY_STAFF(409, "一家店铺最多 200 名收银员", "A shop can have at most 200 cashiers"),
    OWNER_NOT_MERCHANT(
            409, "店主不是商家，请先恢复其商家身份或转让店铺", "The owner is not a merchant; give them the role, or hand the shop over");

    private final Meaning meaning;

    ShopCode(int status, String chinese, String english) {
        this.meaning = new Meaning(status, chinese, english);
    }

    @Override
    public Meaning meaning() {
        return meaning;
    }
}
