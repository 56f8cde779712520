package linli.shop.directory;

/** What the cache holds. Only admins are told the owner. */
public record OwnedShop(long ownerId, Shop shop) {}
