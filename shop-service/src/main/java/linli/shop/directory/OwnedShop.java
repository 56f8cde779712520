package linli.shop.directory;

/** What the cache holds. Clients are not told the owner. */
record OwnedShop(long ownerId, Shop shop) {}
