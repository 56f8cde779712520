package linli.shop.type;

/** {@code icon} is a path under {@code /imgs}. */
record ShopType(long id, String name, String icon, int sort) {}
