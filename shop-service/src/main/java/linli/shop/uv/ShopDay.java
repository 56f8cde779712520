package linli.shop.uv;

import java.time.LocalDate;

/** A day in the business zone. */
record ShopDay(long shopId, LocalDate day) {

    static ShopDay parse(String text) {
        int colon = text.indexOf(':');
        return new ShopDay(Long.parseLong(text, 0, colon, 10), LocalDate.parse(text.substring(colon + 1)));
    }

    String format() {
        return shopId + ":" + day;
    }
}
