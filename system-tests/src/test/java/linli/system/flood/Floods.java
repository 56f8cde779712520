package linli.system.flood;

import static linli.system.flood.LargeData.PAID;
import static linli.system.flood.LargeData.RULES;
import static linli.system.flood.LargeData.STRANGERS;
import static linli.system.flood.LargeData.UNPAID;
import static linli.system.flood.LargeData.withNewKey;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import linli.cli.client.Reply;
import linli.system.account.Applicant;
import linli.system.harness.Person;
import linli.system.harness.Town;
import linli.system.picture.Uploads;

/**
 * The costliest way found to call each route. A parameter {@code n} that the route does not know takes a request past
 * the gateway's cache. The floods run in this order, so one that deletes comes after those that need the data.
 */
final class Floods {
    private Floods() {}

    static List<Flood> all() {
        return Stream.of(accounts(), merchants(), shops(), vouchers(), orders(), operations(), posts(), pictures())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Flood> accounts() {
        return List.of(
                Flood.of("GET /platform", d -> _ -> d.visitor.get("/platform")),
                Flood.of("POST /user/me/code", d -> {
                    var user = d.holderOfPhone("13700000001");
                    return _ -> user.post("/user/me/code");
                }),
                Flood.of("POST /user/code", d -> n -> d.visitor.post("/user/code?phone=" + phone(n))),
                Flood.of(
                                "POST /user/login",
                                d -> n -> d.visitor.post(
                                        "/user/login", Map.of("phone", phone(n), "password", "a wrong password")))
                        .answered("WRONG_PASSWORD"),
                Flood.of("PUT /user/password", d -> {
                    var user = d.holderOfPhone("13700000002");
                    return _ -> user.put(
                            "/user/password", Map.of("password", "a new password", "oldPassword", "a new password"));
                }),
                Flood.of("POST /user/logout", d -> {
                    var user = d.town.newBuyer().api();
                    return _ -> user.post("/user/logout");
                }),
                Flood.of("GET /user/me", d -> _ -> d.api.get("/user/me")),
                Flood.of("PUT /user/me", d -> n -> d.api.put("/user/me", Map.of("nickName", "名" + n))),
                Flood.of("GET /user/{id}", d -> n -> d.api.get("/user/" + (STRANGERS + n))),
                Flood.of("GET /user/info/{id}", d -> _ -> d.api.get("/user/info/" + d.userId)),
                Flood.of("PUT /user/info", d -> n -> d.api.put("/user/info", Map.of("introduce", "介" + n))),
                Flood.of("POST /user/sign", d -> _ -> d.api.post("/user/sign")),
                Flood.of("GET /user/sign/count", d -> _ -> d.api.get("/user/sign/count")),
                Flood.of(
                        "GET /user/sign/month",
                        d -> n -> d.api.get("/user/sign/month?month=" + (2000 + n % 27) + "-01")),
                Flood.of("GET /user/of/phone", d -> _ -> d.admin.get("/user/of/phone?phone=13700000001")),
                Flood.of(
                        "PUT /user/{id}/role",
                        d -> _ -> d.admin.put("/user/" + d.userId + "/role", Map.of("role", "MERCHANT"))));
    }

    private static List<Flood> merchants() {
        return List.of(
                Flood.of("POST /merchant/applications", d -> {
                    var applicant = Applicant.in(d.town);
                    return _ -> applicant.tryToApply();
                }),
                Flood.of(
                        "GET /merchant/applications/of/me",
                        d -> _ -> d.api.get("/merchant/applications/of/me?size=100")),
                Flood.of(
                        "GET /merchant/applications",
                        d -> _ -> d.admin.get("/merchant/applications?status=PENDING&size=100&current=10")),
                Flood.of("POST /merchant/applications/{id}/approve", d -> {
                    String application = Applicant.in(d.town).apply();
                    return _ -> d.admin.post(application + "/approve");
                }),
                Flood.of("POST /merchant/applications/{id}/reject", d -> {
                    String application = Applicant.in(d.town).apply();
                    return _ -> d.admin.post(application + "/reject", Map.of("reason", "不".repeat(255)));
                }),
                Flood.of("GET /merchants", d -> _ -> d.admin.get("/merchants?size=100&current=10")),
                Flood.of(
                        "POST /shop/{id}/keys",
                        d -> n -> d.api.post("/shop/" + d.fullShop + "/keys", Map.of("name", "机" + n))),
                Flood.of("GET /shop/{id}/keys", d -> _ -> d.api.get("/shop/" + d.fullShop + "/keys")),
                Flood.of("DELETE /shop/{id}/keys/{keyId}", d -> n -> d.api.delete("/shop/" + d.fullShop + "/keys/" + n))
                        .answered("KEY_NOT_FOUND"));
    }

    private static List<Flood> shops() {
        return List.of(
                Flood.of("GET /shop/{id}", d -> n -> d.visitor.get("/shop/" + (1 + n * 7919L % 200_000))),
                Flood.of(
                        "GET /shop/of/type",
                        d -> n ->
                                d.visitor.get("/shop/of/type?typeId=1&radius=50000&size=100&current=100&y=30.32&x=120.1"
                                        + n + (n % 2 == 0 ? "" : "&sortBy=score"))),
                Flood.of("GET /shop/of/name", d -> {
                    IntFunction<Reply> search = n -> d.visitor.get(
                            "/shop/of/name?size=100&current=100&name=" + "%E5%BA%97".repeat(1 + n % 120) + "&n=" + n);
                    // The flood before this one has used up this address's budget for deep pages.
                    LockSupport.parkNanos(Duration.ofSeconds(4).toNanos());
                    return search;
                }),
                Flood.of("GET /shop-type/list", d -> n -> d.visitor.get("/shop-type/list?n=" + n)),
                Flood.of("GET /shop/of/me", d -> _ -> d.api.get("/shop/of/me?size=100&current=9")),
                Flood.of("GET /shop/{id}/uv", d -> _ -> d.api.get("/shop/" + d.fullShop + "/uv?" + aYear())),
                Flood.of("POST /shop", d -> _ -> d.api.post("/shop", Town.shopRequest())),
                Flood.of(
                        "PUT /shop",
                        d -> n -> d.api.put(
                                "/shop", Map.of("id", d.fullShop, "name", "店" + n, "x", 120 + n % 100 / 100.0))),
                Flood.of(
                        "PUT /shop/{id}/owner",
                        d -> _ -> d.admin.put("/shop/" + d.fullShop + "/owner", Map.of("userId", d.userId))),
                Flood.of(
                        "GET /shop/of/ids",
                        d -> n -> d.visitor.get("/shop/of/ids?ids="
                                + LongStream.range(0, 100)
                                        .mapToObj(i -> Long.toString(1 + (n * 100L + i) * 7919 % 200_000))
                                        .collect(Collectors.joining(",")))),
                Flood.of(
                        "GET /shop/of/owner/{userId}",
                        d -> _ -> d.admin.get("/shop/of/owner/" + d.userId + "?size=100&current=9")),
                Flood.of(
                        "GET /shop/of/status",
                        d -> _ -> d.admin.get("/shop/of/status?status=OPEN&size=100&current=10")),
                Flood.of("GET /shop/{id}/owner", d -> _ -> d.admin.get("/shop/" + d.fullShop + "/owner")),
                Flood.of("GET /shop/{id}/status", d -> _ -> d.api.get("/shop/" + d.fullShop + "/status")),
                Flood.of(
                        "PUT /shop/{id}/status",
                        d -> _ -> d.api.put(
                                "/shop/" + d.merchant.shopId() + "/status",
                                Map.of("status", "CLOSED", "dryRun", true))),
                Flood.of("PUT /shop/{id}/staff/{userId}", d -> {
                    var userIds = d.town.newBuyers(201).stream().map(Person::id).toList();
                    return n ->
                            d.api.put("/shop/" + d.fullShop + "/staff/" + userIds.get(n % userIds.size()), Map.of());
                }),
                Flood.of("GET /shop/{id}/staff", d -> _ -> d.api.get("/shop/" + d.fullShop + "/staff")),
                Flood.of(
                        "POST /shop/{id}/staff",
                        d -> _ ->
                                d.api.post("/shop/" + d.merchant.shopId() + "/staff", Map.of("phone", "13700000001"))),
                Flood.of("GET /shop/of/staff", d -> {
                    var cashier = d.holderOfPhone("13700000001");
                    return _ -> cashier.get("/shop/of/staff?size=100");
                }),
                Flood.of(
                        "DELETE /shop/{id}/staff/{userId}",
                        d -> n -> d.api.delete("/shop/" + d.fullShop + "/staff/" + (STRANGERS + n))),
                Flood.of("POST /shop-type", d -> n -> d.admin.post("/shop-type", Map.of("name", "类" + n))),
                Flood.of("PUT /shop-type/{id}", d -> n -> d.admin.put("/shop-type/1", Map.of("name", "类" + n))),
                Flood.of("DELETE /shop-type/{id}", d -> _ -> d.admin.delete("/shop-type/1"))
                        .answered("SHOP_TYPE_IN_USE"));
    }

    private static List<Flood> vouchers() {
        return List.of(
                Flood.of("GET /voucher/list/{shopId}", d -> _ -> d.visitor.get("/voucher/list/" + d.fullShop)),
                Flood.of(
                        "GET /voucher/list/{shopId}",
                        d -> n -> d.visitor.get("/voucher/list/" + d.fullShop + "?n=" + n)),
                Flood.of("GET /voucher/list/{shopId}", d -> _ -> d.api.get("/voucher/list/" + d.fullShop)),
                Flood.of(
                        "GET /voucher/of/shop/{shopId}",
                        d -> _ -> d.api.get("/voucher/of/shop/" + d.fullShop + "?size=100&current=10")),
                Flood.of("GET /voucher/{voucherId}", d -> _ -> d.api.get(sale(d))),
                Flood.of("POST /voucher-order/seckill/{voucherId}", d -> _ -> d.api.post(d.largeSale.claimPath()))
                        .answered("SOLD_OUT"),
                Flood.of("PUT /voucher/{voucherId}/waitlist", d -> _ -> d.api.put(sale(d) + "/waitlist", Map.of())),
                Flood.of("GET /voucher/{voucherId}/waitlist", d -> _ -> d.api.get(sale(d) + "/waitlist")),
                Flood.of("GET /voucher/{voucherId}/waitlist/price", d -> _ -> d.api.get(sale(d) + "/waitlist/price")),
                Flood.of("DELETE /voucher/{voucherId}/waitlist", d -> _ -> d.api.delete(sale(d) + "/waitlist")),
                Flood.of("GET /voucher/{voucherId}/audit", d -> _ -> d.api.get(sale(d) + "/audit")),
                Flood.of("POST /voucher", d -> _ -> d.api.post("/voucher", d.voucherIn(d.merchant.shopId()))),
                Flood.of(
                        "POST /voucher/seckill",
                        d -> n -> d.api.post("/voucher/seckill", d.saleIn(d.fullShop + 1 + n % 900))),
                Flood.of(
                        "PUT /voucher",
                        d -> n -> d.api.put(
                                "/voucher", Map.of("id", d.largeSale.id(), "rules", n + RULES.substring(10)))),
                Flood.of(
                        "POST /voucher/{voucherId}/restock",
                        d -> n -> withNewKey(d.api).post(sale(d) + "/restock", Map.of("add", n % 2 == 0 ? 1 : -1))));
    }

    private static List<Flood> orders() {
        return List.of(
                Flood.of(
                        "GET /voucher-order/of/me",
                        d -> n -> d.api.get(
                                "/voucher-order/of/me?size=100&current=10" + (n % 2 == 0 ? "" : "&status=PAID"))),
                Flood.of(
                        "GET /voucher-order/of/voucher/{voucherId}",
                        d -> _ -> d.api.get("/voucher-order/of/voucher/" + d.largeSale.id() + "?size=100&current=10")),
                Flood.of(
                        "GET /voucher-order/of/voucher/{voucherId}/totals",
                        d -> _ -> d.api.get("/voucher-order/of/voucher/" + d.largeSale.id() + "/totals")),
                Flood.of(
                        "GET /voucher-order/of/shop/{shopId}",
                        d -> n -> d.api.get("/voucher-order/of/shop/" + d.merchant.shopId() + "?size=1000&" + aYear()
                                + (n % 2 == 0 ? "" : "&status=REFUNDING"))),
                Flood.of(
                        "GET /shop/{id}/statement",
                        d -> _ -> d.api.get("/shop/" + d.merchant.shopId() + "/statement?" + aYear())),
                Flood.of("GET /voucher-order/{id}", d -> n -> d.api.get(order(PAID, n))),
                Flood.of("GET /shop/{id}/closure", d -> _ -> d.api.get("/shop/" + d.merchant.shopId() + "/closure")),
                Flood.of("GET /payment/types", d -> _ -> d.api.get("/payment/types")),
                Flood.of(
                                "POST /payment/alipay/notify",
                                d -> _ -> d.visitor
                                        .with("Content-Type", "application/x-www-form-urlencoded")
                                        .send(
                                                "POST",
                                                "/payment/alipay/notify",
                                                BodyPublishers.ofString("sign=" + "A".repeat(60_000))))
                        .answered("BAD_NOTICE"),
                Flood.of(
                                "POST /voucher-order/buy/{voucherId}",
                                d -> _ -> withNewKey(d.api).post("/voucher-order/buy/" + d.ordinaryVoucher))
                        .answered("TOO_MANY_UNPAID"),
                Flood.of(
                        "POST /voucher-order/{id}/pay",
                        d -> n -> d.api.post(order(UNPAID, 2 * n) + "/pay", Map.of("payType", 1))),
                Flood.of("POST /voucher-order/{id}/cancel", d -> n -> d.api.post(order(UNPAID, 2 * n + 1) + "/cancel")),
                Flood.of("POST /voucher-order/{id}/refund", d -> n -> d.api.post(order(PAID, n) + "/refund")),
                Flood.of(
                        "POST /voucher-order/redeem",
                        d -> _ -> d.api.post("/voucher-order/redeem", Map.of("redeemCode", d.redeemCode))),
                Flood.of(
                        "POST /voucher-order/redeem/preview",
                        d -> _ -> d.api.post("/voucher-order/redeem/preview", Map.of("redeemCode", d.redeemCode))),
                Flood.of(
                        "GET /voucher-order/lookup",
                        d -> _ -> d.api.get(
                                "/voucher-order/lookup?shopId=" + d.merchant.shopId() + "&q=" + d.redeemCode)),
                Flood.of(
                        "GET /voucher-order/changes",
                        d -> _ -> d.api.get("/voucher-order/changes?size=1000&shopId=" + d.merchant.shopId())),
                Flood.of(
                        "POST /voucher-order/{id}/unredeem",
                        d -> _ -> d.api.post("/voucher-order/" + d.redeemedOrder + "/unredeem")),
                Flood.of(
                        "GET /voucher-order/{id}/history",
                        d -> _ -> d.api.get("/voucher-order/" + d.redeemedOrder + "/history")),
                Flood.of("GET /wallet", d -> _ -> d.api.get("/wallet")),
                Flood.of("GET /wallet/entries", d -> _ -> d.api.get("/wallet/entries?size=100&current=10")),
                Flood.of("POST /wallet/play-money", d -> _ -> withNewKey(d.api).post("/wallet/play-money")),
                Flood.of(
                        "POST /wallet/credit",
                        d -> _ -> withNewKey(d.admin).post("/wallet/credit", Map.of("userId", d.userId, "amount", 1))));
    }

    private static List<Flood> operations() {
        return List.of(
                Flood.of("GET /audit/sales", d -> _ -> d.admin.get("/audit/sales?after=" + (d.largeSale.id() - 1))),
                Flood.of("GET /audit/wallets", d -> _ -> d.admin.get("/audit/wallets")),
                Flood.of("GET /audit/payments", d -> _ -> d.admin.get("/audit/payments")),
                Flood.of("GET /repair/backlog", d -> _ -> d.admin.get("/repair/backlog")),
                Flood.of("GET /repair/parked", d -> _ -> d.admin.get("/repair/parked?size=100")),
                Flood.of("POST /repair/parked/{id}/replay", d -> n -> d.admin.post("/repair/parked/" + n + "/replay"))
                        .answered("MESSAGE_NOT_FOUND"),
                Flood.of("DELETE /repair/parked/{id}", d -> n -> d.admin.delete("/repair/parked/" + n))
                        .answered("MESSAGE_NOT_FOUND"),
                Flood.of(
                        "POST /repair/sales/{voucherId}/reconcile",
                        d -> n -> d.admin.post("/repair/sales/" + (d.largeSale.id() - (n % 2) * 2L) + "/reconcile")),
                Flood.of("POST /voucher/{voucherId}/withdraw", d -> _ -> d.api.post(sale(d) + "/withdraw")));
    }

    private static List<Flood> posts() {
        return List.of(
                Flood.of(
                        "GET /blog/hot",
                        d -> n -> d.visitor.get("/blog/hot?size=100&current=" + (1 + n % 100) + "&n=" + n)),
                Flood.of(
                        "GET /blog/of/shop",
                        d -> n -> d.visitor.get("/blog/of/shop?size=100&current=10&id=" + d.fullShop + "&n=" + n)),
                Flood.of("GET /blog/of/me", d -> _ -> d.api.get("/blog/of/me?size=100&current=10&order=newest")),
                Flood.of("GET /blog/of/user", d -> _ -> d.api.get("/blog/of/user?size=100&current=10&id=" + d.userId)),
                Flood.of(
                        "GET /blog/of/follow",
                        d -> n -> d.api.get("/blog/of/follow?size=100&lastId="
                                + (System.currentTimeMillis() - n % 100 * 1_000_000L))),
                Flood.of("GET /blog/{id}", d -> _ -> d.api.get("/blog/" + d.post)),
                Flood.of("GET /blog/likes/{id}", d -> _ -> d.api.get("/blog/likes/" + d.post)),
                Flood.of(
                        "GET /blog/{id}/comments",
                        d -> n -> d.visitor.get("/blog/" + d.post + "/comments?size=100&current=10&after=" + n % 100_000
                                + (n % 2 == 0 ? "" : "&parentId=" + d.comment))),
                Flood.of("PUT /blog/like/{id}", d -> _ -> d.api.put("/blog/like/" + d.post, Map.of())),
                Flood.of(
                        "PUT /blog/like/{id}",
                        d -> n -> d.api.with("Idempotency-Key", "like-" + n).put("/blog/like/" + d.post, Map.of())),
                Flood.of(
                        "PUT /blog/like/{id}/{state}",
                        d -> n -> d.api.put("/blog/like/" + d.post + "/" + (n % 2 == 0), Map.of())),
                Flood.of("POST /blog", d -> _ -> d.api.post("/blog", d.longestPost())),
                Flood.of("PUT /blog/{id}", d -> _ -> d.api.put("/blog/" + d.post, d.longestPost())),
                Flood.of(
                        "POST /blog/{id}/comments",
                        d -> _ -> d.api.post(
                                "/blog/" + d.post + "/comments",
                                Map.of("content", "评".repeat(255), "parentId", d.comment))),
                Flood.of(
                        "DELETE /blog/{id}/comments/{commentId}",
                        d -> n -> d.api.delete("/blog/" + d.post + "/comments/" + (d.comment + n))),
                Flood.of("DELETE /blog/{id}", d -> n -> d.api.delete("/blog/" + (d.post + n))),
                Flood.of("GET /follow/or/not/{userId}", d -> n -> d.api.get("/follow/or/not/" + (STRANGERS + n))),
                Flood.of("GET /follow/common/{userId}", d -> _ -> d.api.get("/follow/common/" + d.userId)),
                Flood.of(
                        "GET /follow/fans/{userId}",
                        d -> _ -> d.api.get("/follow/fans/" + d.userId + "?size=100&current=10")),
                Flood.of(
                        "GET /follow/followees/{userId}",
                        d -> _ -> d.api.get("/follow/followees/" + d.userId + "?size=100&current=10")),
                Flood.of(
                        "PUT /follow/{userId}/{state}",
                        d -> n -> d.api.put("/follow/" + d.fanId + "/" + (n % 2 == 0), Map.of())));
    }

    private static List<Flood> pictures() {
        return List.of(
                Flood.of("POST /upload/blog", d -> _ -> Uploads.send(d.api, d.turnedPhoto)),
                Flood.of("GET /imgs/blogs/{folder}/{subfolder}/{file}", d -> _ -> d.visitor.get("/imgs" + d.picture)),
                Flood.of("DELETE /upload/blog", d -> _ -> d.api.delete("/upload/blog?name=" + d.picture))
                        .answered("FORBIDDEN"),
                Flood.of("GET /upload/blog/delete", d -> _ -> d.admin.get("/upload/blog/delete?name=" + d.picture)));
    }

    private static String phone(int n) {
        return Long.toString(13_800_000_000L + n);
    }

    private static String sale(LargeData data) {
        return "/voucher/" + data.largeSale.id();
    }

    private static String order(long firstId, int n) {
        return "/voucher-order/" + (firstId + 1 + n % LargeData.ORDERS_A_STATUS);
    }

    private static String aYear() {
        var tomorrow = LocalDate.now(ZoneOffset.UTC).plusDays(1);
        return "from=" + tomorrow.minusDays(365) + "&to=" + tomorrow;
    }
}
